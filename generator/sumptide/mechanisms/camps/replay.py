"""Keeps track of each gang's camp: a place from the phase's region, which it has for one cycle and collects from."""

from collections.abc import Iterator, Mapping

from sumptide.engine.holdings import Holding, Income
from sumptide.engine.records import Due, Entry, NameKind
from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.camps.events import CampsDealt
from sumptide.mechanisms.camps.rules import Camp, CampRules, Region
from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.phases.rules import Phase
from sumptide.model.campaign import Cycle
from sumptide.model.dice import Dice
from sumptide.model.events import Event, Leave
from sumptide.model.names import offer, the


class Camps(Mechanism[CampRules]):
    name, section, switches = "camps", CampRules, Phases.switches
    follows = ("phases",)
    order = 40
    kinds = (CampsDealt,)
    names = (NameKind("region", ("regions",)), NameKind("camp", ("regions", "*", "rows")))

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.dealt: Mapping[str, Camp] = {}
        """Each gang's camp in this cycle."""
        self.extra: Mapping[str, Camp] = {}
        """The extra camps that gangs have bought for this whole phase."""
        self.chosen_next: Mapping[str, Camp] = {}
        """The camps that gangs have bought for the first cycle of the next phase."""
        self.extra_next: Mapping[str, Camp] = {}
        """The extra camps that gangs have bought for the next phase."""
        self._phase: str | None = None

    @property
    def region(self) -> Region | None:
        """The region that camps come from now. It still holds for the rest of the cycle in which the campaign ends."""
        return self.rules.region_of(self.rules.phases.get(self._phase or ""))

    def of(self, gang: str) -> list[Camp]:
        """Return the gang's camp for this cycle, and then its extra one."""
        return [camps[gang] for camps in (self.dealt, self.extra) if gang in camps]

    def open(self, cycle: Cycle) -> None:
        key, self.dealt = self.state.get(Phases).key, {}
        if key != self._phase:
            self.dealt, self.extra = (self.chosen_next, self.extra_next) if key else ({}, {})
            self._phase, self.chosen_next, self.extra_next = key, {}, {}
        # A bought camp outlives the cycle in which it was named, so an amendment may have changed it since.
        if (self.dealt or self.extra) and (region := self.region):
            rows = {row.identity: row for row in region.rows.values()}
            self.dealt, self.extra = (
                {gang: rows.get(camp.identity, camp) for gang, camp in camps.items()}
                for camps in (self.dealt, self.extra)
            )

    def apply(self, entry: Entry) -> None:
        match event := entry.event:
            case CampsDealt():
                self.state.require_active(*event.camps, field="camps")
                phase = self.state.get(Phases).current
                found = {gang: self.camp(name, phase, event) for gang, name in event.camps.items()}
                self.dealt = {**self.dealt, **{gang: camp for gang, camp in found.items() if camp}}
            case Leave():
                self.dealt, self.extra, self.chosen_next, self.extra_next = (
                    {gang: camp for gang, camp in camps.items() if gang != event.leave}
                    for camps in (self.dealt, self.extra, self.chosen_next, self.extra_next)
                )

    def camp(self, name: str, phase: Phase | None, event: Event) -> Camp | None:
        """Find a camp in the phase's region, and report an error if it is not there."""
        region, word, phases = self.rules.region_of(phase), self.rules.words.camp, self.state.get(Phases)
        if region is None:
            where = phase.name if phase else "an ended campaign"
            phases.misplaced(event, f"there are no {word.s} in {where}; remove this entry")
        elif name not in region.rows:
            phases.misplaced(name, f"{the(region.name)} has no such {word}; type {offer(list(region.rows))}")
        return region.rows.get(name) if region else None

    def due(self) -> Iterator[Due]:
        return (Due("camps", about=gang) for gang in self.state.active if self.region and gang not in self.dealt)

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        return tuple(Holding("camp", camp.name, Income(camp.income or Dice())) for camp in self.of(gang))

    def setting(self, setting: Setting, game: Game) -> Setting:
        return setting._replace(region=self.region.name) if self.region else setting
