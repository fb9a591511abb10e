"""Where a gang stands in each race, for My gang."""

from collections import defaultdict
from typing import cast

from sumptide.site.forms import CompanionForm
from sumptide.views.cycle import CycleView
from sumptide.views.part import Detail
from sumptide.views.phrases import ordinal
from sumptide.views.triumphs import View


def form(cycle: CycleView) -> CompanionForm:
    places = defaultdict(list)
    for race in cast(View, cycle.parts["triumphs"]).races:
        scores = [each.score for each in race.runners]
        for gang, score, _ in race.runners:
            joint = "joint " * (scores.count(score) > 1)
            places[gang].append(f"{race.name}: {joint}{ordinal(scores.index(score) + 1)}")
    label = cycle.words.triumph.s.cap
    return CompanionForm(of_gang=lambda gang: [Detail(label, " · ".join(places[gang]))] if gang in places else [])
