"""The words for a difference in what a gang can spend."""

from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    return {"gangs.spendable": Wording("To spend")}
