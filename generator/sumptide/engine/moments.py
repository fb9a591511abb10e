"""What changed within a cycle, and what will change after it. Both are read off the replay, so neither can disagree."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from sumptide.engine.replay import play, steps
from sumptide.engine.state import Mechanism, State
from sumptide.model.campaign import Cycle
from sumptide.model.events import Event

# Turns of the forecast. It is far more than two whole rounds of any schedule, which is as far as anything looks.
_FARTHEST = 400


class Step(NamedTuple):
    """One move from a state to the next."""

    before: State
    after: State
    cause: Event | None
    """None for the opening of a cycle."""
    assumed: Event | None = None
    """In a forecast: what has to be played first."""
    only: frozenset[str] | None = None
    """The mechanisms whose changes it tells, where it leaves the others' to another step."""

    @property
    def changes(self) -> list[object]:
        return [change for now, then in self._pairs for change in now.changes_since(then)]

    @property
    def movers(self) -> list[Mechanism[Any]]:
        return [now for now, then in self._pairs if any(True for _ in now.changes_since(then))]

    @property
    def _pairs(self) -> Iterator[tuple[Mechanism[Any], Mechanism[Any]]]:
        pairs = zip(self.after.mechanisms, self.before.mechanisms, strict=True)
        return ((now, then) for now, then in pairs if self.only is None or now.name in self.only)


def steps_of(state: State) -> Iterator[Step]:
    """The cycle's opening, and then each of its entries."""
    assert state.before and state.source
    before, causes = state.before, (None, *state.source.events)
    for moment, cause in zip(steps(before, state.source), causes, strict=True):
        yield Step(before, before := moment.copy(), cause)


def shifts_of(state: State) -> list[Step]:
    """The steps that moved the campaign on in this cycle. Most cycles need no second replay for that."""
    assert state.before
    if not any(entry.event.shifts for entry in state.entries):
        return [Step(state.before, state, None)]
    return [step for step in steps_of(state) if step.cause is None or step.cause.shifts]


def before_its_games(state: State) -> State:
    """As things stood when the cycle's first game began, which is when its handouts were printed."""
    opening = state.first_result
    if opening == len(state.entries):
        return state
    assert state.before and state.source
    return next(islice(steps(state.before, state.source), opening, None))


def forecast(state: State) -> Iterator[Step]:
    """What happens if nothing is logged but what a mechanism waits for, and that as soon as it is due."""
    assumed = None
    for _ in range(_FARTHEST):
        if state.ended:
            return
        moves = [move for each in state.mechanisms if (move := each.next_move())]
        if awaited := next((move.awaits for move in moves if move.awaits), None):
            assert state.before and state.source
            cycle, assumed = state.source._replace(events=(*state.source.events, awaited)), awaited
            yield Step(state, state := play(state.before, cycle), awaited, assumed)
        elif turn := min((move.cycle for move in moves), default=None):
            before = state if turn == state.cycle + 1 else play(state, Cycle(turn - 1, None, state.rules))
            yield Step(before, state := play(before, Cycle(turn, None, state.rules)), None, assumed)
        else:
            return


def next_steps(state: State) -> Iterator[Step]:
    """Of the forecast, the first step in which each mechanism moves."""
    waiting = {each.name for each in state.mechanisms if each.next_move()}
    for step in forecast(state):
        if moving := waiting.intersection(each.name for each in step.movers):
            yield from _by_condition(step)
        if not (waiting := waiting - moving):
            return


def _by_condition(step: Step) -> Iterator[Step]:
    """A climax that is assumed is no condition of what another mechanism had set for that cycle anyway."""
    movers = {each.name: type(step.assumed) in each.kinds for each in step.movers}
    if not any(movers.values()):
        yield step._replace(assumed=None)
        return
    moves = {each.name: each.next_move() for each in step.before.mechanisms if not step.cause}
    timed = (name for name, move in moves.items() if move and move.cycle == step.after.cycle)
    if regardless := frozenset(name for name in timed if movers.get(name) is False):
        yield step._replace(assumed=None, only=regardless)
    yield step._replace(only=frozenset(movers) - regardless)
