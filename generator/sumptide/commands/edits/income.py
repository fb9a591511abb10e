"""What gangs collect: telling it, rolling it, and putting it right after a change to the past."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Difference
from sumptide.commands.plan import Consequence
from sumptide.editing.document import Fields
from sumptide.engine import ledger
from sumptide.engine.holdings import Payment
from sumptide.engine.records import Collects, Entry
from sumptide.engine.state import State
from sumptide.model.dice import Dice
from sumptide.model.events import ALL, Collect
from sumptide.model.gains import BATTLE, CLOSING, OPENING, WHEN_COLLECTED
from sumptide.model.names import listed
from sumptide.views import sentences
from sumptide.views.gains import unit
from sumptide.views.income import Collection, payments_view
from sumptide.views.phrases import figure

Owed = Mapping[str, Sequence[Payment]]


def uncollected(state: State, covers: str = ALL) -> Owed:
    """Return what each gang has yet to collect in this cycle, at one moment or at all of them."""
    owed = {
        gang: [each for moment, paid in own.items() if covers in (moment, ALL) for each in paid]
        for gang, own in ledger.uncollected(state).items()
    }
    return {gang: paid for gang, paid in owed.items() if paid}


def covering(state: State, moment: str) -> Fields:
    """Return the key that says what a `collect` entry is for. Only a pack that pays at several times needs it."""
    return {"covers": moment} if len(state.rules.moments & {OPENING, BATTLE, CLOSING}) > 1 else {}


def rolled(owed: Owed, state: State, roller: Roller) -> Fields:
    """Roll each gang's income, and return it as a `collect` entry has it. One that varies is left to the players."""
    rules, totals = state.rules, dict[str, object]()
    for gang, paid in owed.items():
        amounts, lines = dict[str, int](), []
        for payment in (each for each in paid if each.adding == WHEN_COLLECTED and (each.counter or rules.money)):
            for amount, line in _roll(payment, state, roller):
                lines.append(line)
                if amount is not None:
                    amounts[payment.counter] = amounts.get(payment.counter, 0) + amount
        if amounts.keys() == {""} and amounts[""] >= 0:
            totals[gang] = amounts[""]
        elif amounts:
            totals[gang] = {key or rules.money: amount for key, amount in amounts.items()}
        if lines:
            text = f"{gang} collect {sentences.collected(amounts or {'': 0}, rules)}, as rolled:"
            roller.rolls.append(Consequence("rolled", text, details=tuple(lines), about=gang))
    return totals


def _roll(payment: Payment, state: State, roller: Roller) -> Iterator[tuple[int | None, str]]:
    """Yield each amount that a payment comes to, with a line that tells it."""
    income, name, working = payment.income, payment.name, payments_view([payment], state.rules).sum
    if not isinstance(income.base, Dice):
        yield None, f"{name}: left to the players, since it {working}"
    elif income.range[1]:
        faces = [roller.random.choice(income.base.faces) for _ in range(income.base.number)]
        is_bust = income.busts and len(set(faces)) < len(faces)
        amount = 0 if is_bust else payment.sign * income.paid(sum(faces) * income.base.times + income.base.plus)
        is_plain = not (faces or (payment.gain and (payment.gain.per or payment.gain.per_gained)))
        plain = working if payment.counter else figure(amount)
        yield amount, f"{name}: {plain}" if is_plain else f"{name}: {figure(amount)} ({working})"
    for dice in income.finds:
        yield (amount := roller.total(dice)), f"{name}, {state.rules.words.find.a}: {amount} ({dice})"


def after_battle(form: Form, state: State, index: int, roller: Roller) -> list[Fields]:
    """Roll the `collect` entry that follows a battle, if all dice are to be rolled.

    Nothing is rolled for a gang whose income the form gives.
    """
    given = form[Collect.kind] or ()
    owed = {gang: paid for gang, paid in state.entries[index].facts_of(Collects) if gang not in given}
    totals = rolled(owed, state, roller) if form.rolling is True else {}
    return [{Collect.kind: totals}] if totals else []


def at_the_close(state: State, roller: Roller) -> list[Fields]:
    """Roll the `collect` entries that end a cycle, for whatever its opening and its close bring."""
    rolls = ((moment, rolled(uncollected(state, moment), state, roller)) for moment in (OPENING, CLOSING))
    return [{Collect.kind: totals, **covering(state, moment)} for moment, totals in rolls if totals]


def collected(closing: State, opening: State, rolls: Iterable[Consequence]) -> Iterator[Consequence]:
    """Tell each gang's income as one cycle closes and the next opens: what was rolled, or else what to roll."""
    word, rolls = closing.rules.words.cycle, list(rolls)
    heading = f"Collected {'as' if CLOSING in closing.rules.moments else 'in'} {word} {closing.cycle}"
    heading += " closes" * (CLOSING in closing.rules.moments)
    at_the_end = list(_to_roll(closing, CLOSING, [each.about for each in rolls]))
    order = {gang: n for n, gang in enumerate(closing.gangs)}
    told = sorted((*(each for each in rolls if each.about in order), *at_the_end), key=lambda each: order[each.about])
    yield from (each._replace(heading=heading) for each in told)
    yield from (
        each._replace(heading=f"To collect as {word} {opening.cycle} opens") for each in _to_roll(opening, OPENING)
    )


def _to_roll(state: State, moment: str, rolled_for: Sequence[str] = ()) -> Iterator[Consequence]:
    rules, words = state.rules, state.rules.words
    held = {gang: state.holdings(gang) if moment == rules.moment_of() else () for gang in state.active}
    paid = {gang: ledger.ledger(state, gang).income.get(moment, ()) for gang in held}
    for gang in held if not state.ended and (any(paid.values()) or any(held.values())) else ():
        collection = Collection.of(gang, paid[gang], rules, moment, held[gang])
        rows = [
            f"{row.name}: {row.income.told(words)}" + "".join(f", and {words.find.a} of {d}" for d in row.income.finds)
            for row in collection.holdings
            if gang not in rolled_for
        ]
        if (details := (*rows, *collection.besides)) or gang not in rolled_for:
            text = f"{gang} also get:" if gang in rolled_for else f"{gang}:" if details else f"{gang}: nothing"
            yield Consequence("income", text, "", details, gang)


def settlements(old: State, new: State, fresh: Sequence[Entry], *, closed: bool) -> Iterator[Difference]:
    """Tell who is owed income and who must give some back, now that an edit has changed what a cycle paid.

    The `fresh` entries have just been recorded. Each tells what it pays, so that is not owed a second time.
    """
    opened = closed or (old.opening is not None and new.opening is not None)
    turns = (*[OPENING] * opened, *[CLOSING] * closed)
    then, now = _paid(old, turns, ()), _paid(new, turns, fresh)
    for gang in (gang for gang in new.gangs if then.get(gang) != now.get(gang)):
        paid, due = _netted(then.get(gang, ()), now.get(gang, ()), old, new)
        for verb, payments in (("are owed", due - paid), ("give back", paid - due)):
            if payments:
                yield Difference("owed", gang, f"{gang} {verb} {listed(_counted(payments))}")


def _netted(
    then: Sequence[Payment], now: Sequence[Payment], old: State, new: State
) -> tuple[Counter[str], Counter[str]]:
    """Phrase what was paid and what is due. Where one source pays a fixed sum in both, keep only the difference."""
    both = {_source(each) for each in then if _is_fixed(each)} & {_source(each) for each in now if _is_fixed(each)}
    more, rest = Counter[tuple[str, str]](), list[Counter[str]]()
    for payments, state, sign in ((then, old, -1), (now, new, 1)):
        netted = [each for each in payments if _is_fixed(each) and _source(each) in both]
        for each in netted:
            more[_source(each)] += sign * each.range[0]
        rest.append(payment_phrases((each for each in payments if each not in netted), state))
    paid, due = rest
    for (source, counter), amount in more.items():
        if size := abs(amount):
            (due if amount > 0 else paid)[f"{figure(size)} {unit(new.rules, counter, Dice(plus=size))} {source}"] += 1
    return paid, due


def _is_fixed(payment: Payment) -> bool:
    return isinstance(base := payment.income.base, Dice) and not (base.number or payment.income.finds)


def _source(payment: Payment) -> tuple[str, str]:
    """Return the words that say where a payment comes from, and the key of its counter."""
    return f"{'from' if payment.kind else 'for'} {payment.name}", payment.counter


def _counted(payments: Counter[str]) -> Iterator[str]:
    return (f"{payment} ({count} times)" if count > 1 else payment for payment, count in payments.items())


def rolled_after(state: State, index: int) -> int | None:
    """Find the position of the `collect` entry that holds a battle's income."""
    gangs = {gang for gang, _ in state.entries[index].facts_of(Collects)}
    for n, entry in enumerate(state.entries[index + 1 :], index + 1):
        if isinstance(entry.event, Collect) and entry.event.collect.keys() <= gangs:
            return n if entry.event.covers in (None, BATTLE) else None
        if gangs & {gang for gang, _ in entry.facts_of(Collects)}:
            break
    return None


def _paid(state: State, turns: Sequence[str], left_out: Sequence[Entry]) -> Owed:
    """Work out what each gang has been told to collect in this cycle, after its battles and at these turns."""
    at_the_turns = ledger.at_the_turns(state) if turns else {}
    told = {gang: [each for moment in turns for each in at_the_turns[gang][moment]] for gang in state.gangs}
    for entry in (entry for entry in state.entries if not is_among(entry, left_out)):
        for gang, paid in entry.facts_of(Collects):
            told[gang] += paid
    return {gang: [each for each in paid if each.adding == WHEN_COLLECTED] for gang, paid in told.items()}


def is_among(entry: Entry, entries: Sequence[Entry]) -> bool:
    return any(entry is each for each in entries)


def payment_phrases(paid: Iterable[Payment], state: State) -> Counter[str]:
    """Count the payments, each as a phrase such as "20 credits from Lock Nine"."""
    phrases, words = Counter[str](), state.rules.words
    for each in paid:
        view, source = payments_view([each], state.rules), _source(each)[0]
        if view.varies:
            phrases[f"the income {source}"] += 1
        elif each.income.range[1]:
            amount = (
                view.sum
                if view.others
                else f"{figure(view.low) if view.low == view.high else view.sum} {words.credits}"
            )
            phrases[f"{amount} {source}"] += 1
        phrases.update(f"{words.find.a} of {dice} at {each.name}" for dice in each.income.finds)
    return phrases
