"""A scenario: how one kind of game is set up, played, won and rewarded."""

from collections.abc import Iterator
from typing import Annotated

from sumptide.model.base import Keyed, Many, Model, Named, problem_at
from sumptide.model.diagram import Diagram, Feature
from sumptide.model.names import fold
from sumptide.model.problem import Problem
from sumptide.model.rule import Marker, Passage, Row, Rule, Ruling, Table
from sumptide.model.scalars import Count, Flag, Name, Pieces, Positive, Range, Round, Text, one_of
from sumptide.model.score import Score
from sumptide.model.words import Noun

CHALLENGER, OPPONENT, EACH_GANG = "challenger", "opponent", "each gang"


class Reward(Passage):
    per_new_opponent: Text = ""
    """What a gang gets for each opponent that it has never fought."""


class Tally(Model):
    """A row of boxes for each gang to tick."""

    shorthand = "boxes"
    name: Name
    boxes: Pieces = 10


class Underdog(Model):
    """What the weaker of two gangs gets, by the gap in the counter that marks underdogs."""

    gets: Noun
    """The thing that it gets, like `extra card`, or [singular, plural]."""
    for_every: Positive
    """How large a gap brings one of them."""


class RolledRow(Row):
    """One result of a table that makes the game. What it has is added to the scenario."""

    diagram: Diagram | None = None
    """The board, in place of the scenario's."""
    features: Named[Feature] = {}
    """More things to draw on the board, whichever board that is."""
    rules: Named[Rule] = {}
    victory: Named[Passage] = {}
    tallies: Named[Tally] = {}
    score: Score = Score.model_construct()

    @property
    def in_full(self) -> str:
        """The row's text, rules and victory in one paragraph, for a table that lists every row."""
        return " ".join(filter(None, (each.text for each in (self, *self.rules.values(), *self.victory.values()))))


class RolledTable(Table):
    """A table that is rolled on before the game, to settle one thing about it."""

    rolled_by: Annotated[str, one_of(CHALLENGER, OPPONENT, EACH_GANG)] = CHALLENGER
    """Who rolls: the `challenger` or the `opponent` for the whole game, or `each gang` for itself."""
    twice_with: Many[Name] = ()
    """The rules, such as a stake's, under which each gang rolls a second time."""
    claim: Name = ""
    """The one of the pack's `gains` that a gang claims by doing what its row says."""
    rows: Named[RolledRow]  # type: ignore[assignment]

    @property
    def is_for_each(self) -> bool:
        return self.rolled_by == EACH_GANG

    def row_for(self, typed: str) -> RolledRow | None:
        """Find a row by its name, or by a roll that gives it."""
        named = (row for row in self.rows.values() if fold(typed) in (fold(row.name), fold(row.identity)))
        rolled = (self.rows[row.name] for total, row in self.by_roll().items() if str(total) == typed)
        return next(named, None) or next(rolled, None)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.is_for_each and (self.twice_with or self.claim):
            advice = f"add `rolled_by: {EACH_GANG}`, or remove them"
            yield problem_at(
                self, f'"{self.name}" is rolled once, so it has no use for `twice_with` or `claim`; {advice}'
            )
        for row in self.rows.values() if self.is_for_each else ():
            if keys := [key for key in _SHARED if key in row.model_fields_set]:
                yield problem_at(row, f'"{row.name}" is for one gang, so it cannot have `{keys[0]}`; say it in `text`')


# These keys of a row change the game for everybody.
_SHARED = ("diagram", "features", "rules", "victory", "tallies", "score")


class Scenario(Passage):
    aka: Many[Name] = ()
    summary: Text = ""
    """One sentence about it, for lists."""
    source: Text = ""
    players: Range | None = None
    """How many gangs take part: 2, 2-4 or 2+."""
    at_once: Count | None = None
    """How many tables have the terrain to play it on one night. With 0, `pair` never chooses it."""
    rounds: Round = 6
    """The length of the round track."""
    all_effects: Flag = False
    """Every effect applies in this scenario, whatever the level."""
    setup: Named[Passage] = {}
    diagram: Diagram | None = None
    rolled: Named[RolledTable] = {}
    """The tables that make each game of it, such as one for the deployment and one for the objective."""
    roles: Many[Name] = ()
    """What each gang is called in it, the challenger first, like [Attacker, Defender]."""
    underdog: Underdog | None = None
    rules: Named[Rule] = {}
    victory: Named[Passage] = {}
    """How the game ends, and who wins."""
    rewards: Named[Reward] = {}
    tables: Named[Table] = {}
    """Dice tables of its own, such as for loot."""
    tallies: Named[Tally] = {}
    score: Score = Score.model_construct()
    """What the tallies mean, so that the companion can suggest the winner and the rewards."""
    markers: Named[Marker] = {}
    rulings: Keyed[Ruling] = {}

    def problems(self) -> Iterator[Problem]:
        yield from self.score.unknown_tallies(self.tallies)
        for row in (row for table in self.rolled.values() for row in table.rows.values()):
            yield from row.score.unknown_tallies({**self.tallies, **row.tallies})
