"""Triumphs on paper: who leads for each, and their winners' certificates."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.handouts.paper.hooks import LATE, Honour, MechanismHandouts, Section
from sumptide.mechanisms.triumphs.view import View
from sumptide.model.names import listed
from sumptide.views.details import Detail


class Lead(NamedTuple):
    name: str
    icon: str
    leaders: str = ""
    score: str = ""


class Races(NamedTuple):
    note: str
    leads: list[Lead]


class Handouts(MechanismHandouts[View]):
    @property
    def _leads(self) -> list[Lead]:
        return [Lead(each.name, each.icon, listed(each.leaders) or "Nobody", each.best) for each in self.view.races]

    def reference(self) -> Iterator[Section]:
        if every := self.view.described:
            yield Section("mechanisms/triumphs/print/reference.html", every, LATE)

    def tracker(self, blank: bool) -> Iterator[Section]:
        races = self.view.races
        if races and blank:
            yield Section(
                "mechanisms/triumphs/print/races.html", Races("", [Lead(each.name, each.icon) for each in races]), LATE
            )
        elif races:
            yield Section(
                "mechanisms/triumphs/print/races.html",
                Races("Winners" if self.cycle.ended else "Who leads", self._leads),
                LATE,
            )

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        # While all are level, nobody is in the lead.
        level = 0 if self.cycle.ended else max(2, len(self.cycle.state.contenders))
        led = listed(race.name for race in self.view.races if gang in race.leaders and len(race.leaders) != level)
        yield Detail(self.words.triumph.s.cap if self.cycle.ended else "In the lead for", led)

    def chronicle(self) -> Iterator[Section]:
        """Once the campaign has ended, its honours say this."""
        if self.view.races and not self.cycle.ended:
            yield Section("mechanisms/triumphs/print/races.html", Races("", self._leads), LATE)

    def awards(self) -> Iterator[Honour]:
        for race in self.view.races:
            yield from (Honour(race.name, gang, race.text, race.best, race.icon) for gang in race.leaders)
