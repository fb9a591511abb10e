"""Who is ahead: gangs, and sides."""

from typing import NamedTuple

from sumptide.engine.state import State


class Standing(NamedTuple):
    rank: int | None
    """Ties share one. None for a gang that has left, or is the Arbitrator's."""
    gang: str
    scores: tuple[int, ...]
    """In the order of the rules' `standings`."""


def standings(state: State) -> list[Standing]:
    joined = [gang for gang, record in state.gangs.items() if record.joined]
    scores = {gang: tuple(state.measure(gang, measure) for measure in state.rules.standings) for gang in joined}
    ranked = set(state.contenders)
    ranks: dict[tuple[int, ...], int] = {}
    table = []
    for n, gang in enumerate(sorted(joined, key=lambda each: (each in ranked, scores[each]), reverse=True), 1):
        table.append(Standing(ranks.setdefault(scores[gang], n) if gang in ranked else None, gang, scores[gang]))
    return table


def side_total(state: State, side: str, measure: str) -> int:
    """Wins and league points stay with the side that they were earned for. All else goes with the gang."""
    total = 0
    for gang, record in state.gangs.items():
        earned = {own: n for (own, each), n in record.for_sides.items() if each == measure}
        total += earned.get(side, 0)
        if measure != "won" and record.side == side and record.joined:
            total += state.measure(gang, measure) - sum(earned.values())
    return total
