"""What changed within a cycle, and the forecast of what will change after it.

Both are found by replaying and then comparing states, so neither can disagree with what really happens.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from sumptide.engine.replay import play, steps
from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.model.campaign import Cycle
from sumptide.model.events import Event, Fight, stake_of

# The most steps in a forecast. Nothing looks further than two whole rounds of a schedule, which is far fewer.
_FARTHEST = 400


class Step(NamedTuple):
    """One move from a state to the next: the opening of a cycle, or one entry."""

    before: State
    after: State
    cause: Event | None
    """The entry's event, or None for the opening of a cycle."""
    assumed: Event | None = None
    """The event that a forecast has assumed on the way here, such as a climax that is still to be played."""
    only: frozenset[str] | None = None
    """The names of the mechanisms whose changes this step tells. None means all of them."""

    @property
    def changes(self) -> list[object]:
        """The facts that tell how the two states differ."""
        return [change for now, then in self._pairs for change in now.changes_since(then)]

    @property
    def movers(self) -> list[Mechanism[Any]]:
        """The mechanisms that changed in this step."""
        return [now for now, then in self._pairs if any(True for _ in now.changes_since(then))]

    @property
    def _pairs(self) -> Iterator[tuple[Mechanism[Any], Mechanism[Any]]]:
        pairs = zip(self.after.mechanisms, self.before.mechanisms, strict=True)
        return ((now, then) for now, then in pairs if self.only is None or now.name in self.only)


def steps_of(state: State) -> Iterator[Step]:
    """Play a cycle again, and yield a step for its opening and for each of its entries."""
    assert state.before and state.source
    before, causes = state.before, (None, *state.source.events)
    for moment, cause in zip(steps(before, state.source), causes, strict=True):
        yield Step(before, before := moment.copy(), cause)


def shifts_of(state: State) -> list[Step]:
    """Return the steps that moved the campaign on in this cycle: its opening, and entries such as a climax.

    Most cycles have no such entry, and so need not be played again.
    """
    assert state.before
    if not any(entry.event.shifts for entry in state.entries):
        return [Step(state.before, state, None)]
    return [step for step in steps_of(state) if step.cause is None or step.cause.shifts]


def opening_unamended(state: State) -> State | None:
    """Return the cycle as it would have opened without its amendments, or None if that makes no difference.

    Amendments take effect as their cycle opens, so only this tells their changes from those that were coming anyway.
    """
    before, cycle = state.before, state.source
    assert before and cycle
    if not (before.source and cycle.house_rules):
        return None
    return next(steps(before, cycle._replace(rules=before.rules, house_rules=())))


def before_its_games(state: State) -> State:
    """Return the state just before the cycle's first result, which is the one that its handouts were printed from."""
    opening = state.first_result
    if opening == len(state.entries):
        return state
    assert state.before and state.source
    return next(islice(steps(state.before, state.source), opening, None))


def setting_as_played(state: State, index: int) -> Setting:
    """Return what applied to a fight in the log: as things stood just before it, and at the level that it had."""
    assert state.before and state.source
    entry, then = state.entries[index], next(islice(steps(state.before, state.source), index, None))
    fight = entry.event
    assert isinstance(fight, Fight)
    setting, game = Setting(), Game(then.rules.scenarios.get(fight.scenario), stake_of(fight), fight.gangs)
    for mechanism in then.mechanisms:
        setting = mechanism.setting(setting, game)
        if setting.plot and entry.level is not None:
            setting = setting._replace(plot=setting.plot._replace(level=entry.level))
    return setting


def forecast(state: State) -> Iterator[Step]:
    """Yield the steps ahead if nothing more is logged, except that an awaited event is played as soon as it is due."""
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
    """Yield the first step of the forecast in which each mechanism changes."""
    waiting = {each.name for each in state.mechanisms if each.next_move()}
    for step in forecast(state):
        if moving := waiting.intersection(each.name for each in step.movers):
            yield from _by_condition(step)
        if not (waiting := waiting - moving):
            return


def _by_condition(step: Step) -> Iterator[Step]:
    """Split a step into the changes that depend on the assumed event, and those that would come then anyway."""
    movers = {each.name: type(step.assumed) in each.kinds for each in step.movers}
    if not any(movers.values()):
        yield step._replace(assumed=None)
        return
    moves = {each.name: each.next_move() for each in step.before.mechanisms if not step.cause}
    timed = (name for name, move in moves.items() if move and move.cycle == step.after.cycle)
    if regardless := frozenset(name for name in timed if movers.get(name) is False):
        yield step._replace(assumed=None, only=regardless)
    yield step._replace(only=frozenset(movers) - regardless)
