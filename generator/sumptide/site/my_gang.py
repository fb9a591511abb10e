"""My gang: the panel that tops the front page once a player has said which gang is theirs."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from sumptide.model.names import listed
from sumptide.site.hooks import CompanionForm, forms_of
from sumptide.site.page import Web
from sumptide.site.results import recent_results
from sumptide.views.details import Detail
from sumptide.views.gang import GangView, gang_view
from sumptide.views.phrases import ordinal


class Panel(NamedTuple):
    gang: GangView
    standing: str
    details: list[Detail]


def my_gang(web: Web) -> Markup:
    cycle, forms = web.now, forms_of(web.now)
    gangs = (gang_view(cycle, key) for key in cycle.state.active)
    panels = [Panel(gang, _standing(gang), list(_details(gang, forms))) for gang in gangs]
    return web.macro("site/my_gang.html", "my_gang")(panels, recent_results(web))


def _standing(gang: GangView) -> str:
    figures = (f"{each.label} {each.text}" for each in gang.figures)
    return " · ".join(filter(None, (ordinal(gang.rank) if gang.rank else "", *figures)))


def _details(gang: GangView, forms: list[CompanionForm]) -> Iterator[Detail]:
    for form in forms:
        yield from form.of_gang(gang.key)
    if gang.titles:
        yield Detail("Titles", listed(gang.titles))
