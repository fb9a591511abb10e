"""The handouts that players keep from cycle to cycle, and which of them are out of date."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sumptide.engine.moments import before_its_games
from sumptide.engine.replay import play
from sumptide.engine.state import State
from sumptide.handouts.paper import decks, sheets
from sumptide.handouts.paper.battle import blank_battle_sheet, scenario_sheets
from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.hooks import TABLE, Edition
from sumptide.handouts.paper.tracker import tracker
from sumptide.model.campaign import Cycle
from sumptide.model.events import Amend
from sumptide.model.names import fold
from sumptide.model.words import Word
from sumptide.render.context import BuildContext
from sumptide.render.handout import Handout
from sumptide.render.links.sitemap import SiteMap
from sumptide.views.cycle import CycleView

RULEBOOK = "rulebook"


class Printing(NamedTuple):
    """The handouts of one moment in the campaign."""

    edition: Edition
    lasting: list[Handout]
    """The handouts that stay true until something on them changes."""
    posters: list[Handout]
    """The mechanisms' handouts that are new in every cycle."""


def printing_of(state: State, sitemap: SiteMap | None = None) -> Printing:
    edition = Edition(CycleView(state), sitemap or SiteMap([state]))
    own = [handout for mechanism in edition.mechanisms for handout in mechanism.handouts()]
    blurb = "The rules, rulings, scenarios and the club's pages, as a book. Print on both sides."
    lasting = [
        *decks.rule_cards(edition),
        *(each for each in own if not each.every_cycle),
        tracker(edition, blank=True),
        sheets.quick_reference(edition),
        *([] if edition.cycle.ended else [blank_battle_sheet(edition)]),
        *scenario_sheets(edition),
        *sheets.markers(edition),
        *sheets.certificates(edition),
        Handout(RULEBOOK, "Rulebook", blurb, TABLE, about=edition.sitemap.rules),
    ]
    return Printing(edition, lasting, [each for each in own if each.every_cycle])


def as_given_out(cycle: State) -> list[Printing]:
    """Work out what players were given in a cycle, which is its handouts as they stood when its first game began.

    An amendment holds for its whole cycle, but one that was made after the games was not on that night's paper. Then
    the cycle's opening under the older rules counts as given out too.
    """
    given = [printing_of(before_its_games(cycle))]
    if cycle.before and any(isinstance(entry.event, Amend) for entry in cycle.entries[cycle.first_result :]):
        given.append(printing_of(play(cycle.before, Cycle(cycle.cycle, None, cycle.before.rules))))
    return given


def changed_cards(now: Printing, given: Sequence[Printing], named: Collection[str] = ()) -> list[Card]:
    """List the cards that differ from any that were given out, and those that are named."""
    printed, names = [set(decks.cards_in(each.lasting)) for each in given], set(map(fold, named))
    cards = decks.cards_in(now.lasting)
    return [card for card in cards if fold(card.name) in names or any(card not in each for each in printed)]


def changed_handouts(
    context: BuildContext, now: Printing, given: Sequence[Printing], named: Collection[str] = ()
) -> list[Handout]:
    """List the lasting handouts that differ from any that were given out, and those that are named or whose card is."""
    # This import is slow, and a campaign's catalogue can be listed without it.
    from sumptide.handouts.paper.document import Paper

    paper, names = Paper(context), set(map(fold, named))

    def differs(new: Handout, before: Printing) -> bool:
        old = next((each for each in before.lasting if each.name == new.name), None)
        if old is None or old.title != new.title or _house_style(before.edition) != _house_style(now.edition):
            return True
        if new.name == RULEBOOK:
            return before.edition.rules != now.edition.rules
        if old.view == new.view:
            return False
        # Other views may hold more than their handouts show, so only the HTML can say that one reads differently.
        return decks.is_deck(new) or paper.html(old, stamped=False) != paper.html(new, stamped=False)

    def is_named(handout: Handout) -> bool:
        return not names.isdisjoint(map(fold, (handout.name, *(card.name for card in decks.cards_in([handout])))))

    asked = (each for each in now.lasting if not each.never_reprinted)
    return [each for each in asked if is_named(each) or any(differs(each, before) for before in given)]


def _house_style(edition: Edition) -> list[object]:
    """List the only rules that templates read directly, and not through a view. Each word comes with its plural."""
    rules = edition.rules
    return [rules.art, rules.look, rules.icon, *((word, word.s) for _, word in rules.words if isinstance(word, Word))]
