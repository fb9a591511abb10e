"""The words for a difference in which territories are Ruined."""

from typing import cast

from sumptide.mechanisms.ruin.rules import RuinRules
from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    state = cast(RuinRules, rules).ruin.state
    return {"territories.ruined": Wording(yes=f"is {state}", no=f"is not {state}", announced=True)}
