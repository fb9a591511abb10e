"""The section of a pack that lists its phases, and what happens in a downtime."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from sumptide.model.base import Keyed, Model, Named, Ref, fault
from sumptide.model.dice import Dice
from sumptide.model.names import fold
from sumptide.model.problem import Invalid, Problem
from sumptide.model.rule import Passage, Rule
from sumptide.model.rules import Rules
from sumptide.model.scalars import Cycles, Flag, Multiplier, Positive, Range, Text, one_of


class Points(Passage):
    counter: Annotated[str, Ref("counter")]
    per_player: Positive
    """A phase ends when the pool holds this many for each player."""


class PhaseRule(Rule):
    in_cycles: Range | None = None
    """The only cycles of its phase in which it applies, counted from 1: 3, 1-2 or 2+."""


class Phase(Passage):
    downtime: Flag = False
    """A pause: its battles go on nobody's record, and points are spent, not earned."""
    cycles: Cycles = 1
    """How long it lasts, unless points end it."""
    ends: Annotated[str, one_of("points", "cycles")] | None = None
    """In a pack with `points`, they end every phase but a downtime, unless this says `cycles`."""
    stakes: Annotated[str, one_of("any", "unheld", "held")] = "any"
    """What a game may be for: an unheld territory while there is one, or one that a gang at the table holds."""
    region: Annotated[str, Ref("region")] | None = None
    """Where its camps come from."""
    conditions: Keyed[Rule] = {}
    """By kind, each with a `name` and perhaps a `text`."""
    rules: Named[PhaseRule] = {}


class Purchase(Passage):
    cost: Positive = 1
    limit: Positive = 1
    """How many a gang may buy in one downtime."""
    gives: Annotated[str, one_of("goods", "chosen camp", "extra camp")] = "goods"

    @property
    def worth(self) -> Dice | None:
        """What each one comes to in money, where its value of that name can be rolled."""
        try:
            return Dice.parse(next((text for key, text in self.values.items() if fold(key) == "worth"), ""))
        except Invalid:
            return None

    def faults(self) -> Iterator[Problem]:
        if self.limit > 1 and self.gives != "goods":
            yield fault(self, f"a gang can have only one {self.gives}; remove `limit`")


class Ransom(Passage):
    share: Multiplier = Fraction(1)
    """The part of a captive's value that the captor gets."""
    round_up_to: Positive = 1

    def of(self, value: int) -> int:
        return math.ceil(value * self.share / self.round_up_to) * self.round_up_to


class Downtime(Model):
    text: Text = ""
    steps: Named[Passage] = {}
    ransom: Ransom | None = None
    shop: Named[Purchase] = {}
    side_battles: Passage | None = None


class PhaseRules(Rules):
    phases: Keyed[Phase]
    """In order. Two may share a `name`."""
    points: Points | None = None
    """What the gangs pool to end a phase."""
    conditions: Text = ""
    """What to say of a condition that has no text."""
    downtime: Downtime = Downtime.model_construct()

    @cached_property
    def journey(self) -> tuple[str, ...]:
        """The phases' keys, in order."""
        return tuple(self.phases)

    def after(self, key: str | None) -> str | None:
        """The next in line; None is the end."""
        later = self.journey[self.journey.index(key) + 1 :] if key else ()
        return later[0] if later else None

    def is_timed(self, phase: Phase) -> bool:
        """Cycles end it, and not points."""
        return self.points is None or phase.downtime or phase.ends == "cycles"

    def faults(self) -> Iterator[Problem]:
        yield from super().faults()
        if not self.phases:
            yield fault(self, "`phases` is empty; add a phase")
        # `phase:` in the log could not say whether the campaign stays or moves on.
        for name, following in pairwise([*(phase.name for phase in self.phases.values()), self.ended]):
            if fold(name) == fold(following):
                yield fault(name, f'"{name}" is also the name of what follows it; rename one')
        for phase in self.phases.values():
            yield from self._length_faults(phase)
        if self.downtime.shop and not self.points:
            yield fault(self.downtime, "a shop sells for points; add `points` to the pack, or remove `shop`")

    def _length_faults(self, phase: Phase) -> Iterator[Problem]:
        if not self.is_timed(phase):
            if phase.cycles > 1:
                advice = "remove `cycles`, or add `ends: cycles`"
                yield fault(phase, f'points decide how long "{phase.name}" lasts; {advice}')._replace(warning=True)
        elif not phase.downtime and ("cycles" not in phase.model_fields_set or phase.ends == "points"):
            advice = "add the like of `cycles: 3`" + ("" if self.points else ", or give the pack `points`")
            yield fault(phase, f"nothing says how long this phase lasts; {advice}")._replace(shared=True)
