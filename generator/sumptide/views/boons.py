"""The boons that a gang brings to a game, from all that it holds."""

from collections.abc import Iterator

from sumptide.engine.state import State
from sumptide.model.rule import Rule


def boons_at_the_table(state: State, gang: str) -> Iterator[Rule]:
    """Yield each boon that matters in a game, named after its holding and its gang.

    Those for after the game are left out when games bring no rewards, as in a downtime.
    """
    for holding in state.holdings(gang):
        boons = [each for each in holding.boons if each.every_game]
        for boon in boons:
            if boon.step != "after" or state.setting().rewarded:
                name = f"{holding.name}, {boon.name}" if len(boons) > 1 else holding.name
                yield boon.model_copy(update={"name": f"{name} ({gang})"})
