"""The front page: whom each gang plays, what applies there, and what has just happened."""

from typing import NamedTuple

from markupsafe import Markup

from sumptide.model.events import filed_in
from sumptide.site.my_gang import my_gang
from sumptide.site.page import Web
from sumptide.views.entry import EntryView
from sumptide.views.standings import Standings

_LATEST = 2
# The front page's standings have this many gangs at most, and this many of their figures.
_LEADERS, _FIGURES = 6, 2
# A table of no more rows than this is shown whole.
_ALL = 8


class Latest(NamedTuple):
    """One line at the top of the front page."""

    text: str
    anchor: str
    """The id of the section that tells more."""
    label: str = ""


class Front(NamedTuple):
    latest: list[Latest]
    results: list[EntryView]
    """This cycle's results and then the late ones, each newest first."""
    earlier: list[EntryView]
    """The other results of the cycle before."""
    leaders: Standings
    my_gang: Markup


def front_page(web: Web) -> Markup:
    now, late = web.now, web.history.late_results[::-1]
    shown = [each.entry for each in late]
    earlier = [each for each in reversed(now.last.results if now.last else []) if each.entry not in shown]
    rows = tuple(row._replace(cells=row.cells[:_FIGURES]) for row in now.standings.rows if not row.left)
    leaders = now.standings._replace(
        columns=now.standings.columns[:_FIGURES], rows=rows if len(rows) <= _ALL else rows[:_LEADERS]
    )
    front = Front(_latest(web, late, earlier), now.results[::-1] + late, earlier, leaders, my_gang(web))
    return web.macro("site/front.html", "page")(now, front)


def _latest(web: Web, late: list[EntryView], earlier: list[EntryView]) -> list[Latest]:
    """Choose what has just happened: the last result, with any late one or any change that came after it."""
    now = web.now
    shifts = now.late_shifts if now.results else now.shifts
    just_filed = [each for each in late if filed_in(each.event) == now.number]
    lines = [
        *(Latest(each.headline, "results") for each in now.results[-1:]),
        *(Latest(each.headline, "results", "Late result") for each in just_filed[:1]),
        *(Latest(each.changes[0], "changed") for each in shifts[-1:]),
    ]
    if not (now.results or just_filed):
        lines += (Latest(each.headline, "results") for each in [*earlier, *late][:1])
    return lines[:_LATEST]
