"""The club's own pictures, where a handout places them itself."""

from collections.abc import Iterable
from typing import NamedTuple

from sumptide.model.nodes import place_of
from sumptide.reading.files import Source
from sumptide.render.context import BuildContext
from sumptide.render.markdown.marked import BLOCK, PICTURE
from sumptide.writing.content import bytes_of

# A picture narrower than this many pixels is an icon or a token. The bulletin needs no more than the second number.
_LEAST, _ENOUGH = 300, 1000


class Photo(NamedTuple):
    address: str
    alt: str
    shape: float
    """The width divided by the height."""


def first_photo(context: BuildContext, texts: Iterable[str]) -> Photo | None:
    """Find the first photo that these Markdown texts show. With low ink it is made grey."""
    for text in texts:
        for link in context.prose.marked(text, BLOCK).links:
            source = context.links.target(link, place_of(text)) if link.kind == PICTURE else None
            if isinstance(source, Source) and source.is_picture:
                sizes = context.assets.on_paper(context.assets.shown(source)).sizes
                size = ([each for each in sizes if each.width >= _ENOUGH] or sizes[:1])[-1]
                if size.width >= _LEAST:
                    address = size.address if context.ink == "full" else _grey(context, size.address)
                    return Photo(address, link.alt, size.width / size.height)
    return None


def _grey(context: BuildContext, address: str) -> str:
    def draw() -> bytes:
        from sumptide.render.colours import WHITE
        from sumptide.render.pictures.drawing import as_png, as_raster, on_ground

        return as_png(on_ground(as_raster(bytes_of(context.assets.files[address]), _ENOUGH), WHITE).convert("L"))

    return context.assets.drawn("grey", [address], draw)


def club_map(context: BuildContext) -> Photo | None:
    size = context.printed_map.sizes[0] if context.printed_map else None
    return size and Photo(size.address, "The club's map", (size.width or 1) / (size.height or 1))
