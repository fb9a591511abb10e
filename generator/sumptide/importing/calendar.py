"""What the pack's own calendar means for an export, which has dates and no phases."""

from collections.abc import Collection
from typing import NamedTuple

from sumptide.engine.state import State
from sumptide.installed import modules_named


class Calendar(NamedTuple):
    pins: dict[int, str]
    """The phase of each cycle that would otherwise lose its battles to a downtime, or lie past the end."""
    for_held_land: set[int]
    """The cycles in which a game is for a territory that one of its gangs holds."""


def calendar(first: State, last: int, busy: Collection[int]) -> Calendar:
    """`first` is a campaign's first cycle with nothing in it, and `busy` has those with battles."""
    found = Calendar({}, set())
    for module in modules_named("importing", first.rules.mechanisms).values():
        module.fill(found, first, last, busy)
    return found
