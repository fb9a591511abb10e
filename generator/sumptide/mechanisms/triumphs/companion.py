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
        for gang, score, leads in race.runners:
            # A gang that loses a tie-break has the leaders' score, but comes after them.
            ahead = max(scores.index(score), 0 if leads else len(race.leaders))
            level = len(race.leaders) if leads else scores[ahead:].count(score)
            places[gang].append(f"{race.name}: {'joint ' * (level > 1)}{ordinal(ahead + 1)}")
    label = cycle.words.triumph.s.cap
    return CompanionForm(of_gang=lambda gang: [Detail(label, " · ".join(places[gang]))] if gang in places else [])
