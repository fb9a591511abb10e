"""Matching names as people type them, suggesting the right one after a typo, and listing names in a sentence."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from sumptide.model.nodes import Map, Node
from sumptide.model.problem import Invalid

DRAW = "draw"
NOBODY = "nobody"
COMPARISONS = 20_000
"""The most pairs of names to compare in search of hints. The search is slow, and nobody reads that many hints."""

SYNONYMS = {
    synonym: word
    for word, synonyms in {
        "at": "territory location place where stake",
        "gangs": "players factions between",
        "winner": "victor won",
        "gains": "rewards",
        "report": "story notes",
        "date": "when",
        "holder": "owner",
        "house": "faction",
        "side": "alignment allegiance",
        "aka": "alias",
        "battle": "game result",
        "new": "init create",
        "advance": "next",
    }.items()
    for synonym in synonyms.split()
}
"""Our word for each word that people type in its place, where the two look nothing alike."""

_MARKS = str.maketrans(
    dict.fromkeys("’‘`´ʼ′", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("–—‐‑−", "-")
    # These are invisible, and are often pasted in from a chat or a web page.
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff", "")
)


@lru_cache(maxsize=20_000)
def fold(name: str) -> str:
    """Reduce a name to a form in which all its spellings are equal, whatever their case, spacing or leading "The"."""
    plain = unicodedata.normalize("NFKC", name.translate(_MARKS)).casefold().replace("''", '"')
    return " ".join(plain.split()).removeprefix("the ")


@lru_cache(maxsize=20_000)
def fold_key(key: str) -> str:
    """Reduce a YAML key as `fold` does a name, and also make its spaces and hyphens into underscores."""
    return re.sub(r"[ -]", "_", fold(key))


def child(node: Node | None, key: str) -> Node | None:
    """Return the value under a key of a mapping, however the key was typed."""
    if not isinstance(node, Map):
        return None
    wanted = fold_key(key)
    return next((value for typed, value in node.items() if fold_key(typed) == wanted), None)


def node_at(node: Node | None, path: Iterable[str]) -> Node | None:
    """Return the value at the end of a path of keys, however they were typed."""
    for key in path:
        node = child(node, key)
    return node


def near(typed: str, names: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """Return the names that somebody who typed this may have meant, likeliest first."""
    from difflib import get_close_matches

    folded = {fold(name): name for name in names}
    return [folded[match] for match in get_close_matches(fold(typed), folded, cutoff=cutoff)]


def likely_words(typed: str, words: Sequence[str], cutoff: float = 0.6) -> list[str]:
    """Return the keys or commands that somebody who typed this may have meant. This also knows `SYNONYMS`."""
    return [word for word in words if word == SYNONYMS.get(typed)] or near(typed, words, cutoff)


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join items as a sentence does: "A, B and C"."""
    names = list(items)
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def the(name: str) -> str:
    """Put "the" before a name, in place of any "The" that it has."""
    return f"the {name.removeprefix('The ')}"


def offer(names: Sequence[str], most: int = 12) -> str:
    """List choices for the end of a message: `"A", "B" or "C"`."""
    shown = [f'"{name}"' for name in names[:most]]
    return listed([*shown, "another of them"] if len(names) > most else shown, "or")


class Directory:
    """The things of one kind, such as the gangs, with every name that each can be called by."""

    def __init__(self, kind: str, home: str = "the rules", *, complete: bool = True) -> None:
        self.kind = kind
        self.home = home
        """Where these things are defined, for messages."""
        self.complete = complete
        """False if their file could not be read. Every name is then accepted, or one typo would fail the whole log."""
        self.keys: dict[str, None] = {}
        """The things' keys, as a set that keeps their order."""
        self.if_empty = f"there is no {kind} in {home} yet; add this one there first, or remove this"
        """The message for a name when there are no such things at all."""
        self.if_unknown = ""
        """More advice for an unknown name, which goes after the hint."""
        self.found: dict[str, str] = {}
        """A cache for callers to fill, of the key for each exact spelling that they have looked up."""
        self.die = ""
        """The dice of the table, if these things are its rows. A row can then be named by its roll."""
        self.spellings: dict[str, list[str]] = {}
        """The keys that each folded name leads to."""
        self._hints: dict[str, str] = {}
        self._misses: dict[str, str | None] = {}

    def add(self, key: str, *names: str) -> None:
        """Add a thing by its key, with any other names that it can be called by."""
        self.keys[key] = None
        self.found.clear()
        for name in (key, *names):
            keys = self.spellings.setdefault(fold(name), [])
            if key not in keys:
                keys.append(key)

    def get(self, typed: str) -> str | None:
        """Return the key for a name, or None if the name is unknown or could mean several things."""
        keys = self.spellings.get(fold(typed), [])
        return keys[0] if len(keys) == 1 else None

    def find(self, typed: str) -> str:
        """Return the key for a name, or raise `Invalid` with a hint."""
        keys = self.spellings.get(fold(typed), [])
        if len(keys) == 1:
            return keys[0]
        if keys:
            raise Invalid(f'"{typed}" could be more than one {self.kind}; type {offer(keys)}', shared=True)
        if not self.complete:
            return typed
        if not self.keys:
            raise Invalid(self.if_empty, shared=True)
        if self.die and typed.isdecimal():
            raise Invalid(f"a {self.die} cannot roll {typed}; type what the dice showed, or the result's name")
        if typed not in self._hints:
            self._hints[typed] = self._hint(typed)
        raise Invalid(f'no {self.kind} is called "{typed}"; {self._hints[typed]}', shared=True)

    def near_miss(self, typed: str) -> str | None:
        """Return the key that an unknown name looks like a typo of. This is for kinds that allow any name."""
        if typed not in self._misses:
            likely = near(typed, self.spellings, 0.8)
            self._misses[typed] = self.spellings[likely[0]][0] if likely else None
        return self._misses[typed]

    def _hint(self, typed: str) -> str:
        """Advise on an unknown name: type it as a list, try a similar name, or choose from those that there are."""
        parts = re.split(r", *| and | & | vs?\.? ", typed)
        if len(parts) > 1 and all(map(self.get, parts)):
            return f"for more than one, type [{', '.join(parts)}]"
        if len(self._hints) * len(self.spellings) < COMPARISONS:
            within = [name for name in self.spellings if fold(typed) in name]
            likely = [key for name in near(typed, self.spellings) + within for key in self.spellings[name]]
            if likely:
                return f"did you mean {offer(list(dict.fromkeys(likely))[:3])}?{self.if_unknown}"
        # `offer` shows 12 names, and a 13th makes it say that there are more.
        return f"type {offer(list(islice(self.keys, 13)))}, or add it to {self.home}{self.if_unknown}"
