"""The cache of work that earlier builds have done. It holds only data, never code."""

import shutil
from collections.abc import Callable, Iterator
from copy import copy
from pathlib import Path
from secrets import token_hex
from typing import Self

from sumptide.writing.content import Content, checksum, has_checksum
from sumptide.writing.digest import read_checked, with_checksum

CacheKey = tuple[str, str]
"""The name of a cache folder, and of an item in it."""


class Store:
    """A cache whose items lie in folders, each under a key that covers everything that went into it.

    Only the items that a build asks for are kept afterwards, because the rest may have become secret. A store with no
    `root` writes nothing to the disk.
    """

    def __init__(self, root: Path | None = None) -> None:
        self._root = root
        self._wanted: set[CacheKey] = set()
        self._held: dict[CacheKey, bytes] = {}

    @property
    def lasts(self) -> bool:
        """Whether the items are still there after this process ends."""
        return self._root is not None

    def get(self, folder: str, key: str) -> bytes | None:
        self.keep(folder, key)
        if (folder, key) in self._held:
            return self._held[folder, key]
        return read_checked(self._root / folder / key) if self._root else None

    def put(self, folder: str, key: str, data: bytes) -> None:
        self.keep(folder, key)
        self._held[folder, key] = data

    def made(self, folder: str, key: str, make: Callable[[], bytes]) -> bytes:
        """Return an item, and call `make` for it only if the store lacks it."""
        if (data := self.get(folder, key)) is None:
            self.put(folder, key, data := make())
        return data

    def get_file(self, folder: str, key: str) -> Content | None:
        """Return what `put_file` stored, or None if it is missing or has been altered."""
        self.keep(folder, key)
        if not self._root:
            return self._held.get((folder, key))
        path, expected = self._root / folder / key, self.get(folder, _checksum_key(key))
        if not (expected and path.is_file() and path.resolve() == path):
            return None
        # A file that this process wrote is trusted, so that a preview does not read every picture after each save.
        written_here = (folder, _checksum_key(key)) in self._held
        return path if written_here or has_checksum(path, int(expected)) else None

    def put_file(self, folder: str, key: str, data: bytes) -> Content:
        """Store a large item. If the store has a root, the item goes to the disk at once, to spare memory."""
        self.keep(folder, key)
        if not self._root:
            self._held[folder, key] = data
            return data
        path = self._root / folder / key
        if path.parent.resolve() != path.parent or path.is_dir():
            return data
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(token_hex(8))
        try:
            partial.write_bytes(data)
            partial.replace(path)
        except FileNotFoundError:
            # Another build has just swept this folder.
            return data
        self.put(folder, _checksum_key(key), b"%d" % checksum(data))
        return path

    def keep(self, folder: str, key: str) -> None:
        """Spare an item from the sweep, because the next build may need it."""
        self._wanted.add((folder, key))

    def wanted(self) -> list[CacheKey]:
        return sorted(self._wanted)

    def unwritten(self) -> dict[Path, bytes]:
        """Return the items still to be written. They go in with the site's files, so a failed build leaves none."""
        assert self._root
        return {self._root / folder / key: with_checksum(data, key) for (folder, key), data in self._held.items()}

    def strays(self, wanted: set[CacheKey]) -> Iterator[Path]:
        """Yield everything in the store's root that is not one of the wanted items."""
        for folder in list(self._root.glob("*")) if self._root else ():
            if folder.is_symlink() or not folder.is_dir():
                yield folder
            else:
                yield from [path for path in folder.iterdir() if (folder.name, path.name) not in wanted]

    def sweep(self) -> None:
        """Delete the items that this build has not asked for."""
        for path in self.strays(self._wanted):
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink(missing_ok=True)


class MemoryStore(Store):
    """A store that serves one build after another in one process. Only its large items go to the disk."""

    @property
    def lasts(self) -> bool:
        return False

    def copy(self) -> Self:
        """Return a store with the same items, which another thread can fill and sweep. This one must have no root."""
        assert not self._root
        other = copy(self)
        other._held, other._wanted = dict(self._held), set()
        return other

    def sweep(self) -> None:
        super().sweep()
        self._held = {key: data for key, data in self._held.items() if key in self._wanted}
        self._wanted = set()


def _checksum_key(key: str) -> str:
    return f"{key}.crc"
