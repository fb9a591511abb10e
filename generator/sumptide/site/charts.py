"""Where the parts of each picture go, in percent, so that it fits any screen while its text keeps its size."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar
from zlib import crc32

from sumptide.engine.state import State
from sumptide.engine.tide_board import TideBoard

T = TypeVar("T")
# What a label needs, in percent of a phone's width.
_TICK_ROOM = 8.5
_NUMBER_ROOM = 4.5
_LETTER_ROOM = 2.2


class Bar(NamedTuple):
    x: float
    width: float
    value: int
    label: bool


class Label(NamedTuple):
    x: float
    text: str
    width: float = 0


def _bars(runs: Iterable[tuple[float, float, int]]) -> list[Bar]:
    """Neighbours of one value become one bar."""
    bars = []
    for value, same in groupby(runs, key=lambda run: run[2]):
        run = list(same)
        left, width = run[0][0], run[-1][1] - run[0][0]
        bars.append(Bar(round(left, 2), round(width, 2), value, width >= _NUMBER_ROOM))
    return bars


def _ticks(cycles: Iterable[int], x_of: Callable[[int], float]) -> list[Label]:
    ticks: list[Label] = []
    for cycle in cycles:
        x, room = x_of(cycle), _TICK_ROOM * max(1, len(str(cycle)) / 2.5)
        if x <= 100 - room * 0.7 and (not ticks or x - ticks[-1].x >= room):
            ticks.append(Label(round(x, 2), str(cycle)))
    return ticks


class TideChart(NamedTuple):
    rows: dict[str, list[Bar]]
    """By zone."""
    phases: list[Label]
    ticks: list[Label]
    today: float
    climax: float | None


def tide_chart(board: TideBoard) -> TideChart:
    course = board.course
    first, length = course[0].first, course[-1].last + 1 - course[0].first

    def x_of(cycle: float) -> float:
        return (cycle - first) * 100 / length

    # A climax falls in the middle of its cycle.
    edges = [0.0, *(x_of(each.last + (0.5 if each.climax else 1)) for each in course)]
    spans = list(zip(edges, edges[1:], course, strict=False))
    rows = {zone: _bars((a, b, each.levels.get(zone, 0)) for a, b, each in spans) for zone in board.zones}
    phases = []
    for phase, same in groupby(spans, key=lambda span: span[2].phase):
        run = list(same)
        left, width = run[0][0], run[-1][1] - run[0][0]
        phases.append(Label(round(left, 2), phase if width >= len(phase) * _LETTER_ROOM else "", round(width, 2)))
    climax = next((round(right, 2) for _, right, each in spans if each.climax), None)
    ticks = _ticks((each.first for each in course), x_of)
    return TideChart(rows, phases, ticks, round(x_of(board.cycle + 0.5), 2), climax)


class ScoreChart(NamedTuple):
    bars: list[Bar]
    top: int
    ticks: list[Label]


def score_chart(states: Sequence[State], gang: str, measure: str) -> ScoreChart:
    width, first = 100 / len(states), states[0].cycle
    bars = _bars((n * width, (n + 1) * width, state.score(gang, measure)) for n, state in enumerate(states))
    step = next(
        step for step in (1, 2, 5, 10, 25, 50, 100, 250, 500, 2000) if step * width >= _TICK_ROOM or step == 2000
    )
    cycles = range(first + -first % step, states[-1].cycle + 1, step)
    return ScoreChart(bars, max(1, *(bar.value for bar in bars)), _ticks(cycles, lambda n: (n - first) * width))


def side_by_side(things: Sequence[T], start: float, end: float) -> list[tuple[T, float, float]]:
    """Each with its left edge and its width."""
    width = (end - start) / max(len(things), 5)
    left = start + (end - start - width * len(things)) / 2
    return [(thing, round(left + n * width, 2), round(width, 2)) for n, thing in enumerate(things)]


def variety(name: str, kinds: int) -> int:
    """A territory keeps its silhouette from build to build."""
    return crc32(name.encode()) % kinds


def monogram(name: str) -> str:
    words = [word for word in name.removeprefix("The ").split() if not word[0].islower()] or [name]
    return (words[0][0] + words[1][0] if len(words) > 1 else words[0][:2]).upper()
