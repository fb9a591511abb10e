"""What a pack says that a gang gains: how much of which counter, when, and in what circumstances."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from sumptide.model.base import Each, Many, Named, Ref, problem_at
from sumptide.model.names import fold
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage, Rule
from sumptide.model.scalars import Amount, Flag, Name, Text, one_of
from sumptide.model.score import PrizeText

INCOME, BATTLE, OPENING, CLOSING = "income", "battle", "cycle opens", "cycle closes"
TERRITORY_LOST, SIDE_CHANGED = "territory lost", "side changed"
AUTOMATICALLY, WHEN_COLLECTED, NEVER = "automatically", "when collected", "never"


def house_key(house: str) -> str:
    """Return the form in which two spellings of a House are equal, with or without the word "House"."""
    return fold(house).replace("-", " ").removeprefix("house of ").removeprefix("house ").removesuffix(" house")


class Gain(Passage):
    """Something that a gang gains or loses by the rules. It applies only where all its conditions hold."""

    amount: PrizeText | None = None
    """A number or dice, with a minus for a loss. Without it, the text is a benefit that the gang has for now."""
    counter: Annotated[str, Ref("counter")] | None = None
    """The counter that it is in. Without it, the pack's money."""
    per: Name = ""
    """What the amount is multiplied by: a counter, `territories`, `other territories`, a type or a group."""
    per_gained: Annotated[str, Ref("counter")] | None = None
    """The amount is multiplied by how much of this counter the battle's result gives the gang, such as its kills."""
    when: Annotated[str, one_of(INCOME, BATTLE, OPENING, CLOSING, TERRITORY_LOST, SIDE_CHANGED)] = INCOME
    """When it comes. `income` is as part of the gang's regular income."""
    added: Annotated[str, one_of(AUTOMATICALLY, WHEN_COLLECTED, NEVER)] | None = None
    """How it gets into the counter: by itself, by a `collect` entry, or not at all."""
    phase: Many[Name] = ()
    """The only phases in which it applies."""
    side: Many[Annotated[str, Ref("side")]] = ()
    """The only sides whose gangs get it."""
    house: Many[Name] = ()
    """The only Houses whose gangs get it."""
    result: Many[Annotated[str, one_of("won", "drawn", "lost")]] = ()
    """The only results of a battle that bring it."""
    at_least: Each[Name, Amount] = {}
    """What the gang needs, like {reputation: 5}. It can name anything that `per` can."""
    at_most: Each[Name, Amount] = {}
    """The most that the gang may have, like {territories: 2}."""
    proviso: Annotated[Text, Field(alias="if")] = ""
    """What the gang must have done in the battle, in words. It gets the gain only if the result `claims` it."""

    @property
    def adding(self) -> str:
        """How it gets into the counter. Unless the pack says, a fixed cost of a change is added automatically."""
        is_fixed_cost = self.when in (TERRITORY_LOST, SIDE_CHANGED) and not (self.amount and self.amount.dice.number)
        return self.added or (AUTOMATICALLY if is_fixed_cost else WHEN_COLLECTED)

    @property
    def counted(self) -> list[str]:
        """The names of all that it counts."""
        return [*filter(None, [self.per]), *self.at_least, *self.at_most]

    def problems(self) -> Iterator[Problem]:
        needs_amount = self.counter or self.per or self.per_gained or self.added or self.proviso
        if self.amount is None and (needs_amount or not self.text):
            yield problem_at(
                self, f'"{self.name}" does not say how much; add the like of `amount: 2` or `amount: D6x10`'
            )
        if self.added == AUTOMATICALLY and self.amount and self.amount.dice.number:
            yield problem_at(self, f'"{self.name}" is rolled, so it cannot be added automatically; remove `added`')
        if self.proviso and self.when != BATTLE:
            yield problem_at(self, f"`if` is for what is done in a battle; add `when: {BATTLE}`, or put it in `text`")
        if self.per_gained and self.when != BATTLE:
            yield problem_at(self, f"`per_gained` counts what a battle brought; add `when: {BATTLE}`")
        if self.per_gained and self.per:
            yield problem_at(self, f'"{self.name}" has both `per` and `per_gained`; remove one of them')


class StakeRule(Rule):
    """A rule for a battle in which a territory is the stake."""

    gains: Named[Gain] = {}
    """What it adds to the battle's rewards. These do the sums, and the rule's text tells the players."""

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for gain in (gain for gain in self.gains.values() if gain.when != BATTLE):
            yield problem_at(gain, f'"{gain.name}" comes after a battle for this stake; add `when: {BATTLE}`')


class CycleStep(Passage):
    """One step of what each gang does as a cycle ends."""

    income: Flag = False
    """Whether the gang collects its income in this step, so that its own sums are shown here."""


class PostCycle(Passage):
    """What each gang does as a cycle ends."""

    name: Name = "Post-cycle sequence"
    steps: Named[CycleStep] = {}
    """The steps, in order."""
