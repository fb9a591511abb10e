"""Works out a territory's boons: the income, counters and other benefits that it gives its holder."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sumptide.engine.holdings import Income, Plot
from sumptide.mechanisms.territories.rules import Boons, TerritoryRules, TerritoryType, Version
from sumptide.model.campaign import Campaign, Territory
from sumptide.model.dice import Dice
from sumptide.model.gains import house_key
from sumptide.model.names import fold, near

_ALIKE = 0.85


def types_of(territories: Mapping[str, Territory], *rules: TerritoryRules) -> dict[str, TerritoryType]:
    """Find each territory's type in the last of these rules. It may be named as it was in any of them."""
    now = {each.identity: each for each in rules[-1].territories.types.values()}
    known = (each for one in rules for each in one.territories.types.values() if each.identity in now)
    types = {fold(name): now[each.identity] for each in known for name in (each.identity, each.name)}
    named = {key: fold(each.type or each.name) for key, each in territories.items() if types}
    return {key: types[name] for key, name in named.items() if name in types}


def near_misses(campaign: Campaign, rules: TerritoryRules) -> Iterator[tuple[str, str]]:
    """Yield each name of a territory or House that looks like a typo of one with boons, with its warning."""
    types, typed = rules.territories.types, types_of(campaign.territories, rules)
    for key, each in campaign.territories.items() if types else ():
        bare = key not in typed and each.income is None and each.while_held is None and not each.boon
        if bare and (likely := near(each.name, types, _ALIKE)):
            advice = f"add `type: {likely[0]}` if it is one, or else `income: 0`"
            yield each.name, f'"{each.name}" is not one of the types in the rules, so it brings nothing; {advice}'
    houses = {house_key(name): name for each in types.values() for name in each.houses}
    for house in (gang.house for gang in campaign.gangs.values() if house_key(gang.house) not in houses):
        if likely := near(house_key(house), houses, _ALIKE):
            advice = f'did you mean "{houses[likely[0]]}"?'
            yield house, f'no House is called "{house}", so it gets the plain boons; {advice}'


class Holder(NamedTuple):
    """All that a territory's boons can depend on in its holder."""

    gang: str | None = None
    side: str | None = None
    held: tuple[str, ...] = ()


class BoonFinder:
    """Works out the boons under one set of rules. The replay asks after every battle, so each answer is kept."""

    def __init__(self, campaign: Campaign, rules: TerritoryRules, types: Mapping[str, TerritoryType]) -> None:
        self._campaign, self._rules, self._types = campaign, rules, types
        self._found: dict[tuple[str, Holder, str, frozenset[str]], Plot] = {}
        self._partners = {each.name: _partners_of(each, rules) for each in rules.territories.types.values()}

    def __eq__(self, other: object) -> bool:
        """Compare by what the answers rest on, so that two replays which agree have equal states."""
        own = self._campaign, self._rules, self._types
        return isinstance(other, BoonFinder) and own == (other._campaign, other._rules, other._types)

    def plot(self, key: str, holder: Holder, state: str = "") -> Plot:
        """Make a territory's plot, with the boons that this holder gets."""
        # Holdings change with most battles, so an answer is kept only under those of them that it can depend on.
        whose = Holder(holder.gang, holder.side)
        alone = self._kept(key, whose, state)
        if state or not (partners := self._partners.get(alone.type)):
            return alone
        beside = partners.intersection(self._kept(other, whose).type for other in holder.held if other != key)
        return self._kept(key, whose, state, beside)

    def _kept(self, key: str, holder: Holder, state: str = "", beside: frozenset[str] = frozenset()) -> Plot:
        if (asked := (key, holder, state, beside)) not in self._found:
            self._found[asked] = self._plot(*asked)
        return self._found[asked]

    def _versions(self, type_: TerritoryType, holder: Holder) -> list[Version]:
        return type_.versions_for(self._campaign.gangs[holder.gang].house, holder.side) if holder.gang else []

    def _type(self, key: str, holder: Holder) -> TerritoryType | None:
        """Return the type that a territory counts as for this holder."""
        type_ = self._types.get(key)
        other = next((each.becomes for each in self._versions(type_, holder) if each.becomes), None) if type_ else None
        return self._rules.territories.types[other] if other else type_

    def _plot(self, key: str, holder: Holder, state: str, beside: frozenset[str]) -> Plot:
        """Work a plot out. `beside` names the types that its holder has besides."""
        own, type_ = self._campaign.territories[key], self._type(key, holder)
        plot = Plot(key, holder.gang, own.home, type=type_.name if type_ else "", state=state)
        if state:
            in_state = [each for each in type_.states.values() if fold(each.name) == fold(state)] if type_ else []
            return _with_boons(plot, in_state, [], beside)
        first = Boons.model_construct(income=own.income, while_held=own.while_held, boon=own.boon)
        if type_ is None:
            return _with_boons(plot, [first], [], beside)
        links = tuple(link for link in type_.links if not beside.isdisjoint(self._rules.types_named(link) or ()))
        versions = self._versions(type_, holder)
        plot = plot._replace(house=versions[0].name if versions else "", links=links)
        if any(each.nothing_else for each in versions):
            return _with_boons(plot, [first, *versions], [], beside)
        linked = [type_.linked[n] for n in sorted(type_.linked, reverse=True) if n <= len(links)]
        plot = _with_boons(plot, [first, *versions, *linked, type_], linked, beside)
        return plot._replace(
            income=plot.income._replace(busts=type_.nothing_on_a_double and own.income is None),
            boons=() if own.boon else plot.boons,
        )


def _partners_of(type_: TerritoryType, rules: TerritoryRules) -> frozenset[str]:
    """Name the types that change this one's boons if its holder has them too."""
    linked = (name for link in type_.links for name in rules.types_named(link) or ())
    return frozenset((*linked, *(name for boons in type_.all_boons for name in boons.together)))


def _with_boons(plot: Plot, layers: Sequence[Boons], added: Sequence[Boons], beside: frozenset[str]) -> Plot:
    """Give a plot each of its boons from the first layer that has it. The `boon` of an `added` layer comes on top."""
    incomes = (next((more for other, more in each.together.items() if other in beside), each.income) for each in layers)
    plain = (each.boon for each in layers if each.boon and not any(each is other for other in added))
    return plot._replace(
        income=Income(next((each for each in incomes if each is not None), Dice())),
        lends=next((each.while_held for each in layers if each.while_held is not None), {}),
        boon=" ".join(filter(None, (next(plain, ""), *(each.boon for each in reversed(added))))),
        boons=tuple({fold(name): boon for each in reversed(layers) for name, boon in each.boons.items()}.values()),
        gains=tuple({fold(name): gain for each in reversed(layers) for name, gain in each.gains.items()}.values()),
    )
