"""The history of each territory, for its page. It is found by playing each cycle again, one step at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sumptide.engine.holdings import Plot
from sumptide.engine.moments import opening_unamended, steps_of
from sumptide.engine.state import State
from sumptide.mechanisms.territories.replay import Moved, Territories
from sumptide.model.events import Challenge, stake_of
from sumptide.model.words import Words
from sumptide.views.cycle import CycleView
from sumptide.views.entry import EntryView
from sumptide.views.history import Series
from sumptide.views.income import IncomeView, income_view
from sumptide.views.phrases import stopped


class Happening(NamedTuple):
    """One line of a territory's history."""

    cycle: int
    cause: str
    changes: tuple[str, ...]
    plot: Plot | None
    """The territory as it stood afterwards, or None if it is gone."""

    @property
    def income(self) -> IncomeView | None:
        return income_view(self.plot.income) if self.plot else None


_by_state: WeakKeyDictionary[State, dict[int, dict[str, list[Happening]]]] = WeakKeyDictionary()
"""What happened in the cycle of each state that is still in use, by the cycle that the histories began with."""


def histories(cycles: Sequence[CycleView]) -> dict[str, list[Happening]]:
    """Return each territory's history, oldest first."""
    found: dict[str, list[Happening]] = defaultdict(list)
    for cycle in cycles:
        # A state never changes and knows those before it, so these two stand for every cycle from one to the other.
        known, first = _by_state.setdefault(cycle.state, {}), cycles[0].number
        if first not in known:
            known[first] = _in_cycle(cycle, found)
        for key, happenings in known[first].items():
            found[key] += happenings
    return found


def _in_cycle(cycle: CycleView, earlier: Mapping[str, list[Happening]]) -> dict[str, list[Happening]]:
    found: dict[str, list[Happening]] = {}
    followed = _worth_following(cycle, earlier)
    for state, entry, by_house_rule in _moments(cycle) if followed else ():
        land = state.get(Territories)
        for key in followed:
            last = so_far[-1].plot if (so_far := found.get(key) or earlier.get(key)) else None
            plot = land.at(key) if key in land.holders else None
            is_stake = entry is not None and stake_of(entry.event) == key
            if (plot != last or is_stake) and (happening := _happening(cycle, entry, key, last, plot)):
                if by_house_rule and last and plot:
                    happening = happening._replace(cause="A house rule takes effect.")
                found.setdefault(key, []).append(happening)
    return found


def _worth_following(cycle: CycleView, earlier: Mapping[str, list[Happening]]) -> list[str]:
    """List the territories that end the cycle otherwise than they last stood, or that any of its entries is about.

    Comparing every territory after every entry would find the same, but is too slow for a long campaign.
    """
    land, entries = cycle.state.get(Territories), cycle.state.entries
    named = {stake_of(each.event) for each in entries if not isinstance(each.event, Challenge)}
    moves = [move for each in entries for move in each.facts_of(Moved)]
    # What a territory pays may depend on what else its holder has, even if that is lost again within the cycle.
    traders = {gang for move in moves for gang in (move.before, move.after) if gang}
    named |= {move.territory for move in moves} | {key for gang in traders for key in land.held.get(gang, ())}
    ends = {key: land.at(key) if key in land.holders else None for key in {**earlier, **land.holders}}
    return [key for key, plot in ends.items() if key in named or key not in earlier or earlier[key][-1].plot != plot]


def _moments(cycle: CycleView) -> Iterator[tuple[State, EntryView | None, bool]]:
    """Yield the state after each step of a cycle, with the entry that led to it, and whether a house rule did."""
    unamended = opening_unamended(cycle.state)
    yield from [(unamended, None, False)] if unamended else ()
    for step, entry in zip(steps_of(cycle.state), (None, *cycle.entries), strict=True):
        if not isinstance(step.cause, Challenge):
            yield step.after, entry, bool(unamended) and entry is None


def _happening(
    cycle: CycleView, entry: EntryView | None, key: str, last: Plot | None, plot: Plot | None
) -> Happening | None:
    """Tell how a step changed one territory from `last` to `plot`. Return None if there is nothing to tell."""
    if plot is None:
        return Happening(cycle.number, "It is gone.", (), None) if last else None
    if last is None:
        return Happening(
            cycle.number,
            "At the start." if cycle.state.is_first else "It opens up.",
            (_start(plot, cycle.words),),
            plot,
        )
    changes = tuple(_differences(last, plot, cycle.words))
    if entry and stake_of(entry.event) == key:
        # The entry's own facts tell who holds it and how it was scarred, so only a change of boons is added.
        boons = (
            _differences(last._replace(holder=plot.holder), plot, cycle.words)
            if last.income.base != plot.income.base
            else ()
        )
        return Happening(cycle.number, stopped(entry.headline), (*entry.at_the_stake, *boons), plot)
    if not changes:
        return None
    if entry:
        if plot.state and entry.headline.endswith(plot.state):
            # The headline has named the new state already.
            changes = tuple(_differences(last._replace(state=plot.state), plot, cycle.words))
        return Happening(cycle.number, stopped(entry.headline), changes, plot)
    if plot.level != last.level and plot.zone:
        rises = (plot.level or 0) > (last.level or 0)
        return Happening(cycle.number, f"{plot.zone} {'rises' if rises else 'falls'}.", changes, plot)
    return Happening(cycle.number, f"{cycle.name} opens.", changes, plot)


def _start(plot: Plot, words: Words) -> str:
    income = income_view(plot.income)
    parts = (
        f"Held by {plot.holder}" if plot.holder else "Unheld",
        f"at level {plot.level}" if plot.level is not None else "",
        f"with an income of {income.told(words)}" if income.sum and not income.varies else "",
    )
    return stopped(", ".join(filter(None, parts)))


def _differences(before: Plot, after: Plot, words: Words) -> Iterator[str]:
    if after.holder != before.holder:
        yield stopped(f"{after.holder} now hold it") if after.holder else "Nobody holds it now."
    if after.level != before.level:
        yield f"Its level goes from {before.level} to {after.level}."
    if (income := income_view(after.income))[:3] != income_view(before.income)[:3]:
        yield f"Its income is now {income.told(words)}."
    if after.state != before.state:
        yield f"It is {after.state}." if after.state else f"It is no longer {before.state}."
    if after.status != before.status:
        yield f"It is {after.status}." if after.status else f"It is no longer {before.status}."


def series(happenings: Sequence[Happening], now: int) -> list[Series]:
    """Chart a territory's level and its highest income at the end of each cycle. A chart of only zeros is left out."""
    ends = {each.cycle: each.plot for each in happenings}
    plots: list[Plot] = []
    for cycle in range(happenings[0].cycle, now + 1):
        if (plot := ends[cycle] if cycle in ends else plots[-1]) is None:
            break
        plots.append(plot)
    charts = {"Level": [each.level or 0 for each in plots], "Income, at most": [each.income.range[1] for each in plots]}
    return [Series(name, happenings[0].cycle, values) for name, values in charts.items() if any(values) and values[1:]]
