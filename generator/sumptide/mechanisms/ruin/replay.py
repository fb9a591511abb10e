"""Keeps track of which territories are Ruined, and of the gangs that still have to ruin one."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from sumptide.engine.records import Due, Entry
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.ascendancy.replay import Ascendancy
from sumptide.mechanisms.ascendancy.rules import is_named
from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.ruin.events import Ruin
from sumptide.mechanisms.ruin.rules import RuinRules
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.campaign import Cycle


class Ruined(NamedTuple):
    """The fact that one territory has been Ruined."""

    territory: str
    holder: str | None


class RuinOwed(NamedTuple):
    """The fact that every gang has to ruin one of its territories in this cycle."""


class AllRuined(NamedTuple):
    """The fact that every territory has been Ruined at once."""


class Ruins(Mechanism[RuinRules]):
    name, section, switches = "ruin", RuinRules, ("ruin",)
    follows = ("phases", "ascendancy", "territories")
    order = 32
    kinds = (Ruin,)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.is_total = False
        """True once every territory is Ruined, including any that is still to come."""
        self.is_called_for = False
        """True in a cycle at whose opening each gang came to owe a ruin."""
        self._ruined = frozenset[str]()
        self._debtors: tuple[str, ...] = ()
        """The gangs that owe a ruin in this cycle, whether or not they hold anything to ruin."""

    def is_ruined(self, territory: str) -> bool:
        return self.is_total or territory in self._ruined

    def intact(self, gang: str) -> list[str]:
        """List the territories of a gang that are not Ruined."""
        return [key for key in self.state.get(Territories).held.get(gang, ()) if not self.is_ruined(key)]

    @property
    def debtors(self) -> list[str]:
        """The gangs that still have to ruin a territory, and can."""
        return [] if self.state.ended else [gang for gang in self._debtors if self.intact(gang)]

    def state_of(self, territory: str) -> str:
        return self.rules.ruin.state if self.is_ruined(territory) else ""

    def open(self, cycle: Cycle) -> None:
        rule, state, phases = self.rules.ruin, self.state, self.state.find(Phases)
        if phases and not self.is_total:
            self.is_total = any(is_named(phases.rules.phases.get(key), key, rule.all_from) for key, _ in phases.legs)
        ascendancy = state.find(Ascendancy)
        change = ascendancy.change if ascendancy else None
        is_won = bool(change and change.wins and change.side == rule.brought_by)
        in_time = not rule.during or bool(state.before and state.before.is_in_phase(rule.during))
        self.is_called_for = is_won and in_time and not (self.is_total or state.ended)
        self._debtors = tuple(state.active) if self.is_called_for else ()

    def apply(self, entry: Entry) -> None:
        event = entry.event
        if not (isinstance(event, Ruin) and self.state.get(Territories).exists(event.ruin, Ruin.kind)):
            return
        if self.is_ruined(event.ruin):
            message = f'"{event.ruin}" is {self.rules.ruin.state} already; name another, or remove this entry'
            self.state.referee.warn(event.ruin, message, Ruin.kind)
            return
        holder = self.state.get(Territories).holders[event.ruin]
        self._ruined |= {event.ruin}
        self._debtors = tuple(gang for gang in self._debtors if gang != holder)
        entry.facts.append(Ruined(event.ruin, holder))

    def due(self) -> Iterator[Due]:
        return (Due(Ruin.kind, about=gang) for gang in self.debtors)

    def changes_since(self, before: Self) -> Iterator[object]:
        if self.is_total and not before.is_total and before.state.source:
            yield AllRuined()
        elif self.is_called_for and self.state.cycle != before.state.cycle:
            yield RuinOwed()
