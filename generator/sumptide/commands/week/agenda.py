"""What is due in a cycle, with the form that settles each thing. The desk shows this as the week's jobs."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.commands import telling
from sumptide.commands.edits import games, income
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds import filling
from sumptide.commands.kinds.catalogue import kinds
from sumptide.engine.state import State
from sumptide.model.events import Challenge, Event, Forfeit
from sumptide.model.gains import BATTLE, CLOSING, OPENING
from sumptide.views.cycle import CycleView, DueView


class Start(NamedTuple):
    """How to start a form: the kind of entry, and the answers that say what it is about."""

    kind: str
    answers: dict[str, list[str]]


class Booking(NamedTuple):
    """An open challenge, with the forms that record its result or its forfeit."""

    reference: str
    challenge: Challenge
    result: Start
    forfeit: Start | None


def _reference(state: State, event: Event | None) -> str | None:
    return next((telling.reference(state, n) for n, each in enumerate(state.entries) if each.event is event), None)


def bookings(state: State) -> Iterator[Booking]:
    """List the open challenges."""
    for challenge in () if state.ended else state.challenges:
        reference, kind = _reference(state, challenge), state.setting(challenge.scenario).kind
        assert reference
        which = {games.SETTLES: [reference]}
        result = Start(kind, which if kinds()[kind].field(games.SETTLES) else {"gangs": list(challenge.gangs)})
        yield Booking(reference, challenge, result, Start(Forfeit.kind, which) if len(challenge.gangs) == 2 else None)


def chores(state: State) -> Iterator[tuple[str, Start]]:
    """List everything else that is due, each as a sentence and a form."""
    view = CycleView(state)
    reminders = (
        DueView(due.kind, view.mechanisms[name].owed(due), due.event, due.about) for name, due in state.reminders
    )
    for due in (*view.due, *reminders):
        if not isinstance(due.event, Challenge):
            reference = kinds()[due.kind].field(filling.BATTLE) and _reference(state, due.event)
            owed_by = kinds()[due.kind].field(filling.OWED_BY) and due.about
            about = {filling.BATTLE: reference, filling.OWED_BY: owed_by}
            yield due.text, Start(due.kind, {key: [each] for key, each in about.items() if each})


def pays_income(form: Form, *, closing: bool) -> bool:
    """Say whether rolling this form's dice also rolls the gangs' income, after a game or at the cycle's `closing`."""
    state = form.state
    if form.correcting or not (state.rules.money or state.rules.collected_counters):
        return False
    if closing:
        return any(income.uncollected(state, moment) for moment in (OPENING, CLOSING))
    return BATTLE in state.rules.moments and form.counts and bool(form.command.field("winner"))


def still_to_pair(state: State) -> list[str]:
    """List the gangs without a game, in a cycle whose only challenges were carried over from the last.

    Once a new challenge has been made, a gang without a game is more likely to be away or sitting out.
    """
    cycle = CycleView(state)
    free = cycle.without_a_game if cycle.has_only_carried_games and not state.ended else []
    return free if len(set(map(state.campaign.player_of, free))) > 1 else []
