"""The site's colours and trim as CSS variables, from the pack's `look` and the club's `theme`."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

from markupsafe import Markup

from sumptide.model.campaign import Theme
from sumptide.model.look import Look
from sumptide.render.colours import BLACK, SHAPE, TINT, WHITE, legible, mixed, text_on
from sumptide.render.templates import environment

# A pack's dark and pale colours get at least these contrasts, so that the shades mixed from them stay legible.
_DARK, _PALE = 15, 17
_GREY = "#16191b"

Colours = dict[str, str]


class Palette(NamedTuple):
    dark: str
    pale: str
    heading: str
    accent: str
    water: str
    banner: str

    @classmethod
    def of(cls, pack: Look, theme: Theme) -> "Palette":
        dark, pale = legible(pack.dark, WHITE, _DARK), legible(pack.pale, BLACK, _PALE)
        accent, water = theme.accent or pack.accent, theme.water or pack.water
        return cls(dark, pale, theme.accent or pack.heading, accent, water, theme.banner or dark)

    def css(self, motif: str) -> str:
        banner = {f"banner-{name}": colour for name, colour in self._fills(self.banner).items()}
        banner |= {"banner": self.banner, "on-banner": text_on(self.banner)}
        banner["banner-link"] = legible(self.accent, self.banner)
        deep = self._deep()
        fixed = _declare(banner | deep | _ornaments(motif, deep["deep-0"]))
        light, dark = self._theme(self._light(), self.heading), self._theme(self._night(), self.accent)
        return (
            f":root{{{fixed};color-scheme:light;{light}}}\n"
            f"@media screen{{:root[data-theme=dark]{{color-scheme:dark;{dark}}}}}\n"
            "@media screen and (prefers-color-scheme:dark)"
            f"{{:root:not([data-theme=light]){{color-scheme:dark;{dark}}}}}\n"
            f".section,.journey,.deck,.shaft{{{_declare(self._fills(deep['deep-1']))}}}\n"
        )

    def _light(self) -> Colours:
        # Some of the heading's colour keeps the shades of the pale one from turning grey.
        shade = mixed(self.dark, self.heading, 0.2)
        page, sunk, line = (mixed(self.pale, shade, amount) for amount in (0.025, 0.085, 0.23))
        soft = legible(mixed(self.dark, self.pale, 0.28), sunk)
        panel = mixed(self.pale, WHITE, 0.62)
        return {"page": page, "panel": panel, "sunk": sunk, "line": line, "ink": self.dark, "soft": soft}

    def _night(self) -> Colours:
        deep = self._deep()
        shades = {"page": "deep-0", "panel": "deep-1", "sunk": "deep-2", "line": "deep-4"}
        return {name: deep[shade] for name, shade in (shades | {"ink": "on-deep", "soft": "deep-soft"}).items()}

    def _deep(self) -> Colours:
        """Mix the shades of the pictures that are dark in both themes, from the darkest up."""
        base = mixed(self.dark, _GREY, 0.35)
        lighter = mixed(mixed(base, WHITE, 0.75), self.water, 0.12)
        shades = [mixed(base, BLACK, 0.33), *(mixed(base, lighter, amount) for amount in (0.02, 0.08, 0.13, 0.23))]
        return {
            **{f"deep-{n}": shade for n, shade in enumerate(shades)},
            "on-deep": self.pale,
            "deep-soft": legible(mixed(self.pale, base, 0.3), shades[3]),
        }

    def _theme(self, shades: Colours, link: str) -> str:
        inks = {"link": legible(link, shades["sunk"]), "water-ink": legible(self.water, shades["sunk"])}
        return _declare(shades | inks | self._fills(shades["panel"]))

    def _fills(self, ground: str) -> Colours:
        """Adjust the accent and the water so that shapes filled with them show on this background.

        On a light background a colour shows by its hue, as amber does. On a dark one it must be bright.
        """
        least = TINT if text_on(ground) == BLACK else SHAPE
        accent, water = legible(self.accent, ground, least), legible(self.water, ground, least)
        return {"accent": accent, "on-accent": text_on(accent), "water": water, "on-water": text_on(water)}


def _ornaments(motif: str, colour: str) -> dict[str, str]:
    """Draw the banner's trim, the rule beside a heading and the front page's horizon, with the paper's own macros."""
    given = {"look": SimpleNamespace(motif=motif), "ink": SimpleNamespace(soot=colour)}
    art: Any = environment({}).get_template("print/art.html").make_module(given)
    if motif == "plain":
        trim, rule = "none", "linear-gradient(#000 0 0) 0 50%/100% 2px no-repeat"
    elif motif == "flood":
        stripes = "repeating-linear-gradient(-55deg,#0000 0 {0}px,{1} 0 {2}px)"
        trim, rule = stripes.format(12, colour, 24), stripes.format(5, colour, 10)
    else:
        trim, rule = str(art.trim()).strip().replace("no-repeat", "repeat-x"), "var(--trim)"
    horizon = art.drawn("0 0 168 22", Markup('<path d="{}"/>').format(art.horizon(6)))
    return {"trim": trim, "rule": rule, "horizon": str(horizon).strip()}


def _declare(values: Mapping[str, str]) -> str:
    return ";".join(f"--{name}:{value}" for name, value in values.items())
