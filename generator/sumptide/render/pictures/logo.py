"""Keeping a see-through logo visible on any background."""

from sumptide.reading.files import Source
from sumptide.render.colours import GROUNDS, WHITE, contrast
from sumptide.render.pictures.assets import Asset, Assets
from sumptide.writing.content import bytes_of

_SIDE = 640
_FAINT = 1.8


def ground_for(logo: Asset, behind: str) -> str | None:
    """Return the colour of the plate that a logo needs on this background, or None if it needs none."""
    if logo.ground:
        return GROUNDS[logo.ground] if contrast(GROUNDS[logo.ground], behind) > _FAINT else None
    if logo.colour and behind != WHITE and contrast(logo.colour, behind) < _FAINT:
        return max(GROUNDS.values(), key=lambda ground: contrast(ground, logo.colour))
    return None


def plate_css(logo: Asset | None, banner: str) -> str:
    """Return the style that puts a plate behind the banner's logo, if it needs one."""
    ground = logo and ground_for(logo, banner)
    return f".brand img{{padding:.2rem;border-radius:.25rem;background:{ground}}}\n" if ground else ""


def logo_on_white(source: Source, assets: Assets) -> str:
    logo = assets.shown(source)
    address, ground = logo.sizes[-1].address, ground_for(logo, WHITE)
    if not ground:
        return assets.on_paper(logo, _SIDE).sizes[-1].address

    def draw() -> bytes:
        from sumptide.render.pictures.drawing import as_png, as_raster, on_ground

        return as_png(on_ground(as_raster(bytes_of(assets.files[address]), _SIDE), ground))

    return assets.drawn("logo", [address], draw)
