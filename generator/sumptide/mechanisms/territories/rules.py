"""The section of a pack that turns territories on, and lists their types."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from sumptide.model.base import Each, Model, Named, Ref, fault
from sumptide.model.names import fold
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.scalars import Amount, Income, Name, Positive, Text

TypeRef = Annotated[str, Ref("type of territory")]


@lru_cache(maxsize=1024)
def house_key(house: str) -> str:
    """A House is the same with or without that word."""
    return fold(house).replace("-", " ").removeprefix("house of ").removeprefix("house ").removesuffix(" house")


class Boons(Model):
    income: Income | None = None
    """A number, dice, or `varies` and how."""
    together: Annotated[Each[TypeRef, Income], Field(alias="with")] = {}
    """The income in its place, where the same gang also holds a territory of that type."""
    while_held: Each[Annotated[str, Ref("counter")], Amount] | None = None
    """Counters that its holder has for as long as it holds it."""
    boon: Text = ""
    """What else its holder enjoys. It is shown, and not worked out."""


class HouseBoons(Boons):
    """What a gang of this House gets in place of the plain boons. What is left out stays as it is."""

    shorthand = "boon"

    name: Name


class TerritoryType(Boons, Passage):
    shorthand = "text"

    houses: Named[HouseBoons] = {}

    def version_for(self, house: str) -> HouseBoons | None:
        return next((each for each in self.houses.values() if house_key(each.name) == house_key(house)), None)

    def faults(self) -> Iterator[Problem]:
        for each in self.houses.values():
            if (first := self.version_for(each.name)) and first is not each:
                yield fault(each, f'"{each.name}" is the same House as "{first.name}"; type that name to change it')


class Land(Passage):
    name: Name = ""
    types: Named[TerritoryType] = {}
    per_player: Positive | None = None
    """How many `deal` deals for each player."""
    home: TypeRef | None = None
    """The type of the home that `deal` gives each gang."""


class TerritoryRules(Rules):
    has_territories = True

    territories: Land = Land.model_construct()
    """Turns territories on; {} will do. A pack with zones has them anyway."""
