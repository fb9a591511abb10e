"""Camps in the companion and in My gang."""

from collections.abc import Iterator
from typing import cast

from sumptide.model.names import listed
from sumptide.site.forms import CompanionForm, Conditional
from sumptide.views.camps import View
from sumptide.views.cycle import CycleView
from sumptide.views.part import Detail


def form(cycle: CycleView) -> CompanionForm:
    view, setting = cast(View, cycle.parts["camps"]), cycle.state.setting()

    def of_gang(gang: str) -> Iterator[Detail]:
        if camps := view.own.of(gang):
            yield Detail(cycle.words.camp.cap, listed(camp.name for camp in camps))

    details = [
        Conditional(each, [[gang]]) for gang in cycle.state.active for each in view.game_details(setting, (gang,))
    ]
    return CompanionForm(details=details, of_gang=of_gang)
