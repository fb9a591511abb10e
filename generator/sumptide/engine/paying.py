"""The replay's use of the ledger: it adds what the rules add by themselves, and notes what is left to collect."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sumptide.engine.holdings import Payment
from sumptide.engine.ledger import Outcome, claimable, paying_rules, payments
from sumptide.engine.records import Added, Collects, Entry, Floored
from sumptide.engine.state import State
from sumptide.model import events
from sumptide.model.gains import AUTOMATICALLY, BATTLE, CLOSING, OPENING, SIDE_CHANGED, StakeRule
from sumptide.model.names import fold, offer
from sumptide.model.rolls import most_claims
from sumptide.model.rule import Rule
from sumptide.model.rules import MONEY


class Terms(NamedTuple):
    """What a battle's rewards go by. It is fixed beforehand, since the stake may be another type for its winner."""

    at_stake: tuple[StakeRule, ...]
    """The stake's rules that add to the rewards."""
    claims: dict[str, tuple[str, ...]]
    """The rewards that each gang claims, each no more often than it could be earned."""


_NO_TERMS = Terms((), {})


def pay(state: State, entry: Entry, gang: str, paid: Iterable[Payment]) -> None:
    """Give a gang what an entry brings it, as facts of that entry."""
    paid = tuple(paid)
    entry.facts += _add_automatic(state, gang, paid)
    _note_the_rest(entry, gang, paid)


def open_cycle(state: State) -> None:
    state.opening = None
    _at_the_turn(state, OPENING)


def close_cycle(state: State) -> None:
    _fix_the_opening(state)
    _at_the_turn(state, CLOSING)
    _mark_collected(state, CLOSING, state.gangs)


def before_entry(state: State, entry: Entry) -> Terms:
    """Pay what depends on how things stood before the entry, and return the terms that a battle was fought on."""
    match event := entry.event:
        case events.Fight() | events.Forfeit():
            _fix_the_opening(state)
        case events.Ally() if state.gangs[event.ally].side not in (None, event.side):
            pay(state, entry, event.ally, payments(state, event.ally, SIDE_CHANGED))
        case events.Collect():
            _collect(state, event)
    if not isinstance(event, events.Fight):
        return _NO_TERMS
    claims = event.claims if isinstance(event, events.Battle) else {}
    rules = state.setting(event.scenario, events.stake_of(event)).rules if claims else ()
    earned = {gang: tuple(_within_limits(state, gang, names, rules)) for gang, names in claims.items()}
    return Terms(paying_rules(state, events.stake_of(event)), earned)


def after_entry(state: State, entry: Entry, terms: Terms) -> None:
    """Pay for a battle, and then put every counter back to its floor."""
    fight = entry.event
    if not isinstance(fight, events.Fight):
        entry.facts += _keep_floors(state)
        return
    at_stake, claims = terms
    _check_claims(state, claims)
    gangs = fight.gangs if entry.counts and BATTLE in state.rules.moments else ()
    gained = events.gains_of(fight)
    outcomes = {
        gang: Outcome(fight.outcome(gang), claims.get(gang, ()), gained.get(gang, {}), at_stake) for gang in gangs
    }
    for gang in gangs if state.rules.adds_by_itself else ():
        paid = payments(state, gang, BATTLE, outcomes[gang], automatic=True)
        entry.facts += _add_automatic(state, gang, paid)
    entry.facts += _keep_floors(state)
    # An income may go by a counter that the battle has just changed, so the rest is worked out afterwards.
    for gang in gangs:
        _note_the_rest(entry, gang, payments(state, gang, BATTLE, outcomes[gang], automatic=False))
    _mark_collected(state, BATTLE, gangs)


def check_spending(state: State) -> None:
    """Warn of each gang that has used more of a counter than it has, at the last entry in which it used any.

    This waits for the cycle's last entry, since income is often written down after the games that used it.
    """
    for key, counter in state.rules.counters.items():
        for gang in state.gangs if counter.spent else ():
            if (left := state.measure(gang, key)) >= 0:
                continue
            using = [each.event for each in state.entries if events.gains_of(each.event).get(gang, {}).get(key, 0) < 0]
            advice = "record what they have collected, or correct what they used"
            for event in using[-1:]:
                message = f"{gang} have used {-left} more {counter.one if left == -1 and counter.one else counter.name}"
                state.referee.warn(event, f"{message} than they have; {advice}", "gains")


def _add_automatic(state: State, gang: str, paid: Iterable[Payment]) -> list[Added]:
    added = [Added(gang, each) for each in paid if each.adding == AUTOMATICALLY]
    for _, payment in added:
        state.add(gang, {payment.counter or str(state.rules.money): payment.range[0]})
    return added


def _note_the_rest(entry: Entry, gang: str, paid: Iterable[Payment]) -> None:
    if rest := tuple(each for each in paid if each.adding != AUTOMATICALLY):
        entry.facts.append(Collects(gang, rest))


def _at_the_turn(state: State, moment: str) -> None:
    if state.rules.adds_by_itself and not state.ended:
        for gang in state.active:
            _add_automatic(state, gang, payments(state, gang, moment, automatic=True))
        _keep_floors(state)


def _fix_the_opening(state: State) -> None:
    if state.opening is None and OPENING in state.rules.moments:
        state.opening = {gang: payments(state, gang, OPENING) for gang in state.active}
        _mark_collected(state, OPENING, state.gangs)


def _mark_collected(state: State, moment: str, gangs: Iterable[str]) -> None:
    for mechanism in state.mechanisms if moment == state.rules.moment_of() else ():
        mechanism.collected(gangs)


def _keep_floors(state: State) -> list[Floored]:
    raised = []
    for key, floor in state.rules.floors.items():
        for gang, record in state.gangs.items():
            if (own := record.counters.get(key, 0)) < floor:
                state.add(gang, {key: floor - own})
                raised.append(Floored(gang, key))
    return raised


def _within_limits(state: State, gang: str, names: Sequence[str], rules: Sequence[Rule]) -> Iterator[str]:
    seen = Counter[str]()
    for name in names:
        seen[fold(name)] += 1
        if (most := most_claims(state.rules, name, rules)) is None or seen[fold(name)] <= most:
            yield name
        else:
            often = {1: "once", 2: "twice"}.get(most, f"{most} times")
            message = f'{gang} can earn "{name}" only {often} in this game, so that is all it pays; remove one'
            state.referee.warn(name, message, "claims")


def _check_claims(state: State, claims: dict[str, tuple[str, ...]]) -> None:
    for gang, names in claims.items():
        allowed = claimable(state, gang)
        for name in (name for name in names if fold(name) not in map(fold, allowed)):
            advice = f"type {offer(allowed)}" if allowed else "remove it"
            state.referee.warn(name, f'{gang} cannot claim "{name}" here, so it brings nothing; {advice}', "claims")


def _collect(state: State, event: events.Collect) -> None:
    money = state.rules.money
    if money is None and any("" in amounts for amounts in event.collect.values()):
        message = f"these rules have no counter `{MONEY}` to add income to; add that counter, or remove this entry"
        state.referee.refuse(event, message)
        return
    for gang, amounts in event.collect.items():
        state.add(gang, {counter or str(money): amount for counter, amount in amounts.items()})
