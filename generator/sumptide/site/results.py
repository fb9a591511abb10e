"""The recent results as data, by which a phone can tell that one of its games has reached the site.

The companion and the front page both have them. `SiteResults` in templates/site/scripts/table.d.ts describes them.
"""

from collections.abc import Iterator

from sumptide.model.events import Fight, game_of, stake_of
from sumptide.site.page import Web, game_link
from sumptide.site.shared_values import Json
from sumptide.views.cycle import CycleView

_RECENT_CYCLES = 8


def recent_results(web: Web, *, told: bool = True) -> Json:
    """List the results. With `told`, each has its headline and its page too."""
    cycles = web.archive[-_RECENT_CYCLES:]
    return {
        "challenges": [{"id": web.challenge_id(each)} for each in web.now.state.challenges],
        "results": [result for cycle in cycles for result in _results(web, cycle, told)],
        "resultsSince": cycles[0].number,
    }


def _results(web: Web, cycle: CycleView, told: bool) -> Iterator[Json]:
    for entry in cycle.results:
        event, settled = entry.event, entry.entry.settles
        fight = event if isinstance(event, Fight) else None
        is_its_challenges = settled and settled.game == game_of(event)
        yield {
            "cycle": cycle.number,
            "settles": web.challenge_id(settled) if settled else "",
            "game": game_link(game_of(event)) if game_of(event) and not is_its_challenges else "",
            "messages": fight.messages if fight else (),
            "scenario": fight.scenario if fight else "",
            "at": stake_of(event) or "",
            "gangs": fight.gangs if fight else (),
            **({"headline": entry.headline, "page": web.sitemap.cycle(cycle.number)} if told else {}),
        }
