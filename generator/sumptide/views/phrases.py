"""Small helpers that put numbers, names and measures into sentences.

A measure is a number that gangs can be ranked by: a counter, a part of their record, or how much they hold.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from sumptide.model.rules import HOLDINGS, Rules
from sumptide.model.words import Word


def decimal(number: Fraction) -> str:
    return f"{float(number):.10g}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def figure(number: int) -> str:
    """Write a number with a true minus sign, as amounts of dice have."""
    return str(number).replace("-", "−")


def span(low: int, high: int) -> str:
    """Write a range. Beside a minus sign, a dash would be hard to read."""
    return figure(low) if low == high else f"{figure(low)}{' to ' if low < 0 else '–'}{figure(high)}"


def versus(gangs: Iterable[str]) -> str:
    return " v ".join(gangs)


def ordinal(number: int) -> str:
    return f"{number}{'th' if 11 <= number % 100 <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def stopped(sentence: str) -> str:
    """End a sentence with a full stop, unless it ends in a name with its own mark, like "Escape the Pit!"."""
    return sentence if sentence.endswith((".", "!", "?")) else f"{sentence}."


def holding_word(rules: Rules) -> Word:
    word: Word = getattr(rules.words, rules.holding_word())
    return word


def measure_name(rules: Rules, measure: str) -> str:
    """Name a measure for the heading of a column."""
    if counter := rules.counters.get(measure):
        return counter.label or counter.name
    return holding_word(rules).s.cap if measure == HOLDINGS else measure.capitalize()


def measure_words(rules: Rules, measure: str) -> str:
    """Name a measure for the middle of a sentence."""
    plain = {"won": "wins", "drawn": "draws", "lost": "losses", "played": rules.words.battle.s}
    return (plain | {HOLDINGS: holding_word(rules).s}).get(measure) or measure_name(rules, measure)


def score(rules: Rules, measure: str, number: int) -> str:
    """Give a number with its measure: `3 territories`, `5 battles won`, `Reputation: 12`."""
    if measure in rules.counters:
        return f"{measure_name(rules, measure)}: {number}"
    if measure == HOLDINGS:
        return holding_word(rules).n(number)
    return f"{rules.words.battle.n(number)} {'fought' if measure == 'played' else measure}"


def counter_name(rules: Rules, counter: str, amount: int) -> str:
    """Name a counter in the form that follows this amount, singular or plural."""
    each = rules.counters[counter]
    return each.one if each.one and abs(amount) == 1 else each.name


def gained(gains: Mapping[str, int], rules: Rules) -> str:
    """List gains, like "+2 Reputation, −10 Credits"."""
    return ", ".join(f"{signed(amount)} {counter_name(rules, counter, amount)}" for counter, amount in gains.items())
