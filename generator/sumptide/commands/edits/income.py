"""What gangs collect: telling it, rolling it, and putting it right after a change to the past."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from sumptide.commands import telling
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Difference
from sumptide.commands.plan import Consequence
from sumptide.editing.document import Fields
from sumptide.engine.holdings import Holding
from sumptide.engine.records import Collects
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.dice import Dice
from sumptide.model.events import Collect
from sumptide.model.names import listed
from sumptide.views.income import income_view

Holdings = Mapping[str, tuple[Holding, ...]]


def _pays_at_the_close(state: State) -> bool:
    return state.rules.income_after == "cycle"


def _due_at_the_close(state: State) -> dict[str, tuple[Holding, ...]]:
    return {gang: state.holdings(gang) for gang in state.active} if _pays_at_the_close(state) else {}


def _pays(holding: Holding) -> bool:
    income = holding.income
    return bool(income.range[1] or income.finds) or not isinstance(income.base, Dice)


def uncollected(state: State) -> Holdings:
    """Work out what the cycle pays each gang that has no `collect` entry yet."""
    owed = _due_at_the_close(state)
    for entry in state.entries:
        for gang, holdings in entry.facts_of(Collects):
            owed[gang] = (*owed.get(gang, ()), *holdings)
        for gang in entry.event.collect if isinstance(entry.event, Collect) else ():
            owed.pop(gang, None)
    return owed


def rolled(owed: Holdings, state: State, roller: Roller) -> dict[str, int]:
    """Roll each gang's income and return the totals. An income that varies is left to the players."""
    words, totals = state.rules.words, {}
    for gang, holdings in owed.items():
        amounts, lines = [], []
        for holding in filter(_pays, holdings):
            income, name = holding.income, holding.name
            if isinstance(income.base, Dice):
                amounts.append(income.paid(roller.total(income.base)))
                lines.append(f"{name}: {amounts[-1]}" + f" ({income_view(income).sum})" * bool(income.base.number))
            else:
                lines.append(f"{name}: left to the players, since it {income_view(income).sum}")
            for dice in income.finds:
                amounts.append(roller.total(dice))
                lines.append(f"{name}, {words.find.a}: {amounts[-1]} ({dice})")
        if amounts:
            totals[gang] = sum(amounts)
        if lines:
            text = f"{gang} collect {sum(amounts)} {words.credits}, as rolled:"
            roller.rolls.append(Consequence("rolled", text, details=tuple(lines), about=gang))
    return totals


def _collection(owed: Holdings, state: State, roller: Roller) -> list[Fields]:
    totals = rolled(owed, state, roller) if state.rules.money else {}
    return [{Collect.kind: totals}] if totals else []


def after_battle(form: Form, state: State, index: int, roller: Roller) -> list[Fields]:
    """Roll the `collect` entry that follows a battle, if all dice are to be rolled."""
    return _collection(dict(state.entries[index].facts_of(Collects)), state, roller) if form.rolling is True else []


def at_the_close(state: State, roller: Roller) -> list[Fields]:
    """Roll the `collect` entry that ends a cycle, if the rules pay then."""
    return _collection(uncollected(state), state, roller) if _pays_at_the_close(state) else []


def collected(state: State, rolls: Iterable[Consequence]) -> Iterator[Consequence]:
    """Tell each gang's income as the cycle closes: what was rolled, or else what to roll."""
    fell = {each.about: each for each in rolls}
    holdings = _due_at_the_close(state)
    heading = f"Collected as {state.rules.words.cycle} {state.cycle} closes"
    for gang, held in holdings.items() if any(holdings.values()) else ():
        details = tuple(_worth(each, state) for each in held)
        told = fell.get(gang) or Consequence("income", f"{gang}:" if held else f"{gang}: nothing", "", details, gang)
        yield told._replace(heading=heading)


def _worth(holding: Holding, state: State) -> str:
    words = state.rules.words
    finds = "".join(f", and {words.find.a} of {dice}" for dice in holding.income.finds)
    return f"{holding.name}: {income_view(holding.income).told(words)}{finds}"


def settlements(old: State, new: State, *, closed: bool) -> Iterator[Difference]:
    """Tell who is owed income and who must give some back, now that an edit has changed what a cycle paid."""
    then, now = _paid(old, closed=closed), _paid(new, closed=closed)
    for gang in (gang for gang in new.gangs if then.get(gang) != now.get(gang)):
        paid, due = _payments(then.get(gang, ()), old), _payments(now.get(gang, ()), new)
        for verb, payments in (("are owed", due - paid), ("give back", paid - due)):
            if payments:
                yield Difference("owed", gang, f"{gang} {verb} {listed(_counted(payments))}")


def _counted(payments: Counter[str]) -> Iterator[str]:
    return (f"{payment} ({count} times)" if count > 1 else payment for payment, count in payments.items())


def written_down(loaded: Loaded, owed: Iterable[Consequence]) -> Iterator[Consequence]:
    """Point out the `collect` entries that no longer match the income that was due."""
    gangs = {(cycle, each.about) for each in owed for cycle in each.cycles}
    entries = [
        telling.reference(state, n)
        for state in (loaded.states if gangs else ())
        for n, entry in enumerate(state.entries)
        if isinstance(entry.event, Collect) and any((state.cycle, gang) in gangs for gang in entry.event.collect)
    ]
    if entries:
        advice = f"To change it, correct entry {listed(entries)}."
        yield Consequence("kept", f"Income that was written down stays as it was rolled. {advice}")


def rolled_after(state: State, index: int) -> int | None:
    """Find the position of the `collect` entry that holds a battle's income."""
    gangs = {gang for gang, _ in state.entries[index].facts_of(Collects)}
    for n, entry in enumerate(state.entries[index + 1 :], index + 1):
        if isinstance(entry.event, Collect) and entry.event.collect.keys() <= gangs:
            return n
        if gangs & {gang for gang, _ in entry.facts_of(Collects)}:
            break
    return None


def _paid(state: State, *, closed: bool) -> Holdings:
    """Work out which holdings have paid each gang in this cycle so far."""
    if _pays_at_the_close(state):
        return {gang: state.holdings(gang) for gang in state.active if closed and not state.ended}
    paid: dict[str, tuple[Holding, ...]] = {}
    for gang, holdings in (each for entry in state.entries for each in entry.facts_of(Collects)):
        paid[gang] = (*paid.get(gang, ()), *holdings)
    return paid


def _payments(held: Iterable[Holding], state: State) -> Counter[str]:
    """Count the holdings' payments, each as a phrase such as "20 credits from Lock Nine"."""
    payments: Counter[str] = Counter()
    for each in held:
        if _pays(each._replace(income=each.income._replace(finds=()))):
            view = income_view(each.income)
            amount = view.low if view.low == view.high else view.sum
            payments[
                f"{'what varies' if view.varies else f'{amount} {state.rules.words.credits}'} from {each.name}"
            ] += 1
        payments.update(f"{state.rules.words.find.a} of {dice} at {each.name}" for dice in each.income.finds)
    return payments
