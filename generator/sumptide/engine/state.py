"""The state of a campaign at one moment, and the base class of the mechanisms, which each keep a part of it."""

import datetime
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from sumptide.engine.holdings import Holding, Payment, Plot
from sumptide.engine.records import Chapter, Due, Entry, Move, NameKind, Period, Record
from sumptide.engine.referee import Referee
from sumptide.engine.setting import Game, Setting
from sumptide.model.campaign import Campaign, Cycle
from sumptide.model.events import RESULTS, Challenge, End, Event, Fight
from sumptide.model.names import NOBODY, fold
from sumptide.model.rules import HOLDINGS, RECORD, Rules

T = TypeVar("T")
M = TypeVar("M", bound="Mechanism[Any]")
R = TypeVar("R", bound=Rules)


class Mechanism(Generic[R]):
    """One optional part of the rules, such as territories: a section of the pack, some kinds of event, and a state.

    The methods here are hooks, which the replay calls, and a subclass overrides only those that it needs.
    An instance holds the mechanism's own part of one state. The next state gets a shallow copy of it, so a mechanism
    must give its attributes new values, and never change the old ones in place.
    """

    name: ClassVar[str]
    """The name of its folder, in mechanisms/ and in templates/mechanisms/."""
    follows: ClassVar[tuple[str, ...]] = ()
    """The mechanisms that must run before it, if a pack has them. It may import only these."""
    order: ClassVar[int] = 50
    """Its place among the mechanisms, lowest first: on pages, and in the replay wherever `follows` leaves a choice."""
    section: ClassVar[type[Rules]]
    """The model of the keys that it adds to a pack."""
    switches: ClassVar[tuple[str, ...]] = ()
    """The keys of a pack, any of which turns it on. With none, it always runs."""
    kinds: ClassVar[tuple[type[Event], ...]] = ()
    """The kinds of event that it adds to the log."""
    names: ClassVar[tuple[NameKind, ...]] = ()
    """The kinds of name that its section defines."""
    depends_on_entries: ClassVar[frozenset[str]] = frozenset()
    """The kinds of entry that decide where it stands. If one of them cannot be read, the referee becomes uncertain."""

    def __init__(self, state: "State") -> None:
        """Set the mechanism up as it stands before the first cycle."""
        self.state = state

    @property
    def rules(self) -> R:
        return cast(R, self.state.rules)

    # Hooks that move the mechanism on.

    def open(self, cycle: Cycle) -> None:
        """Begin a cycle, before any of its entries."""

    def apply(self, entry: Entry) -> None:
        """Act on an entry of any kind, and add what came of it to `entry.facts`."""

    def collected(self, gangs: Iterable[str]) -> None:
        """Note that these gangs have had their regular income."""

    def close(self) -> None:
        """End a cycle, just before the next one opens."""

    # Hooks that say where things stand.

    def period(self) -> Period | None:
        """Return the period that the campaign is in, if the mechanism divides time into periods."""
        return None

    def due(self) -> Iterator[Due]:
        """Yield what the Arbitrator still has to do or record for this mechanism."""
        return iter(())

    def setting(self, setting: Setting, game: Game) -> Setting:
        """Return the setting of a game, with this mechanism's rules and stakes added to it."""
        return setting

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        """Return the places that the gang collects income from."""
        return ()

    def lent(self, gang: str) -> Mapping[str, int]:
        """Return the counters that the gang has only for now, such as while it holds a territory."""
        return {}

    def plot(self, plot: Plot) -> Plot:
        """Return a territory as it stands, with this mechanism's changes added to it."""
        return plot

    def state_of(self, territory: str) -> str:
        """Name the state that this mechanism has put a territory in. It then has only its type's boons for that."""
        return ""

    def is_all_held(self) -> bool:
        """Say whether the mechanism has places to claim, and every one of them is held."""
        return False

    def obstacle(self, gang: str, plot: Plot) -> object | None:
        """Return the fact that would stop this gang from taking the territory with a win, if there is one."""
        return None

    # Hooks that say what changes.

    def changes_since(self, before: Self) -> Iterator[object]:
        """Yield a fact for each difference from an earlier state. Forecasts, news and histories are made of these."""
        return iter(())

    def next_move(self) -> Move | None:
        """Say when the mechanism will next change by itself, so that a forecast can skip to that cycle."""
        return None


@dataclass(eq=False, repr=False)
class State:
    """How a campaign stands at one moment. Only the replay may change a state, and only until it hands it out."""

    campaign: Campaign
    """The campaign without its cycles, and with only the house rules so far.

    A state thus stays right, and can be used again, whatever is changed in a later cycle.
    """
    cycle: int
    rules: Rules
    gangs: Mapping[str, Record]
    referee: Referee
    first_rules: Rules
    """The rules in force in the first cycle."""
    source: Cycle | None = None
    """The cycle that was played to get here. It is None before the first cycle."""
    before: "State | None" = None
    """The state at the end of the cycle before."""
    mechanisms: tuple[Mechanism[Any], ...] = ()
    date: datetime.date | None = None
    announced: Mapping[int, datetime.date] = field(default_factory=dict)
    """The dates that `opens` entries have given to later cycles."""
    entries: list[Entry] = field(default_factory=list)
    challenges: tuple[Challenge, ...] = ()
    """The challenges that still wait for a result."""
    chapters: tuple[Chapter, ...] = ()
    ended: bool = False
    end: End | None = None
    opening: Mapping[str, tuple[Payment, ...]] | None = None
    """What each gang gained as the cycle opened. It is None until that is fixed, by the cycle's first result."""
    results: dict[Hashable, dict[str, Any]] | None = None
    """The results that `cached` has worked out. It is None while the state may still change."""

    def copy(self) -> "State":
        twin = copy(self)
        twin.entries, twin.results = list(self.entries), None
        twin.mechanisms = tuple(_moved(each, twin) for each in self.mechanisms)
        return twin

    def contents(self) -> object:
        """Return all that the state holds, without the states before it, as a value that can be compared."""
        mechanisms = [vars(each) | {"state": None} for each in self.mechanisms]
        entries = [(each.event, each.settles, each.facts, each.level, each.counts) for each in self.entries]
        own = {"mechanisms": mechanisms, "entries": entries, "referee": vars(self.referee)}
        return vars(self) | own | {"before": None, "results": None}

    def cached(self, work: Callable[[str], T], key: str) -> T:
        """Return `work(key)`. Once the cycle has been played, the work is done only once for each key."""
        if self.results is None:
            return work(key)
        known = self.results.setdefault(work, {})
        if key not in known:
            known[key] = work(key)
        return cast(T, known[key])

    def worked_out(self, work: Callable[["State"], T]) -> T:
        """Return `work(self)`. Once the cycle has been played, the work is done only once."""
        if self.results is None:
            return work(self)
        if work not in self.results:
            self.results[work] = {"": work(self)}
        return cast(T, self.results[work][""])

    def find(self, kind: type[M]) -> M | None:
        """Return one mechanism's part of the state, or None if the pack does not have that mechanism."""
        for each in self.mechanisms:
            if type(each) is kind:
                return each
        return None

    def get(self, kind: type[M]) -> M:
        """Return the part of a mechanism that the pack is known to have."""
        found = self.find(kind)
        assert found
        return found

    def update(self, gang: str, **changes: Any) -> None:
        """Change some fields of one gang's record."""
        self.gangs = {**self.gangs, gang: self.gangs[gang]._replace(**changes)}

    def add(self, gang: str, amounts: Mapping[str, int]) -> None:
        """Add to some of a gang's counters."""
        if amounts:
            own = self.gangs[gang].counters
            self.update(gang, counters={**own, **{key: own.get(key, 0) + n for key, n in amounts.items()}})

    def require_active(self, *gangs: str | None, field: str = "") -> None:
        """Report an error for each of these gangs that is not in the campaign now."""
        for gang in gangs:
            if gang and gang != NOBODY and not self.gangs[gang].active:
                why = "has left" if self.gangs[gang].joined else "has not joined yet"
                message = f'"{gang}" {why}; put `- join: {gang}` before this, or name another'
                self.referee.refuse_attendance(gang, message, field)

    @property
    def is_first(self) -> bool:
        return self.cycle == self.campaign.settings.first_cycle

    @property
    def _periods(self) -> list[Period]:
        return [period for each in self.mechanisms if (period := each.period())]

    @property
    def phase(self) -> str | None:
        """The phase's name, from the first mechanism that has one. A pack with no periods has none until it ends."""
        return self.rules.ended if self.ended else next((each.phase for each in self._periods if each.phase), None)

    def is_in_phase(self, names: Iterable[str]) -> bool:
        """Say whether the present phase has one of these names or keys."""
        return not self.worked_out(State._phase_names).isdisjoint(map(fold, names))

    def _phase_names(self) -> set[str]:
        return {fold(name) for each in self._periods if not self.ended for name in (each.phase or "", each.key)}

    @property
    def span(self) -> tuple[int, int | None] | None:
        """The first and last cycles that a `story` entry would name now. The last mechanism with a period decides."""
        return next(((each.first, each.last) for each in reversed(self._periods)), None)

    @property
    def chapter(self) -> Chapter | None:
        """The story that gives the present arc or phase its title, if there is one."""
        latest, span = next(reversed(self.chapters), None), self.span
        return latest if latest and (span is None or span[0] <= latest.first) else None

    @property
    def active(self) -> list[str]:
        return [key for key, record in self.gangs.items() if record.active]

    @property
    def contenders(self) -> list[str]:
        """The active gangs, without those that the Arbitrator runs."""
        return [key for key in self.active if not self.campaign.gangs[key].npc]

    @property
    def first_result(self) -> int:
        """The position of the cycle's first result among its entries. With none, it is the number of entries."""
        return next((n for n, entry in enumerate(self.entries) if isinstance(entry.event, RESULTS)), len(self.entries))

    @property
    def battles(self) -> list[Entry]:
        return [entry for entry in self.entries if isinstance(entry.event, Fight)]

    @property
    def due(self) -> list[Due]:
        """Everything that the Arbitrator still has to do or record in this cycle."""
        if self.ended:
            return []
        results = (Due("result", challenge) for challenge in self.challenges)
        return [*results, *(due for _, due in self.owing)]

    @property
    def owing(self) -> list[tuple[str, Due]]:
        """The mechanisms' dues, each with the name of its mechanism."""
        owing = ((each.name, due) for each in self.mechanisms for due in each.due() if not due.is_reminder)
        return sorted(owing, key=lambda pair: pair[1].listed_last)

    @property
    def reminders(self) -> list[tuple[str, Due]]:
        """What forms still ask for although it is not due, each with the name of its mechanism."""
        dues = ((each.name, due) for each in self.mechanisms if not self.ended for due in each.due())
        return [(name, due) for name, due in dues if due.is_reminder]

    def date_of(self, cycle: int) -> datetime.date | None:
        """Return the day on which a later cycle opens, as far as that is known."""
        known = max((each for each in self.announced if self.cycle < each <= cycle), default=self.cycle)
        start = self.announced[known] if known > self.cycle else self.date
        days = (cycle - known) * self.campaign.settings.cycle_days
        if start is None or days > (datetime.date.max - start).days:
            return None
        return start + datetime.timedelta(days)

    def setting(self, scenario: str | None = None, at: str | None = None, gangs: tuple[str, ...] = ()) -> Setting:
        """Return what would apply to such a game now. With no arguments, return what applies to every game."""
        setting = Setting(rules=self.rules.terms_of_every_game, scenario_table=self.rules.pairing.table)
        game = Game(self.rules.scenarios.get(scenario or ""), at, tuple(gangs))
        for each in self.mechanisms:
            setting = each.setting(setting, game)
        return setting

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        """Return the places that the gang holds and collects income from."""
        return self.cached(self._holdings, gang)

    def _holdings(self, gang: str) -> tuple[Holding, ...]:
        return tuple(holding for each in self.mechanisms for holding in each.holdings(gang))

    def lent(self, gang: str, counter: str) -> int:
        """Return how much of a counter the gang has only for now."""
        return sum(each.get(counter, 0) for each in self.loans(gang))

    def loans(self, gang: str) -> list[Mapping[str, int]]:
        """Return the counters that the gang has only for now, from each mechanism that lends any."""
        return self.cached(self._loans, gang)

    def _loans(self, gang: str) -> list[Mapping[str, int]]:
        return [lent for each in self.mechanisms if (lent := each.lent(gang))]

    def measure(self, gang: str, measure: str) -> int:
        """Return the gang's number for one measure: a counter, a part of its record, or how much it holds."""
        record = self.gangs[gang]
        if measure in RECORD:
            return int(getattr(record, measure))
        if measure == HOLDINGS:
            kind = self.rules.holding_word()
            return sum(holding.counted and holding.kind == kind for holding in self.holdings(gang))
        return record.counters.get(measure, 0) + self.lent(gang, measure)

    def strangers(self, gang: str, among: Iterable[str]) -> list[str]:
        """Return those of the other gangs that this one has never fought."""
        return [other for other in among if other != gang and not self.gangs[gang].met.get(other)]


def _moved(mechanism: M, state: State) -> M:
    """Copy a mechanism into another state. `copy.copy` is too slow to use on every mechanism in every cycle."""
    twin = object.__new__(type(mechanism))
    twin.__dict__.update(mechanism.__dict__, state=state)
    return twin
