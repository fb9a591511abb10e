"""The camps' pages: the list of them, and a page for each."""

from collections import defaultdict
from functools import cache, partial

from sumptide.mechanisms.camps.view import View
from sumptide.site.page import Pages, Web, WebPage


def menu(web: Web, own: View) -> list[tuple[str, str]]:
    return [(web.words.camp.s.cap, web.sitemap.place_lists["camp"])] if own.regions else []


def pages(web: Web, own: View) -> Pages:
    if not own.regions:
        return {}
    everywhere, guests = web.sitemap.place_lists["camp"], cache(partial(_guests, web, own))

    def listing(address: str) -> WebPage:
        return WebPage(
            address, web.words.camp.s.cap, web.macro("mechanisms/camps/site.html", "list")(own), "Who is where"
        )

    def camp(name: str, address: str) -> WebPage:
        regions = [region for region in own.regions if name in region.rows]
        body = web.macro("mechanisms/camps/site.html", "camp")(own, name, regions, list(guests()[name].items()))
        return WebPage(address, name, body, regions[0].name, everywhere)

    return {
        everywhere: listing,
        **{address: partial(camp, name) for name, address in web.sitemap.places["camp"].items()},
    }


def _guests(web: Web, own: View) -> dict[str, dict[int, dict[str, None]]]:
    """Collect the gangs that have stayed, by camp and then by cycle, latest first."""
    guests: dict[str, dict[int, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for cycle in reversed(web.history.cycles):
        for gang, camps in cycle.view_of(View).stays:
            for camp in camps:
                guests[own.present_name(camp)][cycle.number][gang] = None
    return guests
