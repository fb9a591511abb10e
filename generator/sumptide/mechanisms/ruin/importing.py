"""Ruin in an import. An export marks the Ruined territories, which needs no entry once all of them are."""

from collections.abc import Collection

from sumptide.engine.state import State
from sumptide.importing.calendar import Calendar
from sumptide.mechanisms.phases.importing import empty_cycles
from sumptide.mechanisms.ruin.replay import Ruins


def fill(found: Calendar, first: State, last: int, busy: Collection[int]) -> None:
    states = empty_cycles(found, first, last)
    found.open_to_ruin.update(each.cycle for each in states if not (each.ended or each.get(Ruins).is_total))
