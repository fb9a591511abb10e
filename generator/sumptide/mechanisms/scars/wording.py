"""The words for a difference in a territory's scars."""

from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    return {"territories.finds": Wording(rules.words.find.s)}
