"""The shop in My gang: what a gang has to spend, and what it can afford."""

from collections.abc import Iterator

from sumptide.mechanisms.shop.view import View
from sumptide.site.hooks import CompanionForm
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail


def form(cycle: CycleView) -> CompanionForm:
    view = cycle.view_of(View)

    def of_gang(gang: str) -> Iterator[Detail]:
        if not view.wares or cycle.ended:
            return
        purse = view.purse(gang)
        points = f"{view.currency}: {purse.points}"
        if not view.open:
            yield Detail("To spend", f"{points}, in the next {cycle.words.downtime}")
            return
        within_reach = (
            f"{ware.title} ({ware.price})"
            for ware in view.wares
            if ware.purchase.cost <= purse.points and purse.bought[ware.purchase.name] < ware.purchase.limit
        )
        yield Detail("To spend now", ". ".join(filter(None, (points, "; ".join(within_reach)))))

    return CompanionForm(of_gang=of_gang)
