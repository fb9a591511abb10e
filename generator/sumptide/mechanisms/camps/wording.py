"""The words for a difference in the camps."""

from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    return {"gangs.camps": Wording(rules.words.camp.s.cap, of_one_cycle=True)}
