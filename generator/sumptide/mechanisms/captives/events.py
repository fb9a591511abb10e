"""The entries that record a captive's fate and a fighter's death."""

from typing import Annotated

from sumptide.model.events import Event, Gains, GangRef
from sumptide.model.scalars import Name, one_of

RESCUED = "rescued"
FATES = (RESCUED, "ransomed", "traded", "sold", "released")


class Fate(Event):
    """Says how a fighter's captivity ended."""

    kind, after_the_end = "captive", True
    captive: Name
    """The name of the fighter."""
    fate: Annotated[str, one_of(*FATES)]
    of: GangRef | None = None
    """The fighter's own gang. It is needed only if two captives have the same name."""
    gains: Gains = {}


class Death(Event):
    """A fighter has died. Any captivity or title of theirs ends."""

    kind, after_the_end = "death", True
    death: Name
    """The name of the fighter."""
    of: GangRef | None = None
