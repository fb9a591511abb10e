"""The section of a pack that lists its phases, and what happens in a downtime."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Annotated

from sumptide.model.base import Keyed, Many, Model, Named, Ref, problem_at
from sumptide.model.dice import Dice
from sumptide.model.names import fold, near, offer
from sumptide.model.pairing import ScenarioTable
from sumptide.model.problem import Invalid, Problem
from sumptide.model.rule import Passage, Rule
from sumptide.model.rules import Rules
from sumptide.model.scalars import Cycles, Flag, Multiplier, Name, Positive, Range, Text, one_of

ALL, UNHELD = "all", "unheld"


class Points(Passage):
    """The points that all the gangs pool to end a phase."""

    counter: Annotated[str, Ref("counter")]
    per_player: Positive
    """A phase ends when the pool holds this many for each player."""


class PhaseRule(Rule):
    in_cycles: Range | None = None
    """The cycles of its phase in which it applies, counted from 1: like 3, 1-2 or 2+."""


Stakes = Annotated[str, one_of("any", "unheld", "held", "none")]


class Phase(Passage):
    downtime: Flag = False
    """The phase is a pause. Its battles go on nobody's record, and points are spent and not earned."""
    cycles: Cycles = 1
    """How many cycles it lasts, unless points end it."""
    ends: Annotated[str, one_of("points", "cycles")] | None = None
    """What ends it. If the pack has `points`, they end every phase but a downtime, unless this says `cycles`."""
    until_all_held: Flag = False
    """It also ends at the first close at which there are territories, and none of them is unheld."""
    stakes: Stakes | None = None
    """Which territories a game may be for: any, an unheld one while there is one, one that a player holds, or none."""
    table: ScenarioTable | None = None
    """The table that its games' scenarios are rolled on, in place of the one under `pairing`."""
    removes: Many[Name] = ()
    """The territories that leave the campaign as it opens: `all`, `unheld`, or some types or groups."""
    frees: Many[Name] = ()
    """The territories that become unheld as it opens: `all`, or some types or groups."""
    region: Annotated[str, Ref("region")] | None = None
    """The region that its camps come from."""
    conditions: Keyed[Rule] = {}
    """Its conditions by kind, like {Weather: {name: Drizzle}}. Each may have a `text`."""
    rules: Named[PhaseRule] = {}


class Purchase(Passage):
    """Something that the shop sells for points in a downtime."""

    cost: Positive = 1
    limit: Positive = 1
    """How many a gang may buy in one downtime."""
    gives: Annotated[str, one_of("goods", "chosen camp", "extra camp")] = "goods"

    @property
    def worth(self) -> Dice | None:
        """The money that one purchase comes to, if its `values` have a `worth` that is a number or dice."""
        try:
            return Dice.parse(next((text for key, text in self.values.items() if fold(key) == "worth"), ""))
        except Invalid:
            return None

    def problems(self) -> Iterator[Problem]:
        if self.limit > 1 and self.gives != "goods":
            yield problem_at(self, f"a gang can have only one {self.gives}; remove `limit`")


class Ransom(Passage):
    share: Multiplier = Fraction(1)
    """The part of a captive's value that the captor gets, like 0.5."""
    round_up_to: Positive = 1

    def of(self, value: int) -> int:
        return math.ceil(value * self.share / self.round_up_to) * self.round_up_to


class Downtime(Model):
    text: Text = ""
    steps: Named[Passage] = {}
    frees_captives: Flag = True
    """Whether every captive goes home as a downtime opens."""
    ransom: Ransom | None = None
    shop: Named[Purchase] = {}
    side_battles: Passage | None = None


class PhaseRules(Rules):
    phases: Keyed[Phase]
    """The phases, in order. Two may have the same `name`."""
    points: Points | None = None
    """The points that the gangs pool to end a phase."""
    conditions: Text = ""
    """The text to show for a condition that has none of its own."""
    downtime: Downtime = Downtime.model_construct()

    @property
    def journey(self) -> tuple[str, ...]:
        """The phases' keys, in order."""
        return tuple(self.phases)

    def after(self, key: str | None) -> str | None:
        """Return the key of the next phase, or None if the campaign ends after this one."""
        later = self.journey[self.journey.index(key) + 1 :] if key else ()
        return later[0] if later else None

    def phase_names(self) -> list[str]:
        return list(dict.fromkeys((*self.phases, *(phase.name for phase in self.phases.values()))))

    def is_timed(self, phase: Phase) -> bool:
        """Say whether a phase lasts a set number of cycles, and is not ended by points."""
        return self.points is None or phase.downtime or phase.ends == "cycles"

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.phases:
            yield problem_at(self, "`phases` is empty; add a phase")
        # If two neighbours shared a name, a `phase` entry could not say whether the campaign stays or moves on.
        for name, following in pairwise([*(phase.name for phase in self.phases.values()), self.ended]):
            if fold(name) == fold(following):
                yield problem_at(
                    name,
                    f'"{name}" is also the name of what follows it, so the log could not tell them apart; rename one',
                )
        for phase in self.phases.values():
            for name in (*phase.removes, *phase.frees):
                if fold(name) not in (ALL, UNHELD) and not self.types_named(name):
                    known = [ALL, UNHELD, *self.kinds_of_holding()]
                    yield problem_at(name, f'"{name}" names no territories; type {offer(near(name, known) or known)}')
            yield from self._length_problems(phase)
        if self.downtime.shop and not self.points:
            yield problem_at(self.downtime, "a shop sells for points; add `points` to the pack, or remove `shop`")

    def _length_problems(self, phase: Phase) -> Iterator[Problem]:
        if not self.is_timed(phase):
            if phase.cycles > 1:
                advice = "remove `cycles`, or add `ends: cycles`"
                yield problem_at(phase, f'points decide how long "{phase.name}" lasts; {advice}')._replace(warning=True)
        elif not phase.downtime and ("cycles" not in phase.model_fields_set or phase.ends == "points"):
            advice = "add something like `cycles: 3`" + ("" if self.points else ", or give the pack `points`")
            yield problem_at(phase, f"nothing says how long this phase lasts; {advice}")._replace(shared=True)
