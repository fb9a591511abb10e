"""`status`, for a terminal. click drops the styles when the report goes to a pipe."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator

from click import style

from sumptide.engine.state import State
from sumptide.model.rules import RECORD
from sumptide.render import recap
from sumptide.render.recap import Item, one_line


def report(state: State, width: int) -> str:
    words = state.rules.words
    parts = {
        "In force": _bullets(recap.in_force(state), width),
        f"Changed since {words.cycle} {state.cycle - 1}": _bullets(recap.changes(state), width),
        f"This {words.cycle}": _bullets(recap.happenings(state), width),
        "Still to play": _bullets(recap.challenges(state), width),
        "Standings": _standings(state),
        "Who holds what": _bullets(_holdings(state), width),
        **{title: _bullets(map(Item, lines), width) for title, lines in state.board.overview().items()},
        "Coming": _bullets(recap.coming(state), width),
        f"Due from the {words.arbitrator}": _bullets((Item(due.text) for due in state.due), width),
    }
    lines = [
        style(one_line(state.campaign.settings.name), bold=True),
        *textwrap.wrap(one_line(recap.whereabouts(state)), width),
        *(style(line, fg="green", bold=True) for line in textwrap.wrap(one_line(state.board.headline), width)),
    ]
    for title, part in parts.items():
        if body := list(part):
            heading = one_line(title)
            lines += ["", f"{style(heading, bold=True)} {style('─' * (width - _cells(heading) - 1), dim=True)}", *body]
    return "\n".join(lines)


def _bullets(items: Iterable[Item], width: int) -> Iterator[str]:
    for item in items:
        yield from _wrap(item.text, width, "  • ")
        yield from (style(line, dim=True) for line in _wrap(item.detail, width, "    "))


def _wrap(text: str, width: int, first: str) -> list[str]:
    return textwrap.wrap(one_line(text), width, initial_indent=first, subsequent_indent="    ", break_on_hyphens=False)


def _holdings(state: State) -> Iterator[Item]:
    for standing in state.standings:
        if held := recap.holdings(state, standing.gang):
            yield Item(f"{standing.gang}: {held}")


def _standings(state: State) -> Iterator[str]:
    if not state.standings:
        return
    rules = state.rules
    measures = list(dict.fromkeys((*rules.standings[:1], *RECORD, *rules.standings)))
    rows = [["", rules.words.gang.cap, *map(rules.measure_name, measures)]]
    for standing in state.standings:
        name = standing.gang + ("" if standing.record.active else " (left)")
        rows.append([str(standing.rank or "–"), name, *(str(state.score(standing.gang, each)) for each in measures)])
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(_cells, column)) for column in zip(*rows, strict=True)]
    for n, row in enumerate(rows):
        gaps = [" " * (room - _cells(cell)) for cell, room in zip(row, widths, strict=True)]
        cells = [cell + gap if at == 1 else gap + cell for at, (cell, gap) in enumerate(zip(row, gaps, strict=True))]
        line = "  " + "  ".join(cells)
        yield line if n else style(line, dim=True)


def _cells(text: str) -> int:
    """How many columns of a terminal it fills."""
    return sum(
        1 + (unicodedata.east_asian_width(char) in ("W", "F")) for char in text if not unicodedata.combining(char)
    )
