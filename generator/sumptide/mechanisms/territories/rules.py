"""The section of a pack that turns territories on, lists their types, and says how they are dealt."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from sumptide.mechanisms.phases.rules import Stakes
from sumptide.model.base import Each, Many, Model, Named, Ref, problem_at
from sumptide.model.gains import Gain, StakeRule, house_key
from sumptide.model.names import fold, near, offer
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage, RollsOfRow, Row, Rule, Table, TableDie
from sumptide.model.rules import Rules
from sumptide.model.scalars import Amount, Count, Flag, Income, Name, Positive, Roll, Text

TypeRef = Annotated[str, Ref("type of territory")]
CounterRef = Annotated[str, Ref("counter")]


class Boons(Model):
    """What a territory gives its holder."""

    income: Income | None = None
    """A number, dice, or `varies` with a few words on how."""
    together: Annotated[Each[TypeRef, Income], Field(alias="with")] = {}
    """The income that it pays instead, if the same gang also holds a territory of that type."""
    while_held: Each[CounterRef, Amount] | None = None
    """Counters that its holder has for as long as it holds it."""
    boon: Text = ""
    """Any other benefit to its holder. This is only shown, and changes no numbers."""
    boons: Named[Rule] = {}
    """Further benefits by name, like Recruit. Another version of the boons replaces only those of the same name."""
    gains: Named[Gain] = {}
    """What it brings besides `income`: in other counters, at other times, or only in some circumstances."""


class Version(Boons):
    """What some gangs get in place of the plain boons. Any key that is left out stays as it is."""

    shorthand = "boon"

    name: Name
    nothing_else: Flag = False
    """These gangs get none of the plain boons, and nothing for links."""
    becomes: TypeRef | None = None
    """For these gangs it is a territory of that type in every way."""


class TerritoryType(Boons, Passage):
    shorthand = "text"

    houses: Named[Version] = {}
    """Other boons for the gangs of some Houses."""
    sides: Named[Version] = {}
    """Other boons for the gangs of some sides."""
    links: Many[Name] = ()
    """The types or groups that improve it, when the same gang holds one."""
    linked: Each[Positive, Boons] = {}
    """Its boons by the number of links that its holder has. The best income counts, and the other boons add up."""
    states: Named[Version] = {}
    """All that it gives while a mechanism has put it in a state, such as Ruined."""
    nothing_on_a_double: Flag = False
    """Its income is 0 when two of the dice show the same."""
    when_staked: Named[StakeRule] = {}
    """The rules of a battle in which it is the stake."""
    roll: RollsOfRow | None = None
    """The rolls of the `die` that deal it, like 11-12."""
    in_pool: Flag = True
    """Whether `deal` may deal it as anything but a home."""
    rolled_when_dealt: Each[CounterRef, Roll] = {}
    """Dice that `deal` rolls once, and writes as the territory's own `while_held`."""

    def version_for(self, house: str) -> Version | None:
        """Return the boons that are special to this House, if there are any."""
        return next((each for each in self.houses.values() if house_key(each.name) == house_key(house)), None)

    def versions_for(self, house: str, side: str | None) -> list[Version]:
        """Return the versions that apply to a gang, its House's first."""
        for_side = (each for each in self.sides.values() if fold(each.name) == fold(side or ""))
        return [*filter(None, [self.version_for(house) if house else None]), *for_side]

    @property
    def all_boons(self) -> list[Boons]:
        return [self, *self.houses.values(), *self.sides.values(), *self.linked.values(), *self.states.values()]

    def problems(self) -> Iterator[Problem]:
        for each in self.houses.values():
            if (first := self.version_for(each.name)) and first is not each:
                message = f'"{each.name}" is the same House as "{first.name}"; type that name to change it'
                yield problem_at(each, message)
        for number in (number for number in self.linked if number > len(self.links)):
            message = f'"{self.name}" cannot have {number} of its links; name at least that many in `links`'
            yield problem_at(self.linked[number], message)


class Group(Passage):
    """Some types that share a name, for links, gains and limits."""

    shorthand = "types"

    types: Many[TypeRef]
    limit: Positive | None = None
    """A gang that holds this many of them takes no more by winning."""


class Land(Passage):
    """The `territories` section of a pack."""

    name: Name = ""
    types: Named[TerritoryType] = {}
    groups: Named[Group] = {}
    stakes: Stakes = "any"
    """Which territories a game may be for, in a phase that does not say."""
    per_player: Positive | None = None
    """How many unheld territories `deal` deals for each player."""
    one_of_each_per: Positive | None = None
    """`deal` deals every type once for each so many gangs, or part of that. `starting` ones come out of those."""
    starting: Count = 0
    """How many territories `deal` gives each gang to hold from the start."""
    die: TableDie | None = None
    """The dice that `deal` rolls for each territory, so that types may repeat. Each type then has a `roll`."""
    home: TypeRef | None = None
    """The type of the home that `deal` gives each gang."""
    homes: Each[Name, TypeRef] = {}
    """Other types of home for some Houses, like {Enforcers: Precinct}."""

    @property
    def is_dealt(self) -> bool:
        return bool(
            self.types and (self.per_player or self.one_of_each_per or self.starting or self.home or self.homes)
        )

    @property
    def pool(self) -> list[TerritoryType]:
        """The types that may be dealt as anything but a home."""
        return [each for each in self.types.values() if each.in_pool and (each.roll or not self.die)]

    @property
    def table(self) -> Table | None:
        """The types as a table to roll on, if dice deal them."""
        rows = {each.name: Row.model_construct(name=each.name, roll=each.roll, place=each.place) for each in self.pool}
        return self.die and Table.model_construct(name=self.name, die=self.die, rows=rows, place=self.place)

    def home_for(self, house: str) -> str | None:
        return next((type_ for name, type_ in self.homes.items() if house_key(name) == house_key(house)), self.home)

    def problems(self) -> Iterator[Problem]:
        if table := self.table:
            yield from table.problems()
        elif rolled := next((each for each in self.types.values() if each.roll), None):
            yield problem_at(
                rolled, f'"{rolled.name}" has a `roll`, but no dice; add the like of `die: D66` above `types`'
            )
        if self.one_of_each_per and (self.per_player or self.die):
            yield problem_at(self, "`one_of_each_per` deals every type; remove it, or remove `per_player` and `die`")
        for group in (each for each in self.groups.values() if fold(each.name) in map(fold, self.types)):
            yield problem_at(group, f'"{group.name}" is also the name of a type; rename this group')


class TerritoryRules(Rules):
    has_territories = True

    territories: Land = Land.model_construct()
    """How territories are held and staked. Rules with this section, or with zones, have territories."""

    def has_stakes(self) -> bool:
        return self.territories.stakes != "none"

    def every_gain(self) -> Iterator[Gain]:
        yield from super().every_gain()
        for type_ in self.territories.types.values():
            yield from (gain for boons in type_.all_boons for gain in boons.gains.values())
        yield from self._stake_gains()

    def _stake_gains(self) -> Iterator[Gain]:
        rules = (rule for type_ in self.territories.types.values() for rule in type_.when_staked.values())
        return (gain for rule in rules for gain in rule.gains.values())

    def kinds_of_holding(self) -> dict[str, frozenset[str]]:
        land = self.territories
        members = [(each, [each.name]) for each in land.types.values()]
        named = (*members, *((each, each.types) for each in land.groups.values()))
        return {name: frozenset(types) for each, types in named for name in (each.name, each.identity)}

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        claims = {fold(gain.name) for gain in self.gains.values() if gain.proviso}
        for gain in (gain for gain in self._stake_gains() if gain.proviso and fold(gain.name) not in claims):
            advice = "give it the name of one of the pack's own `gains` that has an `if`"
            yield problem_at(gain, f'no result can claim "{gain.name}"; {advice}')
        for type_ in self.territories.types.values():
            for link in (link for link in type_.links if not self.types_named(link)):
                known = list(self.kinds_of_holding())
                yield problem_at(link, f'no type or group is called "{link}"; type {offer(near(link, known) or known)}')
            for side in (side for side in type_.sides if fold(side) not in map(fold, self.sides)):
                advice = f"type {offer(self.sides)}" if self.sides else "add it to the pack's `sides`"
                yield problem_at(type_.sides[side], f'no side is called "{side}"; {advice}')
