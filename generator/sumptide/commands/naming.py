"""Completing names that were typed in part, or without their accents or punctuation. Files need names in full."""

from collections.abc import Mapping, Sequence

from sumptide.load import Loaded
from sumptide.model.base import NO_NAME
from sumptide.model.names import Directory, fold
from sumptide.model.problem import NOWHERE, Invalid, Problem, Refused

_SPELT = (("&", " and "), ("'", ""))


def plain(name: str) -> str:
    """Reduce a name to words of ASCII letters and digits, which may leave nothing."""
    from slugify import slugify

    return slugify(fold(name), entities=False, decimal=False, hexadecimal=False, separator=" ", replacements=_SPELT)


def fitting(typed: str, spellings: Mapping[str, Sequence[str]], *, whole: bool = False) -> list[str]:
    """Return the keys whose whole name was typed or, failing that, those with a word that starts with the text."""
    part = fold(typed).strip("\"'")
    if keys := spellings.get(fold(typed)) or spellings.get(part):
        return list(keys)
    bare = plain(part)
    names = [name for name in spellings if bare and bare.replace(" ", "") == plain(name).replace(" ", "")]
    if not (names or whole):
        names = [
            name
            for name in spellings
            if (part and f" {part}" in f" {name}") or (bare and f" {bare}" in f" {plain(name)}")
        ]
    return list(dict.fromkeys(key for name in names for key in spellings[name]))


def completed(typed: str, directory: Directory, *, whole: bool = False) -> str:
    """Return the key of the one thing that fits, or else the text as it was typed. A die's number stays a number."""
    if (directory.die and typed.strip().isdecimal()) or (fold(typed) in NO_NAME and not directory.get(typed)):
        return fold(typed)
    keys = fitting(typed, directory.spellings, whole=whole)
    return str(keys[0]) if len(keys) == 1 else typed


def several(typed: str, directory: Directory) -> list[str]:
    """Split a text at its commas and complete each name, unless the whole text is one name."""
    whole = completed(typed, directory)
    parts = [completed(part.strip(), directory) for part in typed.split(",") if part.strip()]
    return [whole] if directory.get(whole) or not any(map(directory.get, parts)) else parts


def known(loaded: Loaded, kind: str, typed: str, field: str = "") -> str:
    """Return the key of the thing with this name, or refuse if there is none."""
    try:
        return loaded.names[kind].find(completed(typed, loaded.names[kind]))
    except Invalid as error:
        raise Refused([Problem(NOWHERE, str(error), field=field)]) from None
