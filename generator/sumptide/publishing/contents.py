"""What a site was made from, as a short digest of each entry, setting, page and file.

Each published commit carries this, so that the next computer to publish can tell whether it would wipe something out.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from sumptide.model.comments import uncommented
from sumptide.model.nodes import Map, items_of
from sumptide.model.problem import Invalid, Refused
from sumptide.reading.folder import decode
from sumptide.reading.pages import SUFFIXES
from sumptide.reading.yaml_nodes import parse_yaml
from sumptide.repository.git import composed
from sumptide.repository.photos import needs_cleaning
from sumptide.repository.public import YAML, PublicFiles
from sumptide.writing.digest import digest

_MOST_REMOVALS = 500


class Contents(NamedTuple):
    """The items that went into a site. An item is one thing's digest, and `removal(item)` says that it has gone."""

    files: Mapping[str, list[str]]
    """The items of each public file."""
    removals: list[str]
    """The items that earlier sites had and this one lacks, newest first. No file is named, as it may be secret now."""

    @classmethod
    def of(cls, public: PublicFiles) -> "Contents":
        files = {}
        for name in (*public.yaml, *(page.file for page in public.pages), *public.linked):
            with suppress(OSError):
                files[composed(name)] = sorted(items_in(name, (public.folder.root / name).read_bytes()))
        return cls(files, [])

    @classmethod
    def loaded(cls, text: str) -> "Contents | None":
        """Read what `dumped` wrote. Return None for a site that has no such note, or a damaged one."""
        try:
            files, removals = json.loads(text)
            return cls({name: items.split() for name, items in files.items()}, removals.split())
        except (ValueError, TypeError, AttributeError):
            return None

    def dumped(self) -> str:
        return json.dumps([{name: " ".join(items) for name, items in self.files.items()}, " ".join(self.removals)])

    @property
    def items(self) -> set[str]:
        return {*self.removals, *(item for items in self.files.values() for item in items)}

    def undone_by(self, new: "Contents") -> dict[str, str]:
        """Return the items that `new` would drop and the removals that it would reverse, each with its file."""
        kept, removals = new.items, set(self.removals)
        dropped = {item: name for name, items in self.files.items() for item in items if item not in kept}
        revived = {removal(item): name for name, items in new.files.items() for item in items}
        return dropped | {item: name for item, name in revived.items() if item in removals}

    def following(self, old: "Contents", unknown: Mapping[str, str]) -> "Contents":
        """Add the removals since an older site. Its `unknown` items were overwritten, which is not removing them."""
        undone = old.undone_by(self)
        # Only text counts. A cycle's file is the same each time it is made, and git keeps its own copy of a picture.
        gone = (
            removal(item)
            for name, items in old.files.items()
            if name.lower().endswith((*YAML, *SUFFIXES))
            for item in items
            if item in undone and item not in unknown and item != _file_item(name)
        )
        return self._replace(removals=[*gone, *(each for each in old.removals if each not in undone)][:_MOST_REMOVALS])


def removal(item: str) -> str:
    return f"-{item}"


def items_in(name: str, data: bytes | None) -> set[str]:
    """Return the items in one version of a file. Comments and line endings make no difference to them."""
    if data is None:
        return set()
    seen: dict[str, int] = {}
    items = {_file_item(name)}
    with suppress(Refused, Invalid):
        for thing in _things_in(name, data):
            # Two battles may have the very same result.
            seen[thing] = seen.get(thing, 0) + 1
            items.add(digest(composed(name), thing, str(seen[thing]))[:10])
    return items


def _file_item(name: str) -> str:
    """Return the item that says only that a file exists."""
    return digest(composed(name))[:10]


def _things_in(name: str, data: bytes) -> list[str]:
    if name.lower().endswith(YAML):
        node = parse_yaml(decode(data, name), name, [])
        things = node.items() if isinstance(node, Map) else items_of(node)
        return [json.dumps(each, sort_keys=True) for each in things]
    if name.lower().endswith(SUFFIXES):
        return [" ".join(uncommented(decode(data, name)).text.split())]
    # Another computer has git's cleaned copy of a photo, whose bytes cannot be compared with the original's.
    return [] if needs_cleaning(data) else [digest(data.replace(b"\r\n", b"\n"))]
