"""How a build prints, whatever the handout says. Templates get these as `look` and `ink`."""

from typing import NamedTuple

from sumptide.render.colours import BLACK, SHAPE, TINT, WHITE, legible, mixed
from sumptide.render.context import BuildContext
from sumptide.render.motif import motif_of

# The dark and the pale colour get at least these contrasts, so that the shades mixed from them stay legible.
_DARK, _PALE = 12, 17


class Ink(NamedTuple):
    """The colours of a printing. They are not CSS variables, because SVG needs them too."""

    full: bool = False
    soot: str = BLACK
    shade: str = WHITE
    """The colour of scenery, on soot or on the paper."""
    bone: str = "#f0f0f0"
    tint: str = "#dadada"
    line: str = "#999999"
    muted: str = "#444444"
    rust: str = BLACK
    accent: str = WHITE
    water: str = "#c4c4c4"
    figure: str = "#6b6b6b"
    """The colour of a large icon, on soot or on the paper."""
    mark: str = "#dadada"
    """The accent, made light enough to be text on soot, or a ground behind dark text."""
    pool: str = "#dadada"
    """The water's colour, made light enough to lie behind text."""


class PrintLook(NamedTuple):
    paper: str
    logo: str | None
    motif: str
    emblem: str
    """The pack's icon."""


def ink_of(context: BuildContext) -> Ink:
    if context.ink != "full":
        return Ink()
    pack, theme = context.rules.look, context.settings.theme
    soot, bone = legible(pack.dark, WHITE, _DARK), legible(pack.pale, BLACK, _PALE)
    # A club's colours must show on both paper and soot, so very pale and very dark ones are adjusted.
    accent, water = (
        legible(legible(each, WHITE, TINT), soot, SHAPE)
        for each in (theme.accent or pack.accent, theme.water or pack.water)
    )
    return Ink(
        full=True,
        soot=soot,
        shade=mixed(soot, water, 0.17),
        bone=bone,
        tint=mixed(bone, soot, 0.11),
        line=mixed(bone, soot, 0.38),
        muted=mixed(soot, bone, 0.26),
        rust=legible(pack.heading, bone),
        accent=accent,
        water=water,
        figure=accent,
        mark=legible(accent, soot),
        pool=legible(water, soot),
    )


def look_of(context: BuildContext) -> PrintLook:
    rules = context.rules
    return PrintLook(context.paper, context.logo, motif_of(rules), rules.icon)
