"""An export tells things apart by id, and a campaign by name."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from sumptide.model.names import DRAW, NOBODY, fold_key

# The last is YAML's own, where it is a key.
_RESERVED = (DRAW, NOBODY, "<<")


class UniqueName(NamedTuple):
    name: str
    aka: str | None = None

    @property
    def key(self) -> str:
        """What the log calls it."""
        return self.aka or self.name


def labels(names: Mapping[str, str], kind: str) -> dict[str, UniqueName]:
    """By id. Those that share a name are numbered, each with an `aka` that nothing else answers to."""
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
