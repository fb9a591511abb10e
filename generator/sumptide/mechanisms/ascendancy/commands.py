"""The Ascendancy in the commands: asking who stood for which side, where the gangs' own sides do not tell."""

from typing import ClassVar

from sumptide.commands.forms.form import Field, Form
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.mechanisms.ascendancy.replay import Ascendancy
from sumptide.model.events import Battle


def _leaves_a_side_empty(form: Form) -> bool:
    ascendancy, gangs = form.state.find(Ascendancy), form.named("gangs")
    if not ascendancy or len(gangs) < 2 or not form.counts or not set(gangs) <= form.state.gangs.keys():
        return False
    return len(set(ascendancy.sides_in(gangs, {}).values())) < 2


def _why(form: Form) -> str:
    return form.worded("Somebody has to stand for each side, and these $gangs' own sides do not say who.")


class Commands(MechanismCommands):
    fields: ClassVar = {Battle.kind: (Field("sides", insisted=_leaves_a_side_empty, why=_why),)}
