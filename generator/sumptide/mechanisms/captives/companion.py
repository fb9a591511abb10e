"""Captives in the companion and in My gang: whom each gang has lost and taken."""

from collections.abc import Iterator

from sumptide.mechanisms.captives.view import View
from sumptide.model.names import listed
from sumptide.site.hooks import CompanionForm, Conditional
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail


def form(cycle: CycleView) -> CompanionForm:
    view, setting = cycle.view_of(View), cycle.state.setting()
    held = view.held

    def of_gang(gang: str) -> Iterator[Detail]:
        if lost := listed(f"{each.name} (by {each.by})" for each in held if each.of == gang):
            yield Detail("Held captive", f"{lost}. You may ask for {view.rescue}." if view.rescue else lost)
        if taken := listed(f"{each.name} of {each.of}" for each in held if each.by == gang):
            yield Detail("Your captives", taken)

    pairs = dict.fromkeys(tuple(sorted((each.of, each.by))) for each in held)
    details = [
        Conditional(each, [[gang] for gang in pair]) for pair in pairs for each in view.game_details(setting, pair)
    ]
    return CompanionForm(details=details, captives=[(each.name, each.of, each.by) for each in held], of_gang=of_gang)
