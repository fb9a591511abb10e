"""What there is to show of the shop: what it sells, and what each gang has to spend and has bought."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.mechanisms.phases.rules import Purchase
from sumptide.mechanisms.shop.events import Spend
from sumptide.mechanisms.shop.replay import Shop, Spent
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.model.words import Word
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Listing
from sumptide.views.phrases import span
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact


class Ware(NamedTuple):
    """A purchase as the price list shows it."""

    purchase: Purchase
    title: str
    price: str


def _ware(purchase: Purchase, most: int) -> Ware:
    return Ware(purchase, Word(purchase.name).cap, span(purchase.cost, most))


class Purse(NamedTuple):
    """The points that one gang can spend."""

    gang: str
    points: int
    bought: dict[str, int]
    """How many of each purchase it has made in this downtime."""


class View(MechanismView[Shop]):
    @property
    def currency(self) -> str:
        return self.own.rules.points.name if self.own.rules.points else ""

    @property
    def wares(self) -> list[Ware]:
        return [_ware(each, each.cost * each.limit) for each in self.own.rules.downtime.shop.values()]

    def to_spend(self, gang: str) -> Detail | None:
        """Say what a gang has to spend and, while the shop is open, on what. Say nothing if it will not open again."""
        if not (self.own.will_open and self.state.gangs[gang].active):
            return None
        points = self.purse(gang).points
        if not self.open:
            return Detail(f"{self.currency} to spend in the next {self.words.downtime}", str(points))
        wares = (_ware(self.own.rules.downtime.shop[name], most) for name, most in self.own.offers(gang).items())
        choices = listed((f"{each.title} ({each.price})" for each in wares), "or")
        return Detail(f"{self.currency} to spend now", f"{points}, on {choices}" if choices else str(points))

    @property
    def open(self) -> bool:
        return self.own.is_open

    def purse(self, gang: str) -> Purse:
        bought = {name: self.own.bought.get((gang, name), 0) for name in self.own.rules.downtime.shop}
        return Purse(gang, self.own.spendable.get(gang, 0), bought)

    @property
    def purses(self) -> list[Purse]:
        """The purse of every active gang. The list is empty while the shop is closed."""
        return [self.purse(gang) for gang in self.state.active if self.open]

    def overview(self) -> Iterator[Listing]:
        lines = [f"{each.gang}: {each.points}" for each in self.purses]
        yield Listing(f"{self.currency} to spend", lines, newsworthy=True)

    def gang_status(self, gang: str) -> dict[str, int]:
        return {"spendable": self.purse(gang).points} if self.currency else {}


@describe_event.register
def _(event: Spend, rules: Rules) -> EventText:
    bought = f"{event.camp} as their {event.buy}" if event.camp else event.buy
    return EventText(f"{event.spend} buy {bought}", gangs=[event.spend])


@describe_fact.register
def _(fact: Spent, rules: Rules) -> FactText:
    said = f"They spend {fact.cost}, and have {fact.left} left."
    if fact.worth is not None:
        said += f" It comes to {fact.worth} {rules.words.credits}."
    elif dice := fact.purchase.worth:
        times = fact.cost // fact.purchase.cost
        said += f" It comes to {dice} {rules.words.credits}{f', rolled {times} times' * (times > 1)}."
    return FactText(said)
