"""The small records that a state is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from sumptide.engine.holdings import Holding
from sumptide.model.events import Challenge, Event, Story

T = TypeVar("T")


class Title(NamedTuple):
    name: str
    fighter: str = ""
    """Who bears it, if not the whole gang."""


class Record(NamedTuple):
    """One gang's share of the state."""

    active: bool
    joined: bool
    """False until its first `join`; a leaver has joined but is not active."""
    side: str | None
    won: int
    drawn: int
    lost: int
    counters: Mapping[str, int]
    """Those that have been logged, without what is only lent."""
    met: Mapping[str, int]
    """Battles against each opponent."""
    for_sides: Mapping[tuple[str, str], int]
    """By side and measure: its wins, and the league points that its results earned."""
    titles: tuple[Title, ...] = ()

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(eq=False, repr=False, slots=True)
class Entry:
    """An event, with what came of it."""

    event: Event
    settles: Challenge | None = None
    facts: list[object] = field(default_factory=list)
    level: int | None = None
    counts: bool = True
    """False for a battle that goes on nobody's record."""

    def facts_of(self, kind: type[T]) -> list[T]:
        return [fact for fact in self.facts if isinstance(fact, kind)]


class Due(NamedTuple):
    """Something that the Arbitrator still owes."""

    kind: str
    event: Event | None = None
    """The entry that is waiting, if there is one."""
    about: str = ""
    """The gang or zone that is waiting, if there is one."""


class Chapter(NamedTuple):
    story: Story
    first: int
    last: int | None


class Collects(NamedTuple):
    """A fact: income that follows a battle."""

    gang: str
    holdings: tuple[Holding, ...]
