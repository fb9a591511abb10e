"""A scenario: how one kind of game is set up, played, won and rewarded."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from sumptide.model.base import Keyed, Many, Model, Named, problem_at
from sumptide.model.problem import Problem
from sumptide.model.rule import Marker, Passage, Rule, Ruling, Table
from sumptide.model.scalars import Count, Flag, Inches, Name, Pieces, Range, Round, Text, one_of
from sumptide.model.score import Score


class Feature(Passage):
    """Something on the deployment diagram. Its name and text go in the legend."""

    shape: Annotated[str, one_of("quadrants", "edges", "margin", "area", "disc", "points")]
    """Its shape: the four quarters, a band along edges, a line inside all edges, a rectangle, a circle, or markers."""
    size: Inches | None = None
    """How deep a band is, how far in a margin lies, or how wide an area or disc is."""
    depth: Inches | None = None
    """The length of an area's other side, if it is not a square."""
    radius: Inches | None = None
    """The radius of a disc, in place of `size`, or of the ring that points stand on."""
    at: Many[Inches] = ()
    """Its place, as [across, down] from the top left corner. If left out, it is in the centre."""
    sides: Many[Annotated[str, one_of("top", "right", "bottom", "left")]] = ("top", "right", "bottom", "left")
    count: Pieces = 1
    labels: Many[Name] = ()
    """A letter or number for each quarter, side or point."""
    dealt: Many[Name] = ()
    """The labels in the order in which gangs get them. A game's sheet leaves out those that it does not need."""
    fill: Annotated[str, one_of("none", "tint", "hatch", "dots", "waves", "solid")] = "tint"

    def problems(self) -> Iterator[Problem]:
        if len(self.at) not in (0, 2):
            yield problem_at(self, f'"{self.name}" needs two numbers in `at`; type [across, down], like [12, 24]')
        if self.shape in ("edges", "margin", "area") and not self.size:
            yield problem_at(self, f'"{self.name}" needs a size; add something like `size: 6`')
        if self.shape == "disc" and not (self.size or self.radius):
            yield problem_at(self, f'"{self.name}" needs a size; add something like `size: 6` or `radius: 3`')


class Diagram(Model):
    """The map of the board that shows how to deploy."""

    width: Inches
    depth: Inches
    caption: Text = ""
    per_gang: Inches | None = None
    """How many inches of each side a square board needs for each gang, if it grows with the game."""
    features: Named[Feature] = {}

    def problems(self) -> Iterator[Problem]:
        if min(self.width, self.depth) < Fraction(1):
            yield problem_at(self, "the board must be at least 1 inch each way; type its `width` and `depth` in inches")
            return
        for feature in self.features.values():
            if len(feature.at) == 2 and (feature.at[0] > self.width or feature.at[1] > self.depth):
                yield problem_at(
                    feature, f'"{feature.name}" lies off the board; keep `at` within its `width` and `depth`'
                )


class Reward(Passage):
    per_new_opponent: Text = ""
    """What a gang gets for each opponent that it has never fought."""


class Tally(Model):
    """A row of boxes for each gang to tick."""

    shorthand = "boxes"
    name: Name
    boxes: Pieces = 10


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
        return self.score.unknown_tallies(self.tallies)
