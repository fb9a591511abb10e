"""Giving each gang and territory of an export a unique name. An export tells them apart by id, a campaign by name."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from sumptide.model.names import DRAW, NOBODY, fold_key

# "<<" is YAML's merge key.
_RESERVED = (DRAW, NOBODY, "<<")


class UniqueName(NamedTuple):
    name: str
    aka: str | None = None

    @property
    def key(self) -> str:
        """The name that the log uses."""
        return self.aka or self.name


def unnumbered(name: str) -> str:
    """Take off the number that Munda Manager puts before some names, as in "3. Ambush"."""
    return re.sub(r"^\d+\. ", "", name)


def labels(names: Mapping[str, str], kind: str) -> dict[str, UniqueName]:
    """Return a name for each id. Things that share a name each get a numbered `aka` that nothing else has."""
    usable = {
        id_: f"{name} ({kind})" if fold_key(name) in _RESERVED else name or f"Unknown {kind}"
        for id_, name in names.items()
    }
    uses = Counter(map(fold_key, usable.values()))
    taken = set(uses)
    made = {}
    for id_, name in usable.items():
        aka = None
        if uses[fold_key(name)] > 1:
            aka = next(f"{name} {n}" for n in count(1) if fold_key(f"{name} {n}") not in taken)
            taken.add(fold_key(aka))
        made[id_] = UniqueName(name, aka)
    return made
