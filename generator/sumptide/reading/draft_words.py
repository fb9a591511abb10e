"""Telling whether a setting, a tag or a word says that its page is a draft, even with a typo in it."""

import re
from collections.abc import Iterable

from sumptide.model.names import near
from sumptide.reading.front_matter import HIDING_KEYS, HIDING_STATUSES, NO, SHOWING_KEYS, STATUS_KEYS

_YES = ("true", "yes", "on", "y", "1")
_VALUES_OF = (
    dict.fromkeys((*HIDING_KEYS, "draught"), _YES)
    | dict.fromkeys(SHOWING_KEYS, NO)
    | dict.fromkeys(STATUS_KEYS, HIDING_STATUSES)
)


def _typos(word: str) -> set[str]:
    """List the typos that seldom make another word: two letters swapped, one doubled, or the last one wrong."""
    swapped = {word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)}
    return {*swapped, *(word[: n + 1] + word[n:] for n in range(len(word))), word[:-1], f"{word}s"}


VALUES = {typo: word for word in (*_YES, *NO, *HIDING_STATUSES) if len(word) > 2 for typo in _typos(word)} | {
    word: word for word in (*_YES, *NO, *HIDING_STATUSES)
}
"""The word that is meant by each spelling of a value that can hide a page."""


def hiding_value(key: str, value: str) -> str | None:
    """Return a setting's value, rightly spelt, if the setting was meant to hide its page."""
    key, meant = re.sub(r"^is[ _-]?", "", key.lower()), VALUES.get(value.lower().strip())
    if meant is None:
        return None
    # Without these bounds, "craft", "drafted" and "listed" would be typos too.
    alike = [each for each in _VALUES_OF if each[0] == key[:1] and abs(len(each) - len(key)) < 2]
    keys = [key] if key in _VALUES_OF else near(key, alike, 0.8) if len(meant) > 2 else []
    return meant if any(meant in _VALUES_OF[each] for each in keys) else None


def is_hiding_word(word: str) -> bool:
    return VALUES.get(word.lower()) in HIDING_STATUSES


def is_hiding_tag(tag: str) -> bool:
    """Tell whether a tag of a note-taking program marks a draft, as `draft` and `#status/private` do."""
    return any(map(is_hiding_word, tag.strip(" #").split("/")))


def hiding_tag(typed: Iterable[str]) -> str | None:
    """Find a tag that marks a draft. Each text may list several tags."""
    tags = (tag.strip(" #[]") for each in typed for tag in re.split(",| #", each))
    return next(filter(is_hiding_tag, tags), None)
