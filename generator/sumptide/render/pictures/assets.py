"""The files that a build publishes under assets/. Only those that something shows or links to are made."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib.metadata import version
from typing import TYPE_CHECKING, NamedTuple

from sumptide.model.problem import Invalid, Place, Refused
from sumptide.reading.files import Source
from sumptide.render.links.slugs import slug
from sumptide.render.workers import cores
from sumptide.writing.content import Content, bytes_of
from sumptide.writing.digest import code_digest, digest
from sumptide.writing.ownership import name_with_digest
from sumptide.writing.store import Store

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from sumptide.render.pictures.drawing import Redrawn

_CACHE_FOLDER = "assets"
_MOST_THREADS = 4
# The bytes that the threads share for making copies. A picture that needs more than its share is made on its own.
_MEMORY = 280_000_000
_BATCH = 16
# The longer side, in pixels, of a drawing that is flattened for paper. That is 300 to the inch across an A4 page.
_PAPER_SIDE = 2400


class Size(NamedTuple):
    address: str
    width: int = 0
    height: int = 0


class Asset(NamedTuple):
    sizes: list[Size]
    """The published copies, the largest first. A download has one."""
    ground: str = ""
    """The ground that a see-through picture needs: `light`, `dark` or none."""
    colour: str = ""
    """The mean colour of a see-through picture."""
    printable: bool = True
    """Whether a PDF can show it as it is."""

    @property
    def address(self) -> str:
        return self.sizes[0].address

    @property
    def is_photo(self) -> bool:
        return self.address.endswith(".jpg")


Use = tuple[Source, bool]
"""A file, and whether it is linked to as a whole rather than shown."""


@cache
def _code_version() -> str:
    """Return a digest of our code and the libraries that make copies, so that a newer version makes them again."""
    return digest(code_digest("render"), code_digest("reading"), *map(version, ("pillow", "pillow-heif", "resvg-py")))


class Assets:
    """The copies that one build has made. An address changes with the content, so nothing keeps an old picture.

    A `sketch` makes no copies, and gives addresses that lead nowhere. It is for HTML that is checked but not shown.
    """

    def __init__(self, store: Store, *, sketch: bool = False) -> None:
        self.files: dict[str, Content] = {}
        self.sketch = sketch
        self.store = store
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

    def on_paper(self, asset: Asset, side: int = _PAPER_SIDE) -> Asset:
        """Return a picture in a form that a PDF shows as a browser does. A drawing may become a bitmap of `side`."""
        if asset.printable:
            return asset

        def draw() -> bytes:
            from sumptide.render.pictures.drawing import flattened

            return flattened(bytes_of(self.files[asset.address]), side)

        address = self.drawn("flat", [asset.address, str(side)], draw, ".svg")
        return asset._replace(sizes=[asset.sizes[0]._replace(address=address)], printable=True)

    def drawn(self, stem: str, inputs: Iterable[str], draw: Callable[[], bytes], suffix: str = ".png") -> str:
        """Return the address of a picture of our own. It is drawn only if the cache has none from the same `inputs`."""
        if self.sketch:
            return f"assets/{stem}{suffix}"
        key = digest(_code_version(), stem, *inputs)
        return self.add(stem, suffix, self.store.made(_CACHE_FOLDER, key, draw))

    def digests(self, sources: Iterable[Source]) -> list[str]:
        wanted = list(sources)
        new = [source for source in dict.fromkeys(wanted) if source not in self._digests]
        if new:
            with _threads() as pool:
                self._digests.update(zip(new, pool.map(lambda each: each.examined(digest), new), strict=True))
        return [self._digests[source] for source in wanted]

    def prepare(self, uses: Iterable[Use]) -> None:
        """Make these copies now, on every core. Otherwise they would be made one by one, as pages ask for them."""
        new = [use for use in dict.fromkeys(uses) if use not in self._assets]
        keys = {
            use: digest(_code_version(), content, use[0].name, str(use[1]))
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
        if not (record := self.store.get(_CACHE_FOLDER, key)):
            return False
        sizes, *rest = json.loads(record)
        asset = Asset([*map(Size._make, sizes)], *rest)
        stored = {
            size.address: self.store.get_file(_CACHE_FOLDER, posixpath.basename(size.address)) for size in asset.sizes
        }
        found = {address: content for address, content in stored.items() if content is not None}
        if len(found) == len(stored):
            self.files |= found
            self._assets[use] = asset
        return use in self._assets

    def _keep(self, use: Use, key: str, made: "Redrawn") -> None:
        stem, sizes = slug(posixpath.splitext(posixpath.basename(use[0].name))[0]), []
        for copy in made.copies:
            name = name_with_digest(stem, copy.suffix, copy.data)
            self.files[f"assets/{name}"] = self.store.put_file(_CACHE_FOLDER, name, copy.data)
            sizes.append(Size(f"assets/{name}", copy.width, copy.height))
        self._assets[use] = Asset(sizes, made.ground, made.colour, made.printable)
        self.store.put(_CACHE_FOLDER, key, json.dumps(self._assets[use]).encode())


def _thread_count() -> int:
    return min(cores(), _MOST_THREADS)


def _threads() -> "Executor":
    """Start threads, which Pillow and hashlib let run side by side. They end before any worker process is forked."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_thread_count())


def _made(uses: list[Use]) -> Iterator["Redrawn"]:
    """Make the copies in batches, so that memory holds only a few however many there are."""
    if not uses:
        return
    from sumptide.reading.pictures import quietly
    from sumptide.render.pictures.drawing import large_pictures_turn

    for start in range(0, len(uses), _BATCH):
        with large_pictures_turn, quietly(), _threads() as pool:
            small = list(pool.map(partial(_make, unless_large=True), batch := uses[start : start + _BATCH]))
            # The large ones are made in turn by this thread, since each thread holds on to the memory that it has used.
            made = [each or _make(use) for use, each in zip(batch, small, strict=True)]
        yield from filter(None, made)


def _make(use: Use, *, unless_large: bool = False) -> "Redrawn | None":
    from sumptide.render.pictures.downloads import without_photo_metadata
    from sumptide.render.pictures.drawing import SHOWN, Copy, Redrawn, fits_in, redrawn
    from sumptide.render.pictures.shrinking import WHOLE

    source, whole = use
    try:
        if source.is_picture:
            data, sides = source.read(), (WHOLE,) if whole else SHOWN
            is_left = unless_large and not fits_in(_MEMORY // _thread_count(), data, sides[0])
            return None if is_left else redrawn(data, sides)
        if unless_large:
            # A download may hold photos of any size.
            return None
        return Redrawn([Copy(without_photo_metadata(source.read()), posixpath.splitext(source.name)[1].lower(), 0, 0)])
    except Invalid as invalid:
        raise Refused.because(str(invalid), Place(source.name, 0)) from None
