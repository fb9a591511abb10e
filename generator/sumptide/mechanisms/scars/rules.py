"""The section of a pack that holds its table of scars."""

from collections.abc import Iterator

from sumptide.model.base import Named, problem_at
from sumptide.model.problem import Problem
from sumptide.model.rule import Row, Table
from sumptide.model.rules import Rules
from sumptide.model.scalars import Count, Flag, Level, Roll


class Scar(Row):
    damage: Count = 0
    """How much it lowers the territory's income, for good."""
    spill: Level = 0
    """How much it raises the territory's level, for good."""
    nest: Flag = False
    """The next battle there has a hazard for certain."""
    find: Roll | None = None
    """A sum that is paid once, with the territory's next income."""


class ScarTable(Table):
    rows: Named[Scar]  # type: ignore[assignment]
    spill_limit: Level | None = None
    """The most that scars can raise one territory's level by."""


class ScarRules(Rules):
    scars: ScarTable | None = None

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for row in self.scars.rows.values() if self.scars and "tide" not in self.mechanisms else ():
            if row.spill or row.nest:
                key = "spill" if row.spill else "nest"
                yield problem_at(row, f"`{key}` acts on levels, which only a pack with `zones` has; remove it")
