"""Scars on paper: their table, their cards and their column of the ledger."""

from collections.abc import Iterator, Mapping

from sumptide.handouts.cards import Card, row_cards
from sumptide.handouts.share import Section, Share, TrackerColumn
from sumptide.mechanisms.territories import Territories
from sumptide.model.rule import Row
from sumptide.model.words import Word
from sumptide.views import scars
from sumptide.views.game import GameView


class Handouts(Share[scars.View]):
    def reference(self) -> Iterator[Section]:
        if self.part.table:
            yield Section("sections/table", self.part.table)

    def territory_columns(self) -> Iterator[TrackerColumn]:
        if self.part.table:
            land = self.cycle.state.get(Territories)
            cells = {key: ", ".join(self.part.scars(land.at(key))) for key in land.holders}
            yield TrackerColumn(self.words.scar.s.cap, cells, prose=True)

    def cards(self) -> Mapping[Word, list[Card]]:
        return {self.words.scar: row_cards(self.part.table, self.words.scar.cap, "image-broken-variant", 2)}

    def rules(self) -> list[Row]:
        return self.part.table.in_order() if self.part.table else []

    def anywhere(self, game: GameView) -> GameView:
        setting = game.setting._replace(scars=self.part.table if game.setting.rewarded else None)
        return game._replace(setting=setting, questions=game.questions | self.part.questions(setting))
