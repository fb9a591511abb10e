"""A campaign under the names that its gangs and territories had in an earlier cycle.

Every view calls a gang or a territory by its key. Replaying the campaign with the former names as keys therefore gives
views that have those names throughout: in sentences, tables, initials and pictures alike.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from sumptide.model.base import Model
from sumptide.model.campaign import Campaign, Gang, Territory
from sumptide.model.names import fold
from sumptide.model.nodes import GangKey, TerritoryKey

T = TypeVar("T", Gang, Territory)


class FormerKeys(NamedTuple):
    """The name that each gang and territory had in one cycle, by its key. Only those that have changed are listed."""

    gangs: dict[str, str]
    territories: dict[str, str]


def former_keys(campaign: Campaign, cycle: int) -> FormerKeys:
    return FormerKeys(_names_in(campaign.gangs, cycle), _names_in(campaign.territories, cycle))


def in_order(thing: Gang | Territory) -> list[tuple[int, str]]:
    """List each former name after the last cycle under it, oldest first. A name that came back is listed again."""
    return sorted((last, name) for name, ends in thing.formerly.items() for last in ends)


def _names_in(roster: Mapping[str, T], cycle: int) -> dict[str, str]:
    """Find the names of one cycle. A name that two things answer to cannot be a key, so it is left out."""
    then = {
        key: names[0]
        for key, each in roster.items()
        if (names := [name for last, name in in_order(each) if cycle <= last])
    }
    uses = Counter(name for each in roster.values() if then for name in set(map(fold, each.spellings)))
    return {key: name for key, name in then.items() if name != key and uses[fold(name)] == 1}


def renamed(campaign: Campaign, keys: FormerKeys) -> Campaign:
    """Return the campaign with other keys, in the lists and wherever the log refers to them.

    Prose stays as it was typed. So does each `name`, since a territory's type may follow from it.
    """
    by_type: Mapping[type, Mapping[str, str]] = {GangKey: keys.gangs, TerritoryKey: keys.territories}

    def rekeyed(value: Any) -> Any:
        if isinstance(value, GangKey | TerritoryKey):
            return type(value).at(name, value.place) if (name := by_type[type(value)].get(value)) else value
        if isinstance(value, Model):
            changed = {field: new for field, old in vars(value).items() if (new := rekeyed(old)) is not old}
            return value.model_copy(update=changed) if changed else value
        if isinstance(value, dict | tuple):
            items = tuple(value.items()) if isinstance(value, dict) else value
            if (new := tuple(map(rekeyed, items))) != items:
                return dict(new) if isinstance(value, dict) else new
        return value

    def listing(roster: Mapping[str, T], names: Mapping[str, str]) -> dict[str, T]:
        return {names.get(key, key): rekeyed(each) for key, each in roster.items()}

    return campaign._replace(
        gangs=listing(campaign.gangs, keys.gangs),
        territories=listing(campaign.territories, keys.territories),
        cycles=tuple(cycle._replace(events=rekeyed(cycle.events)) for cycle in campaign.cycles),
    )
