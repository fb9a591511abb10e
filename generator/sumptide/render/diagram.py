"""A scenario's deployment diagram, to scale, as shapes for a template to draw."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import cycle
from typing import NamedTuple

from sumptide.model.diagram import Diagram, Feature
from sumptide.model.names import listed
from sumptide.views.phrases import decimal

SIDE = 300
"""The board's longer side, in the drawing's units."""
_POINT = 9.0
_ENDS = ("top", "bottom")

Box = tuple[float, float, float, float]


class Label(NamedTuple):
    x: float
    y: float
    text: str
    on_point: bool = False


class Measure(NamedTuple):
    """A line with its length written beside it."""

    x1: float
    y1: float
    x2: float
    y2: float
    text: str
    along: float = 0.5
    """How far along the line the text stands."""


class Shape(NamedTuple):
    feature: Feature
    area: str = ""
    """An SVG path, filled as the feature says."""
    dashes: str = ""
    """An SVG path, drawn as a broken line."""
    labels: tuple[Label, ...] = ()
    measures: tuple[Measure, ...] = ()


class Drawing(NamedTuple):
    width: float
    depth: float
    grid: str
    grid_step: int
    """The distance between the grid's lines, in inches."""
    shapes: list[Shape]
    size: str
    """The board's size in words: `36" × 36"`."""


def drawings(diagram: Diagram) -> list[Drawing]:
    """Draw the board, and then the largest one that will do, if the diagram names one."""
    larger = [_resized(diagram, diagram.up_to, diagram.up_to * diagram.depth / diagram.width)] if diagram.up_to else []
    return [drawing(each) for each in (diagram, *larger)]


def drawing(diagram: Diagram) -> Drawing:
    longest = float(max(diagram.width, diagram.depth))
    marked = any(each.shape == "points" and not (each.at or each.radius) for each in diagram.features.values())
    board = _Board(SIDE / longest, float(diagram.width), float(diagram.depth), centre_is_marked=marked)
    step = next(inches for inches in (6, 12, 120, 1200) if longest / inches <= 12)
    across = (f"M{n * board.scale:.1f} 0V{board.depth:.1f}" for n in range(step, math.ceil(diagram.width), step))
    down = (f"M0 {n * board.scale:.1f}H{board.width:.1f}" for n in range(step, math.ceil(diagram.depth), step))
    shapes = [board.shape(feature) for feature in diagram.features.values()]
    size = f'{decimal(diagram.width)}" × {decimal(diagram.depth)}"'
    return Drawing(round(board.width, 1), round(board.depth, 1), "".join((*across, *down)), step, shapes, size)


def for_gangs(diagram: Diagram, gangs: int) -> Diagram:
    """Fit a diagram to one game: make the board as large as its gangs need, and keep only their labels."""
    features = {key: _dealt(feature, gangs) for key, feature in diagram.features.items()}
    dealt = diagram.model_copy(update={"features": features})
    if diagram.per_gang is None:
        return dealt
    side = diagram.per_gang * gangs
    return _resized(dealt, side, side).model_copy(update={"caption": f"The least that {gangs} need."})


def _resized(diagram: Diagram, width: Fraction, depth: Fraction) -> Diagram:
    """Give a board another size. A feature at a set place moves in proportion."""
    ratios = width / diagram.width, depth / diagram.depth
    features = {
        key: each.model_copy(update={"at": tuple(n * ratio for n, ratio in zip(each.at, ratios, strict=False))})
        for key, each in diagram.features.items()
    }
    return diagram.model_copy(update={"features": features, "width": width, "depth": depth})


def _dealt(feature: Feature, gangs: int) -> Feature:
    if not (unused := feature.dealt[gangs:]):
        return feature
    labels = tuple("" if label in unused else label for label in feature.labels)
    text = f"{feature.text} This game uses {listed(feature.dealt[:gangs])}.".strip()
    return feature.model_copy(update={"labels": labels, "text": text})


def _rectangle(x: float, y: float, width: float, depth: float) -> str:
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{depth:.1f}h{-width:.1f}z"


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius:.1f} 0{arc} {-2 * radius:.1f} 0z"


def _arc(radius: float, x: float, y: float, *, clockwise: bool) -> str:
    return f"A{radius:.1f} {radius:.1f} 0 0 {int(clockwise)} {x:.1f} {y:.1f}"


def _signs(corner: str) -> tuple[int, int]:
    """Return the way from the board's centre to a corner, across and down."""
    return -1 if corner.endswith("left") else 1, -1 if corner.startswith("top") else 1


class _Board:
    def __init__(self, scale: float, width: float, depth: float, *, centre_is_marked: bool) -> None:
        self.scale, self.width, self.depth = scale, width * scale, depth * scale
        self._centre_is_marked = centre_is_marked
        # Circles are often one inside another, so each has its radius drawn in the next direction.
        self._directions = cycle(((1, 0), (0, 1), (0, -1)))

    def shape(self, feature: Feature) -> Shape:
        width, depth = self.width, self.depth
        size, radius = (float(length or 0) * self.scale for length in (feature.size, feature.radius))
        x, y = (float(each) * self.scale for each in feature.at) if feature.at else (width / 2, depth / 2)
        spots = [(x, y)]
        area = dashes = ""
        measures: list[Measure] = []
        match feature.shape:
            case "quadrants":
                dashes = f"M{width / 2:.1f} 0V{depth:.1f}M0 {depth / 2:.1f}H{width:.1f}"
                spots = [(width * across, depth * down) for down in (0.3, 0.7) for across in (0.3, 0.7)]
            case "edges":
                sizes = {side: size or self._half(side) - self._short(feature) for side in feature.sides}
                bands = [self._band(side, deep) for side, deep in sizes.items()]
                all_round = len(sizes) == 4
                area = self._frame(sizes["left"], sizes["top"]) if all_round else "".join(_rectangle(*b) for b in bands)
                spots = [(left + w / 2, top + d / 2) for left, top, w, d in bands]
                for side, deep in list(sizes.items())[:1]:
                    measures.append(self._inward(side, 0, deep, 0.22 if size else 0.12))
                    if not size:
                        measures.append(self._inward(side, deep, self._half(side), 0.78))
                        dashes = (
                            f"M0 {depth / 2:.1f}H{width:.1f}" if side in _ENDS else f"M{width / 2:.1f} 0V{depth:.1f}"
                        )
            case "margin":
                dashes = _rectangle(size, size, max(0, width - 2 * size), max(0, depth - 2 * size))
                measures.append(self._inward("left", 0, size, 0.5))
            case "area":
                other = float(feature.depth) * self.scale if feature.depth else size
                area = _rectangle(x - size / 2, y - other / 2, size, other)
            case "disc":
                area = _circle(x, y, radius or size / 2)
                measures += self._radius(x, y, radius)
                if self._centre_is_marked and not feature.at:
                    spots = [(x - 0.6 * (radius or size / 2), y)]
            case "outside":
                area = _rectangle(0, 0, width, depth) + _circle(x, y, radius)
                # The text stands toward the rim, clear of any smaller circle inside.
                measures += (each._replace(along=0.76) for each in self._radius(x, y, radius))
                spots = [(width * across, depth * down) for across, down in ((0.12, 0.12), (0.88, 0.88))]
            case "quarters":
                ways = list(map(_signs, feature.corners))
                area = "".join(self._quarter(*way, radius) for way in ways)
                spots = [(width * (0.5 + 0.32 * across), depth * (0.5 + 0.32 * down)) for across, down in ways]
                for across, _ in ways[:1] if radius else ():
                    measures.append(self._measure(width / 2, depth / 2, width / 2 + across * radius, depth / 2, radius))
            case "corners":
                tips = [(width * (a > 0), depth * (d > 0), a, d) for a, d in map(_signs, feature.corners)]
                area = "".join(
                    f"M{x:.1f} {y:.1f}h{-a * radius:.1f}{_arc(radius, x, y - d * radius, clockwise=a == d)}z"
                    for x, y, a, d in tips
                )
                spots = [(x - 0.4 * a * radius, y - 0.4 * d * radius) for x, y, a, d in tips]
                # The measure stands just clear of the zone, where the board has room for its number.
                for x, y, a, d in tips[:1]:
                    beside = x - a * (radius + _POINT)
                    measures.append(self._measure(beside, y, beside, y - d * radius, radius))
            case _:
                spots = list(self._points(feature.count, x, y, radius))
                area = "".join(_circle(*spot, _POINT) for spot in spots)
                if radius > 4 * _POINT:
                    dashes = _circle(x, y, radius)
                    measures.append(self._measure(x, y, x, y - radius + _POINT, radius))
        dark = feature.shape == "points" or feature.fill == "solid"
        labels = tuple(
            Label(round(a, 1), round(b, 1), text, dark)
            for (a, b), text in zip(spots, feature.labels, strict=False)
            if text
        )
        return Shape(feature, area, dashes, labels, tuple(measures))

    def _half(self, side: str) -> float:
        """Return the distance from an edge to the centre line."""
        return (self.depth if side in _ENDS else self.width) / 2

    def _short(self, feature: Feature) -> float:
        return float(feature.from_centre or 0) * self.scale

    def _quarter(self, across: int, down: int, radius: float) -> str:
        """Outline one quarter of the board, without the part that is within `radius` of the centre."""
        x, y = self.width / 2, self.depth / 2
        start, end = x + across * radius, y + down * radius
        cut = _arc(radius, start, y, clockwise=across != down) if radius else ""
        return f"M{start:.1f} {y:.1f}H{x + across * x:.1f}V{y + down * y:.1f}H{x:.1f}V{end:.1f}{cut}z"

    def _radius(self, x: float, y: float, radius: float) -> Iterator[Measure]:
        if radius > 4 * _POINT:
            across, down = next(self._directions)
            yield self._measure(x + across * _POINT, y + down * _POINT, x + across * radius, y + down * radius, radius)

    def _band(self, side: str, size: float) -> Box:
        if side in _ENDS:
            return 0, 0 if side == "top" else self.depth - size, self.width, size
        return 0 if side == "left" else self.width - size, 0, size, self.depth

    def _frame(self, across: float, down: float) -> str:
        inner = _rectangle(across, down, max(0, self.width - 2 * across), max(0, self.depth - 2 * down))
        return _rectangle(0, 0, self.width, self.depth) + inner

    def _inward(self, side: str, start: float, end: float, along: float) -> Measure:
        """Measure between two distances from an edge, at a share of the way along that edge."""
        near, far = (n if side in ("top", "left") else 2 * self._half(side) - n for n in (start, end))
        if side in _ENDS:
            return self._measure(self.width * along, near, self.width * along, far, end - start)
        return self._measure(near, self.depth * along, far, self.depth * along, end - start)

    def _measure(self, x1: float, y1: float, x2: float, y2: float, length: float) -> Measure:
        return Measure(round(x1, 1), round(y1, 1), round(x2, 1), round(y2, 1), f'{round(length / self.scale, 2):g}"')

    def _points(self, count: int, x: float, y: float, radius: float) -> Iterator[tuple[float, float]]:
        for n in range(count):
            if radius:
                turn = 2 * math.pi * n / count
                yield x + radius * math.sin(turn), y - radius * math.cos(turn)
            else:
                yield x + (n - (count - 1) / 2) * 2.4 * _POINT, y
