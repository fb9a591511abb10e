"""The dice tables that make a scenario, as the companion looks them up. scripts/rolled_types.d.ts describes them."""

from collections.abc import Callable, Iterable, Iterator

from sumptide.model.names import fold
from sumptide.model.rolls import Roll
from sumptide.model.scenario import RolledRow, Scenario
from sumptide.site.page import ROOT, Web
from sumptide.site.shared_values import Json, SharedValues


def rolled_tables(
    scenario: Scenario, web: Web, shared: SharedValues, scoring: Callable[[Scenario], Json]
) -> Iterator[Json]:
    """Describe each table, with what its rows add to the scenario. `scoring` describes how a scenario is won."""

    def added(row: RolledRow) -> Json:
        board = web.macro("shared/diagram.html", "diagram")(row, "var(--ink)", "var(--line)", "var(--panel)", "inherit")
        # A row's score may count the scenario's own tallies.
        alone = Scenario.model_construct(victory=row.victory, tallies=row.tallies | scenario.tallies, score=row.score)
        return {
            "name": row.name,
            "board": " ".join(str.replace(board, ROOT, "").split()),
            "rules": [shared.rule(rule) for rule in row.rules.values()],
            **scoring(alone),
            "tallies": list(row.tallies),
        }

    rewards = {fold(each.name): each.name for each in web.now.rules.every_gain()}
    for table in scenario.rolled.values():
        yield {
            "table": shared.table(table),
            "who": str(web.macro("shared/rolled.html", "who_rolls")(table).unescape()),
            "each": table.is_for_each,
            "claim": rewards.get(fold(table.claim), ""),
            "rows": [added(row) for row in table.rows.values()],
        }


def totals_of(rolls: Iterable[Roll]) -> dict[str, int]:
    """Give a total for each roll that has been made, under the key that a phone stores it by."""
    totals, seen = {}, list[tuple[str, str]]()
    for table, gang, row in rolls:
        if row:
            total = next(total for total, each in table.by_roll().items() if each is row)
            totals[f"rolled/{table.name}/{gang}/{seen.count((table.name, gang))}"] = total
        seen.append((table.name, gang))
    return totals
