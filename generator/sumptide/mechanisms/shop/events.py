"""The entry that records a purchase."""

from typing import Annotated

from sumptide.mechanisms.camps.events import CampRef
from sumptide.model.base import Ref
from sumptide.model.events import Event, GangRef
from sumptide.model.scalars import Count, Positive


class Spend(Event):
    """A gang buys something with its points in a downtime."""

    kind = "spend"
    spend: GangRef
    buy: Annotated[str, Ref("purchase")]
    points: Positive | None = None
    """How many points it spends, if it buys goods."""
    camp: CampRef | None = None
    """The camp that it buys, from the next phase's region."""
    worth: Count | None = None
    """What the goods came to, as rolled. This is only noted, and changes no counter."""
