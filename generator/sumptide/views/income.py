"""Income in words and figures, as a player works it out at the table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sumptide.engine.holdings import Holding, Income, Payment
from sumptide.engine.ledger import total
from sumptide.model.dice import Dice, Varies
from sumptide.model.gains import AUTOMATICALLY, BATTLE, CLOSING, INCOME, NEVER, OPENING
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.model.words import Words
from sumptide.views.gains import counted, counted_word, occasion, unit
from sumptide.views.phrases import decimal, figure, span


class IncomeView(NamedTuple):
    """What one place or gain pays. `low` and `high` are in the pack's money."""

    sum: str
    """What to roll, like "(D6×10 − 10) × 1.5". It is empty if there is no income."""
    low: int
    high: int
    finds: tuple[Dice, ...]
    varies: bool
    """True if the income cannot be worked out. `sum` is then prose, and the income counts as 0."""
    others: tuple[str, ...] = ()
    """What it comes to in each other counter, like "1–6 Meat"."""

    @property
    def range(self) -> str:
        money = "varies" if self.varies else span(self.low, self.high) if self.low or self.high else ""
        return ", ".join(filter(None, (money, *self.others))) or ("0" if self.sum else "–")

    def told(self, words: Words) -> str:
        """Give the income with its unit: `30 credits`, or `D6×10 credits (10 to 60)`."""
        if self.varies or self.others:
            return self.sum
        if self.low == self.high:
            return f"{figure(self.low)} {words.credits}"
        if " " in self.sum and self.sum.rstrip(")")[-1].isalpha():
            return f"{self.sum} ({figure(self.low)} to {figure(self.high)} {words.credits})"
        return f"{self.sum} {words.credits} ({figure(self.low)} to {figure(self.high)})"

    def in_full(self, words: Words) -> str:
        """Give the income with how it is worked out, and with any finds."""
        fixed = self.sum and self.sum != figure(self.low) and self.low == self.high and not (self.varies or self.others)
        regular = [f"{self.sum} = " * bool(fixed) + self.told(words)] if self.sum else []
        return ", and ".join([*regular, *(f"{dice} once for {words.find.a}" for dice in self.finds)])


@lru_cache(maxsize=4096)
def income_view(income: Income) -> IncomeView:
    base, damage, multiplier, finds, busts = income
    if isinstance(base, Varies):
        changes = [f"less {damage}"] * bool(damage) + [f"× {decimal(multiplier)}"] * (multiplier != 1)
        return IncomeView("; ".join([f"varies, {base}" if base else "varies", *changes]), 0, 0, finds, True)
    text = f"{base} − {damage}" if damage else str(base)
    if multiplier != 1:
        text = f"{f'({text})' if damage or (base.number and base.plus) else text} × {decimal(multiplier)}"
    text += " (0 on a double)" * (busts and base.number > 1)
    return IncomeView(text if base.highest else "", *income.range, finds, False)


def payments_view(paid: Sequence[Payment], rules: Rules) -> IncomeView:
    """Show several payments from one source as one sum."""
    if len(paid) == 1 and paid[0].gain is None:
        return income_view(paid[0].income)
    others = _other_counters(paid, rules)
    sums = [_with_unit(each, rules) if others and _is_plain(each) else _sum(each, rules) for each in paid]
    return IncomeView(
        " + ".join(filter(None, sums)).replace("+ −", "− "),
        *total(paid),
        tuple(dice for each in paid for dice in each.income.finds),
        any(isinstance(each.income.base, Varies) for each in paid),
        others,
    )


def _is_plain(payment: Payment) -> bool:
    """Say whether a payment's sum is only a number or dice, which beside another counter would seem to be of that."""
    return payment.gain is None and isinstance(payment.income.base, Dice) and bool(payment.income.base.highest)


def _sum(payment: Payment, rules: Rules) -> str:
    """Say what to roll or work out: `D6×10`, `10 × 3 Reputation` or `D3 Meat`."""
    gain = payment.gain
    if gain is None or gain.amount is None:
        return income_view(payment.income).sum
    amount = "−" * gain.amount.lost + str(gain.amount.dice)
    named = f" {unit(rules, payment.counter, payment.income.base)}" if payment.counter else ""
    times = "for each of" if gain.amount.dice.number else "×"
    per = gain.per or gain.per_gained
    each = f" {times} {counted(rules, per, payment.times)}" if per else ""
    if per and not payment.times:
        each = f" × {counted_word(rules, per).s}"
    # Regular income is shown before any result is known, so a part of it that needs one has to say so.
    needs = f" ({occasion(gain)})" if gain.when == INCOME and gain.result else ""
    # It stands among sums that have to be collected, and must not be written down with them.
    is_added = gain.adding == AUTOMATICALLY and rules.moment_of(gain) in (OPENING, CLOSING)
    return amount + named + each + needs + " (automatic)" * is_added


def _other_counters(paid: Sequence[Payment], rules: Rules) -> tuple[str, ...]:
    ranges = {each.counter: total(paid, each.counter) for each in paid if each.counter and each.adding != NEVER}
    return tuple(f"{span(low, high)} {unit(rules, key, Dice(plus=high))}" for key, (low, high) in ranges.items())


def when_paid(moment: str, words: Words) -> str:
    """Say when income comes, as the start of a sentence."""
    if moment == BATTLE:
        return f"After each {words.battle}"
    return f"As the {words.cycle} opens" if moment == OPENING else f"When the {words.cycle} closes"


class HoldingView(NamedTuple):
    """One row of a gang's income: a place that it holds, or one of the pack's gains."""

    kind: str
    """The key of the pack's word for the place. It is empty for a gain."""
    name: str
    income: IncomeView
    home: bool
    note: str = ""
    """How the place has changed hands since the income was fixed, if it has."""


class Collection(NamedTuple):
    """What one gang collects at one time."""

    gang: str
    when: str
    """When it comes, like "After each battle". This is empty if nothing is coming."""
    holdings: tuple[HoldingView, ...]
    amounts: tuple[str, ...]
    """What it comes to in each counter, like "30–180 credits"."""
    besides: tuple[str, ...]
    """What the gang gets at the same time that goes into no counter, each in full, in Markdown."""
    allowances: tuple[str, ...]
    """The same in a few words each, like "250 credits for Fresh recruitment"."""
    low: int
    high: int

    @classmethod
    def of(
        cls, gang: str, paid: Sequence[Payment], rules: Rules, moment: str = "", held: Iterable[Holding] = ()
    ) -> "Collection":
        """Group payments by their source. The places that are `held` get a row even if they pay nothing."""
        homes = {(each.kind, each.name): not each.counted for each in held}
        sources: dict[tuple[str, str], list[Payment]] = {source: [] for source in homes}
        for each in (each for each in paid if each.adding != NEVER):
            sources.setdefault((each.kind, each.name), []).append(each)
        rows = (HoldingView(*key, payments_view(own, rules), homes.get(key, False)) for key, own in sources.items())
        low, high = total(paid)
        money = [f"{span(low, high)} {rules.words.credits}"] if low or high else []
        told = [(each, _with_unit(each, rules)) for each in paid if each.adding == NEVER]
        besides = tuple(f"{each.name}: {sum_}. {each.gain.text if each.gain else ''}".strip() for each, sum_ in told)
        allowances = tuple(f"{sum_} for {each.name}" for each, sum_ in told)
        when = when_paid(moment, rules.words) if moment and paid else ""
        return cls(gang, when, tuple(rows), (*money, *_other_counters(paid, rules)), besides, allowances, low, high)

    @property
    def paying(self) -> list[HoldingView]:
        return [each for each in self.holdings if each.income.sum or each.income.finds]

    @property
    def extras(self) -> list[str]:
        """What is paid on top of `amounts`: finds, and incomes that vary."""
        finds = [f"a one-off {dice}" for each in self.holdings for dice in each.income.finds]
        varying = [each.name for each in self.holdings if each.income.varies]
        return finds + ([f"whatever {listed(varying)} {'pay' if varying[1:] else 'pays'}"] if varying else [])

    @property
    def total(self) -> str:
        """All that it comes to, like "30–180 credits, plus whatever Gambling Den pays"."""
        return ", plus ".join(filter(None, (listed(self.amounts), listed(self.extras)))) or "nothing"

    @property
    def in_brief(self) -> str:
        """All that it comes to in a few words, for a list of every gang."""
        own = f"{listed(self.amounts)} plus extras" if self.amounts and self.extras else self.total
        return ", and ".join([*[own] * bool(self.paying), *self.allowances])

    def told(self, words: Words) -> str:
        """List each roll, with where it comes from."""
        rolls = [
            f"{'a varying sum' if each.income.varies else each.income.sum} {'from' if each.kind else 'for'} {each.name}"
            for each in self.paying
            if each.income.sum
        ]
        rolls += (f"{words.find.a} of {dice} at {each.name}" for each in self.paying for dice in each.income.finds)
        return listed(rolls)


def _with_unit(payment: Payment, rules: Rules) -> str:
    if payment.counter or (payment.gain and payment.gain.per):
        return _sum(payment, rules)
    return f"{_sum(payment, rules)} {rules.words.credits}"
