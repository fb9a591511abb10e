"""Keeps track of scars: the results that are rolled after a battle for a territory, and that stay on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sumptide.engine.holdings import Plot
from sumptide.engine.records import Due, Entry, NameKind
from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.scars.rules import Scar, ScarRules
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.campaign import Cycle
from sumptide.model.dice import Dice
from sumptide.model.events import Battle
from sumptide.model.names import Directory


class Marks(NamedTuple):
    """What all of one territory's scars add up to."""

    damage: int = 0
    spill: int = 0
    nest: bool = False
    finds: tuple[Dice, ...] = ()

    def with_scar(self, scar: Scar, limit: int | None) -> "Marks":
        """Add a scar. `limit` is the most spill that a territory can have."""
        spill = self.spill + scar.spill
        return Marks(
            self.damage + scar.damage,
            spill if limit is None else max(self.spill, min(spill, limit)),
            self.nest or scar.nest,
            (*self.finds, scar.find) if scar.find else self.finds,
        )


class Scarred(NamedTuple):
    """The fact that a battle left a scar, with the territory as it stood before and after."""

    scar: Scar
    before: Plot
    after: Plot


def _add_rolls(rules: ScarRules, scars: Directory) -> None:
    if rules.scars:
        rules.scars.add_rolls(scars)


class Scars(Mechanism[ScarRules]):
    name, section, switches = "scars", ScarRules, Territories.switches
    follows = ("territories",)
    order = 35
    names = (NameKind("scar", ("scars", "rows"), _add_rolls),)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.marks: Mapping[str, Marks] = {}
        self._waiting = [key for key, each in state.campaign.territories.items() if each.scars]
        """The territories that start with scars, but do not exist yet."""

    def plot(self, plot: Plot) -> Plot:
        if (marks := self.marks.get(plot.key)) is None:
            return plot
        income = plot.income._replace(
            damage=plot.income.damage + marks.damage, finds=(*plot.income.finds, *marks.finds)
        )
        return plot._replace(income=income, spill=plot.spill + marks.spill, nest=plot.nest or marks.nest)

    def setting(self, setting: Setting, game: Game) -> Setting:
        return setting._replace(scars=self.rules.scars) if setting.plot and setting.rewarded else setting

    def open(self, cycle: Cycle) -> None:
        existing = self.state.get(Territories).holders
        for key in (key for key in self._waiting if key in existing):
            for scar in self._rows(self.state.campaign.territories[key].scars):
                self._mark(key, scar)
        self._waiting = [key for key in self._waiting if key not in existing]

    def _rows(self, names: Sequence[str]) -> Iterator[Scar]:
        rows = self.rules.scars.rows if self.rules.scars else {}
        for name in names:
            if name in rows:
                yield rows[name]
            else:
                message = f'an `amend` entry has taken "{name}" out of the rules by this point; remove it here too'
                self.state.referee.refuse(name, message, "scars")

    def _mark(self, key: str, scar: Scar) -> None:
        limit = self.rules.scars.spill_limit if self.rules.scars else None
        self.marks = {**self.marks, key: self.marks.get(key, Marks()).with_scar(scar, limit)}

    def apply(self, entry: Entry) -> None:
        if not isinstance(battle := entry.event, Battle) or not battle.at:
            return
        key, territories = battle.at, self.state.get(Territories)
        if key not in territories.holders:
            return
        # A battle clears a nest first, so that it can leave a new one.
        if key in self.marks and self.marks[key].nest:
            self.marks = {**self.marks, key: self.marks[key]._replace(nest=False)}
        for scar in self._rows(battle.scars or ()):
            before = territories.at(key)
            self._mark(key, scar)
            entry.facts.append(Scarred(scar, before, territories.at(key)))

    def collected(self, gangs: Iterable[str]) -> None:
        """Clear the finds on these gangs' territories, since a find is paid only once."""
        held = self.state.get(Territories).held
        keys = [key for gang in gangs for key in held.get(gang, ()) if key in self.marks and self.marks[key].finds]
        if keys:
            self.marks = {**self.marks, **{key: self.marks[key]._replace(finds=()) for key in keys}}

    def due(self) -> Iterator[Due]:
        for battle in (entry.event for entry in self.state.entries if isinstance(entry.event, Battle)):
            if self.rules.scars and battle.at and battle.scars != () and len(battle.scars or ()) < battle.scar_rolls:
                yield Due("scars", battle)
