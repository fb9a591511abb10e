"""The tide in the companion: whether the climax can be played now, and the zones that its winner can pick."""

from sumptide.mechanisms.tide.events import Climax
from sumptide.mechanisms.tide.replay import Tide
from sumptide.mechanisms.tide.rules import FALLING, PEAK
from sumptide.model.names import NOBODY
from sumptide.site.hooks import CompanionForm, Kind
from sumptide.views.cycle import CycleView


def form(cycle: CycleView) -> CompanionForm:
    tide, words = cycle.state.get(Tide), cycle.words
    if not (climax := tide.rules.climax):
        return CompanionForm()
    if tide.position.stage == PEAK:
        kind = Kind(NOBODY, {}, "", closed=False)
    elif tide.position.stage == FALLING:
        kind = Kind(NOBODY, {}, f"This {words.tide} has had its {words.climax}, so no result can be sent.", closed=True)
    else:
        notice = f"The {words.tide} is not at its peak. Play this only if the {words.arbitrator} has called it early."
        kind = Kind(NOBODY, {"early": "yes"}, notice, closed=False)
    return CompanionForm(
        kinds={Climax.kind: kind},
        choices={"pick": list(tide.zones)},
        called=[(f"The {words.climax}", climax.scenario)] if tide.awaited() else [],
    )
