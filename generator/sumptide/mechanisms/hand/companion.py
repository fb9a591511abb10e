"""A hidden hand in the companion: the deck that scripts/hand.js deals from."""

from sumptide.mechanisms.hand.view import CardView, View
from sumptide.site.hooks import CompanionForm
from sumptide.site.shared_values import Json, SharedValues
from sumptide.views.cycle import CycleView


def form(cycle: CycleView) -> CompanionForm:
    view = cycle.view_of(View)
    if not (deck := view.deck):
        return CompanionForm()

    def card_of(card: CardView, shared: SharedValues) -> Json:
        source = card.source
        rewards = [
            {
                "label": label,
                "gains": list(each.gains.items()),
                "opponent": list(each.opponent.items()),
                "per": each.per,
            }
            for each, label in zip(source.rewards, card.rewards, strict=True)
        ]
        return {
            "name": source.name,
            "icon": shared.icon(card.icon),
            "kind": card.kind,
            "html": shared.markdown(card.text),
            "reward": card.reward,
            "rewards": rewards,
            "redraws": bool(source.redraw),
            "check": str(source.check or ""),
            "checked": shared.put([side for side in cycle.rules.sides if source.check and side != source.side]),
        }

    def tables(shared: SharedValues) -> Json:
        words = {"name": deck.name, "one": deck.word.a, "drawn": deck.word.n(deck.size), "check": deck.check}
        return {"deck": {**words, "size": deck.size, "cards": [card_of(card, shared) for card in view.cards]}}

    return CompanionForm(tables=tables)
