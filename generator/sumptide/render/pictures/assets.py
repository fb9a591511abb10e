"""The files that a build publishes under assets/. Only those that something shows or links to are made."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import version
from typing import TYPE_CHECKING, NamedTuple

from sumptide.model.problem import Invalid, Place, Refused
from sumptide.reading.files import Source
from sumptide.render.links.slugs import slug
from sumptide.render.workers import cores
from sumptide.writing.content import Content
from sumptide.writing.digest import code_digest, digest
from sumptide.writing.ownership import name_with_digest
from sumptide.writing.store import Store

if TYPE_CHECKING:
    from sumptide.render.pictures.drawing import Redrawn

_SHELF = "assets"
# Each holds a decoded photo.
_MOST_THREADS = 4
_BATCH = 16


class Size(NamedTuple):
    address: str
    width: int = 0
    height: int = 0


class Asset(NamedTuple):
    sizes: list[Size]
    """The largest first. A download has one."""
    ground: str = ""
    colour: str = ""
    """These two are as `Redrawn` has them."""

    @property
    def address(self) -> str:
        return self.sizes[0].address

    @property
    def is_photo(self) -> bool:
        return self.address.endswith(".jpg")


Use = tuple[Source, bool]
"""A file, and whether it is linked to as a whole rather than shown."""


@cache
def _tools() -> str:
    return digest(code_digest("render"), code_digest("reading"), *map(version, ("pillow", "pillow-heif", "resvg-py")))


class Assets:
    """An address changes with the content, so no browser or PDF keeps an old picture.

    A `sketch` makes nothing, and gives addresses that lead nowhere: it is for HTML that is only looked over.
    """

    def __init__(self, store: Store, *, sketch: bool = False) -> None:
        self.files: dict[str, Content] = {}
        self.sketch = sketch
        self._store = store
        self._digests: dict[Source, str] = {}
        self._assets: dict[Use, Asset] = {}

    def shown(self, source: Source) -> Asset:
        return self._asset((source, False))

    def linked(self, source: Source) -> str:
        return self._asset((source, True)).address

    def add(self, stem: str, suffix: str, data: bytes) -> str:
        address = "assets/" + name_with_digest(stem, suffix, data)
        self.files[address] = data
        return address

    def drawn(self, stem: str, inputs: Iterable[str], draw: Callable[[], bytes]) -> str:
        """The address of a PNG of our own, which is drawn only if the store has none from the same `inputs`."""
        if self.sketch:
            return f"assets/{stem}.png"
        key = digest(_tools(), stem, *inputs)
        if not (data := self._store.get(_SHELF, key)):
            self._store.put(_SHELF, key, data := draw())
        return self.add(stem, ".png", data)

    def digests(self, sources: Iterable[Source]) -> list[str]:
        wanted = list(sources)
        new = [source for source in dict.fromkeys(wanted) if source not in self._digests]
        if new:
            with _threads() as pool:
                self._digests.update(zip(new, pool.map(lambda each: each.examined(digest), new), strict=True))
        return [self._digests[source] for source in wanted]

    def prepare(self, uses: Iterable[Use]) -> None:
        """Makes at once, and on every core, what would otherwise be made one by one as pages ask for it."""
        new = [use for use in dict.fromkeys(uses) if use not in self._assets]
        keys = {
            use: digest(_tools(), content, use[0].name, str(use[1]))
            for use, content in zip(new, self.digests(source for source, _ in new), strict=True)
        }
        missing = [use for use in new if not self._recall(use, keys[use])]
        for use, made in zip(missing, _made(missing), strict=True):
            self._keep(use, keys[use], made)

    def _asset(self, use: Use) -> Asset:
        if self.sketch:
            return Asset([Size(f"assets/{slug(use[0].name)}")])
        if use not in self._assets:
            self.prepare([use])
        return self._assets[use]

    def _recall(self, use: Use, key: str) -> bool:
        if not (note := self._store.get(_SHELF, key)):
            return False
        sizes, *rest = json.loads(note)
        asset = Asset([*map(Size._make, sizes)], *rest)
        stored = {size.address: self._store.get_file(_SHELF, posixpath.basename(size.address)) for size in asset.sizes}
        found = {address: content for address, content in stored.items() if content is not None}
        if len(found) == len(stored):
            self.files |= found
            self._assets[use] = asset
        return use in self._assets

    def _keep(self, use: Use, key: str, made: "Redrawn") -> None:
        stem, sizes = slug(posixpath.splitext(posixpath.basename(use[0].name))[0]), []
        for copy in made.copies:
            name = name_with_digest(stem, copy.suffix, copy.data)
            self.files[f"assets/{name}"] = self._store.put_file(_SHELF, name, copy.data)
            sizes.append(Size(f"assets/{name}", copy.width, copy.height))
        self._assets[use] = Asset(sizes, made.ground, made.colour)
        self._store.put(_SHELF, key, json.dumps(self._assets[use]).encode())


def _threads() -> ThreadPoolExecutor:
    """Pillow and hashlib let other threads run. Ours end before any worker process is forked."""
    return ThreadPoolExecutor(min(cores(), _MOST_THREADS))


def _made(uses: list[Use]) -> Iterator["Redrawn"]:
    """In batches, so that memory holds few however many there are."""
    if not uses:
        return
    from sumptide.reading.pictures import quietly

    for start in range(0, len(uses), _BATCH):
        with quietly(), _threads() as pool:
            batch = list(pool.map(_make, uses[start : start + _BATCH]))
        yield from batch


def _make(use: Use) -> "Redrawn":
    from sumptide.render.pictures.downloads import without_photo_metadata
    from sumptide.render.pictures.drawing import SHOWN, WHOLE, Copy, Redrawn, redrawn

    source, whole = use
    try:
        if source.is_picture:
            return redrawn(source.read(), (WHOLE,) if whole else SHOWN)
        return Redrawn([Copy(without_photo_metadata(source.read()), posixpath.splitext(source.name)[1].lower(), 0, 0)])
    except Invalid as fault:
        raise Refused.because(str(fault), Place(source.name, 0)) from None
