"""The small records that a state is made of, and those that a mechanism's hooks return."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from sumptide.engine.holdings import Payment
from sumptide.model.events import Challenge, Event, Story, game_of
from sumptide.model.names import Directory

T = TypeVar("T")


class Title(NamedTuple):
    """An honour that a gang, or one of its fighters, has won."""

    name: str
    fighter: str = ""
    """The fighter who bears it. It is empty if the whole gang does."""


class Record(NamedTuple):
    """One gang's part of the state."""

    active: bool
    joined: bool
    """False until the gang first joins. A gang that has left has joined, but is not active."""
    side: str | None
    won: int
    drawn: int
    lost: int
    counters: Mapping[str, int]
    """The totals that the log has given it, without what its territories only lend."""
    met: Mapping[str, int]
    """How many battles it has fought against each opponent."""
    for_sides: Mapping[tuple[str, str], int]
    """The wins and league points that it has earned for each side, by side and measure."""
    titles: tuple[Title, ...] = ()

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(eq=False, repr=False, slots=True)
class Entry:
    """One entry of the log after the replay: its event, and what came of it."""

    event: Event
    settles: Challenge | None = None
    """The challenge that this result settles."""
    facts: list[object] = field(default_factory=list)
    """What came of the event.

    A fact is a small record of one consequence, such as `Moved(territory, before, after)`. Each mechanism defines its
    own. A fact holds no sentence: views/sentences.py puts it into words.
    """
    level: int | None = None
    """The level that a battle was fought at."""
    counts: bool = True
    """False for a battle that goes on nobody's record."""

    @property
    def games(self) -> tuple[str, ...]:
        """The ids of the game that the entry belongs to: its own, and that of the challenge which it settles."""
        return tuple(dict.fromkeys(filter(None, (game_of(self.event), self.settles.game if self.settles else ""))))

    def facts_of(self, kind: type[T]) -> list[T]:
        return [fact for fact in self.facts if isinstance(fact, kind)]


class Due(NamedTuple):
    """A due: something that the Arbitrator still has to do or record, such as a battle's result or a scar roll."""

    kind: str
    event: Event | None = None
    """The event that it is for, if there is one."""
    about: str = ""
    """The gang, fighter or zone that it is for, if there is one."""
    is_reminder: bool = False
    """True for something that forms go on asking for, although the cycle is complete without it."""
    listed_last: bool = False
    """True for a chore that is listed after all that the other mechanisms have due."""


class Chapter(NamedTuple):
    """A `story` entry, with the first and last of the cycles that it gives a title to."""

    story: Story
    first: int
    last: int | None


class Collects(NamedTuple):
    """The fact that a gang has something to collect after an entry, such as its income after a battle."""

    gang: str
    payments: tuple[Payment, ...]


class Added(NamedTuple):
    """The fact that the rules have added something to a gang's counter, or taken it away, without being asked."""

    gang: str
    payment: Payment


class Floored(NamedTuple):
    """The fact that a gang's counter has been put back to its floor."""

    gang: str
    counter: str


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
    key: str = ""
    """The phase's key in the pack, which tells apart two phases with one name."""


class Move(NamedTuple):
    """When a mechanism will next change by itself."""

    cycle: int
    awaits: Event | None = None
    """An event that has to be played first. A forecast assumes that it is played at once."""
