"""A pack's gains in words, for the rules and for the cards of territories."""

from collections.abc import Iterable

from sumptide.model.dice import Dice, Varies
from sumptide.model.gains import AUTOMATICALLY, BATTLE, CLOSING, INCOME, OPENING, SIDE_CHANGED, TERRITORY_LOST, Gain
from sumptide.model.names import fold, listed
from sumptide.model.rules import HOLDINGS, OTHER_HOLDINGS, RECORD, Rules
from sumptide.model.scenario import Reward
from sumptide.model.words import Word
from sumptide.views.phrases import counter_name, holding_word, stopped

RESULTS = {"won": "a win", "drawn": "a draw", "lost": "a loss"}


def unit(rules: Rules, counter: str | None, amount: Dice | Varies) -> str:
    """Name a counter as it stands after this amount. With no counter, name the money."""
    if not counter or counter == rules.money:
        return rules.words.credits
    return counter_name(rules, counter, amount.highest if isinstance(amount, Dice) else 0)


def counted_word(rules: Rules, name: str) -> Word:
    measure, holding = rules.measure_named(name), holding_word(rules)
    if measure in rules.counters:
        counter = rules.counters[str(measure)]
        return Word.of(counter.one or counter.name, counter.name)
    if measure in RECORD:
        how = "fought" if measure == "played" else measure
        return Word.of(f"{rules.words.battle} {how}", f"{rules.words.battle.s} {how}")
    if fold(name) == OTHER_HOLDINGS:
        return Word.of(f"other {holding}", f"other {holding.s}")
    return holding if measure == HOLDINGS else Word(name)


def counted(rules: Rules, name: str, number: int) -> str:
    """Give a number of what a gain counts: `3 Reputation`, or `2 other territories`."""
    return counted_word(rules, name).n(number)


def amount_text(gain: Gain, rules: Rules) -> str:
    """Say how much a gain is: `2D3×10 credits`, `−1 Reputation` or `10 credits for each other territory`."""
    if gain.amount is None:
        return ""
    dice = gain.amount.dice
    sign = "−" if gain.amount.lost else "+" * (gain.adding == AUTOMATICALLY)
    per = gain.per or gain.per_gained or ""
    point = "point of " * (rules.measure_named(per) in rules.counters and not _has_singular(per, rules))
    each = f" for each {point}{counted_word(rules, per)}{' gained' * bool(gain.per_gained)}" if per else ""
    return f"{sign}{dice} {unit(rules, gain.counter, dice)}{each}"


def _has_singular(name: str, rules: Rules) -> bool:
    return bool(rules.counters[str(rules.measure_named(name))].one)


def occasion(gain: Gain) -> str:
    """Say what a gang has to do in a battle to get a gain: `for a win`. This is empty if any battle brings it."""
    results = f"for {listed((RESULTS[each] for each in gain.result), 'or')}" if gain.result else ""
    return " ".join(filter(None, (results, gain.proviso and f"if {gain.proviso}")))


def gain_text(gain: Gain, rules: Rules, *, with_phase: bool = True) -> str:
    """Put a gain and all its conditions into a sentence, followed by the pack's own text."""
    words = rules.words
    times = {
        INCOME: "as income" * (not gain.result),
        BATTLE: f"after each {words.battle}" * (not occasion(gain)),
        OPENING: f"as the {words.cycle} opens",
        CLOSING: f"when the {words.cycle} closes",
        TERRITORY_LOST: f"for losing {words.territory.a} in a game",
        SIDE_CHANGED: "for changing side",
    }
    least, most = gain.at_least, gain.at_most
    needs = [f"at least {counted(rules, name, n)}" for name, n in least.items() if name not in most]
    needs += (
        f"{f'{least[name]} to' if name in least else 'at most'} {counted(rules, name, n)}" for name, n in most.items()
    )
    whose = " ".join(filter(None, (listed(gain.side, "or"), listed(gain.house, "or"))))
    parts = (
        " ".join(filter(None, (amount_text(gain, rules), times[gain.when] if gain.amount else "", occasion(gain)))),
        f"in {listed(gain.phase, 'or')}" if gain.phase and with_phase else "",
        " ".join(
            filter(None, (f"for {whose} {words.gang.s}" if whose else "", f"with {listed(needs)}" if needs else ""))
        ),
    )
    said = ", ".join(filter(None, parts))
    return " ".join(filter(None, (said and stopped(Word(said).cap), gain.text)))


def described_gains(gains: Iterable[Gain], rules: Rules, *, with_phase: bool = True) -> list[Reward]:
    """Describe gains for the rules, or for one game. Those that share a name become one entry."""
    texts: dict[str, dict[str, list[str]]] = {}
    for gain in gains:
        phase = f"**In {listed(gain.phase, 'or')}:** " if gain.phase and with_phase else ""
        texts.setdefault(gain.name, {}).setdefault(phase, []).append(gain_text(gain, rules, with_phase=False))
    return [
        Reward.model_construct(name=name, text="\n\n".join(phase + " ".join(said) for phase, said in own.items()))
        for name, own in texts.items()
    ]
