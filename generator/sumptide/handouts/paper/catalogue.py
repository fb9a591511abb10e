"""Which handouts a campaign has in this cycle, and which of them differ from the last cycle's."""

from functools import lru_cache
from typing import NamedTuple

from sumptide.engine.moments import before_its_games
from sumptide.engine.state import State
from sumptide.handouts.paper import decks, sheets
from sumptide.handouts.paper.battle import battle_sheets, blank_battle_sheet, scenario_sheets
from sumptide.handouts.paper.bulletin import bulletin
from sumptide.handouts.paper.gangs import gang_sheets
from sumptide.handouts.paper.hooks import CUT_OUT, GANGS, SCENARIOS, TABLE, TONIGHT, WALL, Edition
from sumptide.handouts.paper.tracker import tracker
from sumptide.model.words import Word
from sumptide.render.context import BuildContext
from sumptide.render.handout import Handout
from sumptide.render.links.sitemap import SiteMap
from sumptide.views.cycle import CycleView

RULEBOOK, CHRONICLE = "rulebook", "chronicle"
_GROUPS = (TONIGHT, TABLE, GANGS, WALL, SCENARIOS, CUT_OUT)


class _Printing(NamedTuple):
    edition: Edition
    lasting: list[Handout]
    """Those that stay true until something on them changes."""


def catalogue(context: BuildContext) -> list[Handout]:
    """Without the books' chapters, and without rendering anything."""
    return [each for each in with_parts(context) if each.listed]


@lru_cache(maxsize=1)
def with_parts(context: BuildContext) -> list[Handout]:
    """The catalogue, and what is made only to be bound."""
    (edition, lasting), extras = _present(context), context.settings.handouts
    news, battles = bulletin(edition, lambda: [each.title for each in to_print(context)]), list(battle_sheets(edition))
    gangs = list(gang_sheets(edition, in_pairs=extras.gang_sheets))
    cards = (each.name for each in lasting if each.in_pack)
    pairs = (each.name for each in gangs if not each.listed)
    pack = Handout(
        "game-night",
        "Game-night pack",
        f"The bulletin, the cards, every {edition.words.battle} sheet and the quick reference. Print on both sides.",
        TONIGHT,
        about=context.sitemap.home,
        parts=(news.name, *cards, *(each.name for each in battles), *pairs, sheets.REFERENCE),
    )
    handouts = [
        *(pack, news, *battles, *gangs, tracker(edition, blank=False)),
        *(poster for mechanism in edition.mechanisms for poster in mechanism.handouts() if poster.every_cycle),
        *_changed_cards(context),
        *decks.picked_cards(lasting, context.cards),
        *lasting,
        _rulebook(context.sitemap),
        *([_chronicle(context.sitemap)] if extras.chronicle or edition.cycle.ended else []),
    ]
    return sorted(decks.with_backs(handouts, interleaved=extras.card_backs), key=lambda each: _GROUPS.index(each.group))


@lru_cache(maxsize=1)
def reprints(context: BuildContext) -> list[Handout]:
    """Leaves out what is new in every cycle. In the first cycle there is nothing to replace."""
    return _differing(context, last, _present(context)) if (last := _last(context)) else []


def outdated_by_edit(context: BuildContext, unedited: State) -> list[Handout]:
    """What was printed for this cycle and is wrong now. The next cycle's reprints would take it to be right."""
    return _differing(context, _as_printed(unedited), _as_printed(context.now))


def _differing(context: BuildContext, last: _Printing, present: _Printing) -> list[Handout]:
    from sumptide.handouts.paper.document import Paper

    before, (now, lasting) = last.edition, present
    printed = {each.name: each for each in last.lasting}
    paper = Paper(context)
    reworded = _outside_views(before) != _outside_views(now)

    def differs(new: Handout) -> bool:
        old = printed.get(new.name)
        if new.idle:
            return False
        if old is None or old.title != new.title or reworded:
            return True
        if old.view == new.view:
            return False
        # Other views may hold more than their handouts show, so only the HTML can say that one reads differently.
        return decks.is_deck(new) or paper.html(old, stamped=False) != paper.html(new, stamped=False)

    return [*filter(differs, lasting), *([_rulebook(context.sitemap)] if reworded or before.rules != now.rules else [])]


def _changed_cards(context: BuildContext) -> list[Handout]:
    return list(decks.changed_cards(_present(context).lasting, last.lasting)) if (last := _last(context)) else []


def to_print(context: BuildContext) -> list[Handout]:
    """The reprints, with the changed cards in place of the sheets that they are on."""
    changed = _changed_cards(context)
    return [*(each for each in reprints(context) if not (changed and decks.is_deck(each))), *changed]


@lru_cache(maxsize=1)
def _present(context: BuildContext) -> _Printing:
    return _printing(Edition(CycleView(context.now), context.sitemap))


@lru_cache(maxsize=1)
def _last(context: BuildContext) -> _Printing | None:
    return _as_printed(context.states[-2]) if len(context.states) > 1 else None


def _as_printed(cycle: State) -> _Printing:
    state = before_its_games(cycle)
    return _printing(Edition(CycleView(state), SiteMap([state])))


def _outside_views(edition: Edition) -> list[object]:
    """The only rules that a template reads by itself. Comparing two words would leave out their plurals."""
    rules = edition.rules
    return [rules.art, rules.look, rules.icon, *((word, word.s) for _, word in rules.words if isinstance(word, Word))]


def _printing(edition: Edition) -> _Printing:
    lasting = [
        *decks.rule_cards(edition),
        *(handout for mechanism in edition.mechanisms for handout in mechanism.handouts() if not handout.every_cycle),
        tracker(edition, blank=True),
        sheets.quick_reference(edition),
        *([] if edition.cycle.ended else [blank_battle_sheet(edition)]),
        *scenario_sheets(edition),
        *sheets.markers(edition),
        *sheets.certificates(edition),
    ]
    return _Printing(edition, lasting)


def _rulebook(sitemap: SiteMap) -> Handout:
    blurb = "The rules, rulings, scenarios and the club's pages, as a book. Print on both sides."
    return Handout(RULEBOOK, "Rulebook", blurb, TABLE, about=sitemap.rules)


def _chronicle(sitemap: SiteMap) -> Handout:
    blurb = "The whole story, with its reports, photos, charts and honours, as a book. Print on both sides."
    return Handout(CHRONICLE, "Chronicle", blurb, WALL, about=sitemap.cycle_list)
