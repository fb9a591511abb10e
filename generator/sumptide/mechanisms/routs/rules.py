"""The section of a pack that says how wide a margin seizes a territory."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from sumptide.model.base import Ref, problem_at
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.scalars import Name, Positive


class Rout(Passage):
    """The `rout` section of a pack."""

    name: Name = "Taking ground"
    counter: Annotated[str, Ref("counter")]
    """The counter whose gains in the battle are compared."""
    times: Positive
    """The winner needs at least one, and at least this many times the loser's."""

    def needed(self, against: int) -> int:
        """Return the least that the winner needs, if the loser gained this many."""
        return max(1, self.times * against)

    def is_met(self, winner: Mapping[str, int], loser: Mapping[str, int]) -> bool:
        """Say whether these gains of the winner and the loser make a rout."""
        return winner.get(self.counter, 0) >= self.needed(loser.get(self.counter, 0))


class RoutRules(Rules):
    rout: Rout | None = None
    """Lets a win by a wide margin seize a territory at random from the loser."""

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        counter = self.counters.get(self.rout.counter) if self.rout else None
        if self.rout and counter and not counter.is_reported:
            advice = "name a counter that players report their gains of"
            yield problem_at(self.rout.counter, f"no result says who gained how much {counter.name}; {advice}")
