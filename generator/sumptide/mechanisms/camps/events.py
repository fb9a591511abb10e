"""The entry that deals camps to the gangs."""

from typing import Annotated

from sumptide.model.base import Each, Ref
from sumptide.model.events import Event, GangRef

CampRef = Annotated[str, Ref("camp")]


class CampsDealt(Event):
    """The camp that each gang has in this cycle, like {Gang: Camp}."""

    kind = "camps"
    camps: Each[GangRef, CampRef]
