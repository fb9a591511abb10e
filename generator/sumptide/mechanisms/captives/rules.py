"""The section of a pack that says how captives are ransomed and rescued."""

from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.scalars import Flag, Name


class Captivity(Passage):
    name: Name = "Captives"
    rescue: Name = ""
    """The scenario that a gang may ask to play, to get a captive back."""
    must_be_settled: Flag = False
    """Each captive is listed as due until the log says what became of them. With no `rescue`, none can be rescued."""


class CaptiveRules(Rules):
    captives: Captivity | None = None
    """How captivity works. If the pack has this, result slips ask who was taken captive."""
