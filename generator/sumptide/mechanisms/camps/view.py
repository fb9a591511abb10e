"""What there is to show of camps: which gang stays where in a cycle."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sumptide.engine.records import Due
from sumptide.engine.setting import Setting
from sumptide.mechanisms.camps.events import CampsDealt
from sumptide.mechanisms.camps.replay import Camps
from sumptide.mechanisms.camps.rules import Camp, Region
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Term
from sumptide.views.sentences import EventText, describe_event


class Stay(NamedTuple):
    """One gang with its camps in one cycle."""

    gang: str
    camps: list[Camp]


class View(MechanismView[Camps]):
    @property
    def region(self) -> Region | None:
        return self.own.region

    @property
    def regions(self) -> list[Region]:
        return list(self.own.rules.regions.values())

    @property
    def text(self) -> str:
        return self.own.rules.camps

    def present_name(self, camp: Camp) -> str:
        """Return the name that a camp from any cycle has now, since a house rule may have renamed it."""
        return self._names.get(camp.identity, camp.name)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {row.identity: row.name for region in self.regions for row in region.rows.values()}

    @cached_property
    def stays(self) -> list[Stay]:
        """The camps of every active gang, even one that has none yet. The list is empty in a phase with no camps."""
        return [Stay(gang, self.own.of(gang)) for gang in self.state.active if self.region]

    def guests(self, camp: Camp) -> list[str]:
        """Return the gangs that stay at a camp, whatever a house rule has renamed it to."""
        return [gang for gang, camps in self.stays if any(each.identity == camp.identity for each in camps)]

    def owed(self, due: Due) -> str:
        return f"{self.words.camp.a.cap} for {due.about}"

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        camped = ((gang, listed(camp.name for camp in self.own.of(gang))) for gang in gangs)
        return (Detail(f"{self.words.camp.cap} of {gang}", camps) for gang, camps in camped if camps)

    def terms(self) -> Iterator[Term]:
        for region in self.regions:
            yield from (Term(camp, f"{self.words.camp.cap}, {region.name}", ("camp",)) for camp in region.rows.values())

    def gang_status(self, gang: str) -> dict[str, list[str]]:
        return {"camps": [camp.name for camp in self.own.of(gang)]}


@describe_event.register
def _(event: CampsDealt, rules: Rules) -> EventText:
    lines = [f"{gang}: {name}." for gang, name in event.camps.items()]
    return EventText(f"{rules.words.camp.s.cap} are dealt", amounts=lines, is_news=False)
