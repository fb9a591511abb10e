"""The site's own style sheet, in the club's colours, with the desk's on top."""

from functools import cache
from typing import NamedTuple

from sumptide.checking import context_for
from sumptide.desk.opened import OpenCampaign, Recent
from sumptide.load import Loaded, load
from sumptide.model.problem import Refused
from sumptide.reading.files import Files
from sumptide.reading.pack import CONTENT, built_in_packs
from sumptide.render.fonts import DISPLAY
from sumptide.render.templates import TEMPLATES
from sumptide.site.look import look
from sumptide.writing.digest import digest

FONT = "display.ttf"
_SHEETS = (*(f"site/styles/{name}.css" for name in ("base", "frame", "parts", "prose")), "desk/desk.css")
SHEETS = Recent[bytes](20)
"""By the name in their address, which changes with them."""
_names: dict[object, str] = {}


class DeskLook(NamedTuple):
    sheet: str
    logo: str | None


@cache
def _plain() -> Loaded:
    return load(CONTENT / "starter", {"campaign.yaml": f"name: Sumptide\nrules: {built_in_packs()[0]}"})


def _sheet(loaded: Loaded) -> str:
    """Without the club's own style sheet, which must not restyle the desk."""
    theme = loaded.campaign.settings.theme
    colours = theme.accent, theme.water, theme.banner
    if _names.get(colours) not in SHEETS:
        face = f'@font-face{{font-family:"{DISPLAY.family}";src:url({FONT})}}\n'
        sheets = [(TEMPLATES / name).read_text("utf-8") for name in _SHEETS]
        css = face + look(context_for(loaded).sketched()).colours + "".join(sheets)
        _names[colours] = name = f"{digest(css)[:12]}.css"
        SHEETS[name] = css.encode()
    return _names[colours]


def look_of(campaign: OpenCampaign | None) -> DeskLook:
    loaded = campaign and campaign.last_loaded
    if not (campaign and loaded):
        return DeskLook(_sheet(_plain()), None)
    typed = loaded.campaign.settings.theme.logo
    try:
        logo = campaign.assets().shown(Files(loaded.folder).picture(typed)).sizes[-1].address if typed else None
    except (Refused, ValueError):
        logo = None
    return DeskLook(_sheet(loaded), logo)
