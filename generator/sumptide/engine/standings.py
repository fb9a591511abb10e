"""Ranks the gangs, and adds up the totals of the sides that they are on."""

from typing import NamedTuple

from sumptide.engine.state import State


class Standing(NamedTuple):
    rank: int | None
    """Its place, which tied gangs share. It is None for a gang that has left or that the Arbitrator runs."""
    gang: str
    scores: tuple[int, ...]
    """Its number for each measure of the rules' `standings`."""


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
    """Add up a measure for one side.

    Wins and league points stay with the side that they were earned for. Everything else changes side with the gang.
    """
    total = 0
    for gang, record in state.gangs.items():
        earned = {own: n for (own, each), n in record.for_sides.items() if each == measure}
        total += earned.get(side, 0)
        if measure != "won" and record.side == side and record.joined:
            total += state.measure(gang, measure) - sum(earned.values())
    return total
