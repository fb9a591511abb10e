"""The words for a difference in who leads each Triumph."""

from sumptide.model.names import NOBODY
from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    word = rules.words.triumph
    return {
        "triumphs": Wording(word.s, name=lambda row: f"the {word} {row['name']}"),
        "triumphs.leaders": Wording(verb="is led by", nothing=NOBODY),
    }
