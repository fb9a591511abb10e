"""The words for a difference in the Ascendancy."""

from typing import cast

from sumptide.mechanisms.ascendancy.rules import AscendancyRules
from sumptide.model.rules import Rules
from sumptide.views.wording import Wording


def wording(rules: Rules) -> dict[str, Wording]:
    adjective = cast(AscendancyRules, rules).ascendancy.adjective
    return {"ascendant": Wording(verb=f"the {adjective} side is", announced=True)}
