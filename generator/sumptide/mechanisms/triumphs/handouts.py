"""Triumphs on paper: who leads for each, and their winners' certificates."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.handouts.paper.hooks import LATE, Honour, MechanismHandouts, Section, Sheet
from sumptide.mechanisms.triumphs.view import RaceView, View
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


def _leaders(race: RaceView) -> str:
    """Name a Triumph's leaders, or say why a best score leads for nobody."""
    if race.leaders or not race.measure:
        return listed(race.leaders)
    return "Nobody: a tie" if len(race.top(1)) > 1 and race.runners[0].score else "Nobody"


class Handouts(MechanismHandouts[View]):
    @property
    def _leads(self) -> list[Lead]:
        return [Lead(each.name, each.icon, _leaders(each), each.best) for each in self.view.races]

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        races, template = self.view.races, "mechanisms/triumphs/print/races.html"
        if sheet is Sheet.REFERENCE and self.view.described:
            yield Section("mechanisms/triumphs/print/reference.html", self.view.described, LATE)
        elif sheet is Sheet.BLANK_TRACKER and races:
            yield Section(template, Races("", [Lead(each.name, each.icon) for each in races]), LATE)
        elif sheet is Sheet.TRACKER and races:
            yield Section(template, Races("Winners" if self.cycle.ended else "Who leads", self._leads), LATE)
        # Once the campaign has ended, the chronicle's honours name the winners.
        elif sheet is Sheet.CHRONICLE and races and not self.cycle.ended:
            yield Section(template, Races("", self._leads), LATE)

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        # While all are level, nobody is in the lead.
        level = 0 if self.cycle.ended else max(2, len(self.cycle.state.contenders))
        led = listed(race.name for race in self.view.races if gang in race.leaders and len(race.leaders) != level)
        yield Detail(self.words.triumph.s.cap if self.cycle.ended else "In the lead for", led)

    def awards(self) -> Iterator[Honour]:
        for race in self.view.races:
            yield from (Honour(race.name, gang, race.text, race.best, race.icon) for gang in race.leaders)
