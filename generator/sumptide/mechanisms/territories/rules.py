"""The section of a pack that turns territories on, and lists their types."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from sumptide.model.base import Each, Model, Named, Ref, problem_at
from sumptide.model.names import fold
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.scalars import Amount, Income, Name, Positive, Text

TypeRef = Annotated[str, Ref("type of territory")]


def house_key(house: str) -> str:
    """Fold a House's name, so that it matches with or without the word "House"."""
    return fold(house).replace("-", " ").removeprefix("house of ").removeprefix("house ").removesuffix(" house")


class Boons(Model):
    """What a territory gives its holder."""

    income: Income | None = None
    """A number, dice, or `varies` with a few words on how."""
    together: Annotated[Each[TypeRef, Income], Field(alias="with")] = {}
    """The income that it pays instead, if the same gang also holds a territory of that type."""
    while_held: Each[Annotated[str, Ref("counter")], Amount] | None = None
    """Counters that its holder has for as long as it holds it."""
    boon: Text = ""
    """Any other benefit to its holder. This is only shown, and changes no numbers."""


class HouseBoons(Boons):
    """What a gang of this House gets in place of the plain boons. Any key that is left out stays as it is."""

    shorthand = "boon"

    name: Name


class TerritoryType(Boons, Passage):
    shorthand = "text"

    houses: Named[HouseBoons] = {}

    def version_for(self, house: str) -> HouseBoons | None:
        """Return the boons that are special to this House, if there are any."""
        return next((each for each in self.houses.values() if house_key(each.name) == house_key(house)), None)

    def problems(self) -> Iterator[Problem]:
        for each in self.houses.values():
            if (first := self.version_for(each.name)) and first is not each:
                yield problem_at(
                    each, f'"{each.name}" is the same House as "{first.name}"; type that name to change it'
                )


class Land(Passage):
    """The `territories` section of a pack."""

    name: Name = ""
    types: Named[TerritoryType] = {}
    per_player: Positive | None = None
    """How many territories `deal` deals for each player."""
    home: TypeRef | None = None
    """The type of the home that `deal` gives each gang."""


class TerritoryRules(Rules):
    has_territories = True

    territories: Land = Land.model_construct()
    """Turns territories on, even if it is only {}. A pack with zones has them anyway."""
