"""Keeps track of territories: which exist, who holds them, and how battles and other entries make them change hands."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Self, cast

from sumptide.engine import ledger, paying
from sumptide.engine.holdings import Holding, Plot
from sumptide.engine.records import Entry, Move, NameKind
from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.phases.rules import ALL, UNHELD, Phase
from sumptide.mechanisms.territories.boons import BoonFinder, Holder, near_misses, types_of
from sumptide.mechanisms.territories.events import Grant
from sumptide.mechanisms.territories.played import taker_as_played
from sumptide.mechanisms.territories.rules import TerritoryRules, TerritoryType
from sumptide.model import events
from sumptide.model.campaign import Cycle
from sumptide.model.gains import TERRITORY_LOST
from sumptide.model.names import DRAW, NOBODY, fold, offer


class Moved(NamedTuple):
    """The fact that a territory has changed hands. None stands for nobody."""

    territory: str
    before: str | None
    after: str | None


class Kept(NamedTuple):
    """The fact that the territory at stake stays with its holder, or stays unheld."""

    territory: str
    holder: str | None


class Withheld(NamedTuple):
    """The fact that a sole winner did not take the stake."""

    territory: str
    gang: str
    why: object | None
    """The fact that stood in the way, or None if the entry itself says that nobody takes the stake."""


class HeldByOutsider(NamedTuple):
    """The fact that the stake belongs to a gang that did not play."""

    holder: str


class AtLimit(NamedTuple):
    """The fact that a gang holds as many territories of a group as it may take."""

    group: str
    limit: int


class Opened(NamedTuple):
    """The fact that a territory has come into the campaign."""

    plot: Plot


class Closed(NamedTuple):
    """The fact that a territory has gone from the campaign."""

    plot: Plot


class Territories(Mechanism[TerritoryRules]):
    name, section, switches = "territories", TerritoryRules, ("territories", "zones", "schedule", "top_level")
    follows = ("phases",)
    order = 30
    kinds = (Grant,)
    names = (NameKind("type of territory", ("territories", "types")),)
    depends_on_entries = frozenset({"territory"})

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.holders: Mapping[str, str | None] = {}
        """The holder of each territory that exists now, in the order of territories.yaml."""
        self.held: Mapping[str, tuple[str, ...]] = {}
        """The territories that each gang holds."""
        everywhere = state.campaign.territories
        self._order = {key: n for n, key in enumerate(everywhere)}
        self._turns = {turn for each in everywhere.values() for turn in (each.since, (each.until or 0) + 1)}
        """The cycles in which some territory comes or goes."""
        self._types: Mapping[str, TerritoryType] = {}
        self._boons = BoonFinder(state.campaign, self.rules, self._types)
        self._removed: Mapping[str, str] = {}
        """The territories that a phase has removed, each with that phase's name."""
        self._freed: tuple[Moved, ...] = ()
        """The territories that became unheld as this cycle opened."""
        self._passing = {key: each.until for key, each in everywhere.items() if each.until}
        """The last cycle of each territory that has one."""
        self._homes = _by_gang({key: each.home for key, each in everywhere.items()})
        self._promised: dict[str, str] = {}
        """The new territories whose `holder` joins later in this cycle. It gets each then, unless that has moved."""
        for name, message in near_misses(state.campaign, self.rules):
            state.referee.warn(name, message)

    # How each territory stands.

    def type_of(self, key: str) -> TerritoryType | None:
        return self._types.get(key)

    def at(self, key: str) -> Plot:
        """Return a territory as it stands, with what every mechanism has done to it."""
        return self.state.cached(self._at, key)

    def _at(self, key: str) -> Plot:
        plot = self._with_boons(key)
        for mechanism in self.state.mechanisms:
            plot = mechanism.plot(plot)
        return plot

    def _with_boons(self, key: str) -> Plot:
        gang, state = self.holders[key], self.state
        holder = Holder(gang, state.gangs[gang].side, self.held[gang]) if gang else Holder()
        return self._boons.plot(key, holder, next(filter(None, (each.state_of(key) for each in state.mechanisms)), ""))

    def missing_links(self, key: str) -> list[str]:
        """List the territories that would be a further link for this one, if its holder had them too."""
        plot, gang = self.at(key), self.holders[key]
        type_ = None if plot.state else self.rules.territories.types.get(plot.type)
        lacking = (link for link in type_.links if link not in plot.links) if type_ else ()
        wanted = {name for link in lacking for name in self.rules.types_named(link) or ()}
        holder = Holder(gang, self.state.gangs[gang].side) if gang else Holder()
        others = (other for other in self.holders if other != key and not self.state.campaign.territories[other].home)
        return [other for other in others if self._boons.plot(other, holder).type in wanted] if wanted else []

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        return tuple(holding_of(self.at(key)) for key in self.held.get(gang, ()))

    def is_all_held(self) -> bool:
        holders = [gang for key, gang in self.holders.items() if not self.state.campaign.territories[key].home]
        return bool(holders) and all(holders)

    def obstacle(self, gang: str, plot: Plot) -> object | None:
        type_ = self._types.get(plot.key)
        for group in self.rules.territories.groups.values():
            if group.limit and type_ and type_.name in group.types:
                held = sum(
                    self._types[key].name in group.types for key in self.held.get(gang, ()) if key in self._types
                )
                if held >= group.limit:
                    return AtLimit(group.name, group.limit)
        return None

    def lent(self, gang: str) -> Mapping[str, int]:
        lent: dict[str, int] = {}
        for key in self.held.get(gang, ()):
            if key in self._types or self.state.campaign.territories[key].while_held:
                for counter, amount in self._with_boons(key).lends.items():
                    lent[counter] = lent.get(counter, 0) + amount
        return lent

    def won_by(self, gang: str, gangs: Sequence[str], plot: Plot) -> Moved | Kept | Withheld:
        """Return the fact that a sole win by `gang` would bring, in a game between these gangs for this territory."""
        if plot.holder == gang:
            return Kept(plot.key, gang)
        if plot.holder and plot.holder not in gangs:
            return Withheld(plot.key, gang, HeldByOutsider(plot.holder))
        why = next(filter(None, (each.obstacle(gang, plot) for each in self.state.mechanisms)), None)
        return Withheld(plot.key, gang, why) if why else Moved(plot.key, plot.holder, gang)

    @property
    def stake_rule(self) -> str:
        """What the phase, or else the pack, says that a game may be for: `any`, `unheld`, `held` or `none`."""
        phases = self.state.find(Phases)
        return (phases.current.stakes if phases and phases.current else None) or self.rules.territories.stakes

    def stakes_for(self, gangs: Sequence[str]) -> list[str]:
        """Return the territories that a game between these gangs may be for now. Every form offers just these."""
        rule, everywhere = self.stake_rule, self.state.campaign.territories
        if rule == "none" or self.state.ended or not self.state.setting().rewarded:
            return []
        candidates = [key for key in self.holders if not everywhere[key].home]
        if rule == "any":
            return candidates
        staked = {challenge.at for challenge in self.state.challenges}
        free = [key for key in candidates if self.holders[key] is None and key not in staked] if rule != "held" else []
        return free or [key for key in candidates if self.holders[key] in gangs]

    def supposing(self, key: str, gang: str | None) -> State:
        """Return the state as it would be if a territory went to this gang, or to nobody."""
        state = self.state.copy()
        state.get(Territories)._hand_over(Entry(Grant.model_construct()), key, gang)
        state.results = {}
        return state

    def setting(self, setting: Setting, game: Game) -> Setting:
        if game.at not in self.holders:
            return setting
        plot = self.at(str(game.at))
        stakes = tuple((gang, self.won_by(gang, game.gangs, plot)) for gang in game.gangs if setting.rewarded)
        effects = self.rules.territories.types[plot.type].when_staked.values() if plot.type and not plot.home else ()
        return setting._replace(plot=plot, stakes=stakes, rules=(*setting.rules, *effects))

    # Moving on.

    def open(self, cycle: Cycle) -> None:
        state, everywhere = self.state, self.state.campaign.territories
        if state.is_first or (state.before and state.before.rules is not state.rules):
            self._types = types_of(everywhere, cast(TerritoryRules, state.campaign.rules), self.rules)
            self._boons = BoonFinder(state.campaign, self.rules, self._types)
        self._promised = {}
        if state.is_first or (state.before and self._turns_since(state.before.cycle)):
            joining = {each.join for each in cycle.events if isinstance(each, events.Join)}
            existing = [
                key for key, each in everywhere.items() if each.exists_in(cycle.number) and key not in self._removed
            ]
            self.holders = {
                key: self.holders[key] if key in self.holders else self._first_holder(key, joining) for key in existing
            }
            self.held = _by_gang(self.holders)
        self._freed, phases = (), state.find(Phases)
        if phases and phases.current and phases.just_begun and (phases.current.removes or phases.current.frees):
            self._clear(phases.current)

    def _clear(self, phase: Phase) -> None:
        """Remove or free the territories that a phase names, as it opens."""
        gone = self._matching(phase.removes)
        freed = (key for key in self._matching(phase.frees) if key not in gone and self.holders[key])
        self._freed = tuple(Moved(key, self.holders[key], None) for key in freed)
        self._removed = {**self._removed, **dict.fromkeys(gone, phase.name)}
        unheld = {move.territory: None for move in self._freed}
        self.holders = {key: gang for key, gang in {**self.holders, **unheld}.items() if key not in gone}
        self.held = _by_gang(self.holders)

    def _matching(self, names: Sequence[str]) -> list[str]:
        """List the territories that a phase means by these names. Homes are never among them."""
        words, types = set(map(fold, names)), {each for name in names for each in self.rules.types_named(name) or ()}
        return [
            key
            for key, gang in self.holders.items()
            if not self.state.campaign.territories[key].home
            and (
                ALL in words
                or (UNHELD in words and not gang)
                or (key in self._types and self._types[key].name in types)
            )
        ]

    def _turns_since(self, cycle: int) -> bool:
        """Say whether any territory has come or gone since that cycle. A forecast may skip several cycles at once."""
        return not self._turns.isdisjoint(range(cycle + 1, self.state.cycle + 1))

    def _first_holder(self, key: str, joining: Collection[str]) -> str | None:
        territory, gangs = self.state.campaign.territories[key], self.state.gangs
        if territory.home:
            return territory.home if gangs[territory.home].active else None
        holder = None if territory.holder == NOBODY else territory.holder
        if holder is None or gangs[holder].active:
            return holder
        if holder in joining:
            self._promised[key] = holder
            return None
        message = f'"{holder}" is not in the campaign when this starts; remove `holder`, and `grant` it later'
        self.state.referee.refuse_attendance(holder, message, "holder")
        return holder

    def apply(self, entry: Entry) -> None:
        match event := entry.event:
            case events.Battle() | events.Forfeit() if event.at and entry.counts:
                if self._may_move(event.at, "at"):
                    if not (entry.settles and entry.settles.at == event.at):
                        self._check_stake(event.at, event.gangs)
                    self._claim(entry, event, event.at)
            case events.Challenge() if event.at:
                if self._may_move(event.at, "at"):
                    self._check_stake(event.at, event.gangs)
            case Grant() if self._may_move(event.grant, "grant"):
                self.state.require_active(event.to, field="to")
                self._hand_over(entry, event.grant, None if event.to == NOBODY else event.to)
            case events.Leave():
                for key in self.held.get(event.leave, ()):
                    self._hand_over(entry, key, None)
            case events.Join():
                for key in self._homes.get(event.join, ()):
                    if key in self.holders:
                        self._hand_over(entry, key, event.join)
                for key in [key for key, gang in self._promised.items() if gang == event.join]:
                    self._hand_over(entry, key, event.join)

    def exists(self, key: str, field: str = "") -> bool:
        """Say whether a territory exists now, and report an error if it does not."""
        if key in self._removed:
            message = f'"{key}" left the campaign as {self._removed[key]} opened; name another'
            self.state.referee.refuse_here(key, message, field, shared=True)
        elif key not in self.holders:
            each, word = self.state.campaign.territories[key], self.rules.words.cycle
            limit, cycle = ("from", each.since) if self.state.cycle < each.since else ("until", each.until)
            message = f'"{key}" exists only {limit} {word} {cycle}; change its `{limit}`, or name another'
            self.state.referee.refuse(key, message, field, shared=True)
        return key in self.holders

    def _may_move(self, key: str, field: str) -> bool:
        """Say whether a territory can change hands now, and report an error if it cannot."""
        if home := self.state.campaign.territories[key].home:
            message = f'"{key}" is the home of {home}, and is never staked or given away; name another'
            self.state.referee.refuse(key, message, field, shared=True)
        return not home and self.exists(key, field)

    def _check_stake(self, key: str, gangs: Sequence[str]) -> None:
        """Warn of a stake that the phase does not allow."""
        rule, word, holder = self.stake_rule, self.rules.words.territory, self.holders[key]
        if rule == "any" or not self.state.referee.certain:
            return
        # The usual cases are settled first, since that needs no look at every territory.
        if rule == "held" and holder in gangs:
            return
        if rule == "unheld" and not holder and all(each.at != key for each in self.state.challenges):
            return
        if key in (allowed := self.stakes_for(gangs)):
            return
        where = f"in {self.state.phase or 'these rules'}"
        if rule == "none":
            self.state.referee.warn(key, f"{where}, nothing is at stake; remove `at`", "at", "stake")
            return
        unheld = bool(allowed) and self.holders[allowed[0]] is None
        wanted = f"an unheld {word} that no open challenge has" if unheld else f"{word.a} that one of them holds"
        advice = f"type {offer(allowed, 4)}" if allowed else "there is none, so remove `at`"
        self.state.referee.warn(key, f"{where}, the stake is {wanted}; {advice}", "at", "stake")

    def take(self, entry: Entry, key: str, gang: str | None) -> None:
        """Move a territory as the outcome of a game, so that its holder pays whatever losing one costs."""
        loser = self.holders[key]
        costs = ledger.payments(self.state, loser, TERRITORY_LOST) if loser else ()
        self._hand_over(entry, key, gang)
        if loser:
            paying.pay(self.state, entry, loser, (each for each in costs if not each.kind or each.name == key))

    def _hand_over(self, entry: Entry, key: str, gang: str | None) -> None:
        before = self.holders[key]
        if before == gang:
            return
        self.holders, held = {**self.holders, key: gang}, dict(self.held)
        if before:
            held[before] = tuple(each for each in held[before] if each != key)
        if gang:
            held[gang] = tuple(sorted((*held.get(gang, ()), key), key=self._order.__getitem__))
        self.held = held
        if key in self._promised:
            self._promised = {other: owner for other, owner in self._promised.items() if other != key}
        entry.facts.append(Moved(key, before, gang))

    def _claim(self, entry: Entry, event: events.Battle | events.Forfeit, key: str) -> None:
        """Settle who holds the stake after a result. `takes` decides first, then `as_played`, and then the rules."""
        holder, winners = self.holders[key], event.winners
        taker = event.takes or taker_as_played(self.state, event, holder)
        if taker in (None, NOBODY) and len(winners) == 1:
            outcome = self.won_by(winners[0], event.gangs, self.at(key))
            if isinstance(outcome, Withheld):
                entry.facts.append(outcome)
                return
            if taker and holder != winners[0]:
                # This is often meant, so it gets no warning. It is told, since it may be left over from a draw.
                entry.facts.append(Withheld(key, winners[0], None))
            taker = taker or winners[0]
        if taker in (None, NOBODY, holder):
            entry.facts.append(Kept(key, holder))
        else:
            self.take(entry, key, taker)

    def changes_since(self, before: Self) -> Iterator[object]:
        yield from self._freed if self.state.cycle != before.state.cycle else ()
        if before.state.source and (self._turns_since(before.state.cycle) or self._removed != before._removed):
            yield from (Opened(self.at(key)) for key in self.holders if key not in before.holders)
            yield from (Closed(before.at(key)) for key in before.holders if key not in self.holders)

    def next_move(self) -> Move | None:
        """Say when the next territory goes. One that is still to come is left out, since it may be a surprise."""
        ends = [last for key, last in self._passing.items() if key in self.holders]
        return Move(min(ends) + 1) if ends else None


def holding_of(plot: Plot) -> Holding:
    return Holding("territory", plot.key, plot.income, not plot.home, plot.type, plot.gains, plot.boon, plot.boons)


def _by_gang(owners: Mapping[str, str | None]) -> dict[str, tuple[str, ...]]:
    keys: dict[str, list[str]] = {}
    for key, gang in owners.items():
        keys.setdefault(gang or "", []).append(key)
    return {gang: tuple(own) for gang, own in keys.items() if gang}


def played_as(state: State, index: int) -> dict[str, object]:
    """Return the `as_played` that keeps the entry at `index` as it came out. It is empty if nothing was at stake."""
    entry = state.entries[index]
    event = entry.event
    if not (isinstance(event, events.Battle | events.Forfeit) and event.at and entry.counts):
        return {}
    later = (move for each in state.entries[index + 1 :] for move in each.facts_of(Moved) if move.territory == event.at)
    holder = next((move.before for move in later), state.get(Territories).holders.get(event.at))
    moves = entry.facts_of(Moved)
    # A defender that won is named as the taker, so that it keeps the place if a late result gives it away earlier.
    takes = holder if moves or event.winners == (holder,) else NOBODY
    fields: dict[str, object] = {
        "cycle": state.cycle,
        "at": event.at,
        "gangs": list(event.gangs),
        "winner": event.winners[0] if len(event.winners) == 1 else list(event.winners) or DRAW,
        "held_by": (moves[0].before if moves else holder) or NOBODY,
        # The entry's own `takes` or `level` is not copied, or it would still apply after the user had removed it.
        "takes": None if event.takes else takes,
        "level": entry.level if getattr(event, "level", 0) is None else None,
    }
    return {key: value for key, value in fields.items() if value is not None}
