"""The entry that fixes a cycle's phase."""

from typing import Annotated

from sumptide.model import events
from sumptide.model.base import Ref


class PhasePin(events.Event):
    """Fixes which phase this whole cycle is in."""

    kind, after_the_end = "phase", True
    phase: Annotated[str, Ref("phase")]
