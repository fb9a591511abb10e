"""The rolls that make one game of a scenario: which are needed, which have been made, and the game that they make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sumptide.model.base import Model, problem_at
from sumptide.model.events import Meeting, Rolled, outsiders
from sumptide.model.names import fold, near, offer
from sumptide.model.problem import Problem
from sumptide.model.rule import Rule
from sumptide.model.rules import Rules
from sumptide.model.scenario import RolledRow, RolledTable, Scenario

ROLLED, ROLLED_FOR = "rolled", "rolled_for"
"""The keys of an entry that hold the rolls for the whole game, and each gang's own."""


class Roll(NamedTuple):
    """One roll on one of a scenario's tables."""

    table: RolledTable
    gang: str = ""
    """The gang that it is for. This is empty if the roll is for the whole game."""
    row: RolledRow | None = None
    """What came up, or None if the roll is still to be made."""


def only_scenario(rules: Rules) -> str:
    """Name the scenario that makes every game from its tables, if the rules have no other."""
    names = rules.scenario_names
    return names[0] if len(names) == 1 and names[0] in rules.scenarios and rules.scenarios[names[0]].rolled else ""


def table_named(scenario: Scenario, typed: str) -> RolledTable | None:
    """Find one of the tables that are rolled on for the whole game."""
    tables = (each for each in scenario.rolled.values() if not each.is_for_each)
    return next((each for each in tables if fold(typed) in (fold(each.name), fold(each.identity))), None)


def times_rolled(table: RolledTable, rules: Iterable[Rule]) -> int:
    """Return how often each gang rolls on a table, in a game where these rules apply."""
    names = set(map(fold, table.twice_with))
    return 1 + any(names & {fold(rule.name), fold(rule.identity)} for rule in rules)


def most_claims(pack: Rules, reward: str, rules: Sequence[Rule]) -> int | None:
    """Return how often a gang can earn a reward in a game: once for each roll, or None if no table names it."""
    rolls = (
        sum(times_rolled(table, rules) for table in scenario.rolled.values() if fold(table.claim) == fold(reward))
        for scenario in pack.scenarios.values()
    )
    return max(rolls, default=0) or None


def rolls_of(
    scenario: Scenario | None, gangs: Sequence[str], said: Rolled | None, rules: Sequence[Rule] = ()
) -> tuple[Roll, ...]:
    """List a game's rolls, table by table, each with the row that `said` gives for it."""
    if not (scenario and scenario.rolled):
        return ()
    said = said or Rolled.model_construct()
    shared = {table.name: typed for name, typed in said.rolled.items() if (table := table_named(scenario, name))}
    own = [roll for gang in gangs or [""] for roll in _own(scenario, gang, said.rolled_for.get(gang, ()), rules)]
    rolls: list[Roll] = []
    for name, table in scenario.rolled.items():
        if table.is_for_each:
            rolls += (roll for roll in own if roll.table is table)
        else:
            rolls.append(Roll(table, row=table.row_for(shared.get(name, ""))))
    return tuple(rolls)


def _own(scenario: Scenario, gang: str, typed: Iterable[str], rules: Sequence[Rule]) -> list[Roll]:
    """Give each of a gang's results to the first of its rolls that it fits. Any that are left over are kept too."""
    tables = [each for each in scenario.rolled.values() if each.is_for_each]
    rolls = [Roll(table, gang) for table in tables for _ in range(times_rolled(table, rules))]
    for each in typed:
        fitting = (n for n, roll in enumerate(rolls) if not roll.row and roll.table.row_for(each))
        if (n := next(fitting, None)) is not None:
            rolls[n] = rolls[n]._replace(row=rolls[n].table.row_for(each))
        else:
            rolls += [Roll(table, gang, row) for table in tables if (row := table.row_for(each))][:1]
    return rolls


def keys_of(rolls: Iterable[Roll]) -> dict[str, dict[str, str | list[str]] | None]:
    """Turn the rolls that have been made into the keys of an entry. A key with nothing to say is None."""
    shared: dict[str, str | list[str]] = {}
    own: dict[str, list[str]] = {}
    for table, gang, row in rolls:
        if row and table.is_for_each:
            own.setdefault(gang, []).append(row.name)
        elif row:
            shared[table.name] = row.name
    return {ROLLED: shared or None, ROLLED_FOR: {**own} or None}


def as_rolled(scenario: Scenario, rolls: Iterable[Roll]) -> Scenario:
    """Add the rows that came up to the scenario. Where both have something of one name, the row's is used."""
    rows = [roll.row for roll in rolls if roll.row and not roll.table.is_for_each]
    for row in rows:
        score = {key: getattr(row.score, key) for key in row.score.model_fields_set}
        changes = {
            "diagram": row.diagram or scenario.diagram,
            "rules": scenario.rules | row.rules,
            # What wins this very game comes first.
            "victory": row.victory | scenario.victory | row.victory,
            "tallies": row.tallies | scenario.tallies | row.tallies,
            "score": scenario.score.model_copy(update=score | {"gains": scenario.score.gains | row.score.gains}),
        }
        scenario = scenario.model_copy(update=changes)
    more = {name: feature for row in rows for name, feature in row.features.items()}
    if more and (board := scenario.diagram):
        return scenario.model_copy(update={"diagram": board.model_copy(update={"features": board.features | more})})
    return scenario


def misnamed(rules: Rules) -> Iterator[Problem]:
    """Warn of a table's `claim` or `twice_with` that looks like a typo.

    A name that resembles nothing gets no warning, since a house rule may have removed that reward or rule.
    """
    for table in (table for scenario in rules.scenarios.values() for table in scenario.rolled.values()):
        rewards = [gain.name for gain in rules.every_gain() if gain.proviso]
        known = [name for rule in _rules_in(rules) for name in (rule.name, rule.identity)] if table.twice_with else []
        for name, names in ((table.claim, rewards), *((each, known) for each in table.twice_with)):
            if name and fold(name) not in map(fold, names) and (likely := near(name, list(dict.fromkeys(names)))):
                message = f'nothing that fits here is called "{name}"; did you mean {offer(likely)}?'
                yield problem_at(name, message, table.place)._replace(warning=True)


def _rules_in(thing: object) -> Iterator[Rule]:
    """Yield every rule in a part of a pack, at any depth."""
    yield from [thing] if isinstance(thing, Rule) else ()
    inside = vars(thing) if isinstance(thing, Model) else thing if isinstance(thing, dict) else {}
    for inner in inside.values():
        yield from _rules_in(inner)


def roll_problems(event: Meeting, scenarios: Mapping[str, Scenario]) -> Iterator[Problem]:
    """Yield what is wrong with the rolls that an entry gives."""
    if not (isinstance(event, Rolled) and (event.rolled or event.rolled_for)):
        return
    scenario = scenarios.get(event.scenario)
    tables = list(scenario.rolled.values()) if scenario else []
    shared, own = ([each for each in tables if each.is_for_each == flag] for flag in (False, True))
    for key, given, fitting in ((ROLLED, event.rolled, shared), (ROLLED_FOR, event.rolled_for, own)):
        if given and not fitting:
            message = f'"{event.scenario}" has no tables for `{key}`; remove that, or correct the scenario'
            yield problem_at(next(iter(given)), message, event.place, field=key)._replace(warning=True)
    if scenario and shared:
        yield from _shared_problems(event.rolled, scenario, shared)
    if own:
        yield from outsiders(event.gangs, rolled_for=event.rolled_for)
        for typed in (typed for results in event.rolled_for.values() for typed in results):
            yield from _unknown_row(typed, own, ROLLED_FOR)


def _shared_problems(rolled: Mapping[str, str], scenario: Scenario, tables: list[RolledTable]) -> Iterator[Problem]:
    names, seen = [each.name for each in tables], set()
    for name, typed in rolled.items():
        if table := table_named(scenario, name):
            if table.name in seen:
                yield problem_at(name, f"{table.name} is here twice; remove one", field=ROLLED)
            seen.add(table.name)
            yield from _unknown_row(typed, [table], ROLLED)
        elif fold(name) in map(fold, scenario.rolled):
            advice = f"type it under `{ROLLED_FOR}`, with each one's name in front of its roll"
            yield problem_at(name, f"each player rolls their own {name}; {advice}", field=ROLLED)
        else:
            advice = f"type {offer(near(name, names) or names)}"
            yield problem_at(name, f'{scenario.name} has no table called "{name}"; {advice}', field=ROLLED)


def _unknown_row(typed: str, tables: list[RolledTable], field: str) -> Iterator[Problem]:
    if not any(table.row_for(typed) for table in tables):
        names = [name for table in tables for name in table.rows]
        advice = f"type what the {tables[0].die} showed, or {offer(near(typed, names) or names)}"
        yield problem_at(typed, f'"{typed}" is no result on the {tables[0].name} table; {advice}', field=field)
