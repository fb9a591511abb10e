"""Fitting an export, which has dates but no phases, to the pack's own calendar."""

from collections.abc import Collection
from typing import NamedTuple

from sumptide.engine.state import State
from sumptide.installed import modules_named


class Calendar(NamedTuple):
    pins: dict[int, str]
    """The phase to fix for each cycle whose battles would otherwise fall in a downtime, or past the end."""
    for_held_land: set[int]
    """The cycles in which a game is for a territory that one of its gangs holds."""
    without_stakes: set[int]
    """The cycles in which no game is for a territory."""
    open_to_ruin: set[int]
    """The cycles in which a `ruin` entry would change a territory."""


def calendar(first: State, last: int, busy: Collection[int]) -> Calendar:
    """Ask the mechanisms about cycles up to `last`.

    `first` is the cycle to start from. The later ones are played empty, and `busy` lists the cycles that have battles.
    """
    found = Calendar({}, set(), set(), set())
    for module in modules_named("importing", first.rules.mechanisms).values():
        module.fill(found, first, last, busy)
    return found
