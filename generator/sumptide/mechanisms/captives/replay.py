"""Fighters who are held by another gang, and how that ends."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from sumptide.engine.records import Due, Entry, Title
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.captives.events import Death, Fate
from sumptide.mechanisms.captives.rules import CaptiveRules
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.campaign import Cycle
from sumptide.model.events import Fight, Leave
from sumptide.model.names import fold, near, offer


class Captive(NamedTuple):
    """Also a fact, of the battle in which it was taken."""

    name: str
    of: str
    by: str
    value: int | None
    since: int


class Freed(NamedTuple):
    captive: Captive
    how: str
    """A fate, `dead`, or `left` where either gang did."""


class Ransomed(NamedTuple):
    """A captive went home as a downtime opened."""

    captive: Captive
    credits: int | None


class TitleLost(NamedTuple):
    gang: str
    title: Title


class Captives(Mechanism[CaptiveRules]):
    name, section = "captives", CaptiveRules
    follows = ("phases",)
    order = 60
    kinds = (Fate, Death)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.held: tuple[Captive, ...] = ()
        self.ransoms: tuple[Ransomed, ...] = ()
        """Of those who went home as this cycle opened."""
        self._rescues: tuple[tuple[Fight, Captive], ...] = ()
        """Those that were won in this cycle, each with a captive that it may have freed."""
        self._known = True

    def ransom(self, captive: Captive) -> int | None:
        """What a downtime would pay for it."""
        phases = self.state.find(Phases)
        rule = phases.rules.downtime.ransom if phases else None
        return rule.of(captive.value) if rule and captive.value is not None else None

    def open(self, cycle: Cycle) -> None:
        self.ransoms, self._rescues, self._known = (), (), self._known and not cycle.doubts
        if self.held and (phases := self.state.find(Phases)) and phases.in_downtime and phases.just_begun:
            self.ransoms, self.held = tuple(Ransomed(each, self.ransom(each)) for each in self.held), ()

    def apply(self, entry: Entry) -> None:
        match event := entry.event:
            case Fight() if entry.counts:
                self._note_rescue(event)
                self._take(entry, event)
            case Fate():
                self._end(entry, event)
            case Death():
                self._die(entry, event)
            case Leave():
                self._free(entry, "left", lambda each: event.leave in (each.of, each.by))

    def due(self) -> Iterator[Due]:
        """A win need not free anybody, so only the Arbitrator can say."""
        return (Due(Fate.kind, fight, each.name) for fight, each in self._rescues if each in self.held)

    def _note_rescue(self, fight: Fight) -> None:
        if self.held and self.rules.captives and fold(fight.scenario) == fold(self.rules.captives.rescue):
            losers = {*fight.gangs} - {*fight.winners}
            self._rescues += tuple(
                (fight, each) for each in self.held if each.of in fight.winners and each.by in losers
            )

    def _named(self, fighter: str, of: str | None) -> list[Captive]:
        return [each for each in self.held if fold(each.name) == fold(fighter) and of in (None, each.of)]

    def _free(self, entry: Entry, how: str, chosen: Callable[[Captive], bool]) -> None:
        entry.facts += (Freed(each, how) for each in self.held if chosen(each))
        self.held = tuple(each for each in self.held if not chosen(each))

    def _refuse(self, culprit: object, message: str, field: str) -> None:
        """An entry that could not be read may be the one that took or freed this fighter."""
        if self._known:
            self.state.referee.refuse_here(culprit, message, field)

    def _take(self, entry: Entry, fight: Fight) -> None:
        for each in fight.captives or ():
            if each.by not in fight.gangs:
                self.state.require_active(each.by, field="captives")
            if twin := self._named(each.fighter, each.of):
                advice = "log how that ended with `captive` first, or tell the two apart by name"
                self._refuse(each.fighter, f"{each.fighter} is held by {twin[0].by} already; {advice}", "captives")
            else:
                self.held += (Captive(each.fighter, each.of, fight.captor(each), each.value, self.state.cycle),)
                entry.facts.append(self.held[-1])

    def _end(self, entry: Entry, event: Fate) -> None:
        found = self._named(event.captive, event.of)
        if len(found) > 1:
            self._ambiguous(event.captive, [each.of for each in found])
        elif not found:
            names = [each.name for each in self.held if event.of in (None, each.of)]
            hint = f"type {offer(near(event.captive, names) or names)}" if names else "remove this entry"
            whose = f" of {event.of}" if event.of else ""
            self._refuse(event.captive, f'no captive{whose} is called "{event.captive}" by now; {hint}', "captive")
        self._free(entry, event.fate, lambda each: each in found[:1])

    def _die(self, entry: Entry, event: Death) -> None:
        found = self._named(event.death, event.of)
        titles = [
            TitleLost(gang, title)
            for gang, record in self.state.gangs.items()
            for title in record.titles
            if fold(title.fighter) == fold(event.death) and event.of in (None, gang)
        ]
        if len(gangs := list(dict.fromkeys([*(each.of for each in found), *(each.gang for each in titles)]))) > 1:
            self._ambiguous(event.death, gangs)
        self._free(entry, "dead", lambda each: each in found)
        for gang, title in titles:
            self.state.update(gang, titles=tuple(each for each in self.state.gangs[gang].titles if each != title))
        entry.facts += titles

    def _ambiguous(self, fighter: str, gangs: list[str]) -> None:
        self._refuse(fighter, f'more than one is called "{fighter}"; add `of` with {offer(gangs)}', "of")

    def changes_since(self, before: Self) -> Iterator[object]:
        return iter(self.ransoms if self.state.cycle != before.state.cycle else ())
