"""The section of a pack that says when its territories are Ruined."""

from collections.abc import Iterator

from sumptide.model.base import Many, problem_at
from sumptide.model.events import SideRef
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.scalars import Name


class Ruination(Passage):
    """The `ruin` section of a pack."""

    name: Name = "Ruin"
    state: Name = "Ruined"
    """What such a territory is called. It has only the boons of that name under its type's `states`."""
    brought_by: SideRef | None = None
    """Each gang has to ruin one of its territories whenever this side wins the Ascendancy from the other."""
    during: Many[Name] = ()
    """The only phases in which winning the Ascendancy does that."""
    all_from: Many[Name] = ()
    """The phase at whose opening every territory is ruined."""


class RuinRules(Rules):
    ruin: Ruination
    """Lets territories be Ruined for good."""

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.has_territories:
            yield problem_at(self.ruin, "there is nothing to ruin; add `territories` to the pack, or remove `ruin`")
        if self.ruin.brought_by and "ascendancy" not in self.mechanisms:
            yield problem_at(self.ruin.brought_by, "`brought_by` needs an `ascendancy` to win; add one, or remove this")
        yield from self.unknown_phases(self.ruin.during, "during")
        yield from self.unknown_phases(self.ruin.all_from, "all_from")
