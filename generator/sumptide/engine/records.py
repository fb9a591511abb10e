"""The small records that a state is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from sumptide.engine.holdings import Holding
from sumptide.model.events import Challenge, Event, Story
from sumptide.model.names import Directory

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
    listed_last: bool = False
    """True for a chore that is listed after all that the other mechanisms have due."""


class Chapter(NamedTuple):
    story: Story
    first: int
    last: int | None


class Collects(NamedTuple):
    """A fact: income that follows a battle."""

    gang: str
    holdings: tuple[Holding, ...]


class NameKind(NamedTuple):
    """A kind of name that a mechanism's section of the pack defines, and that a `Ref` field can then ask for."""

    kind: str
    path: tuple[str, ...] = ()
    """The keys that lead to these names in a pack. A * stands for every key of a mapping."""
    add_more: Callable[[Any, Directory], None] | None = None
    """Adds the names that are known only once the rules are valid, such as the rolls of a table's rows."""
    permanent: bool = False
    """True if an amendment may not take one of these names away."""


class Period(NamedTuple):
    """The stretch of cycles that a campaign is in, such as a phase or an arc of the tide."""

    phase: str | None
    """What the campaign's phase is called during it."""
    first: int
    last: int | None
    """The last cycle, if that is known yet."""


class Move(NamedTuple):
    """When a mechanism will next change by itself."""

    cycle: int
    awaits: Event | None = None
    """An event that has to be played first. A forecast assumes that it is played at once."""
