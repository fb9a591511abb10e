"""What a cycle's file can say happened."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from sumptide.model.base import Each, Many, Model, Ref, Verbatim, fault, repeated
from sumptide.model.names import DRAW, NOBODY, offer
from sumptide.model.nodes import Node
from sumptide.model.problem import Problem
from sumptide.model.scalars import Amount, Cycles, Date, Flag, Level, Name, Positive, Text

GangRef = Annotated[str, Ref("gang")]
GangOrNobody = Annotated[str, Ref("gang", NOBODY)]
TerritoryRef = Annotated[str, Ref("territory")]
ZoneRef = Annotated[str, Ref("zone")]
CampRef = Annotated[str, Ref("camp")]
Gains = Each[GangRef, Each[Annotated[str, Ref("counter")], Amount]]


class Event(Model):
    kind: ClassVar[str]
    """The key that an entry of this kind has."""


def _outsiders(named: Iterable[str | None], gangs: tuple[str, ...]) -> Iterator[Problem]:
    for gang in named:
        if gang and gang not in (*gangs, DRAW, NOBODY):
            problem = fault(gang, f'"{gang}" took no part in this entry; type {offer(gangs)}, or correct who did')
            yield problem._replace(shared=True)


class Meeting(Event):
    """An event between gangs at a table."""

    gangs: Many[GangRef]
    """Two or more."""
    date: Date | None = None

    @property
    def scenario(self) -> str:
        return str(getattr(self, self.kind))

    def faults(self) -> Iterator[Problem]:
        yield from repeated(self.gangs)
        if len(self.gangs) < 2:
            yield fault(next(iter(self.gangs), self), "`gangs` needs two or more; type them like [One, Another]")


class Challenge(Meeting):
    """A battle to come. It gets a battle sheet."""

    kind = "challenge"
    challenge: Name
    """The scenario."""
    at: TerritoryRef | None = None


class Battle(Meeting):
    """A battle that was fought."""

    kind = "battle"
    battle: Name
    """The scenario. Any name will do."""
    winner: Many[Annotated[str, Ref("gang", DRAW)]] = ()
    """A gang, a list of allies, or `draw`."""
    draw: Many[Annotated[str, Ref("gang", otherwise="type `winner: draw` in place of this")]] = ()
    """The gangs that tied, where the rest lost."""
    at: TerritoryRef | None = None
    """The territory at stake."""
    takes: GangOrNobody | None = None
    """Who got the territory, whatever the caps. `nobody` means no change."""
    level: Level | None = None
    """The level that it was played at."""
    scars: Many[Annotated[str, Ref("scar")]] | None = None
    """The dice as rolled, or the results' names. [] waives the roll."""
    hazard: Annotated[str, Ref("hazard")] | None = None
    """The hazard that came up, by die or name."""
    gains: Gains = {}
    """Counters for each gang, like {Gang: {reputation: 2}}."""
    sides: Each[GangRef, Annotated[str, Ref("side")]] = {}
    report: Text = ""

    @property
    def winners(self) -> tuple[str, ...]:
        return () if DRAW in self.winner else self.winner

    @property
    def tied(self) -> tuple[str, ...]:
        return () if self.winners else self.draw or self.gangs

    @property
    def scar_rolls(self) -> int:
        return len(self.tied) or 1

    def faults(self) -> Iterator[Problem]:
        if slips := list(super().faults()):
            yield from slips
            return
        yield from repeated(self.winner)
        yield from repeated(self.draw)
        yield from _outsiders((*self.winner, *self.draw, self.takes, *self.gains, *self.sides), self.gangs)
        if bool(self.winner) == bool(self.draw):
            yield fault(
                self, "a battle needs one result; type `winner:` with who won or `draw`, or `draw:` with who tied"
            )
        elif DRAW in self.winner and len(self.winner) > 1:
            yield fault(self.winner[0], "`winner` names both a winner and a draw; type one or the other")
        elif len(self.draw) == 1:
            yield fault(self.draw[0], "a draw needs two or more; list all who tied, or type `winner: draw`")
        elif self.scars and len(self.scars) > self.scar_rolls:
            rolls = f"{self.scar_rolls} rolls, one for each who tied" if self.tied else "one roll"
            yield fault(self.scars[0], f"this result gives {rolls}, but `scars` has {len(self.scars)}; remove some")
        elif self.at and self.takes in self.gangs and self.takes not in self.winners + self.tied:
            yield _taken_by_loser(self.takes, self.at)
        if not self.at:
            yield from _needs_at(self, self.takes, bool(self.scars))
            if self.level is not None:
                yield Problem(self.place, "`level` counts only with `at`; add `at`, or remove `level`", warning=True)


def _taken_by_loser(gang: str, at: str) -> Problem:
    """It is legal, but mostly what is left when a winner has been corrected by hand."""
    advice = "if the result was corrected, remove `takes`; if it is meant, `grant` it to them instead"
    return fault(gang, f'"{gang}" lost, but `takes` gives them {at}; {advice}')._replace(warning=True)


def _needs_at(event: Event, takes: str | None, scars: bool = False) -> Iterator[Problem]:
    if scars or takes not in (None, NOBODY):
        key = "scars" if scars else "takes"
        yield fault(event, f"`{key}` needs to know where it happened; add `at:` with the place, or remove `{key}`")


class Forfeit(Event):
    """A gang gave up a battle without fighting it."""

    kind = "forfeit"
    forfeit: GangRef
    to: GangRef
    at: TerritoryRef | None = None
    takes: GangOrNobody | None = None
    gains: Gains = {}

    @property
    def gangs(self) -> tuple[str, ...]:
        return (self.forfeit, self.to)

    def faults(self) -> Iterator[Problem]:
        if self.to == self.forfeit:
            yield fault(self.to, f'"{self.to}" cannot forfeit to itself; type its opponent')
            return
        yield from _outsiders((self.takes, *self.gains), self.gangs)
        if not self.at:
            yield from _needs_at(self, self.takes)
        elif self.takes == self.forfeit:
            yield _taken_by_loser(self.takes, self.at)


class Climax(Meeting):
    """The battle that turns the tide."""

    kind = "climax"
    climax: Name
    """The scenario."""
    winner: GangOrNobody
    pick: ZoneRef | None = None
    """The zone that the winner picks."""
    champion: Name = ""
    """The fighter who gets the title."""
    early: Flag = False
    """Needed before the peak."""
    gains: Gains = {}
    report: Text = ""

    @property
    def winners(self) -> tuple[str, ...]:
        return () if self.winner == NOBODY else (self.winner,)

    @property
    def tied(self) -> tuple[str, ...]:
        return () if self.winners else self.gangs

    def faults(self) -> Iterator[Problem]:
        yield from list(super().faults()) or _outsiders((self.winner, *self.gains), self.gangs)
        if not self.winners and (self.pick or self.champion):
            yield fault(self.pick or self.champion, "nobody won, so there is no `pick` or `champion`; remove it")


class Designate(Event):
    """Gives some territories of a reclassified zone their status."""

    kind = "designate"
    designate: Annotated[str, Ref("designation")]
    territories: Many[TerritoryRef]

    def faults(self) -> Iterator[Problem]:
        return repeated(self.territories)


class Grant(Event):
    """Changes a territory's holder, whatever the caps."""

    kind = "grant"
    grant: TerritoryRef
    to: GangOrNobody


class Join(Event):
    """A gang joins the campaign."""

    kind = "join"
    join: GangRef


class Leave(Event):
    """A gang leaves. It gives up what it holds and keeps its record."""

    kind = "leave"
    leave: GangRef


class Award(Event):
    """Counters gained outside a battle."""

    kind = "award"
    award: Text
    """The reason."""
    gains: Gains


class Decree(Event):
    """The Arbitrator overrides levels, or the length of arcs."""

    kind = "decree"
    decree: Text
    levels: Each[ZoneRef, Level] = {}
    """These hold until the next arc boundary or climax."""
    end_arc: Flag = False
    """Ends the arc at this cycle's close."""
    arc_length: Cycles | None = None
    """Holds from the next arc on."""


class Amend(Event):
    """A house rule that holds from this cycle on."""

    kind = "amend"
    amend: Text
    """The reason."""
    rules: Annotated[Node, Verbatim()]
    """As in rules.yaml."""


class Opens(Event):
    """This cycle's date. Later cycles count on from it."""

    kind = "opens"
    opens: Date


class End(Event):
    """Ends the campaign."""

    kind = "end"
    end: Text
    honours: Each[Name, Many[GangRef]] = {}
    """Titles, and the gang that gets each."""


class PhasePin(Event):
    """Fixes this whole cycle's phase."""

    kind = "phase"
    phase: Annotated[str, Ref("phase")]


class Camps(Event):
    """This cycle's camps, as {gang: camp}."""

    kind = "camps"
    camps: Each[GangRef, CampRef]


class Spend(Event):
    """A purchase in downtime."""

    kind = "spend"
    spend: GangRef
    buy: Annotated[str, Ref("purchase")]
    points: Positive | None = None
    """How many points go on goods."""
    camp: CampRef | None = None
    """For a camp purchase: one of the next phase's region."""


class Note(Event):
    """News for the cycle's page, in Markdown."""

    kind = "note"
    note: Text


RESULTS = (Battle, Forfeit, Climax)
_SHARED: tuple[type[Event], ...] = (Battle, Challenge, Forfeit, Join, Leave, Award, Amend, Opens, End, Note)
_TIDE: tuple[type[Event], ...] = (*_SHARED, Climax, Designate, Grant, Decree)
_PHASES: tuple[type[Event], ...] = (*_SHARED, PhasePin, Camps, Spend)
KINDS_BY_PROGRESSION = {
    "tide": {event.kind: event for event in _TIDE},
    "phases": {event.kind: event for event in _PHASES},
}
KINDS = KINDS_BY_PROGRESSION["tide"] | KINDS_BY_PROGRESSION["phases"]
