"""A note of the last build, so that the next can stop early if neither its input nor its output has changed."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from sumptide.model.problem import Place, Problem
from sumptide.writing.content import Content, checksum, has_checksum
from sumptide.writing.digest import digest
from sumptide.writing.store import Entry


def fingerprint(inputs: Iterable[str | bytes], sources: Iterable[Path]) -> str:
    """Of what was read, of our own code and templates under `sources`, and of the installed libraries' versions."""
    own: list[str | bytes] = []
    for folder, folders, names in (step for source in sources for step in os.walk(source)):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        own += (part for name in sorted(names) for part in (name, Path(folder, name).read_bytes()))
    libraries = {info.name for path in sys.path if path for info in Path(path).glob("*-info")}
    return digest(*inputs, *own, *sorted(libraries))


class BuildReceipt(NamedTuple):
    checksums: dict[str, int | str]
    warnings: list[Problem]
    entries: list[Entry]
    """All that the store may hold."""

    @classmethod
    def of(cls, files: Mapping[str, Content], warnings: list[Problem], entries: set[Entry]) -> "BuildReceipt":
        return cls({address: checksum(files[address]) for address in sorted(files)}, warnings, sorted(entries))

    @classmethod
    def loaded(cls, data: bytes) -> "BuildReceipt":
        checksums, warnings, entries = json.loads(data)
        problems = [Problem(Place(*place), *rest) for place, *rest in warnings]
        return cls(checksums, problems, [(shelf, key) for shelf, key in entries])

    def dumped(self) -> bytes:
        return json.dumps(self).encode()

    def holds_for(self, root: Path) -> bool:
        return all(has_checksum(root / address, expected) for address, expected in self.checksums.items())
