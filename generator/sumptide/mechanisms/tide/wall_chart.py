"""The wall chart of a tide: a column for each stretch, and for each zone a tank of cells to fill in."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from sumptide.engine.records import Chapter
from sumptide.mechanisms.tide.schedule import Stretch

COLUMN = 60
"""A stretch's width in the drawing's units, however long it lasts, so that a short peak has room for its name."""
_COLUMNS = 12
_CELLS = 10
"""A stretch of more cycles than this is not divided into cells."""


class Tank(NamedTuple):
    """One zone's row of the chart, as SVG paths and the levels to write on them."""

    zone: str
    grid: str
    filled: str
    forecast: str
    outline: str
    levels: list[tuple[float, float, int]]
    """Each label's x, y and level."""


class Chart(NamedTuple):
    stretches: Sequence[Stretch]
    phases: list[tuple[str, int]]
    """Each phase's name, and how many stretches it spans."""
    stories: list[tuple[str, int]]
    """Each arc's name, and how many stretches it spans. This is empty if no arc has a name."""
    width: int
    height: float
    dividers: str
    tanks: list[Tank]
    now: int | None
    """The index of the stretch that holds the present cycle."""
    now_x: float


def charts(
    course: Sequence[Stretch],
    zones: Sequence[str],
    top: int,
    cycle: int = 0,
    now: int | None = None,
    chapters: Sequence[Chapter] = (),
) -> list[Chart]:
    """Draw a tide, on as many charts as it needs. `now` is the present stretch's index, or None for a blank chart."""
    pages = -(-len(course) // _COLUMNS)
    size = -(-len(course) // pages)
    done = [
        _fraction_done(each, cycle) if n == now else float(now is not None and n < now) for n, each in enumerate(course)
    ]
    return [
        _chart(
            course[first : first + size],
            done[first : first + size],
            zones,
            top,
            None if now is None else now - first,
            chapters,
        )
        for first in range(0, len(course), size)
    ]


def _fraction_done(stretch: Stretch, cycle: int) -> float:
    return (cycle - stretch.first + 1) / (stretch.last - stretch.first + 1)


def _chart(
    stretches: Sequence[Stretch],
    done: list[float],
    zones: Sequence[str],
    top: int,
    now: int | None,
    chapters: Sequence[Chapter],
) -> Chart:
    # The tanks share one page's height, whatever the number of columns.
    width = COLUMN * len(stretches)
    height = round(width * max(0.055, min(0.2, 0.41 / len(zones))), 1)
    step = height / top
    grid = "".join(f"M0 {n * step:.1f}H{width}" for n in range(1, top))
    for n, each in enumerate(stretches):
        cycles = each.last - each.first + 1
        cells = range(1, cycles) if cycles <= _CELLS else ()
        grid += "".join(f"M{(n + cell / cycles) * COLUMN:.1f} 0V{height}" for cell in cells)
    tanks = []
    for zone in zones:
        levels = [each.levels.get(zone, 0) for each in stretches]
        ys = [round(height - level * step, 1) for level in levels]
        columns = [(n * COLUMN, (n + past) * COLUMN, (n + 1) * COLUMN) for n, past in enumerate(done)]
        filled = "".join(f"M{a} {y}H{b:.1f}V{height}H{a}z" for (a, b, _), y in zip(columns, ys, strict=True) if b > a)
        ahead = "".join(f"M{c} {y}H{b:.1f}V{height}H{c}z" for (_, b, c), y in zip(columns, ys, strict=True) if c > b)
        outline = f"M0 {ys[0]}" + "".join(f"V{y}h{COLUMN}" for y in ys)
        inset = width / 70
        labels = [((n + 0.5) * COLUMN, min(max(y, inset), height - inset), levels[n]) for n, y in enumerate(ys)]
        tanks.append(Tank(zone, grid, filled, ahead, outline, labels))
    phases = _runs(each.phase for each in stretches)
    names = [_story(each, chapters) for each in stretches]
    stories = _runs(names) if any(names) else []
    dividers = "".join(f"M{n * COLUMN} 0V{height}" for n in range(1, len(stretches)))
    if now is None or not 0 <= now < len(stretches):
        return Chart(stretches, phases, stories, width, height, dividers, tanks, None, 0)
    return Chart(stretches, phases, stories, width, height, dividers, tanks, now, round((now + done[now]) * COLUMN, 1))


def _runs(names: Iterable[str]) -> list[tuple[str, int]]:
    """Count how many times in a row each name comes."""
    return [(name, len(list(run))) for name, run in groupby(names)]


def _story(stretch: Stretch, chapters: Sequence[Chapter]) -> str:
    begun = (each for each in reversed(chapters) if each.first <= stretch.first <= (each.last or stretch.first))
    return next((each.story.story for each in begun), "")
