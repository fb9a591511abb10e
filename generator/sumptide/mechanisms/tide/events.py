"""The kinds of event that a tide adds, and the facts that come of them."""

from collections.abc import Iterator
from typing import Annotated

from sumptide.model.base import Each, Many, Ref, fault, repeated
from sumptide.model.events import Event, Fight, GangOrNobody, TerritoryRef, ZoneRef, outsiders
from sumptide.model.names import NOBODY
from sumptide.model.problem import Problem
from sumptide.model.scalars import Cycles, Flag, Level, Name, Text


class Climax(Fight):
    """The battle that turns the tide."""

    kind, shifts = "climax", True
    climax: Name
    """The scenario."""
    winner: GangOrNobody
    pick: ZoneRef | None = None
    """The zone that the winner picks."""
    champion: Name = ""
    """The fighter who gets the title."""
    early: Flag = False
    """Needed before the peak."""

    @property
    def winners(self) -> tuple[str, ...]:
        return () if self.winner == NOBODY else (self.winner,)

    def result_faults(self) -> Iterator[Problem]:
        yield from outsiders(self.gangs, winner=[self.winner])
        if not self.winners and (self.pick or self.champion):
            message = "nobody won, so there is no `pick` or `champion`; remove it"
            yield fault(self.pick or self.champion, message, field="pick" if self.pick else "champion")


class Designate(Event):
    """Gives some territories of a reclassified zone their status."""

    kind = "designate"
    designate: Annotated[str, Ref("designation")]
    territories: Many[TerritoryRef]

    def faults(self) -> Iterator[Problem]:
        return (problem._replace(field="territories") for problem in repeated(self.territories))


class Decree(Event):
    """The Arbitrator overrides levels, or the length of arcs."""

    kind, shifts = "decree", True
    decree: Text
    levels: Each[ZoneRef, Level] = {}
    """These hold until the next arc boundary or climax."""
    end_arc: Flag = False
    """Ends the arc at this cycle's close."""
    arc_length: Cycles | None = None
    """Holds from the next arc on."""
