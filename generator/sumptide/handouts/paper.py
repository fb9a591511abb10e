"""A handout as the HTML that the press lays out."""

from sumptide.handouts.qr import qr_code
from sumptide.render.handout import Handout
from sumptide.render.kit import Kit
from sumptide.render.links import is_outside
from sumptide.render.medium import Medium


class Paper:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.medium = Medium(kit, self._url, embeds=True)
        self.medium.env.globals["qr_code"] = qr_code

    def html(self, handout: Handout, stamped: bool = True) -> str:
        stamp = handout.stamp if stamped else ""
        return self.medium.render(handout.template, title=handout.title, stamp=stamp, **handout.view)

    def _url(self, target: str) -> str | None:
        return target if is_outside(target) else self._kit.atlas.online(target)
