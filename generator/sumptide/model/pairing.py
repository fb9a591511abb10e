"""The section of a pack that says how a cycle's games are arranged."""

from typing import Annotated

from sumptide.model.base import Listed, Many, Model, Named, Ref
from sumptide.model.names import listed
from sumptide.model.rule import Passage, Row, Table
from sumptide.model.scalars import Count, Name, Positive, Range, one_of

FREE_CHOICE = "Free choice"
"""The scenario of a challenge whose players are to choose one."""


class Pooled(Model):
    """A scenario that `pair` may choose, even if the rules have no more than its name."""

    shorthand = "at_once"

    name: Name
    at_once: Count | None = None
    """How many tables can play it on one night. With 0, it is never chosen."""
    players: Range | None = None


class ScenarioRow(Row):
    scenarios: Many[Name] = ()
    """The scenarios, one of which is played."""
    chooser: Annotated[str, one_of("most", "fewest")] | None = None
    """Lets the gang with the most, or the fewest, territories pick the scenario. Use it in place of `scenarios`."""

    @property
    def unsaid_scenarios(self) -> str:
        """The row's scenarios in a line, unless its name or text gives them all already."""
        return (
            "" if all(each in f"{self.name} {self.text}" for each in self.scenarios) else listed(self.scenarios, "or")
        )


class ScenarioTable(Table):
    name: Name = "Which scenario"
    rows: Named[ScenarioRow]  # type: ignore[assignment]


class Pairing(Passage):
    name: Name = "Challenges"
    order: Annotated[str, Ref("counter")] | None = None
    """The gang with least of this counter challenges first. In the first cycle, and in a tie, dice decide."""
    must_accept: Positive | None = None
    """How many challenges a gang has to accept in a cycle. Declining a later one gives up no stake."""
    own_challenge: Annotated[str, one_of("excuses", "needed")] | None = None
    """Whether making a challenge `excuses` a gang from accepting any, or is `needed` before it may decline one."""
    pool: Listed[Pooled] = {}
    """More scenarios to choose from, besides those that the rules describe."""
    table: ScenarioTable | None = None
    """A table to roll on for each game's scenario, in place of choosing from the pool."""

    @property
    def has_challengers(self) -> bool:
        """Whether it matters to the rules which gang of a game made the challenge."""
        return bool(self.order or self.own_challenge)
