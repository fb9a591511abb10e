"""The zones' pages, and the geometry of the tide's two pictures."""

from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from sumptide.mechanisms.tide.history import histories, series
from sumptide.mechanisms.tide.view import View
from sumptide.site.charts import Bar, ChartLabel, bars, ticks
from sumptide.site.page import Pages, Web, WebPage

# The room that one letter needs, in percent of a phone's width.
_LETTER_ROOM = 2.2


def menu(web: Web, own: View) -> list[tuple[str, str]]:
    return list(web.sitemap.places["zone"].items())


def pages(web: Web, own: View) -> Pages:
    cycles, word = web.history.cycles, web.words.zone
    happenings = cache(partial(histories, cycles))

    def listing(address: str) -> WebPage:
        return WebPage(address, word.s.cap, web.macro("mechanisms/tide/site.html", "list")(own), web.now.name)

    def zone(name: str, address: str) -> WebPage:
        body = web.macro("mechanisms/tide/site.html", "zone")(
            own, own.zones[name], happenings()[name], series(cycles, name)
        )
        return WebPage(address, name, body, f"{word.cap} · {web.now.name}")

    zones = {address: partial(zone, name) for name, address in web.sitemap.places["zone"].items()}
    return {web.sitemap.place_lists["zone"]: listing, **zones}


def depth(level: int, top: int) -> float:
    """Return the water's depth in the cross-section, in percent of a storey's height."""
    return round(74 * level / top, 1)


def surface(level: int, top: int) -> float:
    """Return how far down a storey the water's surface lies, in percent."""
    return round(86 - depth(level, top), 1)


class ZoneRow(NamedTuple):
    name: str
    base: int
    bars: list[Bar]


class CourseChart(NamedTuple):
    """The chart of each zone's level through one tide. Positions across are in percent, and heights in pixels."""

    rows: list[ZoneRow]
    phases: list[ChartLabel]
    chapters: list[ChartLabel]
    """A numbered label for each chapter. A list under the chart gives their names."""
    ticks: list[ChartLabel]
    today: float
    ahead: float
    """The width of the forecast, to the right of today."""
    climax: float | None
    foot: int
    height: int


def chart(own: View) -> CourseChart:
    course = own.course
    first, length = course[0].first, course[-1].last + 1 - course[0].first

    def x_of(cycle: float) -> float:
        return (cycle - first) * 100 / length

    def label(left: float, right: float, text: str) -> ChartLabel:
        return ChartLabel(
            round(left, 2), text if right - left >= len(text) * _LETTER_ROOM else "", round(right - left, 2)
        )

    # A climax falls in the middle of its cycle.
    edges = [0.0, *(x_of(each.last + (0.5 if each.climax else 1)) for each in course)]
    spans = list(zip(edges, edges[1:], course, strict=False))
    rows = []
    for n, (name, zone) in enumerate(own.rules.zones.items(), 1):
        runs = ((left, right, each.levels.get(name, 0)) for left, right, each in spans)
        rows.append(ZoneRow(zone.short, 20 + 66 * n, bars(runs, 20 + 66 * n, 44 / own.top_level)))
    stages = (list(same) for _, same in groupby(spans, key=lambda span: span[2].phase))
    phases = [label(run[0][0], run[-1][1], run[0][2].phase) for run in stages]
    chapters = [
        label(x_of(each.first), x_of((each.last or each.first) + 1), str(n)) for n, each in enumerate(own.chapters, 1)
    ]
    climax = next((round(right, 2) for _, right, each in spans if each.climax), None)
    today, foot = round(x_of(own.cycle.number + 0.5), 2), rows[-1].base
    marks = ticks((each.first for each in course), x_of)
    return CourseChart(
        rows, phases, chapters, marks, today, round(100 - today, 2), climax, foot, foot + (61 if chapters else 40)
    )
