"""The section of a pack that lists its regions and their camps."""

from sumptide.mechanisms.phases.rules import Phase, PhaseRules
from sumptide.model.base import Named
from sumptide.model.rule import Row, Table
from sumptide.model.scalars import Roll, Text


class Camp(Row):
    income: Roll | None = None


class Region(Table):
    """A dice table of the camps that one phase uses."""

    rows: Named[Camp]  # type: ignore[assignment]


class CampRules(PhaseRules):
    camps: Text = ""
    """How camps work."""
    regions: Named[Region] = {}

    def region_of(self, phase: Phase | None) -> Region | None:
        return self.regions[phase.region] if phase and phase.region else None

    def place_names(self) -> dict[str, list[str]]:
        return super().place_names() | {"camp": [name for region in self.regions.values() for name in region.rows]}

    def holding_word(self) -> str:
        return "camp" if self.regions and "territories" not in self.mechanisms else super().holding_word()
