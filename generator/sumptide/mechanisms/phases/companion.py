"""Phases in the companion: every result is asked for its pooled points."""

from sumptide.mechanisms.phases.replay import Phases
from sumptide.site.hooks import CompanionForm
from sumptide.views.cycle import CycleView


def form(cycle: CycleView) -> CompanionForm:
    points = cycle.state.get(Phases).rules.points
    return CompanionForm(earned=[points.counter] if points else [])
