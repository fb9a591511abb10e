"""The territories' pages: the list of them, and a page for each."""

from functools import cache, partial

from sumptide.mechanisms.territories.history import histories, series
from sumptide.mechanisms.territories.view import View
from sumptide.site.page import Pages, Web, WebPage
from sumptide.views.gang import former_names


def menu(web: Web, own: View) -> list[tuple[str, str]]:
    return [(web.words.territory.s.cap, web.sitemap.territory_list)]


def pages(web: Web, own: View) -> Pages:
    sitemap, word, everywhere = web.sitemap, web.words.territory, own.state.campaign.territories
    past_of = cache(partial(histories, web.history.cycles))

    def listing(address: str) -> WebPage:
        gone = [key for key in sitemap.territories if key not in own.all]
        return WebPage(
            address, word.s.cap, web.macro("mechanisms/territories/site.html", "list")(own, gone), "Who holds what"
        )

    def territory(key: str, address: str) -> WebPage:
        past = past_of()[key], series(past_of()[key], web.now.number)
        if here := own.all.get(key):
            kicker = " · ".join(filter(None, (here.zone, here.type))) or word.cap
            body = web.macro("mechanisms/territories/site.html", "territory")(here, *past)
        else:
            kicker, body = (
                word.cap,
                web.macro("mechanisms/territories/site.html", "gone")(everywhere[key], key, *past),
            )
        kicker = " · ".join(filter(None, (kicker, former_names(everywhere[key], own.state), web.now.name)))
        return WebPage(address, key, body, kicker, sitemap.territory_list)

    each = {address: partial(territory, key) for key, address in sitemap.territories.items()}
    return {sitemap.territory_list: listing, **each} if each else {}
