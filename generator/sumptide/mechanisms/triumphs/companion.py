"""Triumphs in My gang: where a gang stands in each race."""

from collections import defaultdict

from sumptide.mechanisms.triumphs.view import View
from sumptide.site.hooks import CompanionForm
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail
from sumptide.views.phrases import ordinal


def form(cycle: CycleView) -> CompanionForm:
    places = defaultdict(list)
    for race in cycle.view_of(View).races:
        scores = [each.score for each in race.runners]
        for gang, score, _ in race.runners:
            joint = "joint " * (scores.count(score) > 1)
            places[gang].append(f"{race.name}: {joint}{ordinal(scores.index(score) + 1)}")
    label = cycle.words.triumph.s.cap
    return CompanionForm(of_gang=lambda gang: [Detail(label, " · ".join(places[gang]))] if gang in places else [])
