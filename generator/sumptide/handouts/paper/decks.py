"""Cards by the sheet: the deck, the cards that have changed or are picked, and their backs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from sumptide.handouts.paper.cards import PER_SHEET, Card
from sumptide.handouts.paper.faces import count_faces
from sumptide.handouts.paper.hooks import CUT_OUT, Edition
from sumptide.model.names import fold, listed, near, offer
from sumptide.model.problem import NOWHERE, Refused
from sumptide.render.handout import Handout

_CHANGED, _PICKED, _BACKS = "deck-changed", "deck-picked", "card-backs"
_TEMPLATE = "print/deck.html"


def deck(name: str, title: str, blurb: str, cards: list[Card], about: str | None = None) -> Handout:
    blurb += " Poker size, eight to a sheet. Print on card at actual size."
    return Handout(name, title, blurb, CUT_OUT, _TEMPLATE, cards, about=about, one_sided=True)


def is_deck(handout: Handout) -> bool:
    return handout.template == _TEMPLATE


def cards_in(handouts: Iterable[Handout]) -> list[Card]:
    return [card for each in handouts if is_deck(each) for card in cast(list[Card], each.view)]


def by_the_sheet(cards: Iterable[Card]) -> list[list[Card]]:
    """Gather cards into groups that each fill a sheet. Each card goes on the first sheet with room for all of it."""
    sheets: list[list[Card]] = []
    free: list[int] = []
    for card in cards:
        needed = count_faces(card)
        if (n := next((n for n, frames in enumerate(free) if frames >= needed), len(free))) == len(free):
            sheets.append([])
            free.append(PER_SHEET)
        sheets[n].append(card)
        free[n] -= needed
    return sheets


def rule_cards(edition: Edition) -> Iterator[Handout]:
    kinds = {word: cards for mechanism in edition.mechanisms for word, cards in mechanism.cards().items() if cards}
    if kinds:
        title = f"{next(iter(kinds)).cap if len(kinds) == 1 else 'Rule'} cards"
        cards = [card for each in kinds.values() for card in each]
        yield deck("deck", title, f"A card for each {listed(kinds)}.", cards, edition.sitemap.rules)


def changed_deck(cards: list[Card]) -> Iterator[Handout]:
    if cards:
        yield deck(
            _CHANGED, f"Changed cards ({len(cards)})", "Only the cards that differ from the last printing.", cards
        )


def picked_cards(handouts: Sequence[Handout], names: Sequence[str]) -> Iterator[Handout]:
    """Make a deck of the cards that the user named. A name that is given twice gets two copies."""
    every = cards_in(handouts)
    picked = []
    for name in names:
        if not (cards := [card for card in every if fold(card.name) == fold(name)]):
            known = [card.name for card in every]
            hint = f"type {offer(near(name, known) or known)}" if known else "this campaign has no cards"
            raise Refused.because(f'there is no card "{name}"; {hint}', NOWHERE)
        picked += cards
    if picked:
        yield deck(_PICKED, "Picked cards", "The cards that you named.", picked)


def with_backs(handouts: list[Handout], *, interleaved: bool) -> Iterator[Handout]:
    """Add the sheet of card backs and, if `interleaved`, bind it behind each sheet of every deck.

    Spare frames get a back too, so that the backs line up however full a sheet is.
    """
    for each in handouts:
        if interleaved and is_deck(each):
            fronts = each._replace(name=f"{each.name}-fronts", listed=False)
            blurb = f"{each.blurb} Use both sides, flipping on the short edge."
            parts = (fronts.name, _BACKS)
            yield fronts
            yield each._replace(blurb=blurb, template="", view=None, parts=parts, backed=True, one_sided=False)
        else:
            yield each
    if any(map(is_deck, handouts)):
        blurb = "Eight backs, to print on the other side of any sheet of cards."
        yield Handout(_BACKS, "Card backs", blurb, CUT_OUT, "print/backs.html")
