"""The rules of a campaign that moves through phases, each ended by pooled points."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from sumptide.model.base import Keyed, Model, Named, Ref, fault
from sumptide.model.names import fold
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage, Row, Rule, Table
from sumptide.model.rules import RECORD, Rules
from sumptide.model.scalars import Cycles, Flag, Multiplier, Positive, Roll, Text, one_of


class Points(Passage):
    counter: Annotated[str, Ref("counter")]
    per_player: Positive
    """A phase ends when the pool holds this many for each player."""


class Camp(Row):
    income: Roll | None = None


class Region(Table):
    rows: Named[Camp]  # type: ignore[assignment]


class Phase(Passage):
    downtime: Flag = False
    """A pause in which points are spent, not earned."""
    cycles: Cycles = 1
    """How long a downtime lasts."""
    region: Annotated[str, Ref("region")] | None = None
    """Where its camps come from."""
    conditions: Keyed[Rule] = {}
    """By kind, each with a `name` and perhaps a `text`."""
    rules: Named[Rule] = {}

    def faults(self) -> Iterator[Problem]:
        if self.cycles > 1 and not self.downtime:
            yield fault(self, f'points decide how long "{self.name}" lasts; remove `cycles`, or add `downtime: yes`')


class Purchase(Passage):
    cost: Positive = 1
    limit: Positive = 1
    """How many a gang may buy in one downtime."""
    gives: Annotated[str, one_of("goods", "chosen camp", "extra camp")] = "goods"

    def faults(self) -> Iterator[Problem]:
        if self.limit > 1 and self.gives != "goods":
            yield fault(self, f"a gang can have only one {self.gives}; remove `limit`")


class Ransom(Passage):
    share: Multiplier = Fraction(1)
    """The part of a captive's value that the captor gets."""
    round_up_to: Positive = 1


class Downtime(Model):
    text: Text = ""
    steps: Named[Passage] = {}
    ransom: Ransom | None = None
    shop: Named[Purchase] = {}
    side_battles: Passage | None = None


class Triumph(Passage):
    most: Annotated[str, Ref("counter", *RECORD)]
    """A counter, `played`, `won`, `drawn` or `lost`."""
    side: Annotated[str, Ref("side")] | None = None
    """Counts only wins on this side."""

    def faults(self) -> Iterator[Problem]:
        if self.side and self.most != "won":
            yield fault(self.side, "only wins are counted by side; type `most: won`, or remove `side`")


class PhaseRules(Rules):
    points: Points
    phases: Keyed[Phase]
    """In order. Two may share a `name`."""
    conditions: Text = ""
    """What to say of a condition that has no text."""
    camps: Text = ""
    """How camps work."""
    regions: Named[Region] = {}
    downtime: Downtime = Downtime.model_construct()
    triumphs: Named[Triumph] = {}

    @cached_property
    def journey(self) -> tuple[str, ...]:
        """The phases' keys, in order."""
        return tuple(self.phases)

    def region_of(self, phase: Phase | None) -> Region | None:
        return self.regions[phase.region] if phase and phase.region else None

    def faults(self) -> Iterator[Problem]:
        yield from super().faults()
        if not self.phases:
            yield fault(self, "`phases` is empty; add a phase")
        # `phase:` in the log could not say whether the campaign stays or moves on.
        for name, following in pairwise([*(phase.name for phase in self.phases.values()), self.ended]):
            if fold(name) == fold(following):
                yield fault(name, f'"{name}" is also the name of what follows it; rename one')
