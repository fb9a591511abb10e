"""The entry that writes down income as it was rolled."""

import dataclasses

from sumptide.commands.edits.income import covering, rolled, uncollected
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.topics import Topic
from sumptide.commands.logbook import Listed
from sumptide.editing.document import Fields
from sumptide.editing.yaml_text import as_read
from sumptide.engine import ledger
from sumptide.model.events import ALL, Collect
from sumptide.model.gains import BATTLE, CLOSING, OPENING
from sumptide.model.problem import Refused


def _moments(form: Form) -> list[str]:
    """List what a `collect` entry could be for, if the cycle has brought income at more than one time."""
    waiting = [moment for moment in (OPENING, BATTLE, CLOSING) if uncollected(form.state, moment)]
    return [*waiting, ALL] if waiting[1:] else []


def _defaults(form: Form) -> Fields:
    """Say that rolled income is for all that is owed, since the replay might take it for the last battle's."""
    return covering(form.state, ALL) if form.rolling and not ("covers" in form.given or form.correcting) else {}


def _roll(form: Form, roller: Roller) -> Fields | None:
    if not isinstance(given := form[Collect.kind] or {}, dict):
        return None
    if form.correcting:
        return _roll_again(form, form.correcting, given, roller)
    owed = {gang: paid for gang, paid in uncollected(form.state, form["covers"] or ALL).items() if gang not in given}
    if not (totals := {**given, **rolled(owed, form.state, roller)}):
        raise Refused.because(f"no {form.words.gang} has an income to roll in this {form.words.cycle}")
    return totals


def _roll_again(form: Form, listed: Listed, given: Fields, roller: Roller) -> Fields:
    """Roll a logged entry again for the gangs whose figures have been taken out.

    If none have, roll for every gang that has not been given a new figure. A gang that is now due nothing is dropped.
    """
    due = {} if listed.position is None else ledger.covered(form.state).get(listed.position, {})
    old, new = (_by_counter(each) for each in (dataclasses.replace(form, answers=listed.answers), form))
    gangs = due.keys() - given.keys() or {gang for gang in due if new[gang] == old.get(gang)}
    owed = {gang: paid for gang, paid in due.items() if gang in gangs}
    if not (totals := rolled(owed, form.state, roller)):
        raise Refused.because("there is no income to roll for this entry; type its figures, or remove it")
    return {gang: figure for gang, figure in given.items() if gang not in owed or owed[gang]} | dict(totals)


def _by_counter(form: Form) -> Fields:
    """Return each gang's figures by counter. A bare number is in the pack's money."""
    typed = as_read(form[Collect.kind] or {})
    return {gang: own if isinstance(own, dict) else {form.state.rules.money: own} for gang, own in typed.items()}


def collectable(form: Form) -> list[str]:
    """List the counters that income can be in. The list is empty if it is all in money, which needs no name."""
    rules = form.state.rules
    return [*filter(None, [rules.money]), *rules.collected_counters] if rules.collected_counters else []


COMMANDS = (
    Command(
        Collect.kind,
        "Income as it was rolled, which adds to each $gang's total.",
        (
            Field(
                Collect.kind, "Income of $subject", shape="number", or_counters=True, choices=collectable, roll=_roll
            ),
            Field(
                "covers",
                "Which payment is it?",
                "Which of the $cycle's payments this is, if there are several.",
                choices=_moments,
                matters=_moments,
            ),
        ),
        ('"Iron Eels=70" "Ash Widows=40"', '"Iron Eels: credits=70, reputation=1"', "--roll"),
        defaults=_defaults,
        offered=lambda form: form.state.rules.money or form.state.rules.collected_counters,
        title="Income collected",
        topic=Topic.GAMES,
    ),
)
