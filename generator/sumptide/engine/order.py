"""The order in which gangs make their challenges."""

from sumptide.engine.replay import steps
from sumptide.engine.state import State
from sumptide.model.events import Forfeit, Meeting


def order_of_challenges(state: State) -> dict[str, int | None]:
    """Return the gangs in order, lowest figure first. A gang whose figure is unknown has None, and goes last.

    The figures are those from before the cycle's first challenge or result, so that no game changes the order.
    The result is empty if the rules have no order, or if only dice decide it.
    """
    counter = state.rules.pairing.order
    if not counter or state.cycle == 1:
        return {}
    opening, is_stated = _before_any_game(state), state.rules.counters[counter].stated
    figures = {
        gang: None if is_stated and counter not in then.gangs[gang].counters else then.measure(gang, counter)
        for gang in state.contenders
        # A gang that joined later in the cycle had no figure as it opened.
        for then in [opening if opening.gangs[gang].active else state]
    }
    return dict(sorted(figures.items(), key=lambda each: (each[1] is None, each[1] or 0)))


def _before_any_game(state: State) -> State:
    first = next((n for n, entry in enumerate(state.entries) if isinstance(entry.event, Meeting | Forfeit)), None)
    if first is None or not (state.before and state.source):
        return state
    return next(step for step in steps(state.before, state.source) if len(step.entries) == first)
