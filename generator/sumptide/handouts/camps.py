"""Camps on paper: their tables, their cards, and who is camped where."""

from collections.abc import Iterator, Mapping

from sumptide.handouts.cards import Card
from sumptide.handouts.share import LATE, HoldingNote, Section, Share, TrackerColumn
from sumptide.model.names import listed
from sumptide.model.rule import Row
from sumptide.model.words import Word
from sumptide.views import camps


class Handouts(Share[camps.View]):
    @property
    def _stays(self) -> dict[str, str]:
        return {gang: listed(camp.name for camp in own) for gang, own in self.part.stays if own}

    def glance(self) -> Iterator[Section]:
        if self._stays:
            yield Section("camps/glance", list(self._stays.items()), LATE, 14 + 2.5 * len(self._stays))

    def holdings(self, gang: str) -> Mapping[str, HoldingNote]:
        return {
            camp.name: HoldingNote(camp.icon or "tent", self.words.camp, camp.text) for camp in self.part.own.of(gang)
        }

    def reference(self) -> Iterator[Section]:
        if self.part.regions:
            yield Section("camps/reference", self.part.regions)

    def phase_card(self) -> Iterator[Section]:
        if self.part.region:
            yield Section("camps/table", self.part.region)

    def gang_columns(self, blank: bool) -> Iterator[TrackerColumn]:
        if self.part.regions if blank else self.part.region:
            yield TrackerColumn(self.words.camp.cap, self._stays, prose=True, width=18)

    def cards(self) -> Mapping[Word, list[Card]]:
        words = self.words
        cards = [
            Card(
                region.name,
                camp.name,
                camp.icon or "tent",
                str(camp.roll),
                str(region.die),
                text=camp.text,
                flavour=camp.flavour,
                figure=str(camp.income) if camp.income and camp.income.highest else "",
                unit=f"{words.credits} from this {words.camp}",
            )
            for region in self.part.regions
            for camp in sorted(region.rows.values(), key=lambda each: each.roll.low)
        ]
        return {words.camp: cards}

    def rules(self) -> list[Row]:
        return [camp for region in self.part.regions for camp in region.in_order()]
