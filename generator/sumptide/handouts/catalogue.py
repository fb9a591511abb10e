"""Which handouts a campaign has in this cycle, and which of them differ from the last cycle's."""

from functools import lru_cache, partial

from sumptide.engine.phase_board import PhaseBoard
from sumptide.engine.replay import before_its_games
from sumptide.engine.state import State
from sumptide.engine.tide_board import TideBoard
from sumptide.handouts import phases, sheets, tide
from sumptide.handouts.share import CUT_OUT, SCENARIOS, TABLE, TONIGHT, WALL, Share
from sumptide.model.words import Word
from sumptide.render.atlas import Atlas
from sumptide.render.handout import Handout
from sumptide.render.kit import Kit

_SHELVES = (TONIGHT, TABLE, WALL, SCENARIOS, CUT_OUT)


@lru_cache(maxsize=1)
def catalogue(kit: Kit) -> list[Handout]:
    """Without the rulebook's chapters, and without rendering anything."""
    now, atlas = kit.now, kit.atlas
    share = _share(now, atlas)
    bulletin = sheets.bulletin(kit.states, share, atlas, partial(reprints, kit))
    battles = list(sheets.battle_sheets(now, share, atlas))
    bound = (bulletin, *share.cards, *battles, sheets.quick_reference(now, share, atlas))
    pack = Handout(
        "game-night",
        "Game-night pack",
        f"The bulletin, the cards, every {now.rules.words.battle} sheet and the quick reference. Print on both sides.",
        TONIGHT,
        about=atlas.home,
        parts=tuple(each.name for each in bound),
    )
    handouts = [pack, bulletin, *battles, *share.each_cycle, *_lasting(now, share, atlas), _rulebook(atlas)]
    return sorted(handouts, key=lambda each: _SHELVES.index(each.shelf))


@lru_cache(maxsize=1)
def reprints(kit: Kit) -> list[Handout]:
    """Leaves out what is new in every cycle. In the first cycle there is nothing to replace."""
    from sumptide.handouts.paper import Paper

    if len(kit.states) < 2:
        return []
    before, now = before_its_games(kit.states[-2]), kit.now
    atlas = Atlas([before])
    printed = {each.name: each for each in _lasting(before, _share(before, atlas), atlas)}
    paper = Paper(kit)
    # The only rules that a template reads from outside its view.
    reworded = _nouns(before) != _nouns(now)

    def differs(new: Handout) -> bool:
        old = printed.get(new.name)
        if old is None or old.title != new.title or reworded:
            return True
        # A view may hold more than its handout shows, so only the HTML can say that it reads differently.
        return old.view != new.view and paper.html(old, stamped=False) != paper.html(new, stamped=False)

    changed = [each for each in _lasting(now, _share(now, kit.atlas), kit.atlas) if differs(each)]
    return changed + ([_rulebook(kit.atlas)] if reworded or before.rules != now.rules else [])


def _nouns(state: State) -> list[tuple[str, str]]:
    """With their plurals, which comparing two words leaves out."""
    return [(word, word.s) for _, word in state.rules.words if isinstance(word, Word)]


def _share(state: State, atlas: Atlas) -> Share:
    match state.board:
        case TideBoard() as board:
            return tide.share(state, board, atlas)
        case PhaseBoard() as board:
            return phases.share(state, board, atlas)
    raise TypeError(state.board)


def _lasting(state: State, share: Share, atlas: Atlas) -> list[Handout]:
    return [
        *share.lasting,
        sheets.quick_reference(state, share, atlas),
        *([] if state.ended else [sheets.blank_battle_sheet(state, share, atlas)]),
        *sheets.scenario_sheets(state, atlas),
        *sheets.markers(state, share),
        *sheets.certificates(state, share),
    ]


def _rulebook(atlas: Atlas) -> Handout:
    blurb = "The rules, rulings, scenarios and the club's pages, as a book. Print on both sides."
    return Handout("rulebook", "Rulebook", blurb, TABLE, about=atlas.rules)
