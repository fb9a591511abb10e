"""Income in words and figures, as a player works it out at the table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sumptide.engine.holdings import Holding, Income
from sumptide.model.dice import Dice, Varies
from sumptide.model.names import listed
from sumptide.model.words import Words
from sumptide.views.phrases import decimal, span


class IncomeView(NamedTuple):
    """What one place pays."""

    sum: str
    """What to roll, like "(D6×10 − 10) × 1.5". It is empty if there is no income."""
    low: int
    high: int
    finds: tuple[Dice, ...]
    varies: bool
    """True if the income cannot be worked out. `sum` is then prose, and the income counts as 0."""

    @property
    def range(self) -> str:
        return "varies" if self.varies else span(self.low, self.high) if self.sum else "–"

    def told(self, words: Words) -> str:
        """Give the income with its unit: `30 credits`, or `D6×10 credits (10 to 60)`."""
        if self.varies:
            return self.sum
        if self.low == self.high:
            return f"{self.low} {words.credits}"
        return f"{self.sum} {words.credits} ({self.low} to {self.high})"

    def in_full(self, words: Words) -> str:
        """Give the income with how it is worked out, and with any finds."""
        fixed = self.sum and self.sum != str(self.low) and self.low == self.high and not self.varies
        regular = [f"{self.sum} = " * bool(fixed) + self.told(words)] if self.sum else []
        return ", and ".join([*regular, *(f"{dice} once for {words.find.a}" for dice in self.finds)])


@lru_cache(maxsize=4096)
def income_view(income: Income) -> IncomeView:
    base, damage, multiplier, finds = income
    if isinstance(base, Varies):
        changes = [f"less {damage}"] * bool(damage) + [f"× {decimal(multiplier)}"] * (multiplier != 1)
        return IncomeView("; ".join([f"varies: {base}" if base else "varies", *changes]), 0, 0, finds, True)
    text = f"{base} − {damage}" if damage else str(base)
    if multiplier != 1:
        text = f"{f'({text})' if damage or (base.number and base.plus) else text} × {decimal(multiplier)}"
    return IncomeView(text if base.highest else "", *income.range, finds, False)


class HoldingView(NamedTuple):
    kind: str
    name: str
    income: IncomeView
    home: bool


class Collection(NamedTuple):
    """What one gang collects at one time."""

    gang: str
    holdings: tuple[HoldingView, ...]

    @classmethod
    def of(cls, gang: str, holdings: Iterable[Holding]) -> "Collection":
        return cls(gang, tuple(HoldingView(h.kind, h.name, income_view(h.income), not h.counted) for h in holdings))

    @property
    def paying(self) -> list[HoldingView]:
        return [each for each in self.holdings if each.income.sum or each.income.finds]

    @property
    def low(self) -> int:
        return sum(each.income.low for each in self.holdings)

    @property
    def high(self) -> int:
        return sum(each.income.high for each in self.holdings)

    @property
    def extras(self) -> list[str]:
        """What is paid on top of the range from `low` to `high`: finds, and incomes that vary."""
        finds = [str(dice) for each in self.holdings for dice in each.income.finds]
        return finds + ["a varying sum"] * any(each.income.varies for each in self.holdings)

    @property
    def total(self) -> str:
        return " + ".join([span(self.low, self.high), *self.extras])

    def told_total(self, words: Words) -> str:
        return " + ".join([f"{span(self.low, self.high)} {words.credits}", *self.extras])

    def told(self, words: Words) -> str:
        """List each roll, with the place that it comes from."""
        rolls = [
            f"{'a varying sum' if h.income.varies else h.income.sum} from {h.name}" for h in self.paying if h.income.sum
        ]
        rolls += (f"{words.find.a} of {dice} at {h.name}" for h in self.paying for dice in h.income.finds)
        return listed(rolls)
