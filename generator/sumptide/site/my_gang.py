"""My gang: the panel that tops the front page once a player has said which gang is theirs."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from sumptide.model.events import RESULTS
from sumptide.model.names import listed
from sumptide.site.hooks import CompanionForm, forms_of
from sumptide.site.page import Web
from sumptide.site.results import recent_results
from sumptide.views.details import Detail
from sumptide.views.entry import EntryView
from sumptide.views.gang import GangView, gang_view
from sumptide.views.phrases import ordinal
from sumptide.views.standings import Standings


class Panel(NamedTuple):
    gang: GangView
    standing: str
    last: EntryView | None
    """Its latest result."""
    details: list[Detail]


def my_gang(web: Web) -> Markup:
    cycle, forms = web.now, forms_of(web.now)
    gangs = (gang_view(cycle, key) for key in cycle.state.active)
    panels = [
        Panel(gang, _standing(gang, cycle.standings), _last_result(web, gang.key), list(_details(gang, forms)))
        for gang in gangs
    ]
    return web.macro("site/my_gang.html", "my_gang")(panels, recent_results(web, told=False))


def _standing(gang: GangView, table: Standings) -> str:
    """Give a gang's rank, and its first two figures in the standings."""
    row = next(row for row in table.rows if row.name == gang.key)
    figures = (f"{column.name} {cell}" for column, cell in zip(table.columns[:2], row.cells, strict=False))
    return " · ".join(filter(None, (ordinal(gang.rank) if gang.rank else "", *figures)))


def _last_result(web: Web, gang: str) -> EntryView | None:
    for state in reversed(web.context.states):
        for entry in reversed(state.entries):
            if isinstance(entry.event, RESULTS) and gang in entry.event.gangs:
                return EntryView(entry, state)
    return None


def _details(gang: GangView, forms: list[CompanionForm]) -> Iterator[Detail]:
    for form in forms:
        yield from form.of_gang(gang.key)
    if gang.titles:
        yield Detail("Titles", listed(gang.titles))
