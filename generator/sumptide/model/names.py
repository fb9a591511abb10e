"""Matching names as people type them."""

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
"""Looking for like names is slow, and past this many pairs nobody reads the hints."""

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
        "aka": "alias",
        "battle": "game result",
        "new": "init create",
        "advance": "next",
    }.items()
    for synonym in synonyms.split()
}
"""What people type for a key or a command, where it looks nothing like ours."""

_MARKS = str.maketrans(
    dict.fromkeys("’‘`´ʼ′", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("–—‐‑−", "-")
    # Invisible, and often pasted in from a chat or a web page.
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff", "")
)


@lru_cache(maxsize=20_000)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    plain = unicodedata.normalize("NFKC", name.translate(_MARKS)).casefold().replace("''", '"')
    return " ".join(plain.split()).removeprefix("the ")


@lru_cache(maxsize=20_000)
def fold_key(key: str) -> str:
    return re.sub(r"[ -]", "_", fold(key))


def child(node: Node | None, key: str) -> Node | None:
    """A mapping's value, however its key was typed."""
    if not isinstance(node, Map):
        return None
    wanted = fold_key(key)
    return next((value for typed, value in node.items() if fold_key(typed) == wanted), None)


def node_at(node: Node | None, path: Iterable[str]) -> Node | None:
    """As `child`, through several keys."""
    for key in path:
        node = child(node, key)
    return node


def near(typed: str, names: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """The names that someone who typed this may have meant, likeliest first."""
    from difflib import get_close_matches

    folded = {fold(name): name for name in names}
    return [folded[match] for match in get_close_matches(fold(typed), folded, cutoff=cutoff)]


def likely_words(typed: str, words: Sequence[str], cutoff: float = 0.6) -> list[str]:
    """Like `near`, for our own keys and commands."""
    return [word for word in words if word == SYNONYMS.get(typed)] or near(typed, words, cutoff)


def listed(items: Iterable[str], last: str = "and") -> str:
    names = list(items)
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"


def offer(names: Sequence[str], most: int = 12) -> str:
    """`"A", "B" or "C"`, for the end of a message."""
    shown = [f'"{name}"' for name in names[:most]]
    return listed([*shown, "another of them"] if len(names) > most else shown, "or")


class Directory:
    """The things of one kind, by every name that they answer to."""

    def __init__(self, kind: str, home: str = "the rules", *, complete: bool = True) -> None:
        self.kind = kind
        self.home = home
        # False when their file could not be read: every name then passes, or one slip would fail the whole log.
        self.complete = complete
        self.keys: dict[str, None] = {}
        self.if_empty = f"there is no {kind} in {home} yet; add the one that this names, or remove this"
        self.if_unknown = ""
        """Goes after the hint for a name that nothing has."""
        self.found: dict[str, str] = {}
        """Keys by the spellings that have led to them."""
        self.die = ""
        """For the rows of a table, which also answer to their rolls."""
        self.spellings: dict[str, list[str]] = {}
        """The keys that each folded name leads to."""
        self._hints: dict[str, str] = {}
        self._misses: dict[str, str | None] = {}

    def add(self, key: str, *names: str) -> None:
        self.keys[key] = None
        self.found.clear()
        for name in (key, *names):
            keys = self.spellings.setdefault(fold(name), [])
            if key not in keys:
                keys.append(key)

    def get(self, typed: str) -> str | None:
        keys = self.spellings.get(fold(typed), [])
        return keys[0] if len(keys) == 1 else None

    def find(self, typed: str) -> str:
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
        """For kinds where an unknown name is allowed: the one that it is suspiciously like."""
        if typed not in self._misses:
            likely = near(typed, self.spellings, 0.8)
            self._misses[typed] = self.spellings[likely[0]][0] if likely else None
        return self._misses[typed]

    def _hint(self, typed: str) -> str:
        parts = re.split(r", *| and | & | vs?\.? ", typed)
        if len(parts) > 1 and all(map(self.get, parts)):
            return f"for more than one, type [{', '.join(parts)}]"
        if len(self._hints) * len(self.spellings) < COMPARISONS:
            within = [name for name in self.spellings if fold(typed) in name]
            likely = [key for name in near(typed, self.spellings) + within for key in self.spellings[name]]
            if likely:
                return f"did you mean {offer(list(dict.fromkeys(likely))[:3])}?{self.if_unknown}"
        return f"type {offer(list(islice(self.keys, 13)))}, or add it to {self.home}{self.if_unknown}"
