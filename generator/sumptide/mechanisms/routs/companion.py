"""Routs in the companion: the margins that earn a territory, and what each gang can lose."""

from sumptide.mechanisms.routs.replay import SEIZES
from sumptide.mechanisms.routs.view import View
from sumptide.site.hooks import CompanionForm, Seizure
from sumptide.views.cycle import CycleView

# The table goes up to this tally of the loser's. Past it, the Arbitrator is still told that a territory is due.
_MOST = 40


def form(cycle: CycleView) -> CompanionForm:
    view = cycle.view_of(View)
    if not (rule := view.rule):
        return CompanionForm()
    among = [(gang, view.own.seizable(gang)) for gang in cycle.state.active]
    needed = [rule.needed(tally) for tally in range(_MOST + 1)]
    return CompanionForm(seizures={SEIZES: Seizure(rule.name, view.in_brief(rule), rule.counter, needed, among)})
