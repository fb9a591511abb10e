"""Territories in the companion: the places that a game can be for, and what a win there means for each gang."""

from collections.abc import Iterator

from sumptide.engine.holdings import Plot
from sumptide.engine.setting import Setting
from sumptide.mechanisms.territories.replay import Kept, Moved, Withheld
from sumptide.mechanisms.territories.view import TerritoryView, View
from sumptide.model.dice import Dice
from sumptide.model.gains import BATTLE
from sumptide.site.hooks import CompanionForm, Conditional, Stake, Venue
from sumptide.site.income import IncomeChange, income_change, payment_lines
from sumptide.views.cycle import CycleView
from sumptide.views.sentences import describe_fact


def form(cycle: CycleView) -> CompanionForm:
    places = _Places(cycle)
    return CompanionForm(places=[places.of(each) for each in places.view.all.values() if not each.home])


class _Places:
    """A maker of venues. Asking about every gang at every place would be slow, so like places are asked about once."""

    def __init__(self, cycle: CycleView) -> None:
        self.view = cycle.view_of(View)
        self._rules, self._gangs, self._rewarded = cycle.rules, cycle.state.active, cycle.state.setting().rewarded
        self._obstacles: dict[object, tuple[list[object], list[tuple[str, int]]]] = {}
        self._houses: dict[tuple[str, str | None], list[str]] = {}
        for gang in self._gangs:
            self._houses.setdefault((cycle.state.campaign.gangs[gang].house, cycle.state.gangs[gang].side), []).append(
                gang
            )
        self._open_to_all = set(self.view.own.stakes_for(()))
        is_paid = self._rewarded and BATTLE in cycle.rules.moments
        self._usual = {gang: payment_lines(cycle.state, gang) for gang in self._gangs if is_paid}
        self._gained: dict[tuple[str, object], IncomeChange] = {}

    def of(self, here: TerritoryView) -> Venue:
        label = f"{here.key} ({here.holder})" if here.holder else here.key
        stake, boons = self._stake(here.plot) if self._rewarded else None, list(self._boons(here))
        incomes = list(self._incomes(here)) if here.key in self.view.stakeable or here.key in self.view.staked else []
        if here.key in self._open_to_all:
            return Venue(here.key, label, stake, boons, "any", incomes)
        return Venue(here.key, label, stake, boons, "holder" if here.key in self.view.stakeable else "", incomes)

    def _incomes(self, here: TerritoryView) -> Iterator[IncomeChange]:
        """Yield how each gang's payments would change if it took this place or, for its holder, lost it."""
        plot, source, type_ = here.plot, here.source, self.view.own.type_of(here.key)
        marks = plot.income._replace(base=Dice(), busts=False)
        alike = (type_ and type_.name, source.income, str(source.while_held), marks, plot.state)
        for gang in self._usual:
            if gang != plot.holder and (gang, alike) not in self._gained:
                self._gained[gang, alike] = self._change(here.key, gang, gang)
            change = self._change(here.key, gang, None) if gang == plot.holder else self._gained[gang, alike]
            if change.lost or change.gained:
                yield change

    def _change(self, key: str, gang: str, taker: str | None) -> IncomeChange:
        return income_change(gang, self._usual[gang], payment_lines(self.view.own.supposing(key, taker), gang), key)

    def _stake(self, plot: Plot) -> Stake:
        reasons, hindered = self._obstacles_at(plot)
        facts = (Moved(plot.key, plot.holder, ""), *(Withheld(plot.key, "", why) for why in reasons))
        return Stake(
            plot.holder,
            held=describe_fact(Kept(plot.key, plot.holder), self._rules).stake,
            absent=describe_fact(self.view.own.won_by("", (), plot), self._rules).stake if plot.holder else "",
            contested=[describe_fact(fact, self._rules).stake for fact in facts],
            hindered=hindered,
        )

    def _obstacles_at(self, plot: Plot) -> tuple[list[object], list[tuple[str, int]]]:
        """Find why some gangs could not take a place. Return the reasons, and each gang with its reason's number.

        The numbers start at 1, since a stake's first words are for a gang that can take it.
        """
        type_ = self.view.own.type_of(plot.key) if self.view.own.rules.territories.groups else None
        if (alike := (plot.zone, plot.status, type_ and type_.name)) not in self._obstacles:
            reasons, hindered = self._obstacles[alike] = [], []
            for gang in self._gangs:
                if isinstance(fact := self.view.own.won_by(gang, (gang,), plot._replace(holder=None)), Withheld):
                    reasons += [] if fact.why in reasons else [fact.why]
                    hindered.append((gang, reasons.index(fact.why) + 1))
        return self._obstacles[alike]

    def _boons(self, here: TerritoryView) -> Iterator[Conditional]:
        """List the boons that are for one House or side only. Each is shown if such a gang plays."""
        if not here.versions:
            return
        setting = Setting(plot=here.plot)
        anyway = set(self.view.game_details(setting, ()))
        versions = {
            detail: list[str]()
            for detail in self.view.game_details(setting, tuple(gangs[0] for gangs in self._houses.values()))
            if detail not in anyway
        }
        for gangs in self._houses.values() if versions else ():
            for detail in set(self.view.game_details(setting, (gangs[0],))) - anyway:
                versions[detail] += gangs
        yield from (Conditional(detail, [gangs]) for detail, gangs in versions.items())
