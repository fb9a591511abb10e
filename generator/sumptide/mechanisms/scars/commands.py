"""Scars in the commands: asking for them, rolling them, and filling them in afterwards."""

import dataclasses
from typing import Any, ClassVar

from sumptide.commands.forms.answers import NONE
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form, refusal_of
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds import filling
from sumptide.commands.plan import Plan
from sumptide.editing.document import as_list
from sumptide.mechanisms.scars.replay import Scars
from sumptide.model.base import Ref
from sumptide.model.events import Battle
from sumptide.model.names import DRAW

KEY = "scars"


def _rolls(form: Form) -> int:
    """Count the scar rolls of a result: one for a win, or one for each gang that tied."""
    return len(form.named("draw")) or (len(form.named("gangs")) if form["winner"] == [DRAW] else 1)


def _leaves_scars(form: Form) -> bool:
    return bool(form["at"] and form.state.get(Scars).rules.scars and form.counts)


def _roll(form: Form, roller: Roller) -> list[Any] | None:
    table, given = form.state.get(Scars).rules.scars, as_list(form[KEY])
    if not table or form[KEY] == []:
        return None
    purpose = f"the {form.words.scar} at {form['at']}"
    return [*given, *(roller.roll(table.die, purpose) for _ in range(_rolls(form) - len(given)))]


def _missing(form: Form) -> int:
    """Count the scar rolls that the waiting battle still lacks."""
    battle = filling.waiting(form)[0].thing
    assert isinstance(battle, Battle)
    return battle.scar_rolls - len(battle.scars or ())


def _fill(form: Form) -> Plan:
    corrections = []
    for n, battle in enumerate(filling.waiting(form)):
        correction = filling.filled(battle, form, n)
        if form[KEY] == [] and correction[KEY]:
            raise refusal_of(KEY, "some of these dice are written down already; give the rest, or have them rolled")
        dice = [*as_list(correction[KEY]), *as_list(form[KEY])]
        corrections.append(correction if form[KEY] is None else correction.with_answers({KEY: dice}))
    return filling.fill(corrections)


SCARS = Field(
    KEY,
    "$Scar roll",
    "A die as it fell, or its result's name.",
    if_typed=f"; or {NONE}",
    shape="name",
    names=Ref("scar"),
    many=True,
    metavar="DIE",
    alone=NONE,
)


class Commands(MechanismCommands):
    commands = (
        Command(
            KEY,
            f"Fill in a $battle's $scars afterwards.\n\nThe word {NONE} waives them.",
            (
                *filling.WHICH,
                Field("at", "$Territory", "Where the $battle was fought.", "name", Ref("territory"), matters=False),
                dataclasses.replace(SCARS, required=True, count=lambda form: (1, _missing(form)), roll=lambda *_: None),
            ),
            ("4", '3 5 --at "Lock Nine" --cycle 3', "--roll"),
            plan=_fill,
            arguments=(KEY,),
            offered=filling.is_due,
            title="$Scars from a $battle",
            topic=Topic.GAMES,
        ),
    )
    fields: ClassVar = {
        Battle.kind: (
            dataclasses.replace(
                SCARS, matters=_leaves_scars, count=lambda form: (1, _rolls(form)), roll=_roll, by_dice=_leaves_scars
            ),
        ),
        "territory": (dataclasses.replace(SCARS, label="$Scars to begin with", rare=True),),
    }
