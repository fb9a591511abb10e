"""Working out the most room that a text can take, without laying it out. Lengths are in millimetres."""

import math
import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from sumptide.handouts.paper.fitting import MODIFIER
from sumptide.render.fonts import DISPLAY as DISPLAY
from sumptide.render.fonts import FACES, Face

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_BY_STYLE = {(face.family, face.weight, face.style): face for face in FACES}
REGULAR, BOLD = (_BY_STYLE["Fira Sans", weight, "normal"] for weight in (400, 700))
CONDENSED = _BY_STYLE["Fira Sans Condensed", 700, "normal"]

_POINT = 25.4 / 72
_EM = 1000
# Each letter is taken to be this much wider, to allow for kerning and italics.
_SLACK = 1.03
# A letter that may come from another font counts as this many ems. A label adds the second number to each letter.
_WIDEST, _TRACKING = 1.25, 0.04
_OURS = re.compile(r"[ -~À-ÿ–−‘’“”]")
_SPACE = re.compile(rf"[ \t\n]+(?!{MODIFIER})")


@cache
def _font(face: Face) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(face.path, _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _letter_ems(letter: str, face: Face) -> float:
    return _SLACK * _font(face).getlength(letter) / _EM if _OURS.match(letter) else _WIDEST


def ems(text: str, face: Face, tracking: float = 0) -> float:
    """Measure a text's width, in multiples of its size of type."""
    return sum(_letter_ems(letter, face) + tracking for letter in text)


def widest_word(text: str, size: float, face: Face = REGULAR) -> float:
    return max((ems(word, face) for word in _SPACE.split(text)), default=0) * size * _POINT


def height_of_words(
    lengths: Iterable[float], size: float, width: float, face: Face, leading: float = 1.25, tracking: float = 0
) -> float:
    """Measure the height of a paragraph whose words have these lengths in ems."""
    room, space = width / (size * _POINT), ems(" ", face, tracking)
    lines, used = 0, room
    for length in lengths:
        if used + space + length <= room:
            used += space + length
        elif length <= room:
            lines, used = lines + 1, length
        else:
            lines, used = lines + math.ceil(length / (room - _WIDEST)), room
    return lines * size * _POINT * leading


def height(
    text: str, size: float, width: float, face: Face = BOLD, leading: float = 1.25, tracking: float = 0
) -> float:
    """Measure a paragraph's height in type of `size` points."""
    lengths = (ems(word, face, tracking) for word in _SPACE.split(text) if word)
    return height_of_words(lengths, size, width, face, leading, tracking)


def label_height(text: str, width: float) -> float:
    return height(text.upper(), 8, width, CONDENSED, tracking=_TRACKING)
