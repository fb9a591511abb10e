"""How events move a tide campaign."""

from collections.abc import Iterator, Sequence

from sumptide.engine.headlines import fixture
from sumptide.engine.progression import Ledger, Progression, told
from sumptide.engine.state import Due, Entry, Move
from sumptide.engine.territories import Plot, ZoneState, blocking_cap
from sumptide.engine.tide import Stretch, Tide, by_the_book, extended
from sumptide.engine.tide_board import TideBoard
from sumptide.model import events
from sumptide.model.campaign import Cycle
from sumptide.model.dice import Span
from sumptide.model.names import NOBODY, listed, offer
from sumptide.model.problem import Problem
from sumptide.model.rules import Rules
from sumptide.model.tide_rules import FALLING, PEAK, Scar, TideRules


def _tide_rules(rules: Rules) -> TideRules:
    assert isinstance(rules, TideRules)
    return rules


class TideProgression(Progression):
    hangs_on = frozenset({events.Climax.kind, events.Decree.kind, events.End.kind, "territory"})

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        first = ledger.campaign.cycles[0]
        self.rules = _tide_rules(first.rules)
        self.cycle = first.number
        self.plots: dict[str, Plot] = {}
        self.zones: dict[str, ZoneState] = {}
        self.designated: set[str] = set()
        self.unpicked: events.Climax | None = None
        self.past: tuple[Stretch, ...] = ()
        length = ledger.campaign.settings.cycles_per_arc or self.rules.cycles_per_arc
        # A club that starts midway finds the tide where the schedule has it.
        for stretch, tide in by_the_book(Tide(length, length), 1, self.rules):
            self.tide = tide
            if stretch.first < self.cycle:
                self._note(stretch._replace(last=min(stretch.last, self.cycle - 1), assumed=False))
            if stretch.last >= self.cycle:
                break

    def open(self, cycle: Cycle) -> None:
        rules = _tide_rules(cycle.rules)
        if rules.cycles_per_arc != self.rules.cycles_per_arc:
            self.tide = self.tide._replace(arc_length=rules.cycles_per_arc)
        self.rules, self.cycle = rules, cycle.number
        self._move(
            self.tide.next_arc(rules) if cycle.number > self.tide.arc_ends and not self.ledger.ended else self.tide
        )
        territories = self.ledger.campaign.territories
        if len(self.plots) < len(territories):
            existing = (key for key, territory in territories.items() if territory.since <= self.cycle)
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

    def _scars(self, names: Sequence[str] | None) -> list[Scar]:
        rows = self.rules.scars.rows if self.rules.scars else {}
        return [rows[name] for name in names or () if name in rows]

    def _move(self, tide: Tide) -> None:
        self.tide = tide
        levels = tide.levels(self.rules)
        self.zones = {name: ZoneState.at(zone, levels[name], self.rules) for name, zone in self.rules.zones.items()}
        if dried := {name for name in self.designated if not self.zones[name].designation}:
            self.designated -= dried
            self.plots = {key: p._replace(designated=False) if p.zone in dried else p for key, p in self.plots.items()}

    def _stretch(self) -> Stretch:
        return Stretch(
            self.cycle, self.cycle, self.tide.number, self.tide.phase(self.rules), self.tide.levels(self.rules)
        )

    def _note(self, stretch: Stretch) -> None:
        self.past = extended(self.past if self.past and self.past[-1].tide == stretch.tide else (), stretch)

    def board(self) -> TideBoard:
        self._note(self._stretch())
        campaign, ended = self.ledger.campaign, self.ledger.ended
        return TideBoard(campaign, self.rules, self.cycle, self.tide, self.zones, dict(self.plots), self.past, ended)

    def close(self) -> None:
        self.plots.update({key: p._replace(finds=()) for key, p in self.plots.items() if p.finds and p.holder})

    def apply(self, entry: Entry) -> Entry:
        match event := entry.event:
            case events.Battle():
                return self._battle(entry, event)
            case events.Forfeit() if event.at and self._exists(event.at):
                return self._claim(entry, event, event.at, (event.to,))
            case events.Challenge() if event.at:
                self._exists(event.at)
            case events.Climax():
                return self._climax(entry, event)
            case events.Decree():
                return self._decree(entry, event)
            case events.Designate():
                self._designate(event)
            case events.Grant() if self._exists(event.grant):
                self.ledger.require_active(*{event.to} - {NOBODY})
                return self._hand_over(entry, event.grant, None if event.to == NOBODY else event.to)
            case events.Leave():
                held = [key for key, plot in self.plots.items() if plot.holder == event.leave]
                for key in held:
                    entry = self._hand_over(entry, key, None)
                return told(entry, f"They give up {listed(held)}." if held else "")
        return entry

    def _exists(self, key: str) -> bool:
        if key not in self.plots:
            since = self.ledger.campaign.territories[key].since
            self.ledger.refuse(key, f'"{key}" exists only from cycle {since}; change its `from`, or name another')
        return key in self.plots

    def _hand_over(self, entry: Entry, key: str, gang: str | None) -> Entry:
        before = self.plots[key].holder
        self.plots[key] = self.plots[key]._replace(holder=gang)
        return entry if before == gang else entry._replace(moves=(*entry.moves, Move(key, before, gang)))

    def _claim(self, entry: Entry, event: events.Battle | events.Forfeit, key: str, winners: Sequence[str]) -> Entry:
        plot = self.plots[key]
        taker = event.takes
        if taker is None and len(winners) == 1 and plot.holder in (None, *event.gangs):
            taker = winners[0]
            if plot.holder != taker and (full := blocking_cap(taker, plot, self.plots.values(), self.zones)):
                return told(entry, f"{taker} cannot take {key}: they are at the cap of {full.cap} for {full.name}.")
        if taker in (None, NOBODY, plot.holder):
            return told(entry, f"{plot.holder} keep {key}." if plot.holder else f"{key} stays unheld.")
        source = f" from {plot.holder}" if plot.holder else ""
        return told(self._hand_over(entry, key, taker), f"{taker} take {key}{source}.")

    def _battle(self, entry: Entry, battle: events.Battle) -> Entry:
        rules, key = self.rules, battle.at
        if rules.climax and battle.scenario == rules.climax.scenario:
            self.ledger.refuse(battle, f"{battle.scenario} is the {rules.words.climax}; type `climax:` for `battle:`")
            self.doubt(self.hangs_on)
        if key is None or not self._exists(key):
            return entry
        level = self.plots[key].level(self.zones, rules) if battle.level is None else battle.level
        if level > rules.top_level:
            self.ledger.refuse(battle, f"`level` is past the top level; type {rules.top_level} or less")
        bonus = rules.bonus if rules.bonus and battle.winners and level >= rules.bonus.level else None
        entry = self._claim(entry._replace(level=level, bonus=bonus is not None), battle, key, battle.winners)
        if bonus:
            entry = told(entry, f"{bonus.name} for {listed(battle.winners)}: {bonus.reward}.")
        self.plots[key] = self.plots[key]._replace(nest=False)
        return told(entry, *(self._scar(key, scar) for scar in self._scars(battle.scars)))

    def _scar(self, key: str, scar: Scar) -> str:
        before, words = self.plots[key], self.rules.words
        plot = self.plots[key] = before.scarred(scar, self.rules)
        level = plot.level(self.zones, self.rules)
        rose = (
            f"it is now at level {level}"
            if level > before.level(self.zones, self.rules)
            else f"it stays at level {level}"
        )
        outcomes = [
            (scar.damage, f"its income is now {plot.damage} {words.credits} lower"),
            (scar.spill, rose),
            (scar.nest, f"the next {words.battle} here has {words.hazard.a} for certain"),
            (scar.find, f"its holder gets {scar.find} {words.credits} at the next income"),
        ]
        said = listed(text for happens, text in outcomes if happens)
        return f"{scar.name}: {said}." if said else f"{scar.name}."

    def _climax(self, entry: Entry, event: events.Climax) -> Entry:
        rules, words = self.rules, self.rules.words
        if rules.climax is None:
            self.ledger.refuse(event, f"these rules have no {words.climax}; type `battle:` for `climax:`")
            return entry
        if self.tide.stage == FALLING:
            message = (
                f"this {words.tide} has had its {words.climax}; remove this entry, or wait for the next {words.tide}"
            )
            self.refuse_here(event, message)
            return entry
        if self.tide.stage != PEAK and not event.early:
            self.refuse_here(event, f"the {words.tide} is not at its peak; add `early: yes` if that is meant")
        if event.pick and not rules.climax.pick:
            self.ledger.refuse(event.pick, "these rules give the winner no pick; remove `pick`")
        self._note(self._stretch()._replace(climax=True))
        self._move(self.tide.after_climax(rules, event.pick))
        self.unpicked = event if event.winners and rules.climax.pick and not event.pick else None
        entry = told(entry, f"{self.tide.phase(rules)} begins.")
        if event.pick and rules.climax.pick:
            entry = told(entry, f"{event.pick} will stand {rules.climax.pick.lowers} lower from the next {words.arc}.")
        return self._entitle(entry, event, rules.climax.title) if event.winners and rules.climax.title else entry

    def _entitle(self, entry: Entry, event: events.Climax, title: str) -> Entry:
        record = self.ledger.gangs[event.winner]
        full = f"{title} ({event.champion})" if event.champion else title
        if event.champion and full in record.titles:
            message = f"{event.champion} has been {title} before, and cannot be again; name another `champion`"
            self.ledger.problems.append(Problem(event.place, message, warning=True))
            return entry
        self.ledger.gangs[event.winner] = record._replace(titles=(*record.titles, full))
        return told(entry, f"{event.champion} is named {title}." if event.champion else "")

    def _decree(self, entry: Entry, decree: events.Decree) -> Entry:
        rules, words, tide = self.rules, self.rules.words, self.tide
        for zone, level in decree.levels.items():
            allowed = Span(rules.zones[zone].floor, rules.top_level)
            if not allowed.covers(level):
                self.ledger.refuse(zone, f"{zone} cannot stand at level {level}; type a level in the range {allowed}")
        self._move(
            tide._replace(
                decreed={**tide.decreed, **decree.levels},
                arc_ends=self.cycle if decree.end_arc else tide.arc_ends,
                arc_length=decree.arc_length or tide.arc_length,
            )
        )
        return told(
            entry,
            *(
                f"{zone} stands at level {level} for the rest of the {words.arc}."
                for zone, level in decree.levels.items()
            ),
            f"The {words.arc} ends with this {words.cycle}." if decree.end_arc else "",
            f"From the next, each {words.arc} lasts {words.cycle.n(decree.arc_length)}." if decree.arc_length else "",
        )

    def _designate(self, event: events.Designate) -> None:
        keys = [key for key in event.territories if self._exists(key)]
        changes = {name: zone.reclassified for name, zone in self.rules.zones.items() if zone.reclassified}
        homes = {name: c for name, c in changes.items() if c.designate and c.designate.name == event.designate}
        home = next((self.plots[key].zone for key in keys if self.plots[key].zone in homes), next(iter(homes)))
        change = homes[home]
        assert change.designate
        allowed = Span(change.designate.count.lowest, change.designate.count.highest)
        there = sum(plot.zone == home for plot in self.plots.values())
        if not self.zones[home].reclassified:
            self.refuse_here(
                event, f"{home} is under level {change.level}, so nothing is {event.designate}; remove this"
            )
            return
        if home in self.designated:
            self.refuse_here(event, f"this was done when {home} was reclassified; change that entry, and remove this")
        elif not min(allowed.low, there) <= len(event.territories) <= change.designate.count.highest:
            self.ledger.refuse(event, f"`territories` needs {allowed} names; type that many")
        self.designated.add(home)
        for key in keys:
            if self.plots[key].zone == home:
                self.plots[key] = self.plots[key]._replace(designated=True)
            else:
                inside = [name for name, plot in self.plots.items() if plot.zone == home]
                self.refuse_here(key, f'"{key}" is not in {home}; type {offer(inside) or "one that is"}')

    def due(self, entries: Sequence[Entry]) -> Iterator[Due]:
        rules, words = self.rules, self.rules.words
        for battle in (entry.event for entry in entries if isinstance(entry.event, events.Battle)):
            if rules.scars and battle.at and battle.scars != () and len(battle.scars or ()) < battle.scar_rolls:
                yield Due("scars", f"The {words.scar} roll for {fixture(battle)}", battle)
        if rules.climax and self.tide.awaits_climax(rules):
            yield Due("climax", f"The {words.climax}: {rules.climax.scenario}")
        if self.unpicked and self.tide.just_turned:
            yield Due("pick", f"The {words.zone} that {self.unpicked.winner} pick as {words.victor}", self.unpicked)
        for name, zone in self.zones.items():
            status = zone.designation
            if status and name not in self.designated and any(plot.zone == name for plot in self.plots.values()):
                yield Due("designate", f"{status.count} {words.territory.s} of {name} to be designated {status.name}")
