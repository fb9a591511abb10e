"""How events change a tide campaign's territories: who holds them, their scars and their designations."""

from collections.abc import Iterator, Mapping, Sequence

from sumptide.engine.progression import Ledger, told
from sumptide.engine.state import Due, Entry, Move
from sumptide.engine.territories import Plot, ZoneState, obstacle
from sumptide.engine.tide import Levels
from sumptide.model import events
from sumptide.model.dice import Span
from sumptide.model.names import NOBODY, listed, offer
from sumptide.model.tide_rules import Scar, TideRules


class Land:
    def __init__(self, ledger: Ledger, rules: TideRules) -> None:
        self.ledger = ledger
        self.rules = rules
        self.zones: dict[str, ZoneState] = {}
        self.plots: dict[str, Plot] = {}
        self._designated: set[str] = set()
        self._openings = {territory.since for territory in ledger.campaign.territories.values()}
        self._shown: Mapping[str, Plot] = {}

    def snapshot(self) -> Mapping[str, Plot]:
        """Quiet cycles share one copy."""
        if self._shown != self.plots:
            self._shown = dict(self.plots)
        return self._shown

    def flood(self, levels: Levels, rules: TideRules) -> None:
        self.rules = rules
        self.zones = {name: ZoneState.at(zone, levels[name], rules) for name, zone in rules.zones.items()}
        if dried := {name for name in self._designated if not self.zones[name].designation}:
            self._designated -= dried
            self.plots = {key: p._replace(designated=False) if p.zone in dried else p for key, p in self.plots.items()}

    def open(self, cycle: int) -> None:
        if cycle in self._openings or cycle == self.ledger.campaign.cycles[0].number:
            existing = (key for key, each in self.ledger.campaign.territories.items() if each.since <= cycle)
            self.plots = {key: self.plots.get(key) or self._new_plot(key) for key in existing}

    def _new_plot(self, key: str) -> Plot:
        territory = self.ledger.campaign.territories[key]
        plot = Plot(territory.zone, None if territory.holder == NOBODY else territory.holder)
        if plot.holder and not self.ledger.gangs[plot.holder].active:
            message = f'"{plot.holder}" is not in the campaign when this starts; remove `holder`, and `grant` it later'
            self.ledger.refuse_attendance(plot.holder, message)
        for scar in self._scars(territory.scars):
            plot = plot.scarred(scar, self.rules)
        return plot

    def _scars(self, names: Sequence[str]) -> Iterator[Scar]:
        rows = self.rules.scars.rows if self.rules.scars else {}
        for name in names:
            if name in rows:
                yield rows[name]
            else:
                self.ledger.refuse(name, f'an `amend` has taken "{name}" out of the rules by then; remove it here')

    def pay_finds(self) -> None:
        self.plots.update({key: p._replace(finds=()) for key, p in self.plots.items() if p.finds and p.holder})

    def exists(self, key: str) -> bool:
        if key not in self.plots:
            since = self.ledger.campaign.territories[key].since
            message = f'"{key}" exists only from {self.rules.words.cycle} {since}; change its `from`, or name another'
            self.ledger.refuse(key, message, shared=True)
        return key in self.plots

    def level(self, key: str) -> int:
        return self.plots[key].level(self.zones, self.rules)

    def hand_over(self, entry: Entry, key: str, gang: str | None) -> Entry:
        before = self.plots[key].holder
        self.plots[key] = self.plots[key]._replace(holder=gang)
        return entry if before == gang else entry._replace(moves=(*entry.moves, Move(key, before, gang)))

    def release(self, entry: Entry, gang: str) -> Entry:
        held = [key for key, plot in self.plots.items() if plot.holder == gang]
        for key in held:
            entry = self.hand_over(entry, key, None)
        return told(entry, f"They give up {listed(held)}." if held else "")

    def claim(self, entry: Entry, event: events.Battle | events.Forfeit, key: str, winners: Sequence[str]) -> Entry:
        plot, taker = self.plots[key], event.takes
        if taker in (None, NOBODY) and len(winners) == 1:
            if why := obstacle(winners[0], event.gangs, plot, self.plots.values(), self.zones):
                return told(entry, f"{winners[0]} cannot take {key}: {why}.")
            if taker and plot.holder != winners[0]:
                # Often meant, so no warning. But it is also what is left when a draw has been corrected by hand.
                entry = told(entry, f"{winners[0]} do not take {key}: the result says that nobody does.")
            taker = taker or winners[0]
        if taker in (None, NOBODY, plot.holder):
            return told(entry, f"{plot.holder} keep {key}." if plot.holder else f"{key} stays unheld.")
        source = f" from {plot.holder}" if plot.holder else ""
        return told(self.hand_over(entry, key, taker), f"{taker} take {key}{source}.")

    def scar(self, entry: Entry, key: str, names: Sequence[str]) -> Entry:
        """What a battle leaves. It clears a nest first, so that it can leave a new one."""
        if self.plots[key].nest:
            self.plots[key] = self.plots[key]._replace(nest=False)
        return told(entry, *(self._scar(key, scar) for scar in self._scars(names)))

    def _scar(self, key: str, scar: Scar) -> str:
        before, words = self.level(key), self.rules.words
        plot = self.plots[key] = self.plots[key].scarred(scar, self.rules)
        level = self.level(key)
        outcomes = [
            (scar.damage, f"its income is now {plot.damage} {words.credits} lower"),
            (scar.spill, f"it {'is now' if level > before else 'stays'} at level {level}"),
            (scar.nest and self.rules.hazards, f"the next {words.battle} here has {words.hazard.a} for certain"),
            (scar.find, f"its holder gets {scar.find} {words.credits} at the next income"),
        ]
        said = listed(text for happens, text in outcomes if happens)
        return f"{scar.name}: {said}." if said else f"{scar.name}."

    def designate(self, event: events.Designate) -> None:
        refuse = self.ledger.refuse_here
        keys = [key for key in event.territories if self.exists(key)]
        changes = {name: zone.reclassified for name, zone in self.rules.zones.items() if zone.reclassified}
        homes = {name: c for name, c in changes.items() if c.designate and c.designate.name == event.designate}
        home = next((self.plots[key].zone for key in keys if self.plots[key].zone in homes), next(iter(homes)))
        status = self.zones[home].designation
        if status is None:
            refuse(event, f"{home} is under level {homes[home].level}, so nothing is {event.designate}; remove this")
            return
        inside = [key for key, plot in self.plots.items() if plot.zone == home]
        least, most = status.count.lowest, status.count.highest
        if home in self._designated:
            refuse(event, f"this was done when {home} was reclassified; change that entry, and remove this")
        elif not min(least, len(inside)) <= len(event.territories) <= most:
            refuse(event, f"`territories` has {len(event.territories)} here; name {Span(least, most)} of them")
        self._designated.add(home)
        for key in keys:
            if self.plots[key].zone == home:
                self.plots[key] = self.plots[key]._replace(designated=True)
            else:
                refuse(key, f'"{key}" is not in {home}; type {offer(inside) or "one that is"}')

    def due(self) -> Iterator[Due]:
        for name, zone in self.zones.items():
            status = zone.designation
            if status and name not in self._designated and any(plot.zone == name for plot in self.plots.values()):
                word = self.rules.words.territory
                some = f"{status.count} {word.s}" if status.count.number else word.n(status.count.plus)
                yield Due("designate", f"{some} of {name} to be designated {status.name}")
