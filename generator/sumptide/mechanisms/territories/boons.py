"""Works out a territory's boons: the income, counters and other benefits that it gives its holder."""

from collections.abc import Callable, Iterator, Mapping

from sumptide.engine.holdings import Income, Plot
from sumptide.mechanisms.territories.rules import Boons, TerritoryRules, TerritoryType, house_key
from sumptide.model.campaign import Campaign, Territory
from sumptide.model.dice import Dice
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


def with_boons(
    key: str, holder: str | None, own: Territory, type_: TerritoryType | None, house: str, holds: Callable[[str], bool]
) -> Plot:
    """Make a territory's plot, with the boons that its holder gets.

    The territory's own keys come first, then its type's version for the holder's House, then the type's plain boons.
    `holds` says whether the holder also has a territory of another type.
    """
    income, lends, boon = own.income, own.while_held, own.boon
    version = type_.version_for(house) if type_ and house else None
    layers: tuple[Boons | None, ...] = (version, type_) if type_ else ()
    for each in filter(None, layers):
        if income is None:
            income = next((more for other, more in each.together.items() if holds(other)), each.income)
        lends, boon = each.while_held if lends is None else lends, boon or each.boon
    base = Dice() if income is None else income
    return Plot(key, holder, own.home, Income(base), lends or {}, boon, version.name if version else "")
