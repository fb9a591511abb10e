"""Jinja, set up for one medium. The site and paper share macros, and differ in what becomes of a link."""

from collections.abc import Callable
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from sumptide.model.nodes import place_of
from sumptide.model.problem import Place
from sumptide.reading.files import Source
from sumptide.render.colours import legible
from sumptide.render.context import BuildContext, ClubPage
from sumptide.render.helpers import FILTERS, FUNCTIONS
from sumptide.render.links.targets import Target
from sumptide.render.markdown.marked import BLOCK, ID, INLINE, LINK, NAME, PICTURE, Link, Marked
from sumptide.render.pictures import figures, icons
from sumptide.render.pictures.assets import Asset
from sumptide.render.templates import environment


class Medium:
    """Renders templates for the site or for paper.

    `url` turns an address into this medium's URL for it, or into None to leave the link as plain text. A medium that
    `embeds` its pictures, as paper does, gets their addresses as they are.

    Templates get these filters and functions:

    - `address|href` gives ` href="…"`, or nothing.
    - `text|md` converts blocks of Markdown, and `text|inline` converts one line. Both take an address that is not to be
      linked, such as the page's own. "*" links no name at all, so that a notice's "Games Workshop" is not a territory.
    - `sentence|linked` links the names in plain text.
    - `picture(context.map, alt)` gives an `<img>` that is as wide as its box, and is not a link.
    - `icon(rule.icon)` gives that icon as high as a line of text, or nothing. On paper it takes a colour too.
    - `remembered(macro)` caches a small macro that a long campaign calls with the same arguments thousands of times.
    """

    def __init__(self, context: BuildContext, url: Callable[[str], str | None], *, embeds: bool = False) -> None:
        self.context = context
        self._url = url
        self._embeds = embeds
        self._attribute = cache(self._attribute_of)
        own: dict[str, Callable[..., object]] = {
            "href": self._href,
            "md": self.md,
            "inline": self._inline,
            "linked": cache(self.linked),
        }
        self.env = environment(own | FILTERS)
        self.env.globals.update(
            context=context,
            remembered=cache,
            legible=legible,
            picture=self._picture,
            icon=cache(self.icon),
            sitemap=context.sitemap,
            settings=context.settings,
            words=context.rules.words,
            **FUNCTIONS,
        )

    def render(self, template: str, **view: Any) -> str:
        return self.env.get_template(template).render(view)

    def page(self, page: ClubPage, id_prefix: str = "") -> Markup:
        """Render a club's page. `id_prefix` keeps its ids apart from those of other pages in the same document."""
        return self._filled(page.marked, Place(page.file), page.address, id_prefix)

    def _picture(self, asset: Asset, alt: str) -> Markup:
        link = Link(PICTURE, "", 0, alt, width="100%", inside="link")
        if self._embeds:
            return self._on_paper(asset._replace(sizes=asset.sizes[:1]), link, in_gallery=False)
        return figures.for_site(asset, link, self._url, in_gallery=False)

    def _on_paper(self, asset: Asset, link: Link, *, in_gallery: bool) -> Markup:
        return figures.for_paper(self.context.assets.on_paper(asset), link, in_gallery=in_gallery)

    def icon(self, typed: str, colour: str = "#000") -> Markup:
        if (icon := icons.find_icon(typed, self.context.links, self.context.assets, on_paper=self._embeds)) is None:
            return Markup()
        if self._embeds:
            return icons.for_paper(icon, colour)
        return icons.for_site(icon, icon.address and self._url(icon.address))

    def _href(self, address: str | None) -> Markup:
        return self._attribute(address or "")

    def _attribute_of(self, target: str) -> Markup:
        url = target and self._url(target)
        return Markup(f' href="{escape(url)}"' if url else "")

    def _filled(self, marked: Marked, origin: Place, own: str | None, id_prefix: str = "") -> Markup:
        between = marked.html.replace(ID, id_prefix).split(LINK)
        links = [(n, link, self.context.links.target(link, origin)) for n, link in enumerate(marked.links)]
        shown = {
            n: (self.context.assets.shown(target), link)
            for n, link, target in links
            if link.kind == PICTURE and isinstance(target, Source) and target.is_picture
        }
        together = figures.make_galleries(shown, between) if shown else ()
        html = between[:1]
        for n, link, target in links:
            if n not in shown:
                html.append(self._link(link, target, own, id_prefix))
            elif self._embeds:
                html.append(self._on_paper(*shown[n], in_gallery=n in together))
            else:
                html.append(figures.for_site(*shown[n], self._url, in_gallery=n in together))
            html.append(between[n + 1])
        return Markup("".join(html))

    def _link(self, link: Link, target: Target, own: str | None, id_prefix: str) -> str:
        """Return a link's `href` attribute, or the words that stand in for a picture that cannot be shown."""
        address = self.context.assets.linked(target) if isinstance(target, Source) else target
        if address.startswith("#"):
            href = Markup(f' href="#{escape(id_prefix + address[1:])}"')
        elif link.kind == NAME and own and own in ("*", address, address.partition("#")[0]):
            href = Markup()
        else:
            href = self._attribute(address)
        return figures.stand_in(link, address, href) if link.kind == PICTURE else href

    def _prose(self, text: str, mode: str, own: str | None) -> Markup:
        return self._filled(self.context.prose.marked(text, mode), place_of(text), own) if text else Markup()

    def md(self, text: str, own: str | None = None) -> Markup:
        return self._prose(text, BLOCK, own)

    def _inline(self, text: str, own: str | None = None) -> Markup:
        return self._prose(text, INLINE, own)

    def linked(self, sentence: str, own: str | None = None) -> Markup:
        return self._filled(self.context.prose.plain(sentence), place_of(sentence), own)
