"""How things stand in one cycle: after all of its events, and before its close."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from sumptide.model.campaign import Campaign
from sumptide.model.dice import Dice
from sumptide.model.events import Battle, Challenge, Climax, End, Event
from sumptide.model.rule import Rule, Table
from sumptide.model.rules import HOLDINGS, RECORD, Rules
from sumptide.model.scenario import Scenario


class Record(NamedTuple):
    """One gang's share of the state."""

    active: bool
    joined: bool
    """False until its first `join`; a leaver has joined but is not active."""
    won: int
    drawn: int
    lost: int
    counters: Mapping[str, int]
    met: Mapping[str, int]
    """Battles against each opponent."""
    side_wins: Mapping[str, int]
    titles: tuple[str, ...] = ()

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def measure(self, key: str) -> int:
        return int(getattr(self, key)) if key in RECORD else self.counters.get(key, 0)


class Move(NamedTuple):
    territory: str
    before: str | None
    after: str | None


class Entry(NamedTuple):
    """An event, with what came of it."""

    event: Event
    headline: str
    followed: tuple[str, ...] = ()
    """Plain sentences."""
    moves: tuple[Move, ...] = ()
    level: int | None = None
    bonus: bool = False
    counts: bool = True
    """False for a battle that goes on nobody's record."""


class Due(NamedTuple):
    kind: str
    text: str
    event: Event | None = None
    """The entry that is waiting, if there is one."""


class Holding(NamedTuple):
    kind: str
    """`territory` or `camp`."""
    name: str
    income: str
    """How to work it out: "(D6×10 − 10) × 1.5"."""
    low: int
    high: int
    finds: tuple[Dice, ...] = ()
    """Paid on top, once."""


class Coming(NamedTuple):
    """A change that lies ahead. It names its cycle only if that is certain."""

    when: str
    text: str
    cycle: int | None = None


class HazardRoll(NamedTuple):
    table: Table
    check: Dice
    target: int
    """A hazard comes up at or under this."""
    chance: Fraction
    text: str


class Fact(NamedTuple):
    label: str
    text: str
    markdown: bool = False


class Setting(NamedTuple):
    """What a battle is fought under, in terms that are the same for every progression."""

    place: str = ""
    area: str = ""
    """The zone, or the phase."""
    level: int | None = None
    rules: tuple[Rule, ...] = ()
    facts: tuple[Fact, ...] = ()
    stakes: tuple[tuple[str, str], ...] = ()
    """Each gang, with what a win gets it."""
    hazard: HazardRoll | None = None
    scars: Table | None = None
    bonus: str = ""
    rewarded: bool = True
    """False for a battle that earns no counters."""
    kind: str = Battle.kind
    """The kind of event that records the result."""


class Board(ABC):
    """The progression's share of the state."""

    @property
    @abstractmethod
    def phase(self) -> str: ...

    @property
    @abstractmethod
    def era(self) -> str:
        """Where the campaign is, coarser than the cycle: "Tide 1", "Phase 2 of 3"."""

    @property
    @abstractmethod
    def headline(self) -> str:
        """The state in one line."""

    @abstractmethod
    def setting(self, scenario: Scenario | None, at: str | None, gangs: Sequence[str]) -> Setting: ...

    @abstractmethod
    def holdings(self, gang: str) -> tuple[Holding, ...]:
        """What it holds, and so collects from when the cycle closes."""

    @abstractmethod
    def overview(self) -> dict[str, list[str]]:
        """What else a report should list, as lines under their titles."""

    @abstractmethod
    def changes_since(self, before: Any) -> list[str]:
        """Against the last cycle's board."""

    @abstractmethod
    def coming(self) -> list[Coming]:
        """Soonest first."""

    @abstractmethod
    def as_json(self, entries: Sequence[Entry]) -> dict[str, Any]: ...

    @abstractmethod
    def gang_json(self, gang: str) -> dict[str, Any]: ...


class Standing(NamedTuple):
    rank: int | None
    """Ties share one. None for a gang that has left, or is the Arbitrator's."""
    gang: str
    record: Record
    scores: tuple[int, ...]
    """In the order of the rules' `standings`."""


@dataclass(frozen=True, eq=False)
class State:
    campaign: Campaign
    cycle: int
    date: datetime.date | None
    rules: Rules
    gangs: Mapping[str, Record]
    entries: tuple[Entry, ...]
    challenges: tuple[Challenge, ...]
    """Those still open."""
    due: tuple[Due, ...]
    board: Board
    changes: tuple[str, ...]
    """Since the last cycle."""
    ended: bool = False
    end: End | None = None

    @property
    def phase(self) -> str:
        return self.rules.ended if self.ended else self.board.phase

    @property
    def active(self) -> list[str]:
        return [key for key, record in self.gangs.items() if record.active]

    @property
    def battles(self) -> list[Entry]:
        return [entry for entry in self.entries if isinstance(entry.event, Battle | Climax)]

    @property
    def coming(self) -> list[Coming]:
        return [] if self.ended else self.board.coming()

    def date_of(self, cycle: int) -> datetime.date | None:
        """When a later cycle opens, if none is put back."""
        days = (cycle - self.cycle) * self.campaign.settings.cycle_days
        if self.date is None or days > (datetime.date.max - self.date).days:
            return None
        return self.date + datetime.timedelta(days)

    def setting(self, scenario: str | None, at: str | None = None, gangs: Sequence[str] = ()) -> Setting:
        return self.board.setting(self.rules.scenarios.get(scenario or ""), at, gangs)

    def strangers(self, gang: str, among: Sequence[str]) -> list[str]:
        """Those that the gang has never fought."""
        return [other for other in among if other != gang and not self.gangs[gang].met.get(other)]

    def score(self, gang: str, measure: str) -> int:
        return len(self.board.holdings(gang)) if measure == HOLDINGS else self.gangs[gang].measure(measure)

    @cached_property
    def standings(self) -> list[Standing]:
        joined = [gang for gang, record in self.gangs.items() if record.joined]
        scores = {gang: tuple(self.score(gang, measure) for measure in self.rules.standings) for gang in joined}
        ranked = {gang for gang in joined if self.gangs[gang].active and not self.campaign.gangs[gang].npc}
        ranks: dict[tuple[int, ...], int] = {}
        table = []
        for n, gang in enumerate(sorted(joined, key=lambda each: (each in ranked, scores[each]), reverse=True), 1):
            rank = ranks.setdefault(scores[gang], n) if gang in ranked else None
            table.append(Standing(rank, gang, self.gangs[gang], scores[gang]))
        return table

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.campaign.settings.name,
            "cycle": self.cycle,
            "date": self.date.isoformat() if self.date else None,
            "phase": self.phase,
            **self.board.as_json(self.entries),
            "gangs": [self._gang_json(gang, record) for gang, record in self.gangs.items()],
            "challenges": [{"scenario": c.scenario, "gangs": list(c.gangs), "at": c.at} for c in self.challenges],
            "due": [{"kind": due.kind, "text": due.text} for due in self.due],
        }

    def _gang_json(self, gang: str, record: Record) -> dict[str, Any]:
        return {
            "name": self.campaign.gangs[gang].name,
            "key": gang,
            "active": record.active,
            **{key: record.measure(key) for key in RECORD},
            "counters": {key: record.measure(key) for key in self.rules.counters},
            **self.board.gang_json(gang),
        }
