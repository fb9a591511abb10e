"""A scenario's deployment diagram, to scale, as shapes for a template to draw."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sumptide.model.names import listed
from sumptide.model.scenario import Diagram, Feature

SIDE = 300
"""The board's longer side, in the drawing's units."""
_POINT = 9.0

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


class Shape(NamedTuple):
    feature: Feature
    area: str = ""
    """An SVG path, filled as the feature says."""
    dashes: str = ""
    """An SVG path, drawn as a broken line."""
    labels: tuple[Label, ...] = ()
    measure: Measure | None = None


class Drawing(NamedTuple):
    width: float
    depth: float
    grid: str
    grid_step: int
    """The distance between the grid's lines, in inches."""
    shapes: list[Shape]


def drawing(diagram: Diagram) -> Drawing:
    longest = float(max(diagram.width, diagram.depth))
    board = _Board(SIDE / longest, float(diagram.width), float(diagram.depth))
    step = next(inches for inches in (6, 12, 120, 1200) if longest / inches <= 12)
    across = (f"M{n * board.scale:.1f} 0V{board.depth:.1f}" for n in range(step, math.ceil(diagram.width), step))
    down = (f"M0 {n * board.scale:.1f}H{board.width:.1f}" for n in range(step, math.ceil(diagram.depth), step))
    shapes = [board.shape(feature) for feature in diagram.features.values()]
    return Drawing(round(board.width, 1), round(board.depth, 1), "".join((*across, *down)), step, shapes)


def for_gangs(diagram: Diagram, gangs: int) -> Diagram:
    """Fit a diagram to one game: make the board as large as its gangs need, and keep only their labels."""
    features = {key: _dealt(feature, gangs) for key, feature in diagram.features.items()}
    if diagram.per_gang is None:
        return diagram.model_copy(update={"features": features})
    side = diagram.per_gang * gangs
    # A feature at a set place moves in proportion to the board.
    for key, each in features.items():
        at = tuple(n * side / whole for n, whole in zip(each.at, (diagram.width, diagram.depth), strict=False))
        features[key] = each.model_copy(update={"at": at})
    caption = f"The least that {gangs} need."
    return diagram.model_copy(update={"features": features, "width": side, "depth": side, "caption": caption})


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


class _Board:
    def __init__(self, scale: float, width: float, depth: float) -> None:
        self.scale, self.width, self.depth = scale, width * scale, depth * scale

    def shape(self, feature: Feature) -> Shape:
        width, depth = self.width, self.depth
        size, radius = (float(length or 0) * self.scale for length in (feature.size, feature.radius))
        x, y = (float(each) * self.scale for each in feature.at) if feature.at else (width / 2, depth / 2)
        spots = [(x, y)]
        area = dashes = ""
        measure = None
        match feature.shape:
            case "quadrants":
                dashes = f"M{width / 2:.1f} 0V{depth:.1f}M0 {depth / 2:.1f}H{width:.1f}"
                spots = [(width * across, depth * down) for down in (0.3, 0.7) for across in (0.3, 0.7)]
            case "edges":
                bands = [self._band(side, size) for side in feature.sides]
                area = self._frame(size) if len(set(feature.sides)) == 4 else "".join(_rectangle(*b) for b in bands)
                spots = [(left + w / 2, top + d / 2) for left, top, w, d in bands]
                measure = next((self._inward(side, size, 0.22) for side in feature.sides), None)
            case "margin":
                dashes = _rectangle(size, size, max(0, width - 2 * size), max(0, depth - 2 * size))
                measure = self._inward("left", size, 0.5)
            case "area":
                other = float(feature.depth) * self.scale if feature.depth else size
                area = _rectangle(x - size / 2, y - other / 2, size, other)
            case "disc":
                area = _circle(x, y, radius or size / 2)
                measure = self._measure(x + _POINT, y, x + radius, y, radius) if radius > 4 * _POINT else None
            case _:
                spots = list(self._points(feature.count, x, y, radius))
                area = "".join(_circle(*spot, _POINT) for spot in spots)
                if radius > 4 * _POINT:
                    dashes, measure = _circle(x, y, radius), self._measure(x, y, x, y - radius + _POINT, radius)
        dark = feature.shape == "points" or feature.fill == "solid"
        labels = tuple(
            Label(round(a, 1), round(b, 1), text, dark)
            for (a, b), text in zip(spots, feature.labels, strict=False)
            if text
        )
        return Shape(feature, area, dashes, labels, measure)

    def _band(self, side: str, size: float) -> Box:
        if side in ("top", "bottom"):
            return 0, 0 if side == "top" else self.depth - size, self.width, size
        return 0 if side == "left" else self.width - size, 0, size, self.depth

    def _frame(self, size: float) -> str:
        inner = _rectangle(size, size, max(0, self.width - 2 * size), max(0, self.depth - 2 * size))
        return _rectangle(0, 0, self.width, self.depth) + inner

    def _inward(self, side: str, size: float, along: float) -> Measure:
        left, top, width, depth = self._band(side, size)
        if side in ("top", "bottom"):
            return self._measure(width * along, top, width * along, top + depth, size)
        return self._measure(left, depth * along, left + width, depth * along, size)

    def _measure(self, x1: float, y1: float, x2: float, y2: float, length: float) -> Measure:
        return Measure(round(x1, 1), round(y1, 1), round(x2, 1), round(y2, 1), f'{round(length / self.scale, 2):g}"')

    def _points(self, count: int, x: float, y: float, radius: float) -> Iterator[tuple[float, float]]:
        for n in range(count):
            if radius:
                turn = 2 * math.pi * n / count
                yield x + radius * math.sin(turn), y - radius * math.cos(turn)
            else:
                yield x + (n - (count - 1) / 2) * 2.4 * _POINT, y
