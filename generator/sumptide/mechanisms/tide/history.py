"""The history of each zone, for its page: every change of level, and figures for its charts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumptide.engine.moments import Step, opening_unamended, shifts_of
from sumptide.mechanisms.tide.facts import ZoneChanged
from sumptide.mechanisms.tide.replay import Tide
from sumptide.views.cycle import CycleView
from sumptide.views.history import Series
from sumptide.views.sentences import describe_event, describe_fact


class ZoneHappening(NamedTuple):
    """One line of a zone's history."""

    cycle: int
    cause: str
    """What caused the change, like "By decree". It is empty if the change came as a cycle opened."""
    change: str
    level: int


def histories(cycles: Sequence[CycleView]) -> dict[str, list[ZoneHappening]]:
    """Return each zone's history, oldest first."""
    found: dict[str, list[ZoneHappening]] = defaultdict(list)
    for cycle in cycles:
        for step, cause in _steps(cycle):
            for name, level in step.after.get(Tide).levels.items():
                if name not in found:
                    found[name].append(ZoneHappening(cycle.number, "", f"{name} starts at level {level}.", level))
            for fact in (each for each in step.changes if isinstance(each, ZoneChanged)):
                change = describe_fact(fact, cycle.rules).sentence
                found[fact.after.name].append(ZoneHappening(cycle.number, cause, change, fact.after.level))
    return found


def _steps(cycle: CycleView) -> Iterator[tuple[Step, str]]:
    """Yield each step that moved the campaign on, with its cause. A house rule gets a step of its own."""
    for step in shifts_of(cycle.state):
        if step.cause:
            yield step, describe_event(step.cause, cycle.rules).occasion
        elif unamended := opening_unamended(cycle.state):
            yield step._replace(after=unamended), ""
            yield step._replace(before=unamended), "By a house rule"
        else:
            yield step, ""


def series(cycles: Sequence[CycleView], zone: str) -> list[Series]:
    """Chart a zone's level, and its income in per cent, at the end of each cycle."""
    ends = {each.number: zones[zone] for each in cycles if zone in (zones := each.state.get(Tide).zones)}
    charts = {
        "Level": [each.level for each in ends.values()],
        "Income, in per cent": [round(each.multiplier * 100) for each in ends.values()],
    }
    return [Series(name, min(ends), values) for name, values in charts.items() if values[1:] and any(values)]
