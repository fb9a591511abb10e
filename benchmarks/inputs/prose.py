"""Filler text with a vocabulary like real writing's, so that search indexes grow as they would."""

from itertools import accumulate, product
from random import Random

_ONSETS = ("b", "br", "cr", "d", "g", "h", "l", "m", "n", "p", "r", "s", "st", "t", "v", "w")
_VOWELS = ("a", "e", "i", "o", "u")
_ENDINGS = ("ck", "ll", "mp", "nder", "ter", "dge", "sh", "rn", "ving", "ble", "x", "tion", "wn", "ssel", "t", "m")
_PREFIXES = ("", "re", "un", "over")

_WORDS = ["".join(parts) for parts in product(_PREFIXES, _ONSETS, _VOWELS, _ENDINGS)]
Random(0).shuffle(_WORDS)
# Zipf's law: a few words are everywhere, and most are rare.
_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


def words(random: Random, count: int) -> str:
    return " ".join(random.choices(_WORDS, cum_weights=_WEIGHTS, k=count))


def paragraph(random: Random, sentences: int) -> str:
    return " ".join(words(random, random.randint(8, 16)).capitalize() + "." for _ in range(sentences))


def names(random: Random, count: int) -> list[str]:
    """Two-word names that have no word in common."""
    drawn = random.sample(_WORDS, 2 * count)
    return [f"{first} {second}".title() for first, second in zip(drawn[:count], drawn[count:], strict=True)]
