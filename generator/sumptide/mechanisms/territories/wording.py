"""The words for a difference in the territories."""

from sumptide.model.names import NOBODY
from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    return {
        "territories": Wording(
            comes=lambda row: f"{row['key']} exists, and is held by {row['holder'] or NOBODY}",
            goes=lambda row: f"{row['key']} does not exist",
        ),
        "territories.name": Wording(verb="is called"),
        "territories.holder": Wording(verb="is held by", nothing=NOBODY),
        "territories.home": Wording(verb="is the home of", nothing=NOBODY),
    }
