"""Camps in the companion and in My gang: where each gang is camped, and what that means for its games."""

from collections.abc import Iterator

from sumptide.mechanisms.camps.view import View
from sumptide.model.names import listed
from sumptide.site.hooks import CompanionForm, Conditional
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail


def form(cycle: CycleView) -> CompanionForm:
    view, setting = cycle.view_of(View), cycle.state.setting()

    def of_gang(gang: str) -> Iterator[Detail]:
        if camps := view.own.of(gang):
            yield Detail(cycle.words.camp.cap, listed(camp.name for camp in camps))

    details = [
        Conditional(each, [[gang]]) for gang in cycle.state.active for each in view.game_details(setting, (gang,))
    ]
    return CompanionForm(details=details, of_gang=of_gang)
