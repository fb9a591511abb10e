"""How a scenario's tallies decide who wins and what they earn, so that the phone companion can suggest both."""

from collections.abc import Collection, Iterator
from typing import Annotated, NamedTuple

from sumptide.model.base import Each, Many, Model, Named, problem_at
from sumptide.model.dice import Dice
from sumptide.model.names import fold, near, offer
from sumptide.model.problem import Problem
from sumptide.model.scalars import Name, Parsed, Positive, Round, one_of


class Prize(NamedTuple):
    """A number or a roll of dice that is gained or lost."""

    dice: Dice
    lost: bool = False

    @classmethod
    def parse(cls, text: str) -> "Prize":
        lost = text.startswith(("-", "−", "–"))
        return cls(Dice.parse(text[1:] if lost or text.startswith("+") else text), lost)


PrizeText = Annotated[Prize, Parsed(Prize.parse, "1", "-1", "D3x10")]


class Gain(Model):
    """What the score adds to one counter."""

    name: Name
    """The counter's key or name. One that the rules lack, such as experience, is shown to players but not logged."""
    per: Each[Name, PrizeText] = {}
    """What is gained for each mark in a tally."""
    if_any: Each[Name, PrizeText] = {}
    """What is gained once if a tally is above 0."""
    if_none: Each[Name, PrizeText] = {}
    """What is gained once if a tally is 0."""
    winner: PrizeText | None = None
    """What is gained for a win."""


class Score(Model):
    wins: Each[Name, Annotated[str, one_of("most", "fewest")]] = {}
    """The tallies that decide who wins. Each later one breaks a tie, and gangs that are still tied draw."""
    first_to: Positive | None = None
    """How many marks in the first of those tallies win the game. Gangs that get there together draw."""
    gains: Named[Gain] = {}
    last_round: Round | None = None
    """The last round that a game can have."""
    rests_on: Many[Name] = ()
    """The parts of the pack that it repeats, like scenarios/Brawl/victory. A house rule that changes one removes it."""

    def problems(self) -> Iterator[Problem]:
        if self.first_to and next(iter(self.wins.values()), None) != "most":
            yield problem_at(self, "`first_to` needs a tally to count; add the like of `wins: {Points: most}`")

    def unknown_tallies(self, tallies: Collection[str]) -> Iterator[Problem]:
        """Yield an error for each tally that the score names and the scenario lacks."""
        cited = (name for gain in self.gains.values() for name in (*gain.per, *gain.if_any, *gain.if_none))
        for name in (*self.wins, *cited):
            if fold(name) not in map(fold, tallies):
                hint = f"type {offer(near(name, tallies) or list(tallies))}" if tallies else "add it under `tallies`"
                yield problem_at(name, f'no tally is called "{name}"; {hint}', self.place)
