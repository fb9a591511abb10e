"""File names and anchors for things that users have named."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sumptide.model.names import fold
from sumptide.writing.digest import digest

_PLAIN = re.compile(r'[a-z0-9 !"-]{1,60}')
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@lru_cache(maxsize=20_000)
def slug(name: str) -> str:
    plain = fold(name).replace("'", "")
    if _PLAIN.fullmatch(plain):
        plain = "-".join(re.findall("[a-z0-9]+", plain))
    else:
        # This import is slow, and most campaigns have no name that needs it.
        from slugify import slugify

        plain = slugify(plain, max_length=60, word_boundary=True, entities=False, decimal=False, hexadecimal=False)
    return _with_digest(plain, name) if not plain or _WINDOWS_DEVICE.fullmatch(plain) else plain


def _with_digest(plain: str, name: str) -> str:
    return f"{plain}-{digest(fold(name))[:5]}".lstrip("-")


def distinct_slugs(names: Iterable[str], taken: Iterable[str] = ("index",)) -> dict[str, str]:
    """Give each name a slug of its own. The first keeps one that several share, so a new name never moves a page."""
    used = set(taken)
    slugs = {}
    for name in dict.fromkeys(names):
        candidate = slug(name)
        while candidate in used:
            candidate = _with_digest(candidate, name)
        used.add(candidate)
        slugs[name] = candidate
    return slugs


def anchor(*names: str) -> str:
    """Make an id for a named thing on a page. A name that loses much as a slug gets a digest, to stay distinct."""
    return "-".join(slug(n) if re.fullmatch(r"[A-Za-z0-9 '!.,-]{1,60}", n) else _with_digest(slug(n), n) for n in names)
