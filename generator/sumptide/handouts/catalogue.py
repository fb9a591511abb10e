"""Which handouts a campaign has in this cycle."""

from sumptide.render.handout import Handout
from sumptide.render.kit import Kit


def catalogue(kit: Kit) -> list[Handout]:
    """Without the rulebook's chapters, and without rendering anything."""
    return []


def reprints(kit: Kit) -> list[Handout]:
    return []
