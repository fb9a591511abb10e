"""The geometry of the site's charts and maps.

Positions across are in percent, so that a picture fits any screen while its text keeps its size.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import count, groupby
from typing import NamedTuple, TypeVar
from zlib import crc32

from sumptide.views.history import Series

T = TypeVar("T")
# The room that a label needs, in percent of a phone's width.
_TICK_ROOM = 8.5
_NUMBER_ROOM = 4.5


class Bar(NamedTuple):
    """One bar of a chart. `x` and `width` are in percent, and `y` and `height` in pixels."""

    x: float
    width: float
    y: float
    height: float
    value: int
    label: bool
    """Whether the bar is wide enough to show its value."""

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 2)


class ChartLabel(NamedTuple):
    x: float
    text: str
    width: float = 0


def bars(runs: Iterable[tuple[float, float, int]], base: int, unit: float) -> list[Bar]:
    """Make bars from runs of (left, right, value), joining neighbours that have the same value.

    The bars stand on `base`, and are `unit` pixels high for each 1 of their value.
    """
    made = []
    for value, same in groupby(runs, key=lambda run: run[2]):
        run, height = list(same), round(max(0, value) * unit, 1)
        left, width = run[0][0], run[-1][1] - run[0][0]
        fits = width >= _NUMBER_ROOM * max(1, len(str(value)) / 1.6)
        made.append(Bar(round(left, 2), round(width, 2), round(base - height, 1), height, value, fits))
    return made


def ticks(cycles: Iterable[int], x_of: Callable[[int], float]) -> list[ChartLabel]:
    """Label as many of these cycles as fit along the axis without touching."""
    made: list[ChartLabel] = []
    for cycle in cycles:
        x, room = x_of(cycle), _TICK_ROOM * max(1, len(str(cycle)) / 2.5)
        if x <= 100 - room * 0.7 and (not made or x - made[-1].x >= room):
            made.append(ChartLabel(round(x, 2), str(cycle)))
    return made


def _even_ticks(first: int, last: int) -> list[ChartLabel]:
    width = 100 / (last + 1 - first)
    step = next((step for step in (1, 2, 5, 10, 25, 50, 100, 250, 500) if step * width >= _TICK_ROOM), 2000)
    return ticks(range(first + -first % step, last + 1, step), lambda cycle: (cycle - first) * width)


class BarChart(NamedTuple):
    bars: list[Bar]
    top: int | None
    """The highest value, unless a bar is labelled with it."""
    ticks: list[ChartLabel]


def bar_chart(series: Series) -> BarChart:
    width, top = 100 / len(series.values), max(1, *series.values)
    made = bars(((n * width, (n + 1) * width, value) for n, value in enumerate(series.values)), 90, 70 / top)
    labelled = any(bar.label and bar.value == top for bar in made)
    return BarChart(made, None if labelled else top, _even_ticks(series.first, series.first + len(series.values) - 1))


class LineChart(NamedTuple):
    paths: dict[str, str]
    """Each line as an SVG path, by its name."""
    guides: list[tuple[float, int]]
    """The horizontal lines, each as its `y` and its value."""
    ticks: list[ChartLabel]


def line_chart(lines: Sequence[Series], last: int) -> LineChart:
    first = min(each.first for each in lines)
    low, high = (pick(value for each in lines for value in each.values) for pick in (min, max))
    step = next(n * 10**power for power in count() for n in (1, 2, 5) if (high - low) / (n * 10**power) <= 4)
    low, high = low // step * step, max(-(-high // step), low // step + 1) * step

    def y_of(value: int) -> float:
        return float(round(186 - 170 * (value - low) / (high - low), 1))

    def path(series: Series) -> str:
        values = series.values
        turns = (n for n, value in enumerate(values) if values[max(0, n - 1) : n + 2] != [value] * 3)
        points = [f"{(series.first + n + 0.5 - first) * 100 / (last + 1 - first):.2f} {y_of(values[n])}" for n in turns]
        return f"M{'L'.join(points)}h.01"

    guides = [(y_of(value), value) for value in range(low, high + 1, step)]
    return LineChart({each.name: path(each) for each in lines}, guides, _even_ticks(first, last))


def percent(value: int, most: int) -> float:
    return round(max(0, min(100, 100 * value / (most or 1))), 1)


def side_by_side(things: Sequence[T], start: float, end: float) -> list[tuple[T, float, float]]:
    """Lay things out in a centred row between `start` and `end`. Return each with its left edge and its width."""
    width = (end - start) / max(len(things), 5)
    left = start + (end - start - width * len(things)) / 2
    return [(thing, round(left + n * width, 2), round(width, 2)) for n, thing in enumerate(things)]


def variety(name: str, kinds: int) -> int:
    """Pick one of `kinds` silhouettes by name, so that a territory keeps its own from build to build."""
    return crc32(name.encode()) % kinds
