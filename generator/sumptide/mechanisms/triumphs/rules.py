"""The section of a pack that lists its Triumphs."""

from collections.abc import Iterator

from sumptide.model.base import Named, problem_at
from sumptide.model.events import SideRef
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Measure, Rules


class Triumph(Passage):
    most: Measure
    """What the winner has most of: a counter, `territories`, `played`, `won`, `drawn` or `lost`."""
    side: SideRef | None = None
    """Count only the wins for this side."""

    def problems(self) -> Iterator[Problem]:
        if self.side and self.most != "won":
            yield problem_at(self.side, "only wins are counted by side; type `most: won`, or remove `side`")


class TriumphRules(Rules):
    triumphs: Named[Triumph] = {}
