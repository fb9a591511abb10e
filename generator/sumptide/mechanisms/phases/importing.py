"""Phases in an import. An export has none, so they come from the pack's calendar, as far as the battles allow."""

from collections.abc import Collection, Iterator

from sumptide.engine.replay import play
from sumptide.engine.state import State
from sumptide.importing.calendar import Calendar
from sumptide.mechanisms.phases.events import PhasePin
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.campaign import Cycle


def fill(found: Calendar, first: State, last: int, busy: Collection[int]) -> None:
    """Play the empty cycles through, and pin a phase wherever a battle would fall in a downtime or past the end."""
    state = first
    for number in range(first.cycle + 1, last + 1):
        before, phases = state, state.get(Phases)
        state = play(before, Cycle(number, None, first.rules))
        if state.ended or (number in busy and state.get(Phases).in_downtime):
            key = (phases.in_downtime and phases.rules.after(phases.key)) or str(phases.key)
            found.pins[number] = key
            state = play(before, Cycle(number, None, first.rules, (PhasePin.model_construct(phase=key),)))
        if (phase := state.get(Phases).current) and phase.stakes == "held":
            found.for_held_land.add(number)


def empty_cycles(found: Calendar, first: State, last: int) -> Iterator[State]:
    """Yield the state of each cycle up to `last`, with nothing in the log but the phases that have been pinned."""
    yield (state := first)
    for number in range(first.cycle + 1, last + 1):
        pins = (PhasePin.model_construct(phase=found.pins[number]),) if number in found.pins else ()
        yield (state := play(state, Cycle(number, None, first.rules, pins)))
