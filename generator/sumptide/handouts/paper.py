"""A handout as the HTML that the press lays out."""

from types import SimpleNamespace

from sumptide.handouts.qr import qr_code
from sumptide.render.handout import Handout
from sumptide.render.kit import Kit
from sumptide.render.links import is_outside
from sumptide.render.medium import Medium

_LOOKS = ("paper", "ink", "logo", "colours", "names")


class Paper:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._medium = Medium(kit, self._url, embeds=True)
        # Last cycle's views are rendered here too, so a template gets the rules and the state from its view alone.
        timeless = SimpleNamespace(gangs=kit.campaign.gangs, **{name: getattr(kit, name) for name in _LOOKS})
        self._medium.env.globals.update(kit=timeless, art=kit.rules.art, qr_code=qr_code)

    def html(self, handout: Handout, stamped: bool = True) -> str:
        stamp = handout.stamp if stamped else ""
        return self._medium.render(handout.template, title=handout.title, stamp=stamp, **handout.view)

    def _url(self, target: str) -> str | None:
        return target if is_outside(target) else self._kit.atlas.online(target)
