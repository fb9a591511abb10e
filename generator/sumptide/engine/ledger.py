"""The ledger: what a gang gains in a state, in which counter, from what and when.

Every page, handout and command shows these answers, and the replay pays by them, so none can promise something else.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from types import MappingProxyType
from typing import NamedTuple

from sumptide.engine.holdings import Holding, Income, Payment
from sumptide.engine.records import Collects, Entry
from sumptide.engine.setting import Setting
from sumptide.engine.state import State
from sumptide.model.events import ALL, Challenge, Collect, Stats
from sumptide.model.gains import (
    AUTOMATICALLY,
    BATTLE,
    CLOSING,
    INCOME,
    NEVER,
    OPENING,
    TERRITORY_LOST,
    WHEN_COLLECTED,
    Gain,
    StakeRule,
    house_key,
)
from sumptide.model.names import fold
from sumptide.model.rules import HOLDINGS, OTHER_HOLDINGS

Payments = tuple[Payment, ...]


class Ledger(NamedTuple):
    """All that one gang stands to gain in the present cycle, as things stand."""

    income: Mapping[str, Payments]
    """What it gets as the cycle opens, after each battle and as the cycle closes, for each of those that brings any."""
    rewards: Payments
    """What a battle can bring besides income. Each may depend on the result, or on a claim."""
    benefits: tuple[Gain, ...]
    """What it has for now that is no amount, such as a privilege for its Reputation."""


def ledger(state: State, gang: str) -> Ledger:
    """Return a gang's ledger. One that is not in the campaign gains nothing, and neither does anyone after the end."""
    if state.ended or not state.gangs[gang].active:
        return Ledger({}, (), ())
    rules, counts = state.rules, state.setting().rewarded
    income = {
        OPENING: at_the_opening(state, gang),
        BATTLE: regular_income(state, gang) if counts and rules.moment_of() == BATTLE else (),
        CLOSING: payments(state, gang, CLOSING),
    }
    sources = list(_gains(state, gang))
    rewards = (_payment(state, gang, *each) for each in sources if counts and each[0].when == BATTLE)
    return Ledger(
        {moment: own for moment, own in income.items() if own},
        tuple(filter(None, rewards)),
        tuple(gain for gain, place in sources if gain.amount is None and _applies(state, gang, gain, place)),
    )


def next_benefits(state: State, gang: str) -> list[tuple[str, int, Gain]]:
    """List the nearest benefits that a gang lacks only for want of one count, each with that count and its target."""
    ahead: dict[str, list[tuple[str, int, Gain]]] = {}
    for gain in state.rules.gains.values() if state.gangs[gang].active and not state.ended else ():
        short = [(name, n) for name, n in gain.at_least.items() if _count(state, gang, name, None) < n]
        is_next = gain.amount is None and len(short) == 1
        if is_next and _applies(state, gang, gain.model_copy(update={"at_least": {}}), None):
            ahead.setdefault(fold(short[0][0]), []).append((*short[0], gain))
    return [each for rungs in ahead.values() for each in rungs if each[1] == min(n for _, n, _ in rungs)]


def regular_income(state: State, gang: str) -> Payments:
    """Return one collection of a gang's income as things stand, whether or not one is coming. A win is assumed."""
    holdings = state.holdings(gang) if state.gangs[gang].active else ()
    own = (_payment(state, gang, gain) for gain in state.rules.gains.values() if _is_regular(gain))
    from_holdings = (each for holding in holdings for each in income_of(state, gang, holding))
    return (*from_holdings, *filter(None, own if state.gangs[gang].active else ()))


def income_of(state: State, gang: str | None, holding: Holding) -> Payments:
    """Return what one place adds to its holder's regular income. With no holder, return what anybody would get."""
    more = (_payment(state, gang, gain, holding) for gain in holding.gains if _is_regular(gain))
    return (*_plain_income(holding), *filter(None, more))


class Outcome(NamedTuple):
    """How a battle went for one gang."""

    result: str = ""
    claims: tuple[str, ...] = ()
    gained: Mapping[str, int] = MappingProxyType({})
    """The counters that the result gives it."""
    at_stake: tuple[StakeRule, ...] = ()
    """The stake's rules that add to the rewards."""

    def times(self, gain: Gain) -> int:
        """Return how often this outcome brings a gain."""
        if gain.result and self.result not in gain.result:
            return 0
        return [*map(fold, self.claims)].count(fold(gain.name)) if gain.proviso else 1


_NO_BATTLE = Outcome()


def payments(
    state: State, gang: str, moment: str, outcome: Outcome = _NO_BATTLE, *, automatic: bool | None = None
) -> Payments:
    """Return what a gang gets at one moment. After a battle, that goes by its outcome.

    `automatic` keeps to the payments that are added automatically or, if it is False, to the others.
    """
    rules, found = state.rules, list[Payment]()
    if moment not in rules.moments or not state.gangs[gang].active:
        return ()
    has_plain_income = rules.moment_of() == moment and not automatic
    for place in (*state.holdings(gang), None):
        found += _plain_income(place) if place and has_plain_income else ()
        for gain in place.gains if place else rules.gains.values():
            fits = rules.moment_of(gain) == moment and automatic in (None, gain.adding == AUTOMATICALLY)
            times = outcome.times(gain) if fits else 0
            if times and (payment := _payment(state, gang, gain, place, outcome.gained)):
                found += [payment] * times
    for payment in stake_payments(state, gang, outcome.at_stake, outcome.gained):
        if payment.gain and automatic in (None, payment.adding == AUTOMATICALLY):
            found += [payment] * outcome.times(payment.gain)
    return tuple(found)


def paying_rules(state: State, at: str | None) -> tuple[StakeRule, ...]:
    """Return the rules that add to the rewards of a battle for this territory."""
    rules = state.setting(at=at).rules if at and BATTLE in state.rules.moments else ()
    return tuple(rule for rule in rules if isinstance(rule, StakeRule) and rule.gains)


def stake_payments(
    state: State, gang: str, rules: Iterable[StakeRule], gained: Mapping[str, int] | None = None
) -> Payments:
    """Return all that a stake's rules could bring a gang, each under the name of its rule."""
    found = ((rule, _payment(state, gang, gain, None, gained)) for rule in rules for gain in rule.gains.values())
    return tuple(payment._replace(name=rule.name) for rule, payment in found if payment)


def at_the_opening(state: State, gang: str) -> Payments:
    """Return what a gang gets as the cycle opens. Entries ahead of the first result count, such as a gang's joining."""
    return payments(state, gang, OPENING) if state.opening is None else state.opening.get(gang, ())


def total(paid: Iterable[Payment], counter: str = "") -> tuple[int, int]:
    """Return the least and the most that these payments add to one counter, which by default is the pack's money."""
    ranges = [each.range for each in paid if each.counter == counter and each.adding != NEVER]
    return sum(low for low, _ in ranges), sum(high for _, high in ranges)


def battle_payments(state: State, gang: str) -> Payments:
    """Return all that a battle could bring a gang, before its result and its claims are known."""
    gains = ((gain, place) for gain, place in _gains(state, gang) if state.rules.moment_of(gain) == BATTLE)
    plain = (each for place in state.holdings(gang) for each in _plain_income(place))
    found = (*(plain if state.rules.moment_of() == BATTLE else ()), *(_payment(state, gang, *each) for each in gains))
    return tuple(filter(None, found))


def gains_of_a_game(state: State, setting: Setting) -> list[Gain]:
    """Return the pack's own gains that a game in this setting can bring or cost anybody, besides regular income."""
    moments = (BATTLE, TERRITORY_LOST) if setting.plot and setting.plot.holder else (BATTLE,)
    gains = state.rules.gains.values() if setting.rewarded and not state.ended else ()
    return [each for each in gains if each.when in moments and (not each.phase or state.is_in_phase(each.phase))]


def claimable(state: State, *gangs: str) -> list[str]:
    """Name the gains that any of these gangs may claim in a battle's result."""
    rewards = (each for gang in gangs if state.rules.has_claims for each in ledger(state, gang).rewards)
    return list(dict.fromkeys(each.gain.name for each in rewards if each.gain and each.gain.proviso))


def may_decline(state: State, challenge: Challenge, gang: str) -> bool:
    """Say whether a gang can decline an open challenge without giving up its stake."""
    pairing = state.rules.pairing
    if gang not in challenge.gangs[1:]:
        return False
    made = [entry.event for entry in state.entries if isinstance(entry.event, Challenge)]
    earlier = takewhile(lambda each: each is not challenge, made)
    has_had_enough = sum(gang in each.gangs[1:] for each in earlier) >= (pairing.must_accept or len(made) + 1)
    has_made_one = any(each.gangs[0] == gang for each in made)
    if pairing.own_challenge == "needed":
        return has_had_enough and has_made_one
    return has_had_enough or (has_made_one and pairing.own_challenge == "excuses")


def uncollected(state: State) -> dict[str, dict[str, Payments]]:
    """Return what the cycle brings each gang that no `collect` entry has written down yet, by moment."""
    left = _shared_out(state)[1]
    return {gang: {moment: _to_collect(paid) for moment, paid in own.items()} for gang, own in left.items()}


def covered(state: State) -> dict[int, dict[str, Payments]]:
    """Return what each `collect` entry writes down for each of its gangs, by the entry's position."""
    found = _shared_out(state)[0] if any(isinstance(entry.event, Collect) for entry in state.entries) else {}
    return {n: {gang: _to_collect(paid) for gang, paid in own.items()} for n, own in found.items()}


def _shared_out(state: State) -> tuple[dict[int, dict[str, Payments]], dict[str, dict[str, Payments]]]:
    """Share the cycle's payments out among its `collect` entries. Return their shares, and what is left.

    An entry that is tied to a game covers that game. So does one that directly follows a game and names only its
    gangs. Any other covers all that the cycle brings, unless its `covers` says otherwise.
    """
    owed, games = at_the_turns(state), list[tuple[Entry, dict[str, Payments]]]()
    shares: dict[int, dict[str, Payments]] = {}
    for n, entry in enumerate(state.entries):
        if isinstance(event := entry.event, Collect):
            tied = [left for game, left in games if event.game in game.games]
            follows = games and event.collect.keys() <= {gang for gang, _ in games[-1][0].facts_of(Collects)}
            covers = event.covers or (BATTLE if tied or follows else ALL)
            share = shares[n] = dict.fromkeys(event.collect, ())
            for gang in event.collect:
                for moment in (moment for moment in (OPENING, CLOSING) if covers in (moment, ALL)):
                    share[gang] += owed[gang][moment]
                    owed[gang][moment] = ()
                for left in (tied or [left for _, left in games]) if covers in (BATTLE, ALL) else ():
                    share[gang] += left.pop(gang, ())
        elif not isinstance(event, Stats):
            games.append((entry, dict(entry.facts_of(Collects))))
    for gang, paid in (each for _, left in games for each in left.items()):
        owed[gang][BATTLE] += paid
    return shares, owed


def _to_collect(paid: Payments) -> Payments:
    return tuple(each for each in paid if each.adding == WHEN_COLLECTED)


def at_the_turns(state: State) -> dict[str, dict[str, Payments]]:
    """Return what each gang gets as the cycle opens and closes, with nothing yet for its battles."""
    owed: dict[str, dict[str, Payments]] = {gang: {OPENING: (), BATTLE: (), CLOSING: ()} for gang in state.gangs}
    for gang in () if state.ended else state.active:
        owed[gang] |= {OPENING: at_the_opening(state, gang), CLOSING: payments(state, gang, CLOSING)}
    return owed


def _is_regular(gain: Gain) -> bool:
    return gain.when == INCOME and (not gain.result or "won" in gain.result)


def _plain_income(holding: Holding) -> Payments:
    income = holding.income
    pays = income.range[1] or income.finds or isinstance(income.base, str)
    return (Payment(holding.kind, holding.name, income),) if pays else ()


def _gains(state: State, gang: str) -> Iterator[tuple[Gain, Holding | None]]:
    """Yield each gain that could apply to a gang, with the holding that it belongs to."""
    yield from ((gain, holding) for holding in state.holdings(gang) for gain in holding.gains)
    yield from ((gain, None) for gain in state.rules.gains.values())


def _payment(
    state: State, gang: str | None, gain: Gain, place: Holding | None = None, gained: Mapping[str, int] | None = None
) -> Payment | None:
    """Work out what a gain comes to for a gang, or return None if that is nothing.

    `gained` is what a battle's result gives the gang. It is None before the result is known.
    """
    if gain.amount is None or not _applies(state, gang, gain, place):
        return None
    dice, times = gain.amount.dice, _count(state, gang, gain.per, place) if gain.per else 1
    if gain.per_gained and gained is not None:
        times = gained.get(gain.per_gained, 0)
    if times <= 0 or not dice.highest:
        return None
    income = Income(dice._replace(number=dice.number * times, plus=dice.plus * times))
    counter = "" if gain.counter in (None, state.rules.money) else str(gain.counter)
    known = 0 if gain.per_gained and gained is None else times
    return Payment(place.kind if place else "", place.name if place else gain.name, income, counter, gain, known)


def _applies(state: State, gang: str | None, gain: Gain, place: Holding | None) -> bool:
    side, house = (state.gangs[gang].side, state.campaign.gangs[gang].house) if gang else (None, "")
    return (
        (not gain.phase or state.is_in_phase(gain.phase))
        and (not gain.side or side in gain.side)
        and (not gain.house or house_key(house) in map(house_key, gain.house))
        and all(_count(state, gang, name, place) >= least for name, least in gain.at_least.items())
        and all(_count(state, gang, name, place) <= most for name, most in gain.at_most.items())
    )


def _count(state: State, gang: str | None, name: str, place: Holding | None) -> int:
    """Return how much a gang has of what a gain counts."""
    if gang is None:
        return 0
    if measure := state.rules.measure_named(name):
        return state.measure(gang, measure)
    if fold(name) == OTHER_HOLDINGS:
        return state.measure(gang, HOLDINGS) - bool(place and place.counted)
    types = state.rules.types_named(name) or ()
    return sum(holding.type in types for holding in state.holdings(gang))
