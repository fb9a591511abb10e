"""Names as they are typed at a keyboard: in part, and without their accents or punctuation. Files name in full."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from sumptide.load import Loaded
from sumptide.model.base import NO_NAME
from sumptide.model.names import Directory, fold
from sumptide.model.problem import NOWHERE, Invalid, Problem, Refused

_SPELT = (("&", " and "), ("'", ""))


@lru_cache(maxsize=20_000)
def plain(name: str) -> str:
    """In words of ASCII letters and digits. Empty for a name that has none."""
    from slugify import slugify

    return slugify(fold(name), entities=False, decimal=False, hexadecimal=False, separator=" ", replacements=_SPELT)


def fitting(typed: str, spellings: Mapping[str, Sequence[str]], *, whole: bool = False) -> list[str]:
    """The keys that fit best: by a whole name if any does, or else by the start of a word."""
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
    """The key of the one thing that fits, or else what was typed. A die stays as it fell."""
    if (directory.die and typed.strip().isdecimal()) or (fold(typed) in NO_NAME and not directory.get(typed)):
        return fold(typed)
    keys = fitting(typed, directory.spellings, whole=whole)
    return str(keys[0]) if len(keys) == 1 else typed


def several(typed: str, directory: Directory) -> list[str]:
    """Commas part names, unless one name has them."""
    whole = completed(typed, directory)
    parts = [completed(part.strip(), directory) for part in typed.split(",") if part.strip()]
    return [whole] if directory.get(whole) or not any(map(directory.get, parts)) else parts


def known(loaded: Loaded, kind: str, typed: str, field: str = "") -> str:
    """The key of a thing that must exist."""
    try:
        return loaded.names[kind].find(completed(typed, loaded.names[kind]))
    except Invalid as fault:
        raise Refused([Problem(NOWHERE, str(fault), field=field)]) from None
