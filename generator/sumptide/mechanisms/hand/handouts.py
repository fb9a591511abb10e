"""A hidden hand on paper: its deck, and its rules on the phase's card."""

from collections.abc import Iterator, Mapping

from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.hooks import MechanismHandouts, Section, Sheet
from sumptide.mechanisms.hand.view import CardView, View
from sumptide.model.words import Word


class Handouts(MechanismHandouts[View]):
    def cards(self) -> Mapping[Word, list[Card]]:
        deck = self.view.deck
        return {deck.word: [self._card(each, deck.check) for each in self.view.cards]} if deck else {}

    def _card(self, card: CardView, check: str) -> Card:
        source, sides = card.source, self.cycle.rules.sides
        return Card(
            card.kind,
            source.name,
            card.icon,
            source.rank,
            source.suit,
            text=card.text,
            others=(("Reward", card.reward), *([(check, f"{card.check}.")] if card.check else ())),
            # Territories have the first set of colours, so the sides take turns with the other two.
            tone=1 + sides.index(source.side) % 2 if source.side else 1,
        )

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.PHASE_CARD and self.view.deck and self.cycle.state.setting().rewarded:
            yield from (Section("print/sections/passage.html", each) for each in self.view.deck.rules.values())
