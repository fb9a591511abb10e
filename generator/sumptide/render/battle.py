"""One battle as the players need it: the scenario merged with what applies where it is fought."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sumptide.engine.state import Setting, State
from sumptide.model.names import fold, listed
from sumptide.model.rule import Rule
from sumptide.model.scenario import Reward, Scenario

STEPS = ("before", "start", "always", "during", "end", "after")
_USUAL_ROUNDS = Scenario.model_fields["rounds"].default


class TrackRow(NamedTuple):
    rule: Rule
    cells: tuple[str | bool, ...]
    """For each round: whether the rule applies, or its value then."""


class Track(NamedTuple):
    rounds: int
    rows: list[TrackRow]
    """In the order in which they come up within a round."""


def in_play_order(rules: Iterable[Rule]) -> list[Rule]:
    return sorted(rules, key=lambda rule: STEPS.index(rule.step))


def cell(rule: Rule, round_: int) -> str | bool:
    if rule.applies_in(round_) and round_ <= len(rule.by_round):
        return rule.by_round[round_ - 1]
    return rule.applies_in(round_)


def round_track(rules: Iterable[Rule], scenario: Scenario | None) -> Track:
    ordered = in_play_order(rules)
    named = (rule.in_round or rule.from_round or 1 for rule in ordered)
    rounds = max([scenario.rounds if scenario else _USUAL_ROUNDS, *named])
    rows = (TrackRow(rule, tuple(cell(rule, n) for n in range(1, rounds + 1))) for rule in ordered)
    return Track(rounds, [row for row in rows if any(row.cells)])


class Earning(NamedTuple):
    reward: Reward
    by_gang: list[tuple[str, str]]
    """What it comes to for each of these gangs, where that can be worked out beforehand."""


class BattleView(NamedTuple):
    name: str
    """The scenario's, whether or not there is a file for it."""
    gangs: Sequence[str]
    scenario: Scenario | None
    setting: Setting
    rules: list[Rule]
    """The setting's, then the scenario's. The scenario's wording wins where both have a rule."""
    track: Track
    earnings: list[Earning]
    counters: dict[str, str]
    """What a result slip has boxes for: each counter's key and name."""


def battle_view(state: State, name: str, at: str | None = None, gangs: Sequence[str] = ()) -> BattleView:
    scenario = state.rules.scenarios.get(name)
    setting = state.setting(name, at, gangs)
    rules = list(({rule.name: rule for rule in setting.rules} | (scenario.rules if scenario else {})).values())
    rewards = list(scenario.rewards.values()) if scenario else []
    if not setting.rewarded:
        counted = {fold(counter.name) for counter in state.rules.counters.values()}
        rewards = [reward for reward in rewards if not reward.per_new_opponent and fold(reward.name) not in counted]
    earnings = [Earning(reward, _for_new_opponents(reward, state, gangs)) for reward in rewards]
    counters = {key: counter.name for key, counter in state.rules.counters.items() if setting.rewarded}
    return BattleView(name, gangs, scenario, setting, rules, round_track(rules, scenario), earnings, counters)


def _for_new_opponents(reward: Reward, state: State, gangs: Sequence[str]) -> list[tuple[str, str]]:
    def worth(new: list[str]) -> str:
        if not new:
            return "nothing, as they have fought everyone here before"
        return f"{reward.per_new_opponent}, for {'each of ' if len(new) > 1 else ''}{listed(new)}"

    return [(gang, worth(state.strangers(gang, gangs))) for gang in gangs] if reward.per_new_opponent else []
