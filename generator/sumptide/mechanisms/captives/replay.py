"""Keeps track of the fighters whom another gang holds captive, from their capture until they go home or are lost."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from sumptide.engine.records import Due, Entry, Title
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.captives.events import FATES, RESCUED, Death, Fate
from sumptide.mechanisms.captives.rules import CaptiveRules
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.campaign import Cycle
from sumptide.model.events import Fight, Leave
from sumptide.model.names import fold, near, offer


class Captive(NamedTuple):
    """A fighter who is held. This is also the fact that a battle took them."""

    name: str
    of: str
    by: str
    value: int | None
    since: int


class Freed(NamedTuple):
    """The fact that a captivity has ended."""

    captive: Captive
    how: str
    """How it ended: one of the fates, `dead`, or `left` if either gang left the campaign."""


class Ransomed(NamedTuple):
    """The fact that a captive went home as a downtime opened."""

    captive: Captive
    credits: int | None


class TitleLost(NamedTuple):
    """The fact that a title was lost with the fighter who bore it."""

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
        """The captives who went home as this cycle opened."""
        self._rescues: tuple[tuple[Fight, Captive], ...] = ()
        """The rescue games that were won in this cycle, each with a captive whom it may have freed."""
        self._known = True
        """False once an entry could not be read, since that entry may have taken or freed anybody."""

    def ransom(self, captive: Captive) -> int | None:
        """Return what the captor would get for this captive at a downtime, if that can be worked out."""
        phases = self.state.find(Phases)
        rule = phases.rules.downtime.ransom if phases else None
        return rule.of(captive.value) if rule and captive.value is not None else None

    def ransom_ahead(self, captive: Captive) -> int | None:
        """Return what a downtime that is still to come would pay for a captive."""
        phases = self.state.find(Phases)
        is_coming = phases and phases.downtime_ahead and phases.rules.downtime.frees_captives
        return self.ransom(captive) if is_coming else None

    def open(self, cycle: Cycle) -> None:
        self.ransoms, self._rescues, self._known = (), (), self._known and not cycle.doubts
        phases = self.state.find(Phases)
        if self.held and phases and phases.in_downtime and phases.just_begun and phases.rules.downtime.frees_captives:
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
        """Ask after each rescue that was won. A win need not free anybody, so only the Arbitrator can say."""
        if self.rules.captives and self.rules.captives.must_be_settled:
            return (Due(Fate.kind, about=each.name) for each in self.held)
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
        """Report an error, unless an entry that could not be read may have taken or freed this fighter."""
        if self._known:
            self.state.referee.refuse_here(culprit, message, field)

    def _take(self, entry: Entry, fight: Fight) -> None:
        for each in fight.captives or ():
            if each.by not in fight.gangs:
                self.state.require_active(each.by, field="captives")
            if twin := self._named(each.fighter, each.of):
                advice = "first say how that ended in a `captive` entry, or give the two different names"
                self._refuse(each.fighter, f"{each.fighter} is held by {twin[0].by} already; {advice}", "captives")
            else:
                self.held += (Captive(each.fighter, each.of, fight.captor(each), each.value, self.state.cycle),)
                entry.facts.append(self.held[-1])

    def _end(self, entry: Entry, event: Fate) -> None:
        found, rule = self._named(event.captive, event.of), self.rules.captives
        # A pack that merely names no rescue scenario leaves it to the club how a captive gets away.
        if event.fate == RESCUED and rule and rule.must_be_settled and not rule.rescue:
            others = offer([each for each in FATES if each != RESCUED])
            self.state.referee.refuse(event, f"these rules have no rescues; type {others}", "fate")
        if len(found) > 1:
            self._ambiguous(event.captive, [each.of for each in found])
        elif not found:
            names = [each.name for each in self.held if event.of in (None, each.of)]
            hint = f"type {offer(near(event.captive, names) or names)}" if names else "remove this entry"
            whose = f" of {event.of}" if event.of else ""
            self._refuse(
                event.captive, f'no captive{whose} is called "{event.captive}" at this point; {hint}', "captive"
            )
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
        message = f'more than one {self.rules.words.fighter} is called "{fighter}"; add `of` with {offer(gangs)}'
        self._refuse(fighter, message, "of")

    def changes_since(self, before: Self) -> Iterator[object]:
        return iter(self.ransoms if self.state.cycle != before.state.cycle else ())
