"""Income as the log has it written down, set against what the rules say was due."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from sumptide.engine import ledger
from sumptide.engine.holdings import Payment
from sumptide.engine.state import State
from sumptide.model.dice import Varies
from sumptide.model.events import Collect
from sumptide.model.rules import Rules
from sumptide.views.income import Collection
from sumptide.views.sentences import collected

Amounts = Mapping[str, int]


def written_for_games(state: State) -> Mapping[tuple[str, str], Amounts]:
    """Return the income that has been written down for each game, by the game's id and the gang."""
    totals = defaultdict[tuple[str, str], Counter[str]](Counter)
    for event in (entry.event for entry in state.entries if isinstance(entry.event, Collect) and entry.event.game):
        for gang, own in event.collect.items():
            totals[event.game, gang].update(own)
    return totals


def what_it_came_to(paid: Sequence[Payment], amounts: Amounts, rules: Rules) -> str:
    """Say what was written down for some payments. It is called their total only where it can be that."""
    if not _could_come_to(paid, amounts, rules):
        return f"The log has {collected(amounts, rules)} instead."
    return f"{'The log has' if any(map(_varies, paid)) else 'It came to'} {collected(amounts, rules)}."


def odd_incomes(state: State) -> dict[int, list[str]]:
    """Find the `collect` entries that their dice cannot have given, by position, with a sentence for each gang.

    That happens once a winner is corrected. An entry that does not say what it is for may be for anything, and passes.
    """
    of_games, rules, odd = state.worked_out(written_for_games), state.rules, dict[int, list[str]]()
    for n, shares in state.worked_out(ledger.covered).items():
        event = state.entries[n].event
        assert isinstance(event, Collect)
        for gang, paid in shares.items() if event.game or event.covers else ():
            amounts = of_games.get((event.game, gang), event.collect[gang])
            if paid and not _could_come_to(paid, amounts, rules):
                due = Collection.of(gang, paid, rules).total
                odd.setdefault(n, []).append(
                    f"{gang} have {collected(amounts, rules)} written down, but are due {due}."
                )
    return odd


def _could_come_to(paid: Sequence[Payment], amounts: Amounts, rules: Rules) -> bool:
    has_extras = any(each.income.finds or _varies(each) for each in paid)
    ranges = ((amount, ledger.total(paid, "" if key == rules.money else key)) for key, amount in amounts.items())
    return all(low <= amount and (has_extras or amount <= high) for amount, (low, high) in ranges)


def _varies(payment: Payment) -> bool:
    return isinstance(payment.income.base, Varies)
