"""The fields for a scenario that is made from dice tables, and rolling on those tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Field, Form, names_in
from sumptide.editing.document import Fields
from sumptide.engine.state import State
from sumptide.model.events import Battle, Challenge, Rolled
from sumptide.model.names import fold, listed
from sumptide.model.rolls import ROLLED, ROLLED_FOR, Roll, keys_of, rolls_of


def rolls_in(state: State, scenario: str, gangs: Sequence[str], at: str | None, values: Fields) -> tuple[Roll, ...]:
    """List a game's rolls, with the rows that these answers give. An answer that makes no sense gives none."""
    shared, own = (each if isinstance(each := values.get(key), Mapping) else {} for key in (ROLLED, ROLLED_FOR))
    said = Rolled.model_construct(
        rolled={name: str(typed) for name, typed in shared.items()},
        rolled_for={gang: tuple(names_in(typed)) for gang, typed in own.items()},
    )
    return rolls_of(state.rules.scenarios.get(scenario), gangs, said, state.setting(scenario, at).rules)


def thrown(rolls: Iterable[Roll], roller: Roller) -> list[Roll]:
    """Make the rolls that are missing. A gang that rolls twice on a table gets two different rows."""
    made = list(rolls)
    for n, (table, gang, row) in enumerate(made):
        had = {each.row.name for each in made if each.row and each.table is table and each.gang == gang}
        while not row or (row is not made[n].row and row.name in had and len(had) < len(table.rows)):
            row = table.rows[roller.row(table, f"the {table.name} of {gang}" if gang else table.name)]
        made[n] = Roll(table, gang, row)
    return made


def inherited(form: Form, game: Challenge | Battle, gangs: Sequence[str]) -> Fields:
    """Return a game's rolls for its result. Any that the form gives take the place of the game's own."""
    own = {gang: list(rows) for gang, rows in game.rolled_for.items() if gang in gangs}
    keys: dict[str, Fields] = {ROLLED: game.rolled, ROLLED_FOR: own}
    return {key: _overlaid(old, form.given.get(key, {})) or None for key, old in keys.items()}


def _overlaid(old: Fields, new: object) -> object:
    if not isinstance(new, Mapping):
        return new
    return {key: value for key, value in old.items() if fold(key) not in map(fold, new)} | dict(new)


def _rolls(form: Form, values: Fields) -> tuple[Roll, ...]:
    scenario, at = (each if isinstance(each := values.get(key), str) else "" for key in (form.command.name, "at"))
    gangs = names_in(values.get("gangs"))
    return tuple(
        roll for roll in rolls_in(form.state, scenario, gangs, at, values) if gangs or not roll.table.is_for_each
    )


def _field(key: str, label: str, help_: str, *, per: str, metavar: str) -> Field:
    def asked(form: Form) -> list[Roll]:
        return [roll for roll in _rolls(form, form.values) if roll.table.is_for_each == (key == ROLLED_FOR)]

    def choices(form: Form) -> Iterator[Choice]:
        for table, gang, _ in asked(form):
            yield from (Choice(row.name, f"{row.roll} · {row.name}", gang or table.name) for row in table.in_order())

    def most(form: Form) -> int:
        gangs = [roll.gang for roll in asked(form)]
        return max(map(gangs.count, gangs), default=1)

    def roll(form: Form, roller: Roller) -> object:
        missing = [each for each in asked(form) if not each.row]
        # A mistyped answer is left as it is, so that the check of the entry reports it.
        typo = _count(form[key]) > len(asked(form)) - len(missing)
        return keys_of(thrown(asked(form), roller))[key] if missing and not typo else None

    def tidied(form: Form, values: Fields) -> object:
        """Spell each roll as its row's name.

        A roll that does not fit the scenario or the gangs is kept, so that the check of the entry reports it.
        """
        rows = keys_of(_rolls(form, values))[key]
        if not rows or _count(rows) != _count(values[key]):
            return values[key]
        # The order is kept, since a correction finds by it how each key was typed.
        spelt = {fold(name): name for name in rows}
        names = [spelt.get(fold(typed)) for typed in values[key]]
        return {name: rows[name] for name in names if name} if all(names) else values[key]

    def named(form: Form) -> str:
        """Label a gang's own rolls with their table's name."""
        tables = listed(dict.fromkeys(roll.table.name for roll in asked(form)))
        return f"{tables} of $subject" if tables and key == ROLLED_FOR else label

    return Field(
        key,
        label,
        help_,
        shape="name",
        per=per,
        metavar=metavar,
        subjects=lambda form: dict.fromkeys(roll.gang or roll.table.name for roll in asked(form)),
        choices=choices,
        count=lambda form: (1, most(form)),
        named=named,
        matters=asked,
        roll=roll,
        # A result says what was played, so its rolls are never made up afterwards.
        by_dice=lambda form: form.command.name == Challenge.kind and asked(form),
        tidied=tidied,
        rank=1,
    )


def _count(answer: object) -> int:
    """Count the rolls in an answer. One of the wrong shape counts as more than any game has."""
    if isinstance(answer, Mapping):
        return sum(len(each) if isinstance(each, list) else 1 for each in answer.values())
    return -1 if answer else 0


FIELDS = (
    _field(
        ROLLED,
        "Rolled for $subject",
        "What was rolled on the scenario's tables.",
        per="table",
        metavar="ROLL",
    ),
    _field(ROLLED_FOR, "Own roll of $subject", "What a $gang rolled for itself.", per="gang", metavar="ROLL"),
)
