"""Telling quickly whether a text could hold some kind of markup, so that most texts skip the search for it."""

from collections.abc import Iterable


def has_any(text: str, signs: Iterable[str]) -> bool:
    """Tell whether any of the signs is in the text. Python finds one character many times as fast as several."""
    return any(sign[0] in text and sign in text for sign in signs)
