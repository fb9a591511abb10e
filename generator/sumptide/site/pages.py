"""The pages that every campaign has: the front page, cycles, gangs, rules, and the club's own pages."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from sumptide.model.names import fold
from sumptide.render.context import ClubPage, folder_title
from sumptide.render.links.glossary import Definition
from sumptide.render.links.slugs import slug
from sumptide.site.companion import companion_tables
from sumptide.site.front import front_page
from sumptide.site.menu import DUE, by_folder
from sumptide.site.page import Pages, Web, WebPage
from sumptide.views.gang import gang_view


def campaign_pages(web: Web, web_in: Callable[[int], Web]) -> Pages:
    """List the pages that show the campaign. `web_in` gives the site under the names that one cycle had."""
    sitemap, words, now, context = web.sitemap, web.words, web.now, web.context

    def front(address: str) -> WebPage:
        return WebPage(address, context.settings.name, front_page(web), wide=True)

    def archive(address: str) -> WebPage:
        body = web.macro("site/cycles.html", "archive")(web.archive)
        return WebPage(address, words.cycle.s.cap, body, "The story so far")

    def cycle(number: int, address: str) -> WebPage:
        then = web_in(number)
        view = then.history.cycles[number - context.states[0].cycle]
        body = then.macro("site/cycles.html", "cycle")(view)
        return WebPage(address, view.name, body, under=sitemap.cycle_list, cycle=view, wide=True)

    def standings(address: str) -> WebPage:
        body = web.macro("site/gangs.html", "table")([gang_view(now, key) for key in now.ranks], web.history.trends)
        return WebPage(address, words.gang.s.cap, body, "Final standings" if now.ended else "Standings")

    def gang(key: str, address: str) -> WebPage:
        view = gang_view(now, key)
        body = web.macro("site/gangs.html", "gang")(view, web.history.gang_series(key))
        return WebPage(address, key, body, f"{view.source.house or words.gang.cap} · {now.name}", sitemap.standings)

    def companion(address: str) -> WebPage:
        body = web.macro("site/table.html", "companion")(companion_tables(web))
        return WebPage(address, "At the table", body, "Companion", contents=(), script="table.js")

    pages: Pages = {sitemap.home: front, sitemap.cycle_list: archive, sitemap.standings: standings}
    pages |= {str(sitemap.cycle(view.number)): partial(cycle, view.number) for view in web.archive}
    pages |= {address: partial(gang, key) for key, address in sitemap.gangs.items()}
    for name, module in web.site_modules.items():
        pages |= module.pages(web, now.mechanisms[name])
    pages[sitemap.companion] = companion
    if web.offers:
        pages[sitemap.handout_list] = partial(_library, web, "handouts", "Handouts", f"On {context.paper} paper")
    if context.secrets:
        pages[DUE] = partial(_library, web, "due", "What is due", f"For the {words.arbitrator} only")
    return pages


def _library(web: Web, macro: str, title: str, kicker: str, address: str) -> WebPage:
    return WebPage(address, title, web.macro("site/library.html", macro)(), kicker)


def rules_pages(web: Web) -> Pages:
    sitemap, context = web.sitemap, web.context
    rules = context.rules

    def a_to_z(address: str) -> WebPage:
        letters = [(letter, list(same)) for letter, same in groupby(sorted(context.glossary, key=_order), _initial)]
        return WebPage(address, "A–Z", web.macro("site/library.html", "a_to_z")(letters), rules.name, contents=())

    def scenario(name: str, address: str) -> WebPage:
        body = web.macro("site/library.html", "scenario")(rules.scenarios[name])
        return WebPage(address, name, body, "Scenario", sitemap.scenario_list)

    pages: Pages = {
        sitemap.rules: partial(_library, web, "rules", rules.name, "Campaign rules"),
        sitemap.rulings: partial(_library, web, "rulings", "Rulings", rules.name),
        sitemap.house_rules: partial(_library, web, "house_rules", "House rules", rules.name),
        sitemap.a_to_z: a_to_z,
        sitemap.scenario_list: partial(_library, web, "scenarios", "Scenarios", rules.name),
        **{address: partial(scenario, name) for name, address in sitemap.scenarios.items()},
    }
    return {address: page for address, page in pages.items() if address in sitemap.addresses}


def _order(definition: Definition) -> tuple[str, str]:
    return slug(definition.name), fold(definition.kind)


def _initial(definition: Definition) -> str:
    first = slug(definition.name)[0]
    return first.upper() if first.isalpha() else "0–9"


def club_pages(web: Web) -> Pages:
    context = web.context

    def own(page: ClubPage, address: str) -> WebPage:
        kicker = f"For the {web.words.arbitrator} only" if page.private else folder_title(page.folder) or "Club"
        contents = [(section.id, section.title) for section in page.marked.sections if section.level == 2]
        return WebPage(address, page.title, web.medium.page(page), kicker, contents=contents)

    def listing(address: str) -> WebPage:
        folders = [(folder_title(folder), pages) for folder, pages in by_folder(context.pages).items()]
        return WebPage(address, "All pages", web.macro("site/library.html", "page_list")(folders), "Club")

    pages: Pages = {page.address: partial(own, page) for page in (*context.pages, *context.secret_pages)}
    if context.pages:
        pages[web.sitemap.page_list] = listing
    return pages
