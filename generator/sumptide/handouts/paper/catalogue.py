"""Which handouts a campaign has in this cycle, and which of them to print again."""

from functools import cached_property, lru_cache

from sumptide.engine.moments import before_its_games
from sumptide.engine.state import State
from sumptide.handouts.paper import decks, sheets
from sumptide.handouts.paper.battle import battle_sheets
from sumptide.handouts.paper.bulletin import bulletin
from sumptide.handouts.paper.gangs import gang_sheets
from sumptide.handouts.paper.hooks import CUT_OUT, GANGS, SCENARIOS, TABLE, TONIGHT, WALL
from sumptide.handouts.paper.printing import Printing, as_given_out, changed_cards, changed_handouts, printing_of
from sumptide.handouts.paper.tracker import tracker
from sumptide.render.context import BuildContext
from sumptide.render.handout import Handout

CHRONICLE = "chronicle"
_GROUPS = (TONIGHT, TABLE, GANGS, WALL, SCENARIOS, CUT_OUT)


def catalogue(context: BuildContext) -> list[Handout]:
    """List the handouts that get a file of their own. Nothing is rendered."""
    return [each for each in with_parts(context) if each.listed]


def with_parts(context: BuildContext) -> list[Handout]:
    """List the catalogue, and also the handouts that are made only to be bound into others."""
    return _catalogue(context).every


def reprints(context: BuildContext) -> list[Handout]:
    """List the lasting handouts that say something other than they did when players were last given them."""
    return _catalogue(context).changed


def to_print(context: BuildContext) -> list[Handout]:
    """List what to print again, with each thing once: the changed cards stand in for the decks that they are in."""
    return [*(each for each in reprints(context) if not decks.is_deck(each)), *_catalogue(context).changed_cards]


def outdated_by_edit(context: BuildContext, unedited: State) -> list[Handout]:
    """List what was printed for this cycle, and is wrong now that the campaign's past has been edited."""
    return changed_handouts(context, printing_of(before_its_games(context.now)), as_given_out(unedited)[:1])


def names_outdated_by_edit(context: BuildContext, unedited: State) -> list[str]:
    """Name what an edit changes on the present handouts, as `reprint` in campaign.yaml does: files, and cards."""
    now, given = _catalogue(context).now, [printing_of(unedited)]
    files = (each.name for each in changed_handouts(context, now, given) if not decks.is_deck(each))
    return list(dict.fromkeys((*(card.name for card in changed_cards(now, given)), *files)))


class _Catalogue:
    def __init__(self, context: BuildContext) -> None:
        self._context = context
        self._named = context.settings.reprint.get(context.now.cycle, ())
        self.now = printing_of(context.now, context.sitemap)

    @cached_property
    def _given(self) -> list[Printing]:
        """What players were given in the last cycle. In the first cycle there is nothing to replace."""
        return [each for last in self._context.states[-2:-1] for each in as_given_out(last)]

    @cached_property
    def changed(self) -> list[Handout]:
        return changed_handouts(self._context, self.now, self._given, self._named)

    @cached_property
    def changed_cards(self) -> list[Handout]:
        return list(decks.changed_deck(changed_cards(self.now, self._given, self._named)))

    @cached_property
    def every(self) -> list[Handout]:
        context, (edition, lasting, posters) = self._context, self.now
        extras, word = context.settings.handouts, edition.words.battle
        news = bulletin(edition, lambda: [each.title for each in to_print(context)])
        battles, gangs = list(battle_sheets(edition)), list(gang_sheets(edition, in_pairs=extras.gang_sheets))
        tonight = (news, *(each for each in lasting if each.in_pack), *battles, *(g for g in gangs if not g.listed))
        blurb = f"The bulletin, the cards, every {word} sheet and the quick reference. Print on both sides."
        parts = (*(each.name for each in tonight), sheets.REFERENCE)
        pack = Handout("game-night", "Game-night pack", blurb, TONIGHT, about=context.sitemap.home, parts=parts)
        handouts = [
            *(pack, news, *battles, *gangs, tracker(edition, blank=False), *posters, *self.changed_cards),
            *decks.picked_cards(lasting, context.cards),
            *lasting,
        ]
        if extras.chronicle or edition.cycle.ended:
            blurb = "The whole story, with its reports, photos, charts and honours, as a book. Print on both sides."
            handouts.append(Handout(CHRONICLE, "Chronicle", blurb, WALL, about=context.sitemap.cycle_list))
        backed = decks.with_backs(handouts, interleaved=extras.card_backs)
        return sorted(backed, key=lambda each: _GROUPS.index(each.group))


def forget_catalogue() -> None:
    """Drop the latest build's catalogue, which holds a whole copy of its campaign in memory."""
    _catalogue.cache_clear()


@lru_cache(maxsize=1)
def _catalogue(context: BuildContext) -> _Catalogue:
    """Keep the latest build's catalogue, since its site, its bulletin and its PDFs all ask for it."""
    return _Catalogue(context)
