"""Keeps track of the points that each gang has earned, and lets it spend them in a downtime."""

from collections.abc import Mapping
from typing import NamedTuple

from sumptide.engine.records import Entry, NameKind
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.camps.replay import Camps
from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.phases.rules import PhaseRules, Purchase
from sumptide.mechanisms.shop.events import Spend
from sumptide.model.campaign import Cycle


class Spent(NamedTuple):
    """The fact that a gang has bought something."""

    cost: int
    left: int
    purchase: Purchase
    worth: int | None


class Shop(Mechanism[PhaseRules]):
    name, section, switches = "shop", PhaseRules, Phases.switches
    follows = ("phases", "camps")
    order = 15
    kinds = (Spend,)
    names = (NameKind("purchase", ("downtime", "shop")),)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.spendable: Mapping[str, int] = {}
        """The points that each gang can spend. Those that are left when a downtime ends are lost."""
        self.bought: Mapping[tuple[str, str], int] = {}
        """How many of each purchase each gang has made in this downtime."""

    @property
    def is_open(self) -> bool:
        return bool(self.rules.downtime.shop) and self.state.get(Phases).in_downtime

    @property
    def will_open(self) -> bool:
        """True if points can be spent now, or in a downtime that is still to come."""
        return self.is_open or (bool(self.rules.downtime.shop) and self.state.get(Phases).downtime_ahead)

    def offers(self, gang: str) -> dict[str, int]:
        """Return what a gang may buy now, each with the most that it may spend on it. Every form offers just these."""
        if not (self.is_open and self.state.gangs[gang].active):
            return {}
        purse, has_camps = (
            self.spendable.get(gang, 0),
            self.state.get(Camps).rules.region_of(self.state.get(Phases).following),
        )
        most = {
            name: each.cost * min(purse // each.cost, each.limit - self.bought.get((gang, name), 0))
            for name, each in self.rules.downtime.shop.items()
            if has_camps or each.gives == "goods"
        }
        return {name: points for name, points in most.items() if points > 0}

    def open(self, cycle: Cycle) -> None:
        if self.state.get(Phases).just_begun:
            assert self.state.before
            self.bought = {}
            if self.state.before.get(Phases).in_downtime:
                self.spendable = {}

    def apply(self, entry: Entry) -> None:
        phases = self.state.get(Phases)
        if isinstance(entry.event, Spend):
            self._spend(entry, entry.event, phases)
        elif not phases.in_downtime:
            for gang, earned in phases.earnings(entry.event).items():
                self._add(gang, max(0, earned))

    def _add(self, gang: str, points: int) -> None:
        self.spendable = {**self.spendable, gang: self.spendable.get(gang, 0) + points}

    def _spend(self, entry: Entry, event: Spend, phases: Phases) -> None:
        gang, points, pause, referee = event.spend, self.rules.points, self.rules.words.downtime, self.state.referee
        assert points
        purchase = self.rules.downtime.shop[event.buy]
        self.state.require_active(gang, field="spend")
        if wrong := _wrong_keys(event, purchase):
            referee.refuse(event, *wrong)
            return
        if not phases.in_downtime:
            phases.misplaced(event, f"{points.name} are spent only in {pause}; move this entry there")
            return
        cost, purse = event.points or purchase.cost, self.spendable.get(gang, 0)
        count = self.bought.get((gang, purchase.name), 0) + cost // purchase.cost
        if count > purchase.limit:
            goods = f"{purchase.limit * purchase.cost} points on {purchase.name}"
            most = goods if purchase.limit > 1 else f"one {purchase.name}"
            message = f"the limit is {most} in one {pause}; remove this entry, or spend less"
            referee.refuse_here(event, message, "points")
        elif cost > purse:
            referee.refuse_here(event, f"this costs {cost}, but {gang} have {purse} to spend; spend less", "points")
        else:
            self.bought = {**self.bought, (gang, purchase.name): count}
            self._add(gang, -cost)
        camps = self.state.get(Camps)
        if event.camp and (camp := camps.camp(event.camp, phases.following, event)):
            if purchase.gives == "chosen camp":
                camps.chosen_next = {**camps.chosen_next, gang: camp}
            else:
                camps.extra_next = {**camps.extra_next, gang: camp}
        entry.facts.append(Spent(cost, self.spendable.get(gang, 0), purchase, event.worth))


def _wrong_keys(event: Spend, purchase: Purchase) -> tuple[str, str] | None:
    """Check that the entry has the keys that suit its purchase. If not, return the message and the key it is about."""
    if purchase.gives != "goods":
        if event.points not in (None, purchase.cost):
            return f"{purchase.name} costs {purchase.cost}; remove `points`", "points"
        return None if event.camp else (f"{purchase.name} needs to say which camp is bought; add `camp: …`", "camp")
    if event.camp:
        return f"{purchase.name} gives no camp; remove `camp`", "camp"
    if event.points is None and purchase.limit > 1:
        return f"{purchase.name} needs to say how much is spent; add `points: …`", "points"
    if (event.points or 0) % purchase.cost:
        return f"{purchase.name} costs {purchase.cost} a time; type a multiple of that in `points`", "points"
    return None
