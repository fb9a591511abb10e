"""Camps on paper: their tables, their cards, and who is camped where."""

from collections.abc import Iterator, Mapping

from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.hooks import LATE, HoldingNote, MechanismHandouts, Rows, Section, Sheet, TrackerColumn
from sumptide.mechanisms.camps.view import View
from sumptide.model.names import listed
from sumptide.model.rule import Row
from sumptide.model.words import Word


class Handouts(MechanismHandouts[View]):
    @property
    def _stays(self) -> dict[str, str]:
        return {gang: listed(camp.name for camp in own) for gang, own in self.view.stays if own}

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.BULLETIN and (stays := list(self._stays.items())):
            yield Section("mechanisms/camps/print/glance.html", stays, LATE, 14 + 2.5 * len(stays))
        elif sheet is Sheet.REFERENCE and self.view.regions:
            yield Section("mechanisms/camps/print/reference.html", self.view.regions)
        elif sheet is Sheet.PHASE_CARD and self.view.region:
            yield Section("mechanisms/camps/print/table.html", self.view.region)

    def holdings(self, gang: str) -> Mapping[str, HoldingNote]:
        return {
            camp.name: HoldingNote(camp.icon or "tent", self.words.camp, camp.text) for camp in self.view.own.of(gang)
        }

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        if rows == "gangs" and (self.view.regions if blank else self.view.region):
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
            for region in self.view.regions
            for camp in sorted(region.rows.values(), key=lambda each: each.roll.low)
        ]
        return {words.camp: cards}

    def marker_rules(self) -> list[Row]:
        return [camp for region in self.view.regions for camp in region.in_order()]
