"""The words for a difference in the phase."""

from typing import cast

from sumptide.mechanisms.phases.replay import Progress
from sumptide.mechanisms.phases.rules import PhaseRules
from sumptide.model.rules import Rules
from sumptide.views.wording import Row, Wording


def wording(rules: Rules) -> dict[str, Wording]:
    points = cast(PhaseRules, rules).points
    name = points.name if points else "points"

    def pool(row: Row) -> str:
        progress = Progress(**row)
        return f"{progress.points} of {progress.needed} {name}" + ", enough to end the phase" * progress.reached

    return {"conditions": Wording(announced=True), "progress": Wording("the pool has", shown=pool, announced=True)}
