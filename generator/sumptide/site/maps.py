"""What the site's maps need worked out: each place's number, each gang's initials, and where pins and labels go."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from sumptide.render.context import BuildContext
from sumptide.render.pins import Point, place_numbers, spread

# These pixels go with places.css. Each pair is the least width of the map, and the size of a pin on it.
_NARROW, _WIDE = (320, 28), (896, 34)
_LETTER, _LABEL_HEIGHT = 7.4, 18
# A map with more pins than this shows a name only for the pin that is pointed at.
_MOST_LABELS = 30
# A hexagon holds this many lines of this many letters, in type that can still be read.
_CELL_LINES, _CELL_LETTERS = 3, 13

Box = tuple[float, float, float, float]
"""The left, top, right and bottom."""


class Pin(NamedTuple):
    """Where a pin stands on the club's map, in per cent across and down."""

    place: Point
    """Where the place lies. The pin is elsewhere if that is at the edge, or close to another pin."""
    narrow: Point
    wide: Point
    label: str
    above: bool
    """Whether its label stands above it."""
    labelled: bool
    """Whether a wide map has room to show its label all the time."""


class CellName(NamedTuple):
    text: str
    letters: int
    """How many letters its longest line has."""


class Maps:
    """Templates call this `maps`."""

    def __init__(self, context: BuildContext) -> None:
        self._context = context
        self._pins: dict[tuple[tuple[str, str], ...], list[Pin]] = {}
        self.numbers = place_numbers(context.campaign)

    @cached_property
    def initials(self) -> dict[str, str]:
        """Each gang's mark. Of two gangs with the same initials, the later one in the file gets another mark."""
        usual = {key: next(_marks(key)) for key in self._context.campaign.gangs}
        marks: dict[str, str] = {}
        for key, own in usual.items():
            taken = {*marks.values(), *usual.values()}
            marks[key] = own if own not in marks.values() else next(each for each in _marks(key) if each not in taken)
        return marks

    def pins(self, keys: Iterable[str], levels: Iterable[int | None]) -> list[Pin]:
        """Place the pins of these territories, whose labels give their levels. Most cycles' maps have the same pins."""
        labels = ((key, key if level is None else f"{key} · {level}") for key, level in zip(keys, levels, strict=True))
        if (asked := tuple(labels)) not in self._pins:
            assert self._context.map
            size, territories = self._context.map.sizes[0], self._context.campaign.territories
            places = [(float(across), float(down)) for across, down in (territories[key].pin for key, _ in asked)]
            self._pins[asked] = _pins(places, [label for _, label in asked], (size.height or 1) / (size.width or 1))
        return self._pins[asked]

    @staticmethod
    def cell_name(name: str) -> CellName:
        """Fit a name to a hexagon. One that would need tiny type is cut short."""
        # A line can break after a hyphen as well as at a space.
        for letters in range(max(map(len, name.replace("-", "- ").split())), _CELL_LETTERS + 1):
            if len(textwrap.wrap(name, letters)) <= _CELL_LINES:
                return CellName(name, letters)
        words = (word if len(word) <= _CELL_LETTERS else f"{word[: _CELL_LETTERS - 2]}…" for word in name.split())
        lines = textwrap.wrap(" ".join(words), _CELL_LETTERS, max_lines=_CELL_LINES, placeholder="…")
        return CellName(" ".join(lines), _CELL_LETTERS)


def _marks(name: str) -> Iterator[str]:
    """Offer short marks for a gang's name, best first and without end."""
    words = [word for word in name.removeprefix("The ").split() if not word[0].islower()] or [name]
    first, second = (words[0], words[1]) if len(words) > 1 else (words[0], words[0][1:])
    mark = (first[0] + second[:1]).upper()
    yield mark
    if len(words) > 1:
        yield first[:2].capitalize() + second[0].upper()
    yield from (mark + letter.lower() for letter in second[1:] if letter.isalpha())
    yield from (f"{mark}{n}" for n in count(2))


def _pins(places: Sequence[Point], labels: Sequence[str], tallness: float) -> list[Pin]:
    def placed(width: float, size: float) -> list[Point]:
        height = width * tallness
        return spread([(x * width / 100, y * height / 100) for x, y in places], width, height, size)

    def per_cent(point: Point, width: float) -> Point:
        return round(100 * point[0] / width, 1), round(100 * point[1] / width / tallness, 1)

    narrow, wide = placed(*_NARROW), placed(*_WIDE)
    sides = _label_sides(wide, labels, _WIDE[0] * tallness) if len(places) <= _MOST_LABELS else [None] * len(places)
    on_narrow, on_wide = [per_cent(each, _NARROW[0]) for each in narrow], [per_cent(each, _WIDE[0]) for each in wide]
    return [
        Pin(place, a, b, label, above=place[1] > 50 if side is None else side, labelled=side is not None)
        for place, a, b, label, side in zip(places, on_narrow, on_wide, labels, sides, strict=True)
    ]


def _label_sides(pins: Sequence[Point], labels: Sequence[str], height: float) -> list[bool | None]:
    """Put each label under its pin (False) or above it (True), clear of all else. None means that it has no room."""
    width, half = _WIDE[0], _WIDE[1] / 2
    taken: list[Box] = [(x - half, y - half, x + half, y + half) for x, y in pins]
    sides: list[bool | None] = []
    for (x, y), label in zip(pins, labels, strict=True):
        length = _LETTER * (1 + sum(1 if letter.isascii() and letter not in "MW" else 1.6 for letter in label))
        left = max(0, min(x - length / 2, width - length))
        tops = {False: y + half, True: y - half - _LABEL_HEIGHT}
        boxes = {above: (left, top, left + length, top + _LABEL_HEIGHT) for above, top in tops.items()}
        inside = (above for above, box in boxes.items() if box[1] >= 0 and box[2] <= width and box[3] <= height)
        sides.append(side := next((up for up in inside if not any(_overlap(boxes[up], e) for e in taken)), None))
        taken += [] if side is None else [boxes[side]]
    return sides


def _overlap(one: Box, other: Box) -> bool:
    """Say whether two boxes overlap. Boxes that only touch do not."""
    return min(one[2] - other[0], other[2] - one[0], one[3] - other[1], other[3] - one[1]) > 0.01
