"""The whole campaign so far: a view of each cycle, the log sorted by gang and by scenario, and figures for charts."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from sumptide.engine.state import State
from sumptide.model.events import Event, Fight, filed_in
from sumptide.model.names import fold
from sumptide.views.cycle import CycleView
from sumptide.views.entry import EntryView
from sumptide.views.phrases import measure_name

# The most lines that a reader can tell apart in one chart.
_LINES = 12


class Series(NamedTuple):
    """One line of a chart: a value for each cycle, from cycle `first` on."""

    name: str
    first: int
    values: list[int]


class History:
    def __init__(self, states: Sequence[State]) -> None:
        self.cycles = [CycleView(state, after) for state, after in zip_longest(states, states[1:])]
        self.now = self.cycles[-1]

    @cached_property
    def by_gang(self) -> dict[str, list[EntryView]]:
        """The entries that concern each gang, newest first."""
        found = defaultdict(list)
        for entry in (entry for cycle in reversed(self.cycles) for entry in reversed(cycle.entries)):
            for gang in entry.gangs:
                found[gang].append(entry)
        return found

    @cached_property
    def by_scenario(self) -> dict[str, list[EntryView]]:
        """The games of each scenario, newest first, under the name that the scenario has now."""
        names = {fold(each.identity): name for name, each in self.now.rules.scenarios.items()}
        found = defaultdict(list)
        for cycle in reversed(self.cycles):
            for entry in reversed(cycle.entries):
                if entry.fight and (then := cycle.rules.scenarios.get(entry.fight.scenario)):
                    found[names.get(fold(then.identity), then.name)].append(entry)
        return found

    @property
    def late_results(self) -> list[EntryView]:
        """The results that count for a past cycle, but were filed or played since the previous one opened."""
        previous = self.cycles[-2:][0]

        def is_late(event: Event, cycle: int) -> bool:
            played = event.date if isinstance(event, Fight) and cycle < previous.number else None
            is_recent = bool(played and previous.date and played >= previous.date)
            return is_recent or filed_in(event) >= max(previous.number, cycle + 1)

        states = (cycle.state for cycle in self.cycles[:-1])
        late = [EntryView(each, s) for s in states for each in s.entries if is_late(each.event, s.cycle)]
        return sorted(late, key=lambda each: filed_in(each.event))

    @property
    def _stated(self) -> list[str]:
        return [key for key in self.now.counters if self.now.rules.counters[key].stated]

    def gang_series(self, gang: str) -> list[Series]:
        """Return the charts for a gang's page: the measure that ranks it first, and the figures from its roster."""
        rules = self.now.rules
        every = (
            self._series(gang, each, measure_name(rules, each))
            for each in dict.fromkeys((*rules.standings[:1], *self._stated))
        )
        return [each for each in every if len(each.values) > 1 and any(each.values)]

    @property
    def trends(self) -> dict[str, list[Series]]:
        """A chart for league points and for each figure from the rosters, with a line for each leading gang."""
        gangs = [gang for gang, rank in self.now.ranks.items() if rank][:_LINES]
        charted = [*(key for key in self.now.counters if self.now.rules.counters[key].automatic), *self._stated]
        every = {key: [each for gang in gangs if (each := self._series(gang, key, gang)).values] for key in charted}
        return {
            measure_name(self.now.rules, key): sorted(lines, key=lambda each: -each.values[-1])
            for key, lines in every.items()
            if any(len(each.values) > 1 for each in lines)
        }

    def _series(self, gang: str, measure: str, name: str) -> Series:
        """Follow a measure from when the gang joined. A figure from the roster starts when it was first stated."""
        counter = self.now.rules.counters.get(measure)
        states = [each.state for each in self.cycles if each.state.gangs[gang].joined]
        states = (
            [each for each in states if measure in each.gangs[gang].counters] if counter and counter.stated else states
        )
        return Series(name, states[0].cycle if states else 0, [each.measure(gang, measure) for each in states])
