"""A note of the last build, so that the next can stop early if neither its input nor its output has changed."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from sumptide.model.problem import Place, Problem
from sumptide.writing.digest import digest


def fingerprint(inputs: Iterable[str | bytes], sources: Iterable[Path]) -> str:
    """Of what was read, of our own code and templates under `sources`, and of the installed libraries' versions."""
    own: list[str | bytes] = []
    for folder, folders, names in (step for source in sources for step in os.walk(source)):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        own += (part for name in sorted(names) for part in (name, Path(folder, name).read_bytes()))
    libraries = {info.name for path in sys.path if path for info in Path(path).glob("*-info")}
    return digest(*inputs, *own, *sorted(libraries))


class Receipt(NamedTuple):
    checksums: dict[str, int]
    warnings: list[Problem]

    @classmethod
    def of(cls, files: Mapping[str, bytes], warnings: list[Problem]) -> "Receipt":
        return cls({address: crc32(files[address]) for address in sorted(files)}, warnings)

    @classmethod
    def loaded(cls, data: bytes) -> "Receipt":
        checksums, warnings = json.loads(data)
        return cls(checksums, [Problem(Place(*place), *rest) for place, *rest in warnings])

    def dumped(self) -> bytes:
        return json.dumps(self).encode()

    def holds_for(self, root: Path) -> bool:
        try:
            return all(crc32((root / address).read_bytes()) == sum_ for address, sum_ in self.checksums.items())
        except OSError:
            return False
