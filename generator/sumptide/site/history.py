"""The log, sorted by whom and where it concerns."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sumptide.engine.progression import gains_of
from sumptide.engine.state import Entry, State
from sumptide.model import events

Told = list[tuple[int, Entry]]
"""Entries with their cycles, newest first."""


class History(NamedTuple):
    by_gang: dict[str, Told]
    by_territory: dict[str, Told]
    by_scenario: dict[str, Told]

    @classmethod
    def of(cls, states: Sequence[State]) -> "History":
        history = cls(defaultdict(list), defaultdict(list), defaultdict(list))
        for state in reversed(states):
            for entry in reversed(state.entries):
                event = entry.event
                if isinstance(event, events.Challenge):
                    continue
                for gang in _gangs(entry):
                    history.by_gang[gang].append((state.cycle, entry))
                for territory in _territories(entry):
                    history.by_territory[territory].append((state.cycle, entry))
                if isinstance(event, events.Meeting):
                    history.by_scenario[event.scenario].append((state.cycle, entry))
        return history


def _gangs(entry: Entry) -> set[str]:
    event = entry.event
    named = {getattr(event, event.kind)} if isinstance(event, events.Join | events.Leave | events.Spend) else set()
    moved = {gang for move in entry.moves for gang in (move.before, move.after) if gang}
    return named | moved | {*getattr(event, "gangs", ()), *gains_of(event)}


def _territories(entry: Entry) -> set[str]:
    at = getattr(entry.event, "at", None)
    return {*([at] if at else ()), *getattr(entry.event, "territories", ()), *(move.territory for move in entry.moves)}
