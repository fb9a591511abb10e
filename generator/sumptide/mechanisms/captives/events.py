"""The entries that record a captive's fate and a fighter's death."""

from typing import Annotated

from sumptide.model.events import Event, Gains, GangRef
from sumptide.model.scalars import Name, one_of


class Fate(Event):
    """Ends a captivity."""

    kind, after_the_end = "captive", True
    captive: Name
    """The fighter."""
    fate: Annotated[str, one_of("rescued", "ransomed", "traded", "sold", "released")]
    of: GangRef | None = None
    """Needed only where two captives share the name."""
    gains: Gains = {}


class Death(Event):
    """Ends a fighter's captivity and titles, if any."""

    kind, after_the_end = "death", True
    death: Name
    """The fighter."""
    of: GangRef | None = None
