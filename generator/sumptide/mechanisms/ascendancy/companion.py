"""The Ascendancy in the companion and in My gang: who stands for which side."""

from collections.abc import Iterator

from sumptide.mechanisms.ascendancy.view import View
from sumptide.site.hooks import CompanionForm, Conditional
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail


def form(cycle: CycleView) -> CompanionForm:
    view = cycle.view_of(View)

    def of_gang(gang: str) -> Iterator[Detail]:
        yield Detail(view.contest.name, f"{view.headline}. {view.outlook}".strip())
        yield from view.unaligned(gang)

    gangs = cycle.state.active if view.is_contested else ()
    return CompanionForm(
        details=[Conditional(each, [[gang]]) for gang in gangs for each in view.allegiance(gang)],
        against={side: view.own.opponent(side) for side in cycle.rules.sides},
        of_gang=of_gang,
    )
