"""The entry that records a purchase."""

from typing import Annotated

from sumptide.mechanisms.camps.events import CampRef
from sumptide.model.base import Ref
from sumptide.model.events import Event, GangRef
from sumptide.model.scalars import Count, Positive


class Spend(Event):
    """A purchase in downtime."""

    kind = "spend"
    spend: GangRef
    buy: Annotated[str, Ref("purchase")]
    points: Positive | None = None
    """How many points go on goods."""
    camp: CampRef | None = None
    """For a camp purchase: one of the next phase's region."""
    worth: Count | None = None
    """What the goods came to, as rolled. It is only recorded."""
