"""The section of a pack that lists its Triumphs."""

from collections.abc import Iterator

from sumptide.model.base import Named, fault
from sumptide.model.events import SideRef
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Measure, Rules


class Triumph(Passage):
    most: Measure
    """A counter, `territories`, `played`, `won`, `drawn` or `lost`."""
    side: SideRef | None = None
    """Counts only wins on this side."""

    def faults(self) -> Iterator[Problem]:
        if self.side and self.most != "won":
            yield fault(self.side, "only wins are counted by side; type `most: won`, or remove `side`")


class TriumphRules(Rules):
    triumphs: Named[Triumph] = {}
