"""What each progression adds to the site: its own pages, and its own part of the companion's result form."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sumptide.engine.phase_board import PhaseBoard
from sumptide.engine.state import Board
from sumptide.engine.tide_board import TideBoard
from sumptide.model.tide_rules import FALLING, PEAK
from sumptide.site.page import Web, WebPage


class Share(NamedTuple):
    pages: Callable[[Web, Any], Iterator[WebPage]]
    marks: Callable[[Any], dict[str, str]]
    """A note for each rule that is active now, by its name."""
    form: Callable[[Any], dict[str, object]]


def _tide_pages(web: Web, board: TideBoard) -> Iterator[WebPage]:
    atlas, words = web.atlas, web.words
    for name, zone in board.zones.items():
        yield WebPage(atlas.zones[name], name, web.macro("places", "zone")(zone), words.zone.cap)
    if board.territories:
        body = web.macro("places", "territories")()
        yield WebPage(atlas.territory_list, words.territory.s.cap, body, "Who holds what")
    for key, territory in board.territories.items():
        body = web.macro("places", "territory")(territory)
        yield WebPage(atlas.territories[key], key, body, territory.zone.name, atlas.territory_list)


def _tide_marks(board: TideBoard) -> dict[str, str]:
    marks = {}
    for name in (*board.rules.effects, *board.rules.terms):
        zones = [z for z in board.zones.values() if any(rule.name == name for rule in (*z.effects, *z.terms))]
        level = board.rules.effects[name].level if name in board.rules.effects else None
        risen = (t for t in board.territories.values() if level is not None and t.zone.level < level <= t.level)
        if places := [*(zone.name for zone in zones), *(territory.key for territory in risen)]:
            marks[name] = "Active now: " + ", ".join(places)
    return marks


def _tide_form(board: TideBoard) -> dict[str, object]:
    climax = board.rules.climax
    return {
        "climaxPlayed": board.tide.stage == FALLING,
        "early": board.tide.stage != PEAK,
        "picks": list(board.zones) if climax and climax.pick else [],
        "title": climax.title if climax else "",
    }


def _phase_pages(web: Web, board: PhaseBoard) -> Iterator[WebPage]:
    atlas, words = web.atlas, web.words
    if atlas.camps:
        yield WebPage(atlas.camp_list, words.camp.s.cap, web.macro("phases", "camps")(), "Who is where")
    stays: dict[str, list[tuple[int, list[str]]]] = {name: [] for name in atlas.camps}
    for state in reversed(web.kit.states):
        guests: dict[str, dict[str, None]] = {}
        for gang in state.gangs:
            for holding in state.board.holdings(gang):
                guests.setdefault(holding.name, {})[gang] = None
        for name in guests.keys() & stays.keys():
            stays[name].append((state.cycle, list(guests[name])))
    for name, address in atlas.camps.items():
        regions = [region for region in board.rules.regions.values() if name in region.rows]
        body = web.macro("phases", "camp")(name, regions, stays[name])
        yield WebPage(address, name, body, regions[0].name, atlas.camp_list)


_SHARES = {
    TideBoard: Share(_tide_pages, _tide_marks, _tide_form),
    PhaseBoard: Share(_phase_pages, lambda board: {}, lambda board: {"points": board.rules.points.counter}),
}


def share_of(board: Board) -> Share:
    return _SHARES[type(board)]
