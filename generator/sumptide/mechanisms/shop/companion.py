"""The shop in My gang: what a gang has to spend, and what it can afford."""

from sumptide.mechanisms.shop.view import View
from sumptide.site.hooks import CompanionForm
from sumptide.views.cycle import CycleView


def form(cycle: CycleView) -> CompanionForm:
    view = cycle.view_of(View)
    return CompanionForm(of_gang=lambda gang: filter(None, [view.to_spend(gang)]))
