"""Ruin in My gang: a reminder to choose a territory."""

from sumptide.mechanisms.ruin.view import View
from sumptide.site.hooks import CompanionForm
from sumptide.views.cycle import CycleView


def form(cycle: CycleView) -> CompanionForm:
    return CompanionForm(of_gang=cycle.view_of(View).debt)
