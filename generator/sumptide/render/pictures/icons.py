"""Showing an `icon` key, which is a name from Material Design Icons or the path of a picture."""

import re
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from sumptide.model.names import near, offer
from sumptide.model.nodes import place_of
from sumptide.model.problem import Problem
from sumptide.reading.files import Source
from sumptide.render.links.targets import Links
from sumptide.render.markdown.marked import PICTURE, Link
from sumptide.render.pictures.assets import Assets
from sumptide.writing.digest import code_digest, digest, libraries_digest
from sumptide.writing.store import Store

_GALLERY = "https://pictogrammers.com/library/mdi/"
_PAPER_SIDE = 640


class Icon(NamedTuple):
    """An icon, which has either a path or an address."""

    path: str = ""
    """The outline of one of the library's icons, as an SVG path that is 24 units square."""
    address: str = ""
    """The address of a club's own picture."""

    def url(self, colour: str) -> str:
        """Return the icon's URL for a style on paper. A club's picture keeps its own colours."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="{colour}" d="{self.path}"/></svg>'
        )
        return self.address or f"data:image/svg+xml,{quote(svg)}"


def _name(typed: str) -> str:
    """Return an icon's name in the library. Its site's spellings, mdi-skull and mdi:skull, work too."""
    return re.sub(r"^mdi[-:]", "", re.sub(r"[\s_]+", "-", typed.lower()))


def _path(name: str, store: Store) -> str:
    """Return an icon's outline, or "" if there is none. It is cached, since the library is slow to import."""

    def look_up() -> bytes:
        import material_design_icons_pack as library

        icon = library.get_icon(name)
        return icon.svg.partition(' d="')[2].partition('"')[0].encode() if icon else b""

    return store.made("icons", digest(code_digest("render"), libraries_digest(), name), look_up).decode()


def _picture(typed: str, links: Links) -> Source | None:
    target = links.target(Link(PICTURE, typed, 0), place_of(typed))
    return target if isinstance(target, Source) and target.is_picture else None


def find_icon(typed: str, links: Links, assets: Assets, *, on_paper: bool = True) -> Icon | None:
    if "." not in typed:
        return Icon(path) if typed and (path := _path(_name(typed), assets.store)) else None
    if not (source := _picture(typed, links)):
        return None
    asset = assets.shown(source)
    return Icon(address=(assets.on_paper(asset, _PAPER_SIDE) if on_paper else asset).sizes[-1].address)


def icon_problems(typed: str, links: Links, store: Store) -> list[Problem]:
    """Check an icon's name. A problem with a picture's path is left in `links`."""
    if "." in typed:
        _picture(typed, links)
    elif not _path(name := _name(typed), store):
        import material_design_icons_pack as library

        likely = near(name, [key.lower().replace("_", "-") for key in dir(library) if key.isupper()])
        hint = f"did you mean {offer(likely)}?" if likely else f"type a name from {_GALLERY}, or a picture's path"
        return [Problem(place_of(typed), f'there is no icon "{typed}"; {hint}', warning=True, shared=True)]
    return []


def for_site(icon: Icon, url: str | None) -> Markup:
    if icon.address:
        return Markup('<img class="emblem" src="{}" alt="">').format(url)
    drawing = '<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true"><path fill="currentColor" d="{}"/></svg>'
    return Markup(drawing).format(icon.path)


def for_paper(icon: Icon, colour: str) -> Markup:
    """Show an icon as a background, so that a tagged PDF marks it as ornament."""
    return Markup("""<i class="icon" style="background-image:url('{}')"></i>""").format(icon.url(colour))
