"""Filling in what a battle still lacks, such as its scars."""

import dataclasses
from collections.abc import Iterator, Sequence

from sumptide.commands import logbook
from sumptide.commands.edits.correcting import corrected
from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.form import Field, Form, refusal_of
from sumptide.commands.kinds.catalogue import correction
from sumptide.commands.logbook import Listed
from sumptide.commands.naming import known
from sumptide.commands.plan import Plan
from sumptide.editing.draft import Draft
from sumptide.engine.records import Due
from sumptide.engine.state import State
from sumptide.model.base import Ref
from sumptide.model.names import listed, offer
from sumptide.model.problem import Refused

OWED_BY = "owed_by"
"""The key of the field that says which gang a due is for, in a form that has one."""
BATTLE = "battle"


def is_due(form: Form) -> bool:
    """Say whether something of the command's name is due in this cycle, such as `scars`."""
    return bool(_asked_for(form.state, form))


def _asked_for(state: State, form: Form) -> list[Due]:
    return [due for due in (*state.due, *(due for _, due in state.reminders)) if due.kind == form.command.name]


def _waiting_in(state: State, form: Form) -> list[int]:
    """Find the positions of a cycle's battles that wait for this command and fit its answers."""
    given = form[form.command.name]
    named = [*form.named("gangs"), *(given if isinstance(given, dict) else ())]
    gangs = {known(form.loaded, "gang", gang) for gang in named}
    place = form["at"] and known(form.loaded, "territory", form["at"], "at")
    due = {id(due.event) for due in _asked_for(state, form)}
    return [
        n
        for n, entry in enumerate(state.entries)
        if id(event := entry.event) in due
        and gangs <= set(getattr(event, "gangs", ()))
        and place in (None, getattr(event, "at", None))
    ]


def waiting(form: Form) -> list[Listed]:
    """Find the battles that wait for this command and fit its answers. Raise `Refused` if there is none."""
    there, kind, words = logbook.entries(form.loaded, form.state.cycle), form.command.name, form.words
    if found := [there[n] for n in _waiting_in(form.state, form) if form[BATTLE] in (None, there[n].reference)]:
        return found
    such = "such " * bool(form["gangs"] or form["at"] or form[BATTLE])
    fact = f"no {such}{words.battle} of {words.cycle} {form.state.cycle} is waiting for its {kind}"
    if others := [str(each.cycle) for each in form.loaded.states if each is not form.state and _waiting_in(each, form)]:
        raise refusal_of("cycle", f"{fact}; for another {words.cycle}, give {listed(others[-3:], 'or')}")
    raise Refused.because(fact, in_terminal="`sumptide check` lists what is due")


def _choices(form: Form) -> Iterator[Choice]:
    return (Choice(each.reference, each.headline) for each in waiting(form))


def _undecided(form: Form) -> bool:
    """Say whether the user must choose a battle. If the dice are to be rolled, all the battles get theirs at once."""
    return len(waiting(form)) > 1 and not (form.rolling is True and form[form.command.name] is None)


def _why(form: Form) -> str:
    return f"say which {form.words.battle}: {offer([f'{each.reference}: {each.headline}' for each in waiting(form)])}"


WHICH = (
    Field(
        BATTLE,
        "Which $battle?",
        "Which one, if several are waiting.",
        if_typed=", as `sumptide log` numbers it",
        shape="name",
        metavar="REF",
        rank=-1,
        choices=_choices,
        matters=False,
        required=_undecided,
        why=_why,
    ),
    Field("gangs", "$Gang", "A $gang that took part in the $battle.", "name", Ref("gang"), many=True, matters=False),
)


def fill(corrections: Sequence[Form]) -> Plan:
    """Plan several corrections as one change."""
    before, rolls = corrections[0].loaded, []
    draft = Draft(before.folder.root)
    for form in corrections:
        draft, rolled = corrected(form, draft)
        rolls += rolled
    slots = [(form.correcting.file, form.correcting.index) for form in corrections if form.correcting]
    return revise(before, draft, slots).plan(rolls)


def filled(entry: Listed, form: Form, n: int = 0) -> Form:
    """Return the correction form of an entry, set to roll the dice that `form` asks for.

    `n` gives each of several entries its own dice.
    """
    return dataclasses.replace(
        correction(entry), rolling=bool(form.rolling) and (form.command.name,), seed=form.seed + n
    )
