"""The ledger's answers as the companion's tables have them: what a gang gets after a game, whatever its result."""

from typing import NamedTuple

from sumptide.engine.holdings import Payment
from sumptide.engine.ledger import battle_payments, paying_rules, stake_payments
from sumptide.engine.state import State
from sumptide.model.gains import AUTOMATICALLY, NEVER, WHEN_COLLECTED
from sumptide.views.income import payments_view

_HEADINGS = {WHEN_COLLECTED: "To collect", AUTOMATICALLY: "Added for them", NEVER: "They also get"}


class PaymentLine(NamedTuple):
    heading: str
    sum: str
    """What to roll, with the word that leads to its source: "D6×10 from"."""
    source: str
    """The place or gain that it comes from. It is empty for the game's stake, so that like places share their lines."""
    results: tuple[str, ...]
    """The only results that bring it, if there is such a condition."""
    claim: str
    """The reward that the gang has to claim to get it, if any."""


class IncomeChange(NamedTuple):
    """How a gang's payments change if the stake comes to it, or leaves it."""

    gang: str
    lost: tuple[int, ...]
    """The positions of the payments that it no longer gets."""
    gained: tuple[PaymentLine, ...]


def payment_lines(state: State, gang: str) -> list[PaymentLine]:
    return [_line(each, state) for each in battle_payments(state, gang)]


def stake_lines(state: State, at: str) -> dict[str, list[PaymentLine]]:
    """Return what each gang can get besides, in a battle for this stake."""
    rules = paying_rules(state, at)
    gangs = state.active if rules else ()
    return {gang: [_line(each, state) for each in stake_payments(state, gang, rules)] for gang in gangs}


def income_change(gang: str, usual: list[PaymentLine], after: list[PaymentLine], stake: str) -> IncomeChange:
    lost = tuple(n for n, each in enumerate(usual) if each not in after)
    gained = (each._replace(source="") if each.source == stake else each for each in after if each not in usual)
    return IncomeChange(gang, lost, tuple(gained))


def _line(payment: Payment, state: State) -> PaymentLine:
    view, gain, find = payments_view([payment], state.rules), payment.gain, state.rules.words.find
    rolls = (
        f"a varying sum ({payment.income.base})".removesuffix(" ()") if view.varies else view.sum,
        *(f"{find.a} of {each}" for each in view.finds),
    )
    return PaymentLine(
        _HEADINGS[payment.adding],
        f"{' and '.join(filter(None, rolls))} {'from' if payment.kind else 'for'}",
        payment.name,
        tuple(gain.result) if gain else (),
        gain.name if gain and gain.proviso else "",
    )
