"""The kinds of entry that the tide adds to the log."""

from collections.abc import Iterator
from typing import Annotated

from sumptide.model.base import Each, Many, Ref, problem_at, repeated
from sumptide.model.events import Event, Fight, GangOrNobody, TerritoryRef, ZoneRef, outsiders
from sumptide.model.names import NOBODY
from sumptide.model.problem import Problem
from sumptide.model.scalars import Cycles, Flag, Level, Name, Text


class Climax(Fight):
    """The battle that turns the tide."""

    kind, shifts = "climax", True
    climax: Name
    """The name of the scenario."""
    winner: GangOrNobody
    pick: ZoneRef | None = None
    """The zone that the winner picks."""
    champion: Name = ""
    """The fighter who gets the title."""
    early: Flag = False
    """Say yes if it was played before the tide reached its peak."""

    @property
    def winners(self) -> tuple[str, ...]:
        return () if self.winner == NOBODY else (self.winner,)

    def result_problems(self) -> Iterator[Problem]:
        yield from outsiders(self.gangs, winner=[self.winner])
        if not self.winners and (self.pick or self.champion):
            message = "nobody won, so there is no `pick` or `champion`; remove it"
            yield problem_at(self.pick or self.champion, message, field="pick" if self.pick else "champion")


class Designate(Event):
    """Gives some territories of a reclassified zone their status."""

    kind = "designate"
    designate: Annotated[str, Ref("designation")]
    territories: Many[TerritoryRef]

    def problems(self) -> Iterator[Problem]:
        return (problem._replace(field="territories") for problem in repeated(self.territories))


class Decree(Event):
    """The Arbitrator overrides the zones' levels, or the length of arcs."""

    kind, shifts = "decree", True
    decree: Text
    levels: Each[ZoneRef, Level] = {}
    """New levels for some zones. They hold until the next arc or climax."""
    end_arc: Flag = False
    """End the present arc when this cycle closes."""
    arc_length: Cycles | None = None
    """How many cycles each arc lasts, from the next arc on."""
