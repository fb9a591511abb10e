from sumptide.render.handout import Offer
from sumptide.render.kit import Kit


def site_files(kit: Kit, offers: list[Offer]) -> dict[str, bytes]:
    return dict(kit.links.assets.files)
