"""The section of a pack that says which side is Ascendant when, and what each side's table holds."""

from collections.abc import Iterable, Iterator

from sumptide.mechanisms.phases.rules import Phase
from sumptide.model.base import Each, Named, problem_at
from sumptide.model.events import SideRef
from sumptide.model.names import fold
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage, Row, Table
from sumptide.model.rules import Rules
from sumptide.model.scalars import Name, Text


def is_named(phase: Phase | None, key: str | None, names: Iterable[str]) -> bool:
    """Say whether one of the names is this phase's key or name."""
    return bool(phase) and not {fold(key or ""), fold(phase.name if phase else "")}.isdisjoint(map(fold, names))


class SideRow(Row):
    phases: Each[Name, Text] = {}
    """What it says in some phases in place of its `text`, like {Winter: Nobody gains anything.}."""


class SideTable(Table):
    rows: Named[SideRow]  # type: ignore[assignment]


class Contest(Passage):
    """The `ascendancy` section of a pack."""

    name: Name = "Ascendancy"
    adjective: Name = "Ascendant"
    """What the side that has it is called."""
    first: SideRef
    """The side that has it in the first cycle."""
    opens: Each[Name, SideRef] = {}
    """The side that has it as a phase opens, whatever went before, like {Winter: Rebels}."""
    tables: Each[SideRef, SideTable] = {}
    """Each side's table. The one of the side that has it is rolled on before every battle that counts."""
    unaligned: Passage = Passage.model_construct(name="Unaligned")
    """The `name` for gangs that are on no side, and a `text` on what they get."""


class AscendancyRules(Rules):
    ascendancy: Contest
    """Lets the pack's two `sides` contend for the upper hand, cycle by cycle."""

    def needs_sides(self) -> bool:
        return False

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        own = self.ascendancy
        if len(self.sides) != 2:
            yield problem_at(own, f"{own.name} is between two sides; type two names in the pack's `sides`")
        if own.tables and getattr(self, "hazards", None):
            yield problem_at(own, "a game has only one table to roll on first; remove `hazards`, or these `tables`")
        rows = (row for table in own.tables.values() for row in table.rows.values())
        yield from self.unknown_phases(own.opens, "opens")
        yield from self.unknown_phases((name for row in rows for name in row.phases), "phases")
