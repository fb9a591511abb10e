"""A scenario's diagram: the board, and what is on it when the game begins."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from sumptide.model.base import Many, Model, Named, problem_at
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.scalars import Inches, Name, Pieces, Text, one_of

CORNERS = ("top left", "top right", "bottom left", "bottom right")
_SHAPES = ("quadrants", "edges", "margin", "area", "disc", "points", "outside", "quarters", "corners")


class Feature(Passage):
    """Something on the deployment diagram. Its name and text go in the legend."""

    shape: Annotated[str, one_of(*_SHAPES)]
    """Its shape, such as `edges` for a band along edges, `area` for a rectangle, or `points` for markers."""
    size: Inches | None = None
    """How deep a band is, how far in a margin lies, or how wide an area or disc is."""
    from_centre: Inches | None = None
    """How far short of the centre line a band stops, in place of `size`."""
    depth: Inches | None = None
    """The length of an area's other side, if it is not a square."""
    radius: Inches | None = None
    """The radius of a disc, of a corner, of the ring that points stand on, or of the circle that a shape leaves out."""
    at: Many[Inches] = ()
    """Its place, as [across, down] from the top left corner. If left out, it is in the centre."""
    sides: Many[Annotated[str, one_of("top", "right", "bottom", "left")]] = ("top", "right", "bottom", "left")
    corners: Many[Annotated[str, one_of(*CORNERS)]] = CORNERS
    """Which of the `quarters` or `corners` it has."""
    count: Pieces = 1
    labels: Many[Name] = ()
    """A letter or number for each quarter, corner, side or point."""
    dealt: Many[Name] = ()
    """The labels in the order in which gangs get them. A game's sheet leaves out those that it does not need."""
    fill: Annotated[str, one_of("none", "tint", "hatch", "dots", "waves", "solid")] = "tint"

    def problems(self) -> Iterator[Problem]:
        if len(self.at) not in (0, 2):
            yield problem_at(self, f'"{self.name}" needs two numbers in `at`; type [across, down], like [12, 24]')
        if self.from_centre is not None and (self.size or self.shape != "edges"):
            yield problem_at(self, f'"{self.name}" can have `from_centre` only as `edges` with no `size`; remove one')
        elif self.shape in ("edges", "margin", "area") and not self.size and self.from_centre is None:
            yield problem_at(self, f'"{self.name}" needs a size; add something like `size: 6`')
        if self.shape == "disc" and not (self.size or self.radius):
            yield problem_at(self, f'"{self.name}" needs a size; add something like `size: 6` or `radius: 3`')
        if self.shape in ("outside", "corners") and not self.radius:
            yield problem_at(self, f'"{self.name}" needs a radius; add something like `radius: 9`')


class Diagram(Model):
    """The map of the board that shows how to deploy."""

    width: Inches
    depth: Inches
    up_to: Inches | None = None
    """The width of the largest board that will do. That one is then drawn as well."""
    caption: Text = ""
    per_gang: Inches | None = None
    """How many inches of each side a square board needs for each gang, if it grows with the game."""
    features: Named[Feature] = {}

    def problems(self) -> Iterator[Problem]:
        if min(self.width, self.depth) < Fraction(1):
            yield problem_at(self, "the board must be at least 1 inch each way; type its `width` and `depth` in inches")
            return
        if self.up_to is not None and (self.up_to <= self.width or self.per_gang):
            yield problem_at(
                self, "`up_to` must be more than `width`, and cannot go with `per_gang`; change or remove it"
            )
        for feature in self.features.values():
            halves = ((self.depth if side in ("top", "bottom") else self.width) / 2 for side in feature.sides)
            if feature.from_centre is not None and any(feature.from_centre >= half for half in halves):
                yield problem_at(feature, f'"{feature.name}" has no room on the board; type a smaller `from_centre`')
            if len(feature.at) == 2 and (feature.at[0] > self.width or feature.at[1] > self.depth):
                yield problem_at(
                    feature, f'"{feature.name}" lies off the board; keep `at` within its `width` and `depth`'
                )
