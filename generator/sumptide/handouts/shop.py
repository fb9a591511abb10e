"""The shop on paper: its wares, and what each gang has to spend and has bought."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from sumptide.handouts.share import LATE, Section, Share, TrackerColumn
from sumptide.mechanisms.phases import Phases
from sumptide.views import phases, shop
from sumptide.views.part import Detail

_BLANK_ROWS = 6
_MOST_BOXES = 8


class Bought(NamedTuple):
    boxes: list[bool]
    """Empty where the limit is too high for a box each."""
    times: int


class Account(NamedTuple):
    gang: str
    points: str
    bought: dict[str, Bought]


class Till(NamedTuple):
    currency: str
    wares: list[shop.Ware]
    accounts: list[Account]


class Handouts(Share[shop.View]):
    def checklist(self, past: bool) -> Iterator[Section]:
        if wares := self.part.wares:
            accounts = [self._account(gang, str(points), bought) for gang, points, bought in self.part.purses]
            blanks = [self._account("", "", {})] * _BLANK_ROWS
            yield Section("shop/till", Till(self.part.currency, wares, accounts or blanks), LATE)

    def _account(self, gang: str, points: str, counts: dict[str, int]) -> Account:
        def bought(limit: int, count: int) -> Bought:
            return Bought([n < count for n in range(limit if limit <= _MOST_BOXES else 0)], count)

        purchases = (each.purchase for each in self.part.wares)
        return Account(gang, points, {each.name: bought(each.limit, counts.get(each.name, 0)) for each in purchases})

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        journey = cast(phases.View, self.cycle.parts[Phases.name])
        if self.part.wares and (self.part.open or journey.downtime_ahead):
            when = "now" if self.part.open else f"in {self.words.downtime}"
            yield Detail(f"{self.part.currency} to spend {when}", str(self.part.purse(gang).points))

    def gang_columns(self, blank: bool) -> Iterator[TrackerColumn]:
        if self.part.wares and (blank or not self.cycle.ended):
            yield TrackerColumn("To spend", {gang: str(self.part.purse(gang).points) for gang in self.cycle.ranks})
