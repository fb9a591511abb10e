"""Work that an earlier build left under the output folder. It is only ever data, never code."""

import shutil
from collections import defaultdict
from pathlib import Path

from sumptide.writing.digest import sealed, unsealed


class Store:
    """Entries lie on shelves, under keys that cover all that went into them. Without a folder, none lasts."""

    def __init__(self, root: Path | None = None) -> None:
        self._root = root
        self._wanted: dict[str, set[str]] = defaultdict(set)
        self._new: dict[tuple[str, str], bytes] = {}

    @property
    def lasts(self) -> bool:
        return self._root is not None

    def get(self, shelf: str, key: str) -> bytes | None:
        self.keep(shelf, key)
        if (shelf, key) in self._new:
            return self._new[shelf, key]
        return unsealed(self._root / shelf / key) if self._root else None

    def put(self, shelf: str, key: str, data: bytes) -> None:
        self.keep(shelf, key)
        self._new[shelf, key] = data

    def keep(self, shelf: str, key: str) -> None:
        """Spares an entry that this build did not need but the next one may."""
        self._wanted[shelf].add(key)

    def fresh(self) -> dict[Path, bytes]:
        """The files to write. They go in with the site's, so a build that fails leaves none."""
        assert self._root
        return {self._root / shelf / key: sealed(data, key) for (shelf, key), data in self._new.items()}

    def sweep(self, *, thorough: bool) -> None:
        """A thorough sweep also empties the shelves that this build never touched: their words may be secret by now."""
        assert self._root
        for path in list(self._root.glob("*/*")):
            if (thorough or path.parent.name in self._wanted) and path.name not in self._wanted.get(
                path.parent.name, ()
            ):
                shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
