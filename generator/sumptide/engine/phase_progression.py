"""How events move a campaign of phases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sumptide.engine.headlines import fixture
from sumptide.engine.phase_board import Leg, PhaseBoard, Progress, phase_after
from sumptide.engine.progression import Ledger, Progression, gains_of, told
from sumptide.engine.state import Due, Entry
from sumptide.model import events, limits
from sumptide.model.campaign import Cycle
from sumptide.model.names import fold, listed, offer, the
from sumptide.model.phase_rules import Camp, Phase, PhaseRules, Purchase
from sumptide.model.rules import Rules

# Whatever moves the pool or the number of players decides only the cycles after its own.
_DECIDES_THE_CLOSE = frozenset({"battle", "award", "forfeit", "join", "leave", "gang"})


def _phase_rules(rules: Rules) -> PhaseRules:
    assert isinstance(rules, PhaseRules)
    return rules


class PhaseProgression(Progression):
    hangs_on = frozenset({events.PhasePin.kind, events.End.kind})

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.rules = _phase_rules(ledger.campaign.cycles[0].rules)
        self.cycle = 0
        self.key: str | None = None
        self.next_key: str | None = self.rules.journey[0]
        self.legs: tuple[Leg, ...] = ()
        self.pool_known = True
        self.players = self._count_players()
        self.pool = 0
        self.spendable: Counter[str] = Counter()
        self.bought: Counter[tuple[str, str]] = Counter()
        self.camps: dict[str, Camp] = {}
        self.extra_camps: dict[str, Camp] = {}
        self.chosen_next: dict[str, Camp] = {}
        self.extra_next: dict[str, Camp] = {}

    @property
    def phase(self) -> Phase | None:
        return self.rules.phases[self.key] if self.key else None

    @property
    def in_downtime(self) -> bool:
        return bool(self.phase and self.phase.downtime)

    def open(self, cycle: Cycle) -> None:
        self.rules, self.camps = _phase_rules(cycle.rules), {}
        self.pool_known = not cycle.doubts & _DECIDES_THE_CLOSE
        pins = [event for event in cycle.events if isinstance(event, events.PhasePin)]
        for pin in pins[1:]:
            self.ledger.refuse(pin, f"line {pins[0].place.line} already fixes the phase; keep one `phase`")
        key = self._pinned(pins[0], cycle.number) if pins else self.next_key
        self.cycle = cycle.number
        if key != self.key:
            self._begin(key)
        self.next_key = key
        self.ledger.ended = self.ledger.ended or key is None
        # A bought camp outlives the cycle in which it was named, so an amendment may have changed it since.
        if region := self.rules.region_of(self.phase):
            for camps in (self.camps, self.extra_camps):
                camps.update({gang: region.rows.get(camp.name, camp) for gang, camp in camps.items()})

    def _pinned(self, pin: events.PhasePin, number: int) -> str | None:
        rules = self.rules
        allowed: Sequence[str | None]
        if self.cycle:
            allowed = (self.key, phase_after(rules, self.key))
        else:
            allowed = rules.journey[:1] if number == 1 else (*rules.journey, None)
        names = {key: rules.phases[key].name if key else rules.ended for key in allowed}
        fitting = [key for key, name in names.items() if pin.phase == key or fold(pin.phase) == fold(name)]
        if len(fitting) > 1 and pin.phase not in fitting:
            keys = offer([str(key) for key in fitting])
            self.ledger.warn(pin, f'more than one phase is called "{pin.phase}", so the first is taken; type {keys}')
        if fitting:
            return pin.phase if pin.phase in fitting else fitting[0]
        self.ledger.refuse_here(pin, f'"{pin.phase}" cannot come here; type {offer(list(names.values()))}')
        self.ledger.certain = False
        return self.next_key

    def _begin(self, key: str | None) -> None:
        if self.in_downtime and key:
            self.spendable.clear()
        self.bought.clear()
        self.key, self.pool = key, 0
        self.camps, self.extra_camps = (self.chosen_next, self.extra_next) if key else ({}, {})
        self.chosen_next, self.extra_next = {}, {}
        self.legs += (Leg(key, self.cycle),) if key else ()

    def _progress(self) -> Progress | None:
        if self.phase is None or self.phase.downtime:
            return None
        return Progress(self.pool, self.rules.points.per_player * self.players)

    def _count_players(self) -> int:
        gangs = self.ledger.campaign.gangs
        playing = (key for key, record in self.ledger.gangs.items() if record.active and not gangs[key].npc)
        return len({fold(gangs[key].player) or (key,) for key in playing})

    def _closing(self) -> bool:
        if progress := self._progress():
            return progress.reached
        return bool(self.phase and self.cycle + 1 - self.legs[-1].first >= self.phase.cycles)

    def close(self) -> None:
        self.ledger.certain &= self.pool_known
        if self._closing():
            self.next_key = phase_after(self.rules, self.key)

    def board(self) -> PhaseBoard:
        return PhaseBoard(
            campaign=self.ledger.campaign,
            rules=self.rules,
            cycle=self.cycle,
            gangs=self.ledger.snapshot(),
            legs=self.legs,
            key=self.key,
            progress=self._progress(),
            closing=self._closing(),
            spendable=dict(self.spendable),
            camps=dict(self.camps),
            extra_camps=dict(self.extra_camps),
            bought=self.bought.copy(),
        )

    def apply(self, entry: Entry) -> Entry:
        match event := entry.event:
            case events.Battle() if self.in_downtime:
                if any(event.gains.values()):
                    message = f"{self.rules.words.battle.a} in {self._pause()} earns nothing; remove `gains`"
                    self._misplaced(next(iter(event.gains)), message)
                return told(entry._replace(counts=False), "It goes on nobody's record.")
            case events.Battle():
                entry = told(entry, self._sideless(event))
            case events.Camps():
                return self._deal(entry, event)
            case events.Spend():
                return self._spend(entry, event)
            case events.Join():
                self.players = self._count_players()
            case events.Leave():
                self.players = self._count_players()
                for camps in (self.camps, self.extra_camps, self.chosen_next, self.extra_next):
                    camps.pop(event.leave, None)
            case events.End():
                self.next_key = None
                self._begin(None)
        return self._earn(entry)

    def _sideless(self, battle: events.Battle) -> str:
        gangs = self.ledger.campaign.gangs
        winners = [gang for gang in battle.winners if not (gangs[gang].side or gangs[gang].npc or gang in battle.sides)]
        if not (winners and any(triumph.side for triumph in self.rules.triumphs.values())):
            return ""
        return f"{listed(winners)} have no side, so this win counts toward no side's {self.rules.words.triumph}."

    def _misplaced(self, culprit: object, message: str) -> None:
        """If it is the phase that is wrong, many entries fail alike."""
        self.ledger.refuse_here(culprit, message, shared=True)

    def _pause(self) -> str:
        return self.rules.words.downtime

    def _earn(self, entry: Entry) -> Entry:
        points, before = self.rules.points, self.pool
        for gang, gains in gains_of(entry.event).items():
            earned = gains.get(points.counter, 0)
            if earned < 0:
                advice = "type 0 or more, or correct the earlier entry"
                self.ledger.refuse(gang, f"`{points.counter}` cannot go down; {advice}")
                self.pool_known = False
            elif earned and self.in_downtime:
                advice = f"move this to another {self.rules.words.cycle}"
                self._misplaced(gang, f"no {points.name} are earned in {self._pause()}; {advice}")
            else:
                self.spendable[gang] += earned
                self.pool += 0 if self.ledger.campaign.gangs[gang].npc else earned
        if self.pool == before or not (progress := self._progress()):
            return entry
        ending = f", enough to end the phase when this {self.rules.words.cycle} closes" if progress.reached else ""
        return told(entry, f"The pool stands at {progress.points} of {progress.needed} {points.name}{ending}.")

    def _camp(self, name: str, phase: Phase | None, culprit: object) -> Camp | None:
        region, camp = self.rules.region_of(phase), self.rules.words.camp
        if region is None:
            where = phase.name if phase else "an ended campaign"
            self._misplaced(culprit, f"there are no {camp.s} in {where}; remove this entry")
        elif name not in region.rows:
            self._misplaced(name, f"{the(region.name)} has no such {camp}; type {offer(list(region.rows))}")
        return region.rows.get(name) if region else None

    def _deal(self, entry: Entry, event: events.Camps) -> Entry:
        self.ledger.require_active(*event.camps)
        for gang, name in event.camps.items():
            if camp := self._camp(name, self.phase, event):
                self.camps[gang] = camp
        return told(entry, *(f"{gang}: {name}." for gang, name in event.camps.items()))

    def _spend(self, entry: Entry, event: events.Spend) -> Entry:
        gang, points = event.spend, self.rules.points
        purchase = self.rules.downtime.shop[event.buy]
        self.ledger.require_active(gang)
        if slip := _wrong_keys(event, purchase):
            self.ledger.refuse(event, slip)
            return entry
        if not self.in_downtime:
            self._misplaced(event, f"{points.name} are spent only in {self._pause()}; move this entry there")
            return entry
        cost = event.points or purchase.cost
        count = self.bought[gang, purchase.name] + cost // purchase.cost
        if count > purchase.limit:
            goods = f"{purchase.limit * purchase.cost} points on {purchase.name}"
            most = goods if purchase.limit > 1 else f"one {purchase.name}"
            self.ledger.refuse_here(event, f"the limit is {most} in one {self._pause()}; take this back, or spend less")
        elif cost > self.spendable[gang]:
            self.ledger.refuse_here(
                event, f"this costs {cost}, but {gang} have {self.spendable[gang]} to spend; spend less"
            )
        else:
            self.bought[gang, purchase.name] = count
            self.spendable[gang] -= cost
        following = self.rules.phases.get(phase_after(self.rules, self.key) or "")
        if event.camp and (camp := self._camp(event.camp, following, event)):
            (self.chosen_next if purchase.gives == "chosen camp" else self.extra_next)[gang] = camp
        return told(entry, f"They spend {cost}, and have {self.spendable[gang]} left.")

    def due(self, entries: Sequence[Entry]) -> Iterator[Due]:
        points = self.rules.points
        if self.rules.region_of(self.phase):
            a_camp = self.rules.words.camp.a.cap
            for gang, record in self.ledger.gangs.items():
                if record.active and gang not in self.camps:
                    yield _camp_due(a_camp, gang)
        for battle in (entry.event for entry in entries if isinstance(entry.event, events.Battle) and entry.counts):
            if not any(points.counter in gains for gains in battle.gains.values()):
                yield Due("points", f"{points.name} for {fixture(battle)}", battle)


@lru_cache(maxsize=limits.GANGS)
def _camp_due(a_camp: str, gang: str) -> Due:
    """Shared between cycles, since a club that deals no camps owes them all in every one."""
    return Due("camps", f"{a_camp} for {gang}")


def _wrong_keys(event: events.Spend, purchase: Purchase) -> str | None:
    if purchase.gives != "goods":
        if event.points not in (None, purchase.cost):
            return f"{purchase.name} costs {purchase.cost}; remove `points`"
        return None if event.camp else f"{purchase.name} needs to say which; add `camp: …`"
    if event.camp:
        return f"{purchase.name} gives no camp; remove `camp`"
    if event.points is None and purchase.limit > 1:
        return f"{purchase.name} needs to say how much is spent; add `points: …`"
    if (event.points or 0) % purchase.cost:
        return f"{purchase.name} costs {purchase.cost} a time; type a multiple of that in `points`"
    return None
