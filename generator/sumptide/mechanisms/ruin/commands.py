"""Ruin in the commands: recording the territory that a gang has chosen."""

from collections.abc import Iterator

from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds.filling import OWED_BY
from sumptide.mechanisms.ruin.events import Ruin
from sumptide.mechanisms.ruin.replay import Ruins
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.base import Ref


def _intact(form: Form) -> Iterator[Choice]:
    """List the territories that are not Ruined, of one gang if the form names one.

    Otherwise those of the gangs that owe a ruin come first.
    """
    ruins, holders = form.state.get(Ruins), form.state.get(Territories).holders
    if chosen_by := form.named(OWED_BY):
        yield from (Choice(key, key) for key in ruins.intact(chosen_by[0]))
        return
    owed = [key for gang in ruins.debtors for key in ruins.intact(gang)]
    for key in dict.fromkeys((*owed, *(key for key in holders if not ruins.is_ruined(key)))):
        yield Choice(key, f"{key} ({holders[key]})" if holders[key] else key)


class Commands(MechanismCommands):
    commands = (
        Command(
            Ruin.kind,
            "A $territory is Ruined from here on.",
            (
                Field(
                    OWED_BY,
                    "Chosen by",
                    "Offer only this $gang's $territories.",
                    shape="name",
                    names=Ref("gang"),
                    rare=True,
                    correctable=False,
                    written=lambda *_: {},
                ),
                Field(
                    Ruin.kind, "$Territory", "The one that its holder has chosen. It may be a home.", choices=_intact
                ),
            ),
            ('"Lock Nine"',),
            offered=lambda form: any(_intact(form)),
            restates=lambda form: form.state.get(Ruins).is_ruined(form[Ruin.kind]),
            title="A $territory is Ruined",
            topic=Topic.PLACES,
        ),
    )
