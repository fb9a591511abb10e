"""Triumphs on paper: who leads for each, and their winners' certificates."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.handouts.share import LATE, Honour, Section, Share
from sumptide.model.names import listed
from sumptide.views import triumphs
from sumptide.views.part import Detail


class Lead(NamedTuple):
    name: str
    icon: str
    leaders: str = ""
    score: str = ""


class Races(NamedTuple):
    note: str
    leads: list[Lead]


class Handouts(Share[triumphs.View]):
    @property
    def _leads(self) -> list[Lead]:
        return [Lead(each.name, each.icon, listed(each.leaders) or "Nobody", each.best) for each in self.part.races]

    def reference(self) -> Iterator[Section]:
        if every := self.part.described:
            yield Section("triumphs/reference", every, LATE)

    def tracker(self, blank: bool) -> Iterator[Section]:
        races = self.part.races
        if races and blank:
            yield Section("triumphs/races", Races("", [Lead(each.name, each.icon) for each in races]), LATE)
        elif races:
            yield Section("triumphs/races", Races("Winners" if self.cycle.ended else "Who leads", self._leads), LATE)

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        # While all are level, nobody is in the lead.
        level = 0 if self.cycle.ended else max(2, len(self.cycle.state.contenders))
        led = listed(race.name for race in self.part.races if gang in race.leaders and len(race.leaders) != level)
        yield Detail(self.words.triumph.s.cap if self.cycle.ended else "In the lead for", led)

    def chronicle(self) -> Iterator[Section]:
        """Once the campaign has ended, its honours say this."""
        if self.part.races and not self.cycle.ended:
            yield Section("triumphs/races", Races("", self._leads), LATE)

    def awards(self) -> Iterator[Honour]:
        for race in self.part.races:
            yield from (Honour(race.name, gang, race.text, race.best, race.icon) for gang in race.leaders)
