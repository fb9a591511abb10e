"""The style sheet, scripts and font, in the club's colours."""

from collections.abc import Mapping
from importlib.resources import files
from typing import NamedTuple

from sumptide.render.kit import Kit
from sumptide.render.templates import TEMPLATES
from sumptide.writing.digest import digest

_STYLES = ("base", "frame", "parts", "pictures", "table", "print")
_BLACK, _WHITE = "#000000", "#ffffff"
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


class Look(NamedTuple):
    files: dict[str, bytes]
    urls: dict[str, str]
    """Each file's address with its version, by its name."""
    css: str
    """Without the font and the club's own, for a page that must stand alone."""
    banner: str


def look(kit: Kit) -> Look:
    theme = kit.settings.theme
    accent, water, banner = theme.accent or _ACCENT, theme.water or _WATER, theme.banner or _BANNER
    fixed = {
        "accent": accent,
        "on-accent": _text_on(accent),
        "water": water,
        "on-water": _text_on(water),
        "banner": banner,
        "on-banner": _text_on(banner),
    }
    light, dark = (_variables(shades, accent, water) for shades in (_LIGHT, _DARK))
    css = (
        f":root{{{_declare(fixed)};color-scheme:light;{light}}}\n"
        f"@media screen{{:root[data-theme=dark]{{color-scheme:dark;{dark}}}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{:root:not([data-theme=light]){{color-scheme:dark;{dark}}}}}\n"
    ) + "".join(_source(f"styles/{name}.css") for name in _STYLES)
    face = (files("fontpkg_russo_one") / "files" / "RussoOne-Regular.ttf").read_bytes()
    font = kit.links.assets.add("russo-one", ".ttf", face).removeprefix("assets/")
    texts = {
        "site.css": f'@font-face{{font-family:"Russo One";src:url({font});font-display:swap}}\n{css}{kit.club_css}',
        "site.js": _source("scripts/site.js") + _source("scripts/search.js"),
        "table.js": _source("scripts/entry.js") + _source("scripts/table.js"),
    }
    urls = {name: f"assets/{name}?v={digest(text)[:10]}" for name, text in texts.items()}
    return Look({f"assets/{name}": text.encode() for name, text in texts.items()}, urls, css, banner)


def _source(name: str) -> str:
    return (TEMPLATES / "site" / name).read_text("utf-8")


def _declare(colours: Mapping[str, str]) -> str:
    return ";".join(f"--{name}:{colour}" for name, colour in colours.items())


def _variables(shades: Mapping[str, str], accent: str, water: str) -> str:
    return _declare(
        {**shades, "link": _readable(accent, shades["sunk"]), "water-ink": _readable(water, shades["sunk"])}
    )


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _contrast(one: str, other: str) -> float:
    """As WCAG 2 defines it."""

    def luminance(colour: str) -> float:
        parts = (n / 255 for n in _channels(colour))
        red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in parts)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


def _text_on(background: str) -> str:
    return max((_BLACK, _WHITE), key=lambda text: _contrast(text, background))


def _readable(colour: str, background: str) -> str:
    """Whatever colour a club picks, text in it is moved toward black or white until it can be read."""
    pairs = list(zip(_channels(colour), _channels(_text_on(background)), strict=True))
    shades = ("#" + bytes(round(a + (b - a) * step / 20) for a, b in pairs).hex() for step in range(21))
    return next(shade for shade in shades if _contrast(shade, background) >= 5)
