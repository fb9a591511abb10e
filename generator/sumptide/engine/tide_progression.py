"""How events move a tide campaign."""

from collections.abc import Iterator, Sequence

from sumptide.engine.headlines import fixture
from sumptide.engine.land import Land
from sumptide.engine.progression import Ledger, Progression, told
from sumptide.engine.state import Due, Entry
from sumptide.engine.tide import Stretch, Tide, by_the_book, extended
from sumptide.engine.tide_board import TideBoard
from sumptide.model import events
from sumptide.model.campaign import Cycle
from sumptide.model.names import NOBODY, fold, listed
from sumptide.model.rules import Rules
from sumptide.model.tide_rules import FALLING, PEAK, TideRules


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
        self.land = Land(ledger, self.rules)
        self.unpicked: events.Climax | None = None
        self.past: tuple[Stretch, ...] = ()
        length = self.rules.cycles_per_arc
        # A club that starts midway finds the tide where the schedule has it.
        for stretch, tide in by_the_book(Tide(length, length), 1, self.rules):
            if stretch.first < self.cycle:
                self._note(stretch._replace(last=min(stretch.last, self.cycle - 1), assumed=False))
            if stretch.last >= self.cycle:
                self._move(tide)
                break

    def open(self, cycle: Cycle) -> None:
        rules, tide = _tide_rules(cycle.rules), self.tide
        if rules.cycles_per_arc != self.rules.cycles_per_arc:
            tide = tide._replace(arc_length=rules.cycles_per_arc)
        if cycle.number > tide.arc_ends and not self.ledger.ended:
            tide = tide.next_arc(rules)
        if tide is not self.tide or rules is not self.rules:
            self.rules = rules
            self._move(tide)
        self.cycle = cycle.number
        self.land.open(cycle.number)

    def _move(self, tide: Tide) -> None:
        self.tide: Tide = tide
        self.levels = tide.levels(self.rules)
        self.land.flood(self.levels, self.rules)

    def _stretch(self) -> Stretch:
        return Stretch(self.cycle, self.cycle, self.tide.number, self.tide.phase(self.rules), self.levels)

    def _note(self, stretch: Stretch) -> None:
        self.past = extended(self.past if self.past and self.past[-1].tide == stretch.tide else (), stretch)

    def board(self) -> TideBoard:
        self._note(self._stretch())
        campaign, ended, land = self.ledger.campaign, self.ledger.ended, self.land
        return TideBoard(campaign, self.rules, self.cycle, self.tide, land.zones, land.snapshot(), self.past, ended)

    def close(self) -> None:
        self.land.pay_finds()

    def apply(self, entry: Entry) -> Entry:
        land = self.land
        match event := entry.event:
            case events.Battle():
                return self._battle(entry, event)
            case events.Forfeit() if event.at and land.exists(event.at):
                return land.claim(entry, event, event.at, (event.to,))
            case events.Challenge() if event.at:
                land.exists(event.at)
            case events.Climax():
                return self._climax(entry, event)
            case events.Decree():
                return self._decree(entry, event)
            case events.Designate():
                land.designate(event)
            case events.Grant() if land.exists(event.grant):
                self.ledger.require_active(event.to)
                return land.hand_over(entry, event.grant, None if event.to == NOBODY else event.to)
            case events.Leave():
                return land.release(entry, event.leave)
        return entry

    def _battle(self, entry: Entry, battle: events.Battle) -> Entry:
        rules, key = self.rules, battle.at
        if rules.climax and battle.scenario == rules.climax.scenario:
            self.ledger.refuse(battle, f"{battle.scenario} is the {rules.words.climax}; type `climax:` for `battle:`")
            self.ledger.certain = False
        if key is None or not self.land.exists(key):
            return entry
        level = self.land.level(key) if battle.level is None else battle.level
        if level > rules.top_level:
            self.ledger.refuse(battle, f"`level` is past the top level; type {rules.top_level} or less")
        bonus = rules.bonus if rules.bonus and battle.winners and level >= rules.bonus.level else None
        entry = self.land.claim(entry._replace(level=level, bonus=bonus is not None), battle, key, battle.winners)
        if bonus:
            entry = told(entry, f"{listed(battle.winners)} get {bonus.reward}.")
        return self.land.scar(entry, key, battle.scars or ())

    def _climax(self, entry: Entry, event: events.Climax) -> Entry:
        rules, words = self.rules, self.rules.words
        if rules.climax is None:
            self.ledger.refuse(event, f"these rules have no {words.climax}; type `battle:` for `climax:`")
            return entry
        if self.tide.stage == FALLING:
            advice = f"remove this entry, or wait for the next {words.tide}"
            self.ledger.refuse_here(event, f"this {words.tide} has had its {words.climax}; {advice}")
            return entry
        if self.tide.stage != PEAK and not event.early:
            self.ledger.refuse_here(event, f"the {words.tide} is not at its peak; add `early: yes` if that is meant")
        if event.pick and not rules.climax.pick:
            self.ledger.refuse(event.pick, "these rules give the winner no pick; remove `pick`")
        self._note(self._stretch()._replace(climax=True))
        self._move(self.tide.after_climax(rules, event.pick))
        self.unpicked = event if event.winners and rules.climax.pick and not event.pick else None
        entry = told(entry, f"{self.tide.phase(rules)} begins.")
        if event.pick and rules.climax.pick:
            entry = told(entry, self._worth_of_pick(event.pick))
        return self._entitle(entry, event, rules.climax.title) if event.winners and rules.climax.title else entry

    def _worth_of_pick(self, zone: str) -> str:
        rules, words, ahead = self.rules, self.rules.words, self.tide.next_arc(self.rules)
        if ahead.number > self.tide.number:
            return f"Picking {zone} changes nothing: the next {words.arc} starts a new {words.tide}."
        if drop := ahead._replace(pick=None).levels(rules)[zone] - ahead.levels(rules)[zone]:
            return f"{zone} will stand {drop} lower from the next {words.arc}."
        return f"Picking {zone} changes nothing: it is at its floor from the next {words.arc} anyway."

    def _entitle(self, entry: Entry, event: events.Climax, title: str) -> Entry:
        record = self.ledger.gangs[event.winner]
        full = f"{title} ({event.champion})" if event.champion else title
        if event.champion and fold(full) in map(fold, record.titles):
            message = f"{event.champion} has been {title} before, and cannot be again; name another `champion`"
            self.ledger.warn(event.champion, message)
            return entry
        self.ledger.gangs[event.winner] = record._replace(titles=(*record.titles, full))
        return told(entry, f"{event.champion} is named {title}." if event.champion else "")

    def _decree(self, entry: Entry, decree: events.Decree) -> Entry:
        rules, words, tide = self.rules, self.rules.words, self.tide
        for zone, level in decree.levels.items():
            floor, top = rules.zones[zone].floor, rules.top_level
            if not floor <= level <= top:
                self.ledger.refuse(zone, f"{zone} cannot stand at level {level}; type a level from {floor} to {top}")
        self._move(
            tide._replace(
                decreed={**tide.decreed, **decree.levels},
                arc_ends=self.cycle if decree.end_arc else tide.arc_ends,
                arc_length=decree.arc_length or tide.arc_length,
            )
        )
        return told(
            entry,
            *(f"{zone} stands at level {n} for the rest of the {words.arc}." for zone, n in decree.levels.items()),
            f"The {words.arc} ends with this {words.cycle}." if decree.end_arc else "",
            f"From the next, each {words.arc} lasts {words.cycle.n(decree.arc_length)}." if decree.arc_length else "",
        )

    def due(self, entries: Sequence[Entry]) -> Iterator[Due]:
        rules, words = self.rules, self.rules.words
        for battle in (entry.event for entry in entries if isinstance(entry.event, events.Battle)):
            if rules.scars and battle.at and battle.scars != () and len(battle.scars or ()) < battle.scar_rolls:
                yield Due("scars", f"The {words.scar} roll for {fixture(battle)}", battle)
        if rules.climax and self.tide.awaits_climax(rules):
            yield Due("climax", f"The {words.climax}: {rules.climax.scenario}")
        if self.unpicked and self.tide.just_turned:
            yield Due("pick", f"The {words.zone} that {self.unpicked.winner} pick as {words.victor}", self.unpicked)
        yield from self.land.due()
