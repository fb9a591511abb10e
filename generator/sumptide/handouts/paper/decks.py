"""Cards by the sheet: the deck, the cards that have changed or are picked, and their backs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.hooks import CUT_OUT, Edition
from sumptide.model.names import fold, listed, near, offer
from sumptide.model.problem import NOWHERE, Refused
from sumptide.render.handout import Handout

CHANGED, _PICKED, _BACKS = "deck-changed", "deck-picked", "card-backs"
_TEMPLATE = "print/deck.html"


def deck(name: str, title: str, blurb: str, cards: list[Card], about: str | None = None) -> Handout:
    blurb += " Poker size, eight to a sheet. Print on card at actual size."
    return Handout(name, title, blurb, CUT_OUT, _TEMPLATE, cards, about=about)


def is_deck(handout: Handout) -> bool:
    return handout.template == _TEMPLATE


def cards_in(handouts: Iterable[Handout]) -> list[Card]:
    return [card for each in handouts if is_deck(each) for card in cast(list[Card], each.view)]


def rule_cards(edition: Edition) -> Iterator[Handout]:
    kinds = {word: cards for mechanism in edition.mechanisms for word, cards in mechanism.cards().items() if cards}
    if kinds:
        title = f"{next(iter(kinds)).cap if len(kinds) == 1 else 'Rule'} cards"
        cards = [card for each in kinds.values() for card in each]
        yield deck("deck", title, f"A card for each {listed(kinds)}.", cards, edition.sitemap.rules)


def changed_cards(now: Sequence[Handout], before: Sequence[Handout]) -> Iterator[Handout]:
    printed = set(cards_in(before))
    if cards := [card for card in cards_in(now) if card not in printed]:
        yield deck(CHANGED, f"Changed cards ({len(cards)})", "Only those that differ from the last printing.", cards)


def picked_cards(handouts: Sequence[Handout], names: Sequence[str]) -> Iterator[Handout]:
    """A name that is given twice gets two copies."""
    every = cards_in(handouts)
    picked = []
    for name in names:
        if not (cards := [card for card in every if fold(card.name) == fold(name)]):
            known = [card.name for card in every]
            hint = f"type {offer(near(name, known) or known)}" if known else "this campaign has none"
            raise Refused.because(f'there is no card "{name}"; {hint}', NOWHERE)
        picked += cards
    if picked:
        yield deck(_PICKED, "Picked cards", "The ones that you named.", picked)


def with_backs(handouts: list[Handout], *, interleaved: bool) -> Iterator[Handout]:
    """Every frame of a sheet gets a back, the spare ones too, so they line up however full it is."""
    for each in handouts:
        if interleaved and is_deck(each):
            fronts = each._replace(name=f"{each.name}-fronts", listed=False)
            blurb = f"{each.blurb} Use both sides, flipping on the short edge."
            yield from (
                fronts,
                each._replace(blurb=blurb, template="", view=None, parts=(fronts.name, _BACKS), backed=True),
            )
        else:
            yield each
    if any(map(is_deck, handouts)):
        blurb = "Eight backs, to print on the other side of any sheet of cards."
        yield Handout(_BACKS, "Card backs", blurb, CUT_OUT, "print/backs.html")
