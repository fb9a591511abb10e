"""The section of a pack that lists its Triumphs."""

from collections.abc import Iterator
from typing import Annotated

from sumptide.model.base import Many, Named, problem_at
from sumptide.model.events import SideRef
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Measure, Rules
from sumptide.model.scalars import one_of


class Triumph(Passage):
    """A title that is awarded at the end. With neither `most` nor `fewest` it is only described, and not worked out."""

    most: Measure | None = None
    """What the winner has most of: a counter, `territories`, `played`, `won`, `drawn` or `lost`."""
    fewest: Measure | None = None
    """What the winner has fewest of. A gang can win with 0, but only once it has played."""
    side: SideRef | None = None
    """Count only the wins for this side."""
    tie_break: Many[Measure] = ()
    """What settles a tie, in order. The gang with the most of it wins."""
    ties: Annotated[str, one_of("shared", "nobody")] = "shared"
    """Whether gangs that are still tied share it, or nobody gets it."""

    @property
    def measure(self) -> str | None:
        return self.most or self.fewest

    def problems(self) -> Iterator[Problem]:
        if self.most and self.fewest:
            yield problem_at(self, f'"{self.name}" has both `most` and `fewest`; remove one')
        elif not (self.measure or self.text):
            yield problem_at(self, f'"{self.name}" does not say what it is for; add `most`, `fewest` or a `text`')
        if self.side and self.most != "won":
            yield problem_at(self.side, "only wins are counted by side; type `most: won`, or remove `side`")


class TriumphRules(Rules):
    triumphs: Named[Triumph] = {}
