"""The site's style sheet, scripts and font, in the club's colours."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sumptide.model.dates import long_date
from sumptide.render.colours import BLACK, SHAPE, TINT, legible, text_on
from sumptide.render.context import BuildContext
from sumptide.render.fonts import DISPLAY
from sumptide.render.pictures.logo import ground_for, plate_css
from sumptide.render.templates import TEMPLATES
from sumptide.site.scripts import script
from sumptide.views.cycle import CycleView
from sumptide.writing.content import bytes_of
from sumptide.writing.digest import digest

# The other style sheets come between these, in the order of their names.
_FIRST, _LAST = ("base", "frame", "parts"), ("print",)
_LIGHT = {
    "page": "#ece7da",
    "panel": "#faf7ee",
    "sunk": "#e2dccb",
    "line": "#c4bca6",
    "ink": "#1b1f20",
    "soft": "#52544e",
}
_DARK = {
    "page": "#111416",
    "panel": "#1a1f21",
    "sunk": "#242b2e",
    "line": "#394246",
    "ink": "#ece7d8",
    "soft": "#a9aea7",
}
_ACCENT, _WATER, _BANNER = "#f2b01e", "#8fbf26", "#14181a"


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
    theme = context.settings.theme
    accent, water, banner = theme.accent or _ACCENT, theme.water or _WATER, theme.banner or _BANNER
    mark = context.assets.shown(context.club.logo) if context.club.logo else None
    logo, ground = (mark.sizes[-1].address, ground_for(mark, banner)) if mark else (None, None)
    fixed = {"banner": banner, "on-banner": text_on(banner)}
    fixed |= {f"banner-{name}": colour for name, colour in _fills(accent, water, banner).items()}
    light, dark = _variables(_LIGHT, accent, water), _variables(_DARK, accent, water)
    colours = (
        f":root{{{_declare(fixed)};color-scheme:light;{light}}}\n"
        f"@media screen{{:root[data-theme=dark]{{color-scheme:dark;{dark}}}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{:root:not([data-theme=light]){{color-scheme:dark;{dark}}}}}\n"
        # These pictures are dark in both themes.
        f".section,.journey,.deck,.shaft{{{_declare(_fills(accent, water, _DARK['panel']))}}}\n"
    )
    css = colours + "".join(_style(name) for name in _styles())
    font = _beside(context.assets.add("russo-one", ".ttf", DISPLAY.data))
    context.assets.add("russo-one-licence", ".txt", (DISPLAY.package / "LICENSE").read_bytes())
    face = f'@font-face{{font-family:"{DISPLAY.family}";src:url({font});font-display:swap}}\n'
    texts = {
        "site.css": face + css + plate_css(mark, banner) + _club_css(context),
        "site.js": script("site.js"),
        "table.js": script("table.js"),
    }
    urls = {name: f"assets/{name}?v={digest(text)[:10]}" for name, text in texts.items()}
    files = {f"assets/{name}": text.encode() for name, text in texts.items()}
    preview = _preview(context, logo, ground, banner, accent) if context.settings.url else None
    return SiteLook(files, urls, colours, css, banner, logo, preview)


def _styles() -> list[str]:
    names = {path.stem for path in (TEMPLATES / "site" / "styles").glob("*.css")}
    return [*_FIRST, *sorted(names - {*_FIRST, *_LAST}), *_LAST]


def _style(name: str) -> str:
    """Read a style sheet, and strip its comments and needless spaces."""
    text = (TEMPLATES / "site" / "styles" / f"{name}.css").read_text("utf-8")
    return re.sub(r"/\*.*?\*/\s*|;?\s+(?=[{}])|(?<=[{};:,])\s+", "", text, flags=re.DOTALL)


def _declare(colours: Mapping[str, str]) -> str:
    return ";".join(f"--{name}:{colour}" for name, colour in colours.items())


def _variables(shades: Mapping[str, str], accent: str, water: str) -> str:
    ground = shades["sunk"]
    inks = {"link": legible(accent, ground), "water-ink": legible(water, ground)}
    return _declare({**shades, **inks, **_fills(accent, water, shades["panel"])})


def _fills(accent: str, water: str, ground: str) -> dict[str, str]:
    """Adjust the two theme colours so that shapes filled with them show on this background.

    On a light background a colour shows by its hue, as our own amber does. On a dark one it must be bright.
    """
    least = TINT if text_on(ground) == BLACK else SHAPE
    accent, water = legible(accent, ground, least), legible(water, ground, least)
    return {"accent": accent, "on-accent": text_on(accent), "water": water, "on-water": text_on(water)}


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
    striped = context.rules.art != "plain"

    def draw() -> bytes:
        from sumptide.render.pictures.link_preview import PreviewCard, draw_card

        return draw_card(PreviewCard(*card, striped, ground), bytes_of(context.assets.files[logo]) if logo else None)

    return context.assets.drawn("preview", [*card, str(striped), logo or ""], draw)
