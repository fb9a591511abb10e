"""A note of the last build, so that the next can stop early if neither its input nor its output has changed."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sumptide.model.problem import Place, Problem
from sumptide.writing.content import has_checksum
from sumptide.writing.digest import digest, libraries_digest
from sumptide.writing.store import CacheKey

# These folders hold only what was compiled from the files around them.
_DERIVED = ("__pycache__", "compiled")


def inputs_digest(inputs: Iterable[str | bytes], sources: Iterable[Path]) -> str:
    """Return one digest of a build's inputs, our code and templates under `sources`, and the libraries' versions."""
    own: list[str | bytes] = []
    for folder, folders, names in (step for source in sources for step in os.walk(source)):
        folders[:] = sorted(name for name in folders if name not in _DERIVED)
        own += (part for name in sorted(names) for part in (name, Path(folder, name).read_bytes()))
    return digest(*inputs, *own, libraries_digest())


class BuildReceipt(NamedTuple):
    checksums: dict[str, int]
    warnings: list[Problem]
    cache_keys: list[CacheKey]
    """The items that the build left in the store."""

    @classmethod
    def loaded(cls, data: bytes) -> "BuildReceipt":
        checksums, warnings, cache_keys = json.loads(data)
        problems = [Problem(Place(*place), *rest) for place, *rest in warnings]
        return cls(checksums, problems, [(folder, key) for folder, key in cache_keys])

    def dumped(self) -> bytes:
        return json.dumps(self).encode()

    def matches(self, root: Path) -> bool:
        """Tell whether the files in an output folder are still as the build left them."""
        return all(has_checksum(root / address, expected) for address, expected in self.checksums.items())
