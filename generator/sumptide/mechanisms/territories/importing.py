"""Territories in an import. An export's battles can name one, even where the rules stake none."""

from collections.abc import Collection

from sumptide.engine.state import State
from sumptide.importing.calendar import Calendar
from sumptide.mechanisms.phases.importing import empty_cycles
from sumptide.mechanisms.territories.replay import Territories


def fill(found: Calendar, first: State, last: int, busy: Collection[int]) -> None:
    states = empty_cycles(found, first, last)
    found.without_stakes.update(each.cycle for each in states if each.get(Territories).stake_rule == "none")
