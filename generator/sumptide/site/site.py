"""The whole site as files: which addresses it has, and how each is rendered."""

import json
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

from sumptide.render.context import BuildContext
from sumptide.render.eras import Eras
from sumptide.render.handout import Offer
from sumptide.site import search, search_index
from sumptide.site.frame import Frame, placed, way_up
from sumptide.site.look import look
from sumptide.site.page import Web, WebPage
from sumptide.site.pages import campaign_pages, club_pages, rules_pages
from sumptide.views.status import status
from sumptide.writing.content import Content


def site_files(context: BuildContext, offers: Sequence[Offer]) -> dict[str, Content]:
    return Site(context, offers).files()


class Site:
    """The site's files. Each is rendered when it is first asked for, and never depends on which others have been."""

    def __init__(self, context: BuildContext, offers: Sequence[Offer]) -> None:
        self._offers, self._look, self._eras = offers, look(context), Eras(context)
        self._web_of = cache(self._new_web)
        web, sitemap = self._web_of(context), context.sitemap
        self._web, self._frame = web, Frame(web)
        self._files: dict[str, Content] = dict(self._look.files)
        pages = self._pages = campaign_pages(web, self._web_in) | rules_pages(web) | club_pages(web)
        typed = {page.address for page in (*context.pages, *context.secret_pages)}
        self._generated: dict[str, list[search_index.Passage]] = {each: [] for each in pages if each not in typed}
        """The words of each generated page, for search. They are kept as the page is rendered."""
        self._makers: dict[str, Callable[[], bytes]] = {
            **{address: partial(self._page, page, address) for address, page in pages.items()},
            **{address: partial(self._moved, *to, address) for address, to in sitemap.moved.items()},
            "404.html": partial(self._not_found, [*pages, *sitemap.moved]),
            sitemap.status: lambda: (json.dumps(status(web.now), ensure_ascii=False, indent=2) + "\n").encode(),
        }
        if sitemap.calendar in sitemap.addresses:
            self._makers[sitemap.calendar] = self._calendar

    def file(self, address: str) -> Content | None:
        if address.startswith((search_index.DIRECTORY, search_index.PIECES)):
            return self._search_files.get(address)
        if address in self._makers and address not in self._files:
            self._files[address] = self._makers[address]()
        if address in self._files or not address.startswith("assets/"):
            return self._files.get(address)
        # A picture is published only if some page shows it, and that page may be yet to render.
        return self._web.context.assets.files.get(address) or self.files().get(address)

    def files(self) -> dict[str, Content]:
        for address in self._makers:
            self.file(address)
        return self._files | self._search_files | self._web.context.assets.files

    @cached_property
    def _search_files(self) -> dict[str, bytes]:
        words = {address: kept or self._words_of(address) for address, kept in self._generated.items()}
        return search.search_files(self._web, words)

    def _words_of(self, address: str) -> list[search_index.Passage]:
        """Render a page only for its words, as a preview does. The page is not kept, since a long log's take 40 MB."""
        page = self._pages[address](address)
        self._let_go_of(page)
        return search.sections_of(page)

    def _let_go_of(self, page: WebPage) -> None:
        """Free what was worked out for a past cycle's page alone. On a long log, that comes to 40 MB."""
        if page.cycle and page.cycle is not self._web.now:
            page.cycle.forget()

    def _page(self, make: Callable[[str], WebPage], address: str) -> bytes:
        page = make(address)
        if address in self._generated:
            self._generated[address] = search.sections_of(page)
        html = self._frame.around(page)
        self._let_go_of(page)
        return html

    def _new_web(self, context: BuildContext) -> Web:
        web = Web(context, self._offers)
        web.medium.env.globals.update(look=self._look)
        return web

    def _web_in(self, cycle: int) -> Web:
        return self._web_of(self._eras.context_in(cycle))

    def _moved(self, key: str, target: str, address: str) -> bytes:
        return placed(self._web.macro("site/frame.html", "moved")(key, target), way_up(address))

    def _not_found(self, pages: Sequence[str]) -> bytes:
        folders = sorted({address.partition("/")[0] for address in pages if "/" in address})
        return self._web.macro("site/frame.html", "not_found")(folders).encode()

    def _calendar(self) -> bytes:
        from sumptide.site.calendar import calendar

        return calendar(self._web)
