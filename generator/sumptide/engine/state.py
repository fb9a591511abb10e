"""How things stand at one moment, and the slice of that state which each mechanism keeps."""

import datetime
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from sumptide.engine.holdings import Holding, Plot
from sumptide.engine.records import Chapter, Due, Entry, Record
from sumptide.engine.referee import Referee
from sumptide.engine.setting import Game, Setting
from sumptide.model.campaign import Campaign, Cycle
from sumptide.model.events import RESULTS, Challenge, End, Event, Fight
from sumptide.model.names import NOBODY, Directory
from sumptide.model.rules import HOLDINGS, RECORD, Rules

T = TypeVar("T")
M = TypeVar("M", bound="Mechanism[Any]")
R = TypeVar("R", bound=Rules)


class Mechanism(Generic[R]):
    """A section of the pack, some kinds of event, and a slice of each state. Every hook may be left out.

    An instance is that slice. The next state gets a shallow copy, so a mechanism gives its attributes new values, and
    never changes the old ones in place.
    """

    name: ClassVar[str]
    """The name of its folder, in mechanisms/ and in templates/mechanisms/."""
    follows: ClassVar[tuple[str, ...]] = ()
    """The mechanisms that must run before it, if a pack has them. It may import only these."""
    section: ClassVar[type[Rules]]
    switches: ClassVar[tuple[str, ...]] = ()
    """The keys of a pack, any of which turns it on. With none, it always runs."""
    kinds: ClassVar[tuple[type[Event], ...]] = ()
    homes: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Where in a pack each kind of name stands; * is every entry of a mapping."""
    fixed_names: ClassVar[tuple[str, ...]] = ()
    """The kinds of name that an amendment cannot take away."""
    depends_on_entries: ClassVar[frozenset[str]] = frozenset()
    """The kinds of entry that decide where it stands, so that one which cannot be read leaves that in doubt."""
    due_last: ClassVar[bool] = False
    """What it makes due is listed after what later mechanisms do."""

    def __init__(self, state: "State") -> None:
        """As things stand before the first cycle."""
        self.state = state

    @property
    def rules(self) -> R:
        return cast(R, self.state.rules)

    @classmethod
    def add_names(cls, rules: R, names: Mapping[str, Directory]) -> None:
        """Those that only sound rules can give."""

    # Moving on.

    def open(self, cycle: Cycle) -> None:
        """Before the cycle's entries."""

    def apply(self, entry: Entry) -> None:
        """Sees every entry, and adds to its facts."""

    def collected(self, gangs: Iterable[str]) -> None:
        """These gangs have had their income, after a battle."""

    def close(self) -> None:
        """As the cycle closes."""

    # Where things stand.

    @property
    def phase(self) -> str | None:
        """The first mechanism that has one names the campaign's phase."""
        return None

    @property
    def chapter(self) -> tuple[int, int | None] | None:
        """The first cycle of the stretch that a story names, and its last if that is known. The last one counts."""
        return None

    def due(self) -> Iterator[Due]:
        return iter(())

    def setting(self, setting: Setting, game: Game) -> Setting:
        return setting

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        return ()

    def lent(self, gang: str) -> Mapping[str, int]:
        """Counters that the gang has only for now."""
        return {}

    def plot(self, plot: Plot) -> Plot:
        """Its part of how a territory stands."""
        return plot

    def obstacle(self, gang: str, plot: Plot) -> object | None:
        """The fact that stops a winner from taking the territory."""
        return None

    # What changes.

    def changes_since(self, before: Self) -> Iterator[object]:
        """As facts. The forecast, the news and the histories are all made of these."""
        return iter(())

    def next_turn(self) -> int | None:
        """The next cycle in which it will move by itself."""
        return None

    def awaited(self) -> Event | None:
        """What has to be played before it can move on, as a forecast should assume it."""
        return None


@dataclass(eq=False, repr=False)
class State:
    """Only the replay changes one, and only until it hands it out."""

    campaign: Campaign
    """Without its cycles, and with only the house rules so far: a state outlasts any change to what comes after it."""
    cycle: int
    rules: Rules
    gangs: Mapping[str, Record]
    referee: Referee
    first_rules: Rules
    """Those in force in the first cycle."""
    source: Cycle | None = None
    """What was played to get here. None before the first cycle."""
    before: "State | None" = None
    """The last cycle's."""
    mechanisms: tuple[Mechanism[Any], ...] = ()
    date: datetime.date | None = None
    announced: Mapping[int, datetime.date] = field(default_factory=dict)
    """The dates of later cycles, where they are put back or forward."""
    entries: list[Entry] = field(default_factory=list)
    challenges: tuple[Challenge, ...] = ()
    """Those still open."""
    chapters: tuple[Chapter, ...] = ()
    ended: bool = False
    end: End | None = None
    known: dict[Hashable, Any] | None = None
    """What has been worked out from it. None while it may still change."""

    def copy(self) -> "State":
        twin = copy(self)
        twin.entries, twin.known = list(self.entries), None
        twin.mechanisms = tuple(_moved(each, twin) for each in self.mechanisms)
        return twin

    def recall(self, work: Callable[[str], T], key: str) -> T:
        """Once the cycle has been played, `work` is done only once for each key."""
        if self.known is None:
            return work(key)
        if (work, key) not in self.known:
            self.known[work, key] = work(key)
        return cast(T, self.known[work, key])

    def find(self, kind: type[M]) -> M | None:
        """For a mechanism that builds on another, and for its own views."""
        for each in self.mechanisms:
            if type(each) is kind:
                return each
        return None

    def get(self, kind: type[M]) -> M:
        """As `find`, for one that the pack is known to have."""
        found = self.find(kind)
        assert found
        return found

    def update(self, gang: str, **changes: Any) -> None:
        self.gangs = {**self.gangs, gang: self.gangs[gang]._replace(**changes)}

    def require_active(self, *gangs: str | None, field: str = "") -> None:
        for gang in gangs:
            if gang and gang != NOBODY and not self.gangs[gang].active:
                why = "has left" if self.gangs[gang].joined else "has not joined yet"
                message = f'"{gang}" {why}; put `- join: {gang}` before this, or name another'
                self.referee.refuse_attendance(gang, message, field)

    @property
    def is_first(self) -> bool:
        return self.cycle == self.campaign.settings.first_cycle

    @property
    def phase(self) -> str | None:
        """None in a pack that has neither phases nor a tide, until it ends."""
        return self.rules.ended if self.ended else next(filter(None, (each.phase for each in self.mechanisms)), None)

    @property
    def span(self) -> tuple[int, int | None] | None:
        """The cycles that a story told now would name."""
        return next(filter(None, (each.chapter for each in reversed(self.mechanisms))), None)

    @property
    def chapter(self) -> Chapter | None:
        latest, span = next(reversed(self.chapters), None), self.span
        return latest if latest and (span is None or span[0] <= latest.first) else None

    @property
    def active(self) -> list[str]:
        return [key for key, record in self.gangs.items() if record.active]

    @property
    def contenders(self) -> list[str]:
        """The active gangs, but for the Arbitrator's own."""
        return [key for key in self.active if not self.campaign.gangs[key].npc]

    @property
    def first_result(self) -> int:
        """Its position among the entries. With none, it is that of the next entry."""
        return next((n for n, entry in enumerate(self.entries) if isinstance(entry.event, RESULTS)), len(self.entries))

    @property
    def battles(self) -> list[Entry]:
        return [entry for entry in self.entries if isinstance(entry.event, Fight)]

    @property
    def due(self) -> list[Due]:
        if self.ended:
            return []
        results = (Due("result", challenge) for challenge in self.challenges)
        return [*results, *(due for _, due in self.owing)]

    @property
    def owing(self) -> list[tuple[str, Due]]:
        """What the mechanisms make due, each with its mechanism's name."""
        in_order = sorted(self.mechanisms, key=lambda each: each.due_last)
        return [(each.name, due) for each in in_order for due in each.due()]

    def date_of(self, cycle: int) -> datetime.date | None:
        """When a later cycle opens, as far as is known."""
        known = max((each for each in self.announced if self.cycle < each <= cycle), default=self.cycle)
        start = self.announced[known] if known > self.cycle else self.date
        days = (cycle - known) * self.campaign.settings.cycle_days
        if start is None or days > (datetime.date.max - start).days:
            return None
        return start + datetime.timedelta(days)

    def setting(self, scenario: str | None = None, at: str | None = None, gangs: tuple[str, ...] = ()) -> Setting:
        setting, game = Setting(), Game(self.rules.scenarios.get(scenario or ""), at, tuple(gangs))
        for each in self.mechanisms:
            setting = each.setting(setting, game)
        return setting

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        """What it holds, and so collects from."""
        return self.recall(self._holdings, gang)

    def _holdings(self, gang: str) -> tuple[Holding, ...]:
        return tuple(holding for each in self.mechanisms for holding in each.holdings(gang))

    def lent(self, gang: str, counter: str) -> int:
        return sum(each.get(counter, 0) for each in self.loans(gang))

    def loans(self, gang: str) -> list[Mapping[str, int]]:
        """The counters that it has only for now, from each mechanism that lends any."""
        return self.recall(self._loans, gang)

    def _loans(self, gang: str) -> list[Mapping[str, int]]:
        return [lent for each in self.mechanisms if (lent := each.lent(gang))]

    def measure(self, gang: str, measure: str) -> int:
        """The one set of measures, for standings and titles alike."""
        record = self.gangs[gang]
        if measure in RECORD:
            return int(getattr(record, measure))
        if measure == HOLDINGS:
            kind = self.rules.holding_word()
            return sum(holding.counted and holding.kind == kind for holding in self.holdings(gang))
        return record.counters.get(measure, 0) + self.lent(gang, measure)

    def strangers(self, gang: str, among: Iterable[str]) -> list[str]:
        """Those that the gang has never fought."""
        return [other for other in among if other != gang and not self.gangs[gang].met.get(other)]


def _moved(mechanism: M, state: State) -> M:
    """As `copy`, which is too slow for every mechanism in every cycle."""
    twin = object.__new__(type(mechanism))
    twin.__dict__.update(mechanism.__dict__, state=state)
    return twin
