"""What there is to show of a hidden hand: every card of the deck, in words. No view knows who holds which."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from sumptide.mechanisms.hand.replay import Hand
from sumptide.mechanisms.hand.rules import CardReward, Deck, HandCard
from sumptide.model.dice import Dice
from sumptide.model.names import listed
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Term, plain_term
from sumptide.views.gains import unit
from sumptide.views.phrases import signed, stopped


class CardView(NamedTuple):
    source: HandCard
    kind: str
    """What it is, with its side."""
    icon: str
    text: str
    """What a player has to do, and when they may redraw it, in Markdown."""
    rewards: tuple[str, ...]
    """Each reward that the player may take, in plain text."""
    check: str
    """The dice for claiming it, and who rolls them."""

    @property
    def reward(self) -> str:
        return stopped(", or ".join(self.rewards))

    @property
    def playing_card(self) -> str:
        return " of ".join(filter(None, (self.source.rank, self.source.suit)))


class View(MechanismView[Hand]):
    @cached_property
    def deck(self) -> Deck | None:
        """The pack's section, with a heading. A house rule may have removed it."""
        deck = self.own.rules.hand
        return deck and deck.model_copy(update={"name": deck.name or deck.word.s.cap})

    @property
    def in_brief(self) -> str:
        """How the hand works, for a pack that has no text of its own on that."""
        assert self.deck
        drawn = f"Before {self.words.battle.a}, each player draws {self.deck.word.n(self.deck.size)} in secret."
        return f"{drawn} Do what a card asks, and you may claim its reward."

    @cached_property
    def cards(self) -> list[CardView]:
        return [self._card(self.deck, card) for card in self.deck.cards.values()] if self.deck else []

    @property
    def by_side(self) -> dict[str | None, list[CardView]]:
        groups: dict[str | None, list[CardView]] = {}
        for card in self.cards:
            groups.setdefault(card.source.side, []).append(card)
        return groups

    def _card(self, deck: Deck, card: HandCard) -> CardView:
        others = listed((side for side in self.state.rules.sides if side != card.side), "or")
        return CardView(
            source=card,
            kind=f"{card.side} {deck.word}" if card.side else deck.word.cap,
            icon=card.icon or deck.icon or "cards",
            text=" ".join(filter(None, (card.text, card.redraw and stopped(f"You may redraw it if {card.redraw}")))),
            rewards=tuple(map(self._reward, card.rewards)),
            check=f"{card.check} if {others}" if card.check and others else "",
        )

    def _amounts(self, gains: Mapping[str, int]) -> str:
        return listed(f"{signed(n)} {unit(self.state.rules, key, Dice(plus=abs(n)))}" for key, n in gains.items())

    def _reward(self, reward: CardReward) -> str:
        theirs = reward.opponent and f"{self._amounts(reward.opponent)} for your opponent"
        amounts = ", and ".join(filter(None, (self._amounts(reward.gains), theirs or "")))
        each = f" for each {reward.per}" if reward.per else ""
        whole = ", and ".join(filter(None, (amounts + each, reward.text.removesuffix("."))))
        return whole + (f" if {reward.proviso}" if reward.proviso else "")

    def terms(self) -> Iterator[Term]:
        if self.deck:
            yield Term(self.deck, "Rules", ("part",), distinctive=False)
            yield from (plain_term(each, "Rules", "hand-rule") for each in self.deck.rules.values())
            for card in self.cards:
                passage = card.source.model_copy(update={"text": f"{card.text} Reward: {card.reward}"})
                yield plain_term(passage, card.kind, "hand")
