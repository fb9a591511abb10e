"""Scars on paper: their table, their cards and their column of the ledger."""

from collections.abc import Iterator, Mapping

from sumptide.handouts.paper.cards import Card, row_cards
from sumptide.handouts.paper.hooks import MechanismHandouts, Rows, Section, Sheet, TrackerColumn
from sumptide.mechanisms.scars.view import View
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.rule import Row
from sumptide.model.words import Word
from sumptide.views.game import GameView


class Handouts(MechanismHandouts[View]):
    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.REFERENCE and self.view.table:
            yield Section("print/sections/table.html", self.view.table)

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        if rows == "territories" and self.view.table:
            land = self.cycle.state.get(Territories)
            cells = {key: ", ".join(self.view.scars(land.at(key))) for key in land.holders}
            yield TrackerColumn(self.words.scar.s.cap, cells, prose=True)

    def cards(self) -> Mapping[Word, list[Card]]:
        return {self.words.scar: row_cards(self.view.table, self.words.scar.cap, "image-broken-variant", 2)}

    def marker_rules(self) -> list[Row]:
        return self.view.table.in_order() if self.view.table else []

    def blank_game(self, game: GameView) -> GameView:
        setting = game.setting._replace(scars=self.view.table if game.setting.rewarded else None)
        return game._replace(setting=setting, questions=game.questions | self.view.questions(setting))
