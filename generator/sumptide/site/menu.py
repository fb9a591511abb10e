"""The site's menu. It lists only the open folder of the club's pages, so that it stays small on a large site."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumptide.render.context import ClubPage, folder_title
from sumptide.site.page import Web

DUE = "private.html"
_MOST = 20

Links = list[tuple[str, str]]
"""Titles and addresses."""


class MenuGroup(NamedTuple):
    title: str
    links: Links


def fixed_groups(web: Web) -> list[MenuGroup]:
    """Make the groups of links that every page's menu has."""
    sitemap, words = web.sitemap, web.words
    places = [link for name, module in web.site_modules.items() for link in module.menu(web, web.now.mechanisms[name])]
    groups = {
        "Campaign": [
            ("Now", sitemap.home),
            ("At the table", sitemap.companion),
            (words.gang.s.cap, sitemap.standings),
            (words.cycle.s.cap, sitemap.cycle_list),
            ("Handouts", sitemap.handout_list),
        ],
        "Places": places,
        "Rules": [
            ("Campaign rules", sitemap.rules),
            ("Scenarios", sitemap.scenario_list),
            ("House rules", sitemap.house_rules),
            ("Rulings", sitemap.rulings),
            ("A–Z", sitemap.a_to_z),
        ],
    }
    present = sitemap.addresses | ({sitemap.handout_list} if web.offers else set())
    kept = (MenuGroup(title, [link for link in links if link[1] in present]) for title, links in groups.items())
    return [group for group in kept if group.links]


def by_folder(pages: Sequence[ClubPage]) -> dict[str, list[ClubPage]]:
    folders: dict[str, list[ClubPage]] = {}
    for page in pages:
        folders.setdefault(page.folder, []).append(page)
    return folders


def club_groups(web: Web) -> Iterator[tuple[list[str], list[MenuGroup]]]:
    """Make the groups for the club's pages: first the usual ones, then each variant with the pages that show it."""
    context, sitemap = web.context, web.sitemap
    secret = (
        [MenuGroup(web.words.arbitrator.cap, [("What is due", DUE), *_links(context.secret_pages)])]
        if context.secrets
        else []
    )
    if len(context.pages) <= _MOST // 2:
        yield [], [MenuGroup("Club", _links(context.pages))] * bool(context.pages) + secret
        return
    folders = by_folder(context.pages)
    club = MenuGroup("Club", [*_links(folders.get("", [])[: _MOST // 2]), ("All pages", sitemap.page_list)])
    yield [], [club, *secret]
    for folder, pages in folders.items():
        rest = pages if folder else pages[_MOST // 2 :]
        for start in range(0, len(rest), _MOST):
            near = rest[start : start + _MOST]
            yield (
                [page.address for page in near],
                [club, MenuGroup(folder_title(folder) or "More", _links(near)), *secret],
            )


def _links(pages: Sequence[ClubPage]) -> Links:
    return [(page.title, page.address) for page in pages]
