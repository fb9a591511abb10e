"""Checking the links that lead to a PDF, or to a heading on a generated page.

Such a link is called a promise, since its target is not known until the handouts and the pages have been planned.
"""

from collections.abc import Sequence
from html.parser import HTMLParser

from sumptide.model.names import near, offer
from sumptide.render.context import BuildContext
from sumptide.site.site import Site
from sumptide.writing.content import bytes_of


class _Ids(HTMLParser):
    """The ids on a page, but for the frame's own, which start with an underscore."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += (value for name, value in attrs if name == "id" and value and not value.startswith("_"))


def withdraw_broken(context: BuildContext, handouts: Sequence[str]) -> None:
    """Warn of each promise that leads nowhere, and stop it from being linked. `handouts` lists the PDFs' addresses."""
    promises = list(context.links.promises)
    site = Site(context.sketched(), []) if any(each.address.endswith(".html") for each in promises) else None
    for link in promises:
        if page := site and site.file(link.address):
            ids = _Ids(bytes_of(page).decode()).found
            if link.fragment not in ids:
                hint = offer([f"#{each}" for each in near(link.fragment, ids) or ids]) or "its address alone"
                context.links.withdraw(link, f'{link.address} has no "#{link.fragment}"; type {hint}', link.address)
        elif link.address not in handouts:
            hint = offer(near(link.address, handouts, 0.8) or handouts)
            context.links.withdraw(link, f'there is no handout "{link.address}"; type {hint}')
