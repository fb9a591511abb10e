"""Takes a campaign once through its list of phases.

A phase ends after a set number of cycles, or when the points that all the gangs have pooled reach a target.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from sumptide.engine.records import Due, Entry, Move, NameKind, Period
from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.phases.events import PhasePin
from sumptide.mechanisms.phases.rules import Phase, PhaseRules
from sumptide.model import events
from sumptide.model.campaign import Cycle
from sumptide.model.names import Directory, fold, offer
from sumptide.model.rule import Rule

# These entries change the pool or the number of players. If one cannot be read, only later cycles are in doubt.
_DECIDES_THE_CLOSE = frozenset({"battle", "award", "forfeit", "join", "leave", "gang"})


class Leg(NamedTuple):
    """A phase that has begun, and the cycle in which it did."""

    key: str
    first: int


class Progress(NamedTuple):
    """How full the pool of points is. This is also the fact that an entry has added to it."""

    points: int
    needed: int

    @property
    def reached(self) -> bool:
        return 0 < self.needed <= self.points


class OffTheRecord(NamedTuple):
    """The fact that a battle was fought in a downtime, and so goes on nobody's record."""


class PhaseChanged(NamedTuple):
    """The fact that a phase has ended. `after` is None if the campaign ends with it."""

    before: Phase
    after: Phase | None


def _add_phases(rules: PhaseRules, phases: Directory) -> None:
    """Let the log name a phase by its key or by its name, and name the end too."""
    for name in (*rules.phases, *(phase.name for phase in rules.phases.values()), rules.ended):
        phases.add(phases.get(name) or name)


class Phases(Mechanism[PhaseRules]):
    name, section, switches = "phases", PhaseRules, ("phases",)
    order = 10
    kinds = (PhasePin,)
    names = (NameKind("phase", add_more=_add_phases, permanent=True),)
    depends_on_entries = frozenset({PhasePin.kind, "end"})

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.key: str | None = None
        """The key of the present phase, or None after the end."""
        self.legs: tuple[Leg, ...] = ()
        self.pool = 0
        self._pool_known = True
        """False if an entry that may have changed the pool could not be read in this cycle."""
        self._next: str | None = None
        if points := self.rules.points:
            for gang, record in state.gangs.items():
                self._credit_side(gang, record.side, record.counters.get(points.counter, 0))
        """The key of the phase that the next cycle will be in, unless a `phase` entry says otherwise."""

    @property
    def current(self) -> Phase | None:
        return self.rules.phases[self.key] if self.key else None

    @property
    def following(self) -> Phase | None:
        return self.rules.phases.get(self.rules.after(self.key) or "")

    @property
    def in_downtime(self) -> bool:
        return bool(self.current and self.current.downtime)

    @property
    def downtime_ahead(self) -> bool:
        """True if a downtime is still to come after the present phase."""
        later = self.rules.journey[self.rules.journey.index(self.key) + 1 :] if self.key else ()
        return any(self.rules.phases[key].downtime for key in later)

    @property
    def just_begun(self) -> bool:
        """True if this is the first cycle of the present phase."""
        return self.key is not None and self.legs[-1].first == self.state.cycle

    @property
    def last_cycle(self) -> int | None:
        """The last cycle of the present phase, unless it is prolonged. It is None for a phase that points end."""
        if self.current is None or not self.rules.is_timed(self.current):
            return None
        if self._has_run_out:
            return self.state.cycle
        return max(self.state.cycle, self.legs[-1].first + self.current.cycles - 1)

    @property
    def _has_run_out(self) -> bool:
        """True if the phase lasts only while something is unheld, and nothing is."""
        ends_so = self.current and self.current.until_all_held
        return bool(ends_so) and any(each.is_all_held() for each in self.state.mechanisms)

    @property
    def progress(self) -> Progress | None:
        if self.current is None or self.rules.points is None or self.rules.is_timed(self.current):
            return None
        players = set(map(self.state.campaign.player_of, self.state.contenders))
        return Progress(self.pool, self.rules.points.per_player * len(players))

    @property
    def closing(self) -> bool:
        """True if, as things stand, the phase ends with this cycle."""
        progress = self.progress
        return progress.reached or self._has_run_out if progress else self.last_cycle == self.state.cycle

    @property
    def phase(self) -> str | None:
        return self.current.name if self.current else None

    def period(self) -> Period | None:
        return Period(self.phase, self.legs[-1].first, self.last_cycle, self.key or "") if self.legs else None

    @property
    def conditions(self) -> dict[str, Rule]:
        """The phase's conditions by kind. One with no text gets the pack's note on where to look it up."""
        own = self.current.conditions if self.current else {}
        return {
            kind: rule.model_copy(update={"text": rule.text or self.rules.conditions, "when": rule.when or kind})
            for kind, rule in own.items()
        }

    def open(self, cycle: Cycle) -> None:
        self._pool_known = not cycle.doubts & _DECIDES_THE_CLOSE
        scheduled = self._scheduled() if self.state.is_first else ()
        if self.state.is_first:
            self._next = scheduled[-1].key
        pins = [event for event in cycle.events if isinstance(event, PhasePin)]
        for pin in pins[1:]:
            self.state.referee.refuse(pin, f"line {pins[0].place.line} already fixes the phase; keep one `phase`")
        key = self._pinned(pins[0]) if pins else self._next
        if key != self.key:
            self._begin(key)
        if scheduled and scheduled[-1].key == key:
            self.legs = scheduled
        self._next = key
        self.state.ended = self.state.ended or key is None

    def _scheduled(self) -> tuple[Leg, ...]:
        """Work out the phases up to the first cycle, for a club that starts midway through phases of fixed length."""
        legs, first = [], 1
        for key, phase in () if self.rules.points else self.rules.phases.items():
            if first <= self.state.cycle:
                legs.append(Leg(key, first))
            first += phase.cycles
        return tuple(legs) or (Leg(self.rules.journey[0], self.state.cycle),)

    def _pinned(self, pin: PhasePin) -> str | None:
        """Return the phase that a `phase` entry names. It may be the present one, or the next in line."""
        rules, referee = self.rules, self.state.referee
        allowed: Sequence[str | None] = (self.key, rules.after(self.key))
        if self.state.is_first:
            allowed = rules.journey[:1] if self.state.cycle == 1 else (*rules.journey, None)
        names = {key: rules.phases[key].name if key else rules.ended for key in allowed}
        fitting = [key for key, name in names.items() if pin.phase == key or fold(pin.phase) == fold(name)]
        if len(fitting) > 1 and pin.phase not in fitting:
            keys = offer([str(key) for key in fitting])
            referee.warn(pin, f'more than one phase is called "{pin.phase}", so the first is taken; type {keys}')
        if fitting:
            return pin.phase if pin.phase in fitting else fitting[0]
        message = f'"{pin.phase}" cannot come here, since phases go in order; type {offer(list(names.values()))}'
        referee.refuse_here(pin, message, "phase")
        referee.certain = False
        return self._next

    def _begin(self, key: str | None) -> None:
        self.key, self.pool = key, 0
        self.legs += (Leg(key, self.state.cycle),) if key else ()

    def close(self) -> None:
        self.state.referee.certain &= self._pool_known or self.progress is None
        if self.closing:
            self._next = self.rules.after(self.key)

    def apply(self, entry: Entry) -> None:
        match event := entry.event:
            case events.Battle() if self.in_downtime:
                entry.counts = False
                entry.facts.append(OffTheRecord())
                self._refuse_spoils(event)
                return
            case events.Forfeit() if self.in_downtime:
                entry.counts = False
                if event.at:
                    self.misplaced(event.at, f"nothing is at stake in {self.rules.words.downtime}; remove `at`", "at")
            case events.End():
                self._next = None
                self._begin(None)
            case events.Stats() if self.rules.points:
                for gang in (gang for gang, totals in event.stats.items() if self.rules.points.counter in totals):
                    message = (
                        f"{self.rules.points.name} are pooled, so they cannot be stated with `stats`; use an `award`"
                    )
                    self.state.referee.refuse(gang, message, "stats")
        self._pool(entry)

    def _refuse_spoils(self, battle: events.Battle) -> None:
        """Report the gains, stake or captives of a battle in a downtime, which can have none."""
        words = self.rules.words
        side_battle = f"{words.battle.a} in {words.downtime}"
        if any(battle.gains.values()):
            self.misplaced(next(iter(battle.gains)), f"{side_battle} earns nothing; remove `gains`", "gains")
        if battle.at:
            self.misplaced(battle.at, f"{side_battle} has nothing at stake; remove `at`", "at")
        if battle.captives:
            self.misplaced(battle.captives[0], f"{side_battle} takes no captives; remove `captives`", "captives")

    def misplaced(self, culprit: object, message: str, field: str = "") -> None:
        """Report an entry that does not belong in this phase. Many may fail alike, so the message is shown once."""
        self.state.referee.refuse_here(culprit, message, field, shared=True)

    def earnings(self, event: events.Event) -> dict[str, int]:
        """Return the points that an event gives each gang."""
        points = self.rules.points
        return {gang: gains.get(points.counter, 0) for gang, gains in events.gains_of(event).items()} if points else {}

    def _pool(self, entry: Entry) -> None:
        """Add an entry's points to the pool."""
        points, words, before = self.rules.points, self.rules.words, self.pool
        for gang, earned in self.earnings(entry.event).items():
            assert points
            if earned < 0:
                message = f"`{points.counter}` cannot go down; type 0 or more, or correct the earlier entry"
                self.state.referee.refuse(gang, message, "gains")
                self._pool_known = False
            elif earned and self.in_downtime:
                message = f"no {points.name} are earned in {words.downtime}; move this to another {words.cycle}"
                self.misplaced(gang, message, "gains")
            else:
                self.pool += 0 if self.state.campaign.gangs[gang].npc else earned
                self._credit_side(gang, getattr(entry.event, "sides", {}).get(gang), earned)
        if self.pool != before and (progress := self.progress):
            entry.facts.append(progress)

    def _credit_side(self, gang: str, side: str | None, earned: int) -> None:
        """Note the side that points were earned for, so that they stay with it, as wins do."""
        record, points = self.state.gangs[gang], self.rules.points
        if points and earned and (side := side or record.side):
            key = (side, points.counter)
            self.state.update(gang, for_sides={**record.for_sides, key: record.for_sides.get(key, 0) + earned})

    def due(self) -> Iterator[Due]:
        for battle in (entry.event for entry in self.state.battles if entry.counts):
            if isinstance(battle, events.Battle) and (lacking := self.without_points(battle)):
                yield Due("points", battle, is_reminder=len(lacking) < len(battle.gangs), listed_last=True)

    def without_points(self, battle: events.Battle) -> list[str]:
        """List the gangs whose pooled points a battle does not give yet."""
        points = self.rules.points
        return [gang for gang in battle.gangs if points and points.counter not in battle.gains.get(gang, {})]

    def setting(self, setting: Setting, game: Game) -> Setting:
        if self.current is None:
            return setting
        nth = self.state.cycle - self.legs[-1].first + 1
        own = (rule for rule in self.current.rules.values() if not rule.in_cycles or rule.in_cycles.covers(nth))
        rules = [*self.conditions.values(), *own]
        if self.in_downtime and (side_battles := self.rules.downtime.side_battles):
            rules.append(Rule.model_construct(name=side_battles.name, text=side_battles.text, step="after"))
        return setting._replace(
            rules=(*setting.rules, *rules),
            rewarded=setting.rewarded and not self.in_downtime,
            scenario_table=self.current.table or setting.scenario_table,
        )

    def changes_since(self, before: Self) -> Iterator[object]:
        if before.current and before.key != self.key:
            yield PhaseChanged(before.current, self.current)

    def next_move(self) -> Move | None:
        last = self.state.cycle if self.closing else self.last_cycle
        return Move(last + 1) if last else None
