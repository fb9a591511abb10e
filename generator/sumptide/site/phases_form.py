"""Pooled points in the companion."""

from sumptide.mechanisms.phases import Phases
from sumptide.site.forms import CompanionForm
from sumptide.views.cycle import CycleView


def form(cycle: CycleView) -> CompanionForm:
    points = cycle.state.get(Phases).rules.points
    return CompanionForm(earned=[points.counter] if points else [])
