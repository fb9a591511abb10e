"""The desk's style sheet: the site's own, in the club's colours, with the desk's on top."""

from functools import cache
from typing import NamedTuple

from sumptide.checking import context_for
from sumptide.desk.opened import OpenCampaign, Recent
from sumptide.load import Loaded, load
from sumptide.model.problem import Invalid, Refused
from sumptide.reading.files import Files
from sumptide.reading.pack import CONTENT, built_in_packs
from sumptide.render.fonts import DISPLAY
from sumptide.render.motif import motif_of
from sumptide.render.pictures.assets import Asset
from sumptide.render.pictures.logo import plate_css
from sumptide.render.templates import TEMPLATES
from sumptide.site.look import look
from sumptide.site.palette import Palette
from sumptide.writing.digest import digest

FONT = "display.ttf"
_SITE_SHEETS = ("base", "frame", "parts", "prose")
SHEETS = Recent[bytes](20)
"""The style sheets that have been made, by a name that changes with their content."""
_names: dict[object, str] = {}


class DeskLook(NamedTuple):
    sheet: str
    logo: str | None


@cache
def _without_a_campaign() -> Loaded:
    return load(CONTENT / "starter", {"campaign.yaml": f"name: Sumptide\nrules: {built_in_packs()[0]}"})


def _sheet(loaded: Loaded, logo: Asset | None) -> str:
    """Make the style sheet and return its name. The club's own sheet is left out, as it must not restyle the desk."""
    theme = loaded.campaign.settings.theme
    rules = loaded.now.rules
    inputs = Palette.of(rules.look, theme), motif_of(rules), logo and logo.address
    if _names.get(inputs) not in SHEETS:
        site = look(context_for(loaded).sketched())
        face = f'@font-face{{font-family:"{DISPLAY.family}";src:url({FONT})}}\n'
        paths = [
            *(TEMPLATES / f"site/styles/{name}.css" for name in _SITE_SHEETS),
            *sorted(TEMPLATES.glob("desk/*.css")),
        ]
        css = face + site.colours + "".join(path.read_text("utf-8") for path in paths) + plate_css(logo, site.banner)
        _names[inputs] = name = f"{digest(css)[:12]}.css"
        SHEETS[name] = css.encode()
    return _names[inputs]


def look_of(campaign: OpenCampaign | None) -> DeskLook:
    loaded = campaign and campaign.last_loaded
    if not (campaign and loaded):
        return DeskLook(_sheet(_without_a_campaign(), None), None)
    typed = loaded.campaign.settings.theme.logo
    try:
        logo = campaign.assets().shown(Files(loaded.folder).picture(typed)) if typed else None
    except (Refused, Invalid):
        logo = None
    return DeskLook(_sheet(loaded, logo), logo.sizes[-1].address if logo else None)
