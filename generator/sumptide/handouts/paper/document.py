"""Rendering a handout as the HTML that is laid out."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from sumptide.handouts.paper.faces import faces_of
from sumptide.handouts.paper.look import ink_of, look_of
from sumptide.handouts.paper.photos import club_map, first_photo
from sumptide.handouts.paper.qr import qr_code
from sumptide.render.colours import mixed, text_on
from sumptide.render.context import BuildContext
from sumptide.render.handout import Handout
from sumptide.render.links.targets import is_outside
from sumptide.render.medium import Medium
from sumptide.render.pictures.icons import find_icon


def print_medium(context: BuildContext, url: Callable[[str], str | None]) -> Medium:
    """Set Jinja up for paper.

    Templates get `look` and `ink`, and `icon_url(name, colour)` for use in a style. That is empty if there is no icon.
    """
    medium, ink = Medium(context, url, embeds=True), ink_of(context)

    def icon_url(typed: str, colour: str = ink.soot) -> str:
        icon = find_icon(typed, context.links, context.assets)
        return icon.url(colour) if icon else ""

    medium.env.globals.update(
        # Last cycle's views are rendered here too, so the shared macros get nothing that depends on the cycle.
        context=SimpleNamespace(colours=context.colours, names=context.names),
        look=look_of(context),
        ink=ink,
        icon=partial(medium.icon, colour=ink.rust),
        icon_url=icon_url,
        colours=context.colours,
        mixed=mixed,
        text_on=text_on,
        qr_code=qr_code,
        faces=lambda cards: [face for card in cards for face in faces_of(card)],
        first_photo=partial(first_photo, context),
        club_map=partial(club_map, context),
    )
    return medium


class Paper:
    """The renderer of one build's handouts. Their links lead to the published site."""

    def __init__(self, context: BuildContext) -> None:
        self._context = context
        self._medium = print_medium(context, self._url)

    def html(self, handout: Handout, stamped: bool = True) -> str:
        stamp = handout.stamp if stamped else ""
        return self._medium.render(handout.template, title=handout.title, stamp=stamp, view=handout.view)

    def _url(self, target: str) -> str | None:
        return target if is_outside(target) else self._context.sitemap.online(target)
