"""A picture in a text, as HTML for the site or for paper."""

import re
from collections.abc import Callable, Mapping

from markupsafe import Markup, escape

from sumptide.render.markdown.marked import Link
from sumptide.render.pictures.assets import Asset

# A picture narrower than this many pixels is an icon or a token, with nothing more to see.
_WORTH_A_TAP = 300
_ON_PAPER = 1600
_NOTHING = re.compile(r"\s*(<br>|</p>\n<p>)?\s*")
_IN_TEXT = "(min-width:60rem) 48rem,92vw"
_IN_GALLERY = "(min-width:40rem) 15rem,40vw"


def make_galleries(shown: Mapping[int, tuple[Asset, Link]], between: list[str]) -> set[int]:
    """Set each run of photos side by side, and return their numbers. `between[n]` is the HTML before number n."""
    # A map or a diagram keeps its whole width, and so does what was given a width.
    photos = {
        n
        for n, (asset, link) in shown.items()
        if asset.is_photo and asset.sizes[0].width >= _WORTH_A_TAP and not link.width and not link.inside
    }
    following = {n for n in photos if n - 1 in photos and _NOTHING.fullmatch(between[n])}
    for n in following:
        between[n] = " "
        if n - 1 not in following:
            between[n - 1] += '<span class="gallery">'
        if n + 1 not in following:
            between[n + 1] = f"</span>{between[n + 1]}"
    return following | {n - 1 for n in following}


def stand_in(link: Link, address: str, href: Markup) -> Markup:
    """Return the words for a picture that is missing, elsewhere or not a picture. They are a link if they can be."""
    if link.inside or not address:
        return escape(link.alt)
    host = address.partition("//")[2].partition("/")[0]
    return Markup("<a{}>{}</a>").format(href, link.alt or (f"Picture on {host}" if host else link.target))


def for_site(asset: Asset, link: Link, url: Callable[[str], str | None], *, in_gallery: bool) -> Markup:
    """Return a picture's HTML for the site. A tap opens its largest size, where a phone's zoom and Back do the rest."""
    largest, smallest = asset.sizes[0], asset.sizes[-1]
    several = len(asset.sizes) > 1
    width = f"{largest.width}px" if largest.width < 768 else _IN_TEXT
    width = link.width if link.width.endswith("px") else _IN_GALLERY if in_gallery else width
    image = _img(
        src=url(smallest.address),
        srcset=several and ",".join(f"{url(size.address)} {size.width}w" for size in reversed(asset.sizes)),
        sizes=several and width,
        width=largest.width,
        height=largest.height,
        loading="lazy",
        style=link.width and f"width:{link.width}",
        alt=link.alt,
        class_=f"on-{asset.ground}" if asset.ground else asset.is_photo and not link.width and "photo",
    )
    if link.inside or 0 < largest.width < _WORTH_A_TAP:
        return image
    label = Markup("" if link.alt else ' aria-label="Enlarge the picture"')
    return Markup('<a class="zoom" href="{}"{}>{}</a>').format(url(asset.address), label, image)


def for_paper(asset: Asset, link: Link, *, in_gallery: bool) -> Markup:
    fine_enough = [size for size in asset.sizes if max(size.width, size.height) >= _ON_PAPER]
    size = asset.sizes[-1] if in_gallery else (fine_enough or asset.sizes[:1])[-1]
    return _img(
        src=size.address,
        style=link.width and f"width:{link.width}",
        alt=link.alt,
        class_="on-dark" if asset.ground == "dark" else asset.is_photo and not link.width and "photo",
    )


def _img(alt: str, **attributes: object) -> Markup:
    given = (Markup(' {}="{}"').format(name.rstrip("_"), value) for name, value in attributes.items() if value)
    return Markup('<img{} alt="{}">').format(Markup().join(given), alt)
