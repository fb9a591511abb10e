"""The site's style sheet, scripts and font, in the pack's look and the club's colours."""

import re
from io import BytesIO
from typing import NamedTuple

from sumptide.model.dates import long_date
from sumptide.render.context import BuildContext
from sumptide.render.fonts import DISPLAY
from sumptide.render.motif import motif_of
from sumptide.render.pictures.logo import ground_for, plate_css
from sumptide.render.templates import TEMPLATES
from sumptide.site.palette import Palette
from sumptide.site.scripts import script
from sumptide.views.cycle import CycleView
from sumptide.writing.content import bytes_of
from sumptide.writing.digest import code_digest, digest, libraries_digest
from sumptide.writing.store import Store

# The other style sheets come between these, in the order of their names.
_FIRST, _LAST = ("base", "frame", "parts"), ("front", "print")


class SiteLook(NamedTuple):
    files: dict[str, bytes]
    urls: dict[str, str]
    """Each file's address with its version, by its name."""
    colours: str
    """The part of the style sheet that the build works out."""
    css: str
    """The style sheet without the font and the club's own rules, for a page that must stand alone."""
    banner: str
    logo: str | None
    preview: str | None
    """The address of the picture for link previews, if the campaign says where its site is hosted."""


def look(context: BuildContext) -> SiteLook:
    palette = Palette.of(context.rules.look, context.settings.theme)
    banner, colours = palette.banner, palette.css(motif_of(context.rules))
    mark = context.assets.shown(context.club.logo) if context.club.logo else None
    logo, ground = (mark.sizes[-1].address, ground_for(mark, banner)) if mark else (None, None)
    css = colours + "".join(_style(name) for name in _styles())
    font = _beside(context.assets.add("russo-one", ".woff", _web_font(context.store)))
    context.assets.add("russo-one-licence", ".txt", (DISPLAY.package / "LICENSE").read_bytes())
    face = f'@font-face{{font-family:"{DISPLAY.family}";src:url({font});font-display:swap}}\n'
    texts = {
        "site.css": face + css + plate_css(mark, banner) + _club_css(context),
        "site.js": script("site.js"),
        "table.js": script("table.js"),
    }
    urls = {name: f"assets/{name}?v={digest(text)[:10]}" for name, text in texts.items()}
    files = {f"assets/{name}": text.encode() for name, text in texts.items()}
    preview = _preview(context, logo, ground, banner, palette.accent) if context.settings.url else None
    return SiteLook(files, urls, colours, css, banner, logo, preview)


def _web_font(store: Store) -> bytes:
    key = digest(code_digest("site"), libraries_digest())
    return store.made("fonts", key, lambda: _as_woff(DISPLAY.data))


def _as_woff(data: bytes) -> bytes:
    """Compress a font, which halves it. Copying its tables unread spares importing their parsers."""
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    font, packed = SFNTReader(BytesIO(data)), BytesIO()
    writer = SFNTWriter(packed, font.numTables, font.sfntVersion, "woff")
    for tag in font.tables:
        writer[tag] = font[tag]
    writer.close()
    return packed.getvalue()


def _styles() -> list[str]:
    names = {path.stem for path in (TEMPLATES / "site" / "styles").glob("*.css")}
    return [*_FIRST, *sorted(names - {*_FIRST, *_LAST}), *_LAST]


def _style(name: str) -> str:
    """Read a style sheet, and strip its comments and needless spaces."""
    text = (TEMPLATES / "site" / "styles" / f"{name}.css").read_text("utf-8")
    text = " ".join(re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).split())
    for spaced in ("; ", ": ", ", ", "{ ", "} ", " {", " }"):
        text = text.replace(spaced, spaced.strip())
    return text.replace(";}", "}")


def _club_css(context: BuildContext) -> str:
    pieces = (each if isinstance(each, str) else _beside(context.assets.linked(each)) for each in context.club.css)
    return "".join(pieces)


def _beside(address: str) -> str:
    """Make an address relative to the style sheet's folder."""
    return address.removeprefix("assets/")


def _preview(context: BuildContext, logo: str | None, ground: str | None, banner: str, accent: str) -> str:
    """Draw the picture for link previews.

    It shows nothing that a result changes, since every page names it and would have to be rewritten.
    """
    now = CycleView(context.now)
    detail = f"{now.phase} · {long_date(now.date)}" if now.date else now.phase
    card = (context.settings.name, now.name, detail, banner, accent)
    striped = motif_of(context.rules) == "flood"

    def draw() -> bytes:
        from sumptide.render.pictures.link_preview import PreviewCard, draw_card

        return draw_card(PreviewCard(*card, striped, ground), bytes_of(context.assets.files[logo]) if logo else None)

    return context.assets.drawn("preview", [*card, str(striped), logo or ""], draw)
