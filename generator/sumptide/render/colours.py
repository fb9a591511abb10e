"""Keeping a club's colours apart from each other, and legible on any background."""

import math
from collections import Counter
from collections.abc import Mapping

BLACK, WHITE = "#000000", "#ffffff"
GROUNDS = {"light": "#faf7ee", "dark": "#14181a"}
"""The colours that go behind a see-through picture which needs one."""

# The least contrast for each use, as WCAG 2 measures it.
TEXT, SHAPE, TINT = 5.0, 3.0, 1.4
# Gangs that name no colour get these. They differ in lightness as well as in hue.
_COLOURS = (
    "#d1495b",
    "#2f7fc1",
    "#e0a100",
    "#3a9a5c",
    "#9a5fc4",
    "#e07b39",
    "#1fa5a5",
    "#d46fae",
    "#7d8b2a",
    "#8c6b4f",
)
# Two colours look alike on a map if their red, green and blue are closer than this.
_ALIKE = 65


def gang_colours(chosen: Mapping[str, str | None]) -> dict[str, str]:
    """Give each gang its own colour or else the one for its place, unless that looks like another gang's."""
    own = [_channels(each) for each in chosen.values() if each]
    taken = {each for each in _COLOURS if any(math.dist(_channels(each), other) < _ALIKE for other in own)}
    colours, uses = {}, Counter[str]()
    for n, (gang, colour) in enumerate(chosen.items()):
        usual = _COLOURS[n % len(_COLOURS)]
        colours[gang] = colour or min((usual, *reversed(_COLOURS)), key=lambda each: (each in taken, uses[each]))
        uses[colours[gang]] += 1
    return colours


def contrast(one: str, other: str) -> float:
    low, high = sorted((_luminance(one), _luminance(other)))
    return (high + 0.05) / (low + 0.05)


def text_on(background: str) -> str:
    return max((BLACK, WHITE), key=lambda text: contrast(text, background))


def legible(colour: str, background: str, least: float = TEXT) -> str:
    """Move a colour toward black or white until it has the `least` contrast with its background."""
    end = text_on(background)
    shades = (mixed(colour, end, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, background) >= least), end)


def mixed(colour: str, other: str, amount: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _luminance(colour: str) -> float:
    parts = (n / 255 for n in _channels(colour))
    red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
