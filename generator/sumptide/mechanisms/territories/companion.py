"""Territories in the companion: the places that a game can be for, and what a win there means for each gang."""

from collections.abc import Iterator

from sumptide.engine.holdings import Plot
from sumptide.engine.setting import Setting
from sumptide.mechanisms.territories.replay import Kept, Moved, Withheld
from sumptide.mechanisms.territories.view import TerritoryView, View
from sumptide.site.hooks import CompanionForm, Conditional, Stake, Venue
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
        self._houses: dict[str, list[str]] = {}
        for gang in self._gangs:
            self._houses.setdefault(cycle.state.campaign.gangs[gang].house, []).append(gang)

    def of(self, here: TerritoryView) -> Venue:
        label = f"{here.key} ({here.holder})" if here.holder else here.key
        return Venue(here.key, label, self._stake(here.plot) if self._rewarded else None, list(self._boons(here)))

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
        if (alike := (plot.zone, plot.status)) not in self._obstacles:
            reasons, hindered = self._obstacles[alike] = [], []
            for gang in self._gangs:
                if isinstance(fact := self.view.own.won_by(gang, (gang,), plot._replace(holder=None)), Withheld):
                    reasons += [] if fact.why in reasons else [fact.why]
                    hindered.append((gang, reasons.index(fact.why) + 1))
        return self._obstacles[alike]

    def _boons(self, here: TerritoryView) -> Iterator[Conditional]:
        """List the boons that are for one House only. Each is shown if a gang of that House plays."""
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
