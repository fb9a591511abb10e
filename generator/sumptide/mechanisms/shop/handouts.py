"""The shop on paper: its wares, and what each gang has to spend and has bought."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.handouts.paper.hooks import LATE, MechanismHandouts, Rows, Section, Sheet, TrackerColumn
from sumptide.mechanisms.shop.view import View, Ware
from sumptide.views.details import Detail

_BLANK_ROWS = 6
_MOST_BOXES = 8


class Bought(NamedTuple):
    boxes: list[bool]
    """A box for each time that the ware may be bought, ticked if it has been. A high limit gets no boxes."""
    times: int


class Account(NamedTuple):
    gang: str
    points: str
    bought: dict[str, Bought]


class Till(NamedTuple):
    """The shop's part of the checklist: its prices, and each gang's account."""

    currency: str
    wares: list[Ware]
    accounts: list[Account]


class Handouts(MechanismHandouts[View]):
    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.CHECKLIST and (wares := self.view.wares):
            accounts = [self._account(gang, str(points), bought) for gang, points, bought in self.view.purses]
            blanks = [self._account("", "", {})] * _BLANK_ROWS
            yield Section("mechanisms/shop/print/till.html", Till(self.view.currency, wares, accounts or blanks), LATE)

    def _account(self, gang: str, points: str, counts: dict[str, int]) -> Account:
        def bought(limit: int, count: int) -> Bought:
            return Bought([n < count for n in range(limit if limit <= _MOST_BOXES else 0)], count)

        purchases = (each.purchase for each in self.view.wares)
        return Account(gang, points, {each.name: bought(each.limit, counts.get(each.name, 0)) for each in purchases})

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        yield from filter(None, [self.view.to_spend(gang)])

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        if rows == "gangs" and self.view.wares and (blank or self.view.own.will_open):
            yield TrackerColumn("To spend", {gang: str(self.view.purse(gang).points) for gang in self.cycle.ranks})
