"""The section of a pack that lists the cards of a hidden hand, and says how many a player draws."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from sumptide.model.base import Each, Model, Named, Ref, problem_at
from sumptide.model.events import SideRef
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage, Rule
from sumptide.model.rules import Rules
from sumptide.model.scalars import Amount, Name, Positive, Roll, Text
from sumptide.model.words import Noun, Word

Gains = Each[Annotated[str, Ref("counter")], Amount]


class CardReward(Model):
    """What claiming a card brings."""

    gains: Gains = {}
    """What the gang that claims it gains, like {reputation: 2}."""
    opponent: Gains = {}
    """What its opponent gains. Type a minus for a loss."""
    per: Name = ""
    """Something that the players count, in words that follow "for each". The amounts are multiplied by it."""
    proviso: Annotated[Name, Field(alias="if")] = ""
    """When this reward is the one to take, in words that follow "if"."""
    text: Name = ""
    """Whatever else it brings, in plain text. This is only shown."""

    def problems(self) -> Iterator[Problem]:
        if not (self.gains or self.opponent or (self.text and not self.per)):
            yield problem_at(self, "this reward does not say how much; add the like of `gains: {credits: 50}`")


class HandCard(Passage):
    """One card. Its text says what a player has to do to claim it."""

    reward: CardReward
    other_reward: CardReward | None = None
    """A second reward. The player takes one of the two."""
    side: SideRef | None = None
    """The side that it belongs to. Any gang may claim it."""
    check: Roll | None = None
    """The dice that a gang of another side rolls, if it claims the card."""
    redraw: Text = ""
    """When a player may swap it for another, in words that follow "if"."""
    rank: Name = ""
    """The playing card that stands for it, like Q."""
    suit: Name = ""
    """That playing card's suit."""

    @property
    def rewards(self) -> tuple[CardReward, ...]:
        return (self.reward, self.other_reward) if self.other_reward else (self.reward,)

    def problems(self) -> Iterator[Problem]:
        if self.check and not self.side:
            yield problem_at(self, f'"{self.name}" has a `check` for other sides, but no side; add its `side`')


class Deck(Passage):
    """The `hand` section of a pack."""

    name: Name = ""
    word: Noun = Word("secret aim")
    """What one card is called."""
    size: Positive = 1
    """How many cards each player draws."""
    check: Name = "Check"
    """What the roll for claiming another side's card is called."""
    rules: Named[Rule] = {}
    """Rules about the cards, for every game that has rewards."""
    cards: Named[HandCard]

    def problems(self) -> Iterator[Problem]:
        if len(self.cards) < 2 * self.size:
            needs = f"two hands of {self.size} need {2 * self.size} cards, and there are only {len(self.cards)}"
            yield problem_at(self, f"{needs}; add cards, or lower `size`")


class HandRules(Rules):
    hand: Deck | None = None
    """Cards that each player draws before a game, keeps hidden, and claims for a reward."""

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for reward in (each for card in (self.hand.cards.values() if self.hand else ()) for each in card.rewards):
            for key in (key for key in (*reward.gains, *reward.opponent) if not self.counters[key].is_reported):
                unasked = f"a result does not ask for gains of {self.counters[key].name}, so no card can bring it"
                yield problem_at(key, f"{unasked}; name another counter, or put it in `text`", reward.place)
