"""The round track: a grid on a battle sheet that shows which rules apply in which round."""

from collections.abc import Iterable
from typing import NamedTuple

from sumptide.model.rule import Rule
from sumptide.model.scenario import Scenario

STEPS = ("before", "start", "always", "during", "end", "after")
_USUAL_ROUNDS = Scenario.model_fields["rounds"].default


class TrackRow(NamedTuple):
    rule: Rule
    cells: tuple[str | bool, ...]
    """One cell for each round, which says whether the rule applies or gives its value in that round."""


class Track(NamedTuple):
    rounds: int
    rows: list[TrackRow]
    """One row for each rule, in the order in which they come up within a round."""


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
