"""An `icon` key: a name from Material Design Icons, or the path of a picture."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

import material_design_icons_pack as library
from markupsafe import Markup

from sumptide.model.names import near, offer
from sumptide.model.nodes import place_of
from sumptide.model.problem import Problem
from sumptide.reading.files import Source
from sumptide.render.links.targets import Links
from sumptide.render.markdown.marked import PICTURE, Link
from sumptide.render.pictures.assets import Assets

_GALLERY = "https://pictogrammers.com/library/mdi/"
_PAPER_SIDE = 640


class Icon(NamedTuple):
    """It has one of the two."""

    path: str = ""
    """Of an SVG that is 24 units square."""
    address: str = ""

    def url(self, colour: str) -> str:
        """For a style on paper. A picture keeps its own colours."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="{colour}" d="{self.path}"/></svg>'
        )
        return self.address or f"data:image/svg+xml,{quote(svg)}"


def _name(typed: str) -> str:
    """As the library's own site gives it, too: mdi-skull, mdi:skull."""
    return re.sub(r"^mdi[-:]", "", re.sub(r"[\s_]+", "-", typed.lower()))


@cache
def _path(name: str) -> str:
    icon = library.get_icon(name)
    return icon.svg.partition(' d="')[2].partition('"')[0] if icon else ""


def _picture(typed: str, links: Links) -> Source | None:
    target = links.target(Link(PICTURE, typed, 0), place_of(typed))
    return target if isinstance(target, Source) and target.is_picture else None


def find_icon(typed: str, links: Links, assets: Assets, *, on_paper: bool = True) -> Icon | None:
    if "." not in typed:
        return Icon(path) if typed and (path := _path(_name(typed))) else None
    if not (source := _picture(typed, links)):
        return None
    asset = assets.shown(source)
    return Icon(address=(assets.on_paper(asset, _PAPER_SIDE) if on_paper else asset).sizes[-1].address)


def icon_problems(typed: str, links: Links) -> list[Problem]:
    """What is wrong with a picture's path is in `links`."""
    if "." in typed:
        _picture(typed, links)
    elif not _path(name := _name(typed)):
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
    """As a background, which a tagged PDF takes for the ornament that it is."""
    return Markup("""<i class="icon" style="background-image:url('{}')"></i>""").format(icon.url(colour))
