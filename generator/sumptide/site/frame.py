"""Putting the banner, the menu and the footer around a page."""

from collections.abc import Callable
from functools import cache, cached_property, partial

from markupsafe import Markup

from sumptide.site import outline
from sumptide.site.menu import club_groups, fixed_groups
from sumptide.site.page import ROOT, Web, WebPage

# This holds the place of a long part while the template is rendered. No text or file name can have it.
_GAP = Markup("\0")


def way_up(address: str) -> str:
    return "../" * address.count("/")


def placed(html: str, up: str) -> bytes:
    """Return HTML as a file holds it, with each `ROOT` replaced by the way up from that file."""
    return html.encode().replace(ROOT.encode(), up.encode())


class Frame:
    """The frame of a site's pages. A part that many pages share is rendered and encoded once."""

    def __init__(self, web: Web) -> None:
        self._web = web
        self._page = web.macro("site/frame.html", "page")
        self._top = cache(web.macro("site/frame.html", "top"))
        self._shared = cache(placed)

    @cached_property
    def _menus(self) -> dict[str, Callable[[], Markup]]:
        """The menu of each page that has its own, by address. The usual menu is under ""."""
        menu = self._web.macro("site/frame.html", "menu")
        fixed = self._web.macro("site/frame.html", "menu_groups")(fixed_groups(self._web))
        menus = ((addresses, cache(partial(menu, fixed, groups))) for addresses, groups in club_groups(self._web))
        return {address: html for addresses, html in menus for address in addresses or [""]}

    def _menu(self, page: WebPage, up: str) -> bytes:
        link = f'href="{up}{page.under or page.address}"'
        current = f'{link} aria-current="{"true" if page.under else "page"}"'
        menu = self._menus.get(page.address) or self._menus[""]
        return self._shared(menu(), up).replace(link.encode(), current.encode())

    def around(self, page: WebPage) -> bytes:
        up, (body, headings) = way_up(page.address), outline.unmarked(page.body)
        frame = self._page(page, headings if page.contents is None else page.contents, _GAP, _GAP, _GAP)
        start, after_top, after_menu, end = placed(frame, up).split(_GAP.encode())
        top = self._shared(self._top(page.cycle or self._web.now), up)
        return b"".join((start, top, after_top, self._menu(page, up), after_menu, placed(body, up), end))
