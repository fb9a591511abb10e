"""The entry that writes down income as it was rolled."""

from sumptide.commands.edits.income import rolled, uncollected
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.editing.document import Fields
from sumptide.model.events import Collect
from sumptide.model.problem import Refused


def _roll(form: Form, roller: Roller) -> Fields | None:
    if not isinstance(given := form[Collect.kind] or {}, dict):
        return None
    owed = {gang: held for gang, held in uncollected(form.state).items() if gang not in given}
    if not (totals := {**given, **rolled(owed, form.state, roller)}):
        raise Refused.because(f"no {form.words.gang} has an income to roll in this {form.words.cycle}")
    return totals


COMMANDS = (
    Command(
        Collect.kind,
        "Income as it was rolled, which adds to each $gang's total.",
        (Field(Collect.kind, "Income of $subject", roll=_roll),),
        ('"Iron Eels=70" "Ash Widows=40"', "--roll"),
        offered=lambda form: form.state.rules.money,
    ),
)
