"""The entry that deals camps to the gangs."""

from typing import Annotated

from sumptide.model.base import Each, Ref
from sumptide.model.events import Event, GangRef

CampRef = Annotated[str, Ref("camp")]


class CampsDealt(Event):
    """This cycle's camps, as {gang: camp}."""

    kind = "camps"
    camps: Each[GangRef, CampRef]
