"""The report that `status` prints. click drops the styles when the report goes to a pipe."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator

from click import style

from sumptide.render.reports import recap
from sumptide.render.reports.recap import Bullet, one_line
from sumptide.views.cycle import CycleView
from sumptide.views.standings import Standings


def report(cycle: CycleView, width: int) -> str:
    words = cycle.words
    parts = {
        "In force": _bullets(recap.in_force(cycle), width),
        f"Changed since {words.cycle} {cycle.number - 1}": _bullets(recap.changes(cycle.shifts), width),
        f"This {words.cycle}": _bullets(recap.happenings(cycle), width),
        "Still to play": _bullets(recap.challenges(cycle), width),
        "Standings": _table(cycle.standings, words.gang.cap),
        "By side": _table(cycle.sides, "Side"),
        "Who holds what": _bullets(_holdings(cycle), width),
        **{title: _bullets((Bullet(each.text) for each in own), width) for title, own in recap.income(cycle).items()},
        **{title: _bullets(map(Bullet, lines), width) for title, lines in cycle.overview().items()},
        "Coming": _bullets(recap.coming(cycle), width),
        f"Due from the {words.arbitrator}": _bullets((Bullet(due.text) for due in cycle.due), width),
    }
    lines = [
        style(one_line(cycle.state.campaign.settings.name), bold=True),
        *textwrap.wrap(one_line(cycle.whereabouts), width),
        *(style(line, fg="green", bold=True) for line in textwrap.wrap(one_line(cycle.headline), width)),
    ]
    for title, part in parts.items():
        if body := list(part):
            heading = one_line(title)
            lines += ["", f"{style(heading, bold=True)} {style('─' * (width - _cells(heading) - 1), dim=True)}", *body]
    return "\n".join(lines)


def _bullets(items: Iterable[Bullet], width: int) -> Iterator[str]:
    for item in items:
        yield from _wrap(item.text, width, "  • ")
        yield from (style(line, dim=True) for line in _wrap(item.detail, width, "    "))


def _wrap(text: str, width: int, first: str) -> list[str]:
    return textwrap.wrap(one_line(text), width, initial_indent=first, subsequent_indent="    ", break_on_hyphens=False)


def _holdings(cycle: CycleView) -> Iterator[Bullet]:
    for row in cycle.standings.rows:
        if held := recap.holdings(cycle, row.name):
            yield Bullet(f"{row.name}: {held}")


def _table(standings: Standings | None, heading: str) -> Iterator[str]:
    if not (standings and standings.rows):
        return
    rows = [["", heading, *(each.name for each in standings.columns)]]
    rows += ([str(row.rank or "–"), row.name + " (left)" * row.left, *row.cells] for row in standings.rows)
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(_cells, column)) for column in zip(*rows, strict=True)]
    for n, row in enumerate(rows):
        gaps = [" " * (room - _cells(cell)) for cell, room in zip(row, widths, strict=True)]
        cells = [cell + gap if at == 1 else gap + cell for at, (cell, gap) in enumerate(zip(row, gaps, strict=True))]
        line = "  " + "  ".join(cells)
        yield line if n else style(line, dim=True)


def _cells(text: str) -> int:
    """Count the columns of a terminal that a text fills."""
    return sum(
        1 + (unicodedata.east_asian_width(char) in ("W", "F")) for char in text if not unicodedata.combining(char)
    )
