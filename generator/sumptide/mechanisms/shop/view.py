"""What there is to show of the shop: what it sells, and what each gang has to spend and has bought."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.phases.rules import Purchase
from sumptide.mechanisms.shop.events import Spend
from sumptide.mechanisms.shop.replay import Shop, Spent
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Listing
from sumptide.views.phrases import span
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact


class Ware(NamedTuple):
    """A purchase as the price list shows it."""

    purchase: Purchase
    title: str
    price: str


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
        return [
            Ware(each, each.name[:1].upper() + each.name[1:], span(each.cost, each.cost * each.limit))
            for each in self.own.rules.downtime.shop.values()
        ]

    @property
    def open(self) -> bool:
        return bool(self.own.rules.downtime.shop) and self.state.get(Phases).in_downtime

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
