"""A command, its fields, and the answers to it so far.

A field is described once. That gives its option, its prompt, its place in a form and its row in the manual.
"""

import dataclasses
import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from string import Template
from typing import Any, NamedTuple

from sumptide.commands.forms.answers import NONE, Choice, Shape
from sumptide.commands.forms.dice import Roller
from sumptide.commands.logbook import Listed
from sumptide.commands.naming import completed, several
from sumptide.commands.plan import Plan, no_change
from sumptide.editing.document import Document, Fields, as_list
from sumptide.editing.draft import NEW_ENTRY
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.base import Model, Ref
from sumptide.model.dates import parse_date
from sumptide.model.names import fold
from sumptide.model.problem import Invalid, Problem, Refused
from sumptide.model.words import Words
from sumptide.reading.validation import Names, validate

Test = Callable[["Form"], object]


@dataclass(frozen=True)
class Field:
    key: str
    label: str = ""
    """This and `help` may cite the pack's words, like `$territory`. With `per`, the label may cite `$subject`."""
    help: str = ""
    shape: Shape = "line"
    names: Ref | None = None
    """What a `name` is of, what `counters` are, or what a `line` often is."""
    many: bool = False
    """A list of such values."""
    per: str = ""
    """A mapping, with such a value for each thing of this kind. Of a kind with no names, the user gives the keys."""
    columns: tuple["Field", ...] = ()
    metavar: str = ""
    if_typed: str = ""
    """How `help` goes on, before its full stop, for somebody who has no buttons to choose from."""
    next_label: str = ""
    """In a list, for those after the first. Where the user gives the keys, for a key."""
    alone: str = ""
    """In a list, a choice that goes with no other. `none` stands for the empty list."""
    deniable: bool = False
    """For a flag: no is an answer too, apart from giving none."""
    bare: bool = False
    """A list of one is written without brackets."""

    required: bool | Test = False
    insisted: bool | Test = False
    """Whoever is asked must answer, although an entry can stand without it."""
    matters: bool | Test = True
    """Whether there is any sense in it, here and now."""
    rare: bool = False
    """Few need it, so a face keeps it out of the way."""
    rank: int = 0
    """Higher ones are asked later."""
    choices: Callable[["Form"], Iterable[str | Choice]] | None = None
    """Those that are legal now, if not all that it `names`. For a `line`, they are only suggestions."""
    subjects: Callable[["Form"], Iterable[str]] | None = None
    """With `per`: the things to ask it of, if not all."""
    count: Callable[["Form"], tuple[int, int | None]] | None = None
    """With `many`: the least and the most."""
    roll: Callable[["Form", Roller], Any] | None = None
    """The value with its missing dice rolled, or None if there are none."""
    by_dice: bool | Test = True
    """Whether `roll` applies to what has been answered so far."""
    named: Callable[["Form"], str] | None = None
    """The label, where the pack has a name of its own for the thing."""
    why: Callable[["Form"], str] | None = None
    """Why it is required, where that is not plain."""
    correctable: bool = True
    """False for one that has a meaning only while an entry is being recorded."""
    replaces: tuple[str, ...] = ()
    """Keys that a correction drops when it is given this one."""
    written: Callable[["Form", Fields], Fields] | None = None
    """For a field that is no key of the entry: the keys that it gives the entry."""
    mechanism: str = ""
    """The one that a pack must have for it."""

    @property
    def typed_help(self) -> str:
        return f"{self.help.removesuffix('.')}{self.if_typed}." if self.if_typed else self.help

    def refined(self, by: "Field") -> "Field":
        said = (each for each in dataclasses.fields(by) if getattr(by, each.name) != each.default)
        field = dataclasses.replace(self, **{each.name: getattr(by, each.name) for each in said})
        described = {column.key: column for column in by.columns}
        columns = (column.refined(described.get(column.key, column)) for column in self.columns)
        return dataclasses.replace(field, columns=tuple(columns) or by.columns)

    def has_the_shape_of(self, value: object) -> bool:
        return isinstance(value, Mapping) if self.per else self.many or not isinstance(value, Mapping | list)

    def in_full(self, value: Any, names: Names) -> Any:
        """As it is to be written: names as their own files spell them, and parted where they came as one."""
        if not (self.per and isinstance(value, Mapping)):
            return self._each_in_full(value, names)
        return _rekeyed({key: self._each_in_full(each, names) for key, each in value.items()}, names, self.per)

    def _each_in_full(self, value: Any, names: Names) -> Any:
        if self.alone == NONE and [fold(each) for each in as_list(value) if isinstance(each, str)] == [NONE]:
            return []
        if not self.many or value is None:
            return self._one_in_full(value, names)
        if self.shape == "name" and self.names and self.names.kind in names:
            parted = (
                several(each, names[self.names.kind]) if isinstance(each, str) else [each] for each in as_list(value)
            )
            return [name for some in parted for name in some]
        return [self._one_in_full(each, names) for each in as_list(value)]

    def _one_in_full(self, value: Any, names: Names) -> Any:
        if self.shape == "row" and isinstance(value, Mapping):
            columns = {column.key: column for column in self.columns}
            return {key: columns[key].in_full(each, names) if key in columns else each for key, each in value.items()}
        if self.shape == "date" and isinstance(value, str):
            with suppress(Invalid):
                return str(parse_date(value))
        if not self.names or self.names.kind not in names:
            return value
        if self.shape == "counters" and isinstance(value, Mapping):
            return _rekeyed(value, names, self.names.kind, self.names.also)
        if not isinstance(value, str):
            return value
        return completed(value, names[self.names.kind], whole=self.shape != "name")


def _rekeyed(pairs: Fields, names: Names, kind: str, also: Sequence[str] = ()) -> Fields:
    if kind not in names:
        return pairs
    keyed = {key if key in also else completed(key, names[kind]): value for key, value in pairs.items()}
    # Two spellings of one name must be refused, and not have one of them dropped.
    return keyed if len(keyed) == len(pairs) else pairs


class Question(NamedTuple):
    """A field as it stands at one moment, in the pack's words. It has all that a face needs to ask it."""

    field: Field
    label: str
    help: str
    value: Any
    """The answer so far, or None."""
    required: bool
    choices: tuple[Choice, ...]
    subjects: tuple[str, ...] | None
    """For a field that is `per` something. None where the user gives the keys."""
    least: int
    most: int | None
    die: str
    """Where the choices are the rows of a table: what it showed will do as an answer, and a row may come twice."""
    rollable: bool
    columns: tuple["Question", ...]

    @property
    def key(self) -> str:
        return self.field.key

    def label_of(self, subject: str) -> str:
        return self.label.replace("$subject", subject) if "$subject" in self.label else f"{self.label} of {subject}"


_SEEDS = 10_000
# The reader's advice on these says what to type in a file.
_ADVICE = {
    "missing": "this needs an answer",
    "no_result": "a $battle needs a result; give who won, or draw as the winner",
    "two_results": "a $battle has either a winner or some who tied; give one of the two",
    "lone_draw": "a draw needs two or more; name all who tied or, if all did, give draw as the winner",
    "needs_at": "this needs to know where it happened; give the $territory at stake too, or leave this out",
    "too_few": "it takes two or more $gangs",
}


@dataclass(frozen=True)
class Command:
    name: str
    summary: str = ""
    """A sentence, and perhaps a paragraph more. It may cite the pack's words."""
    fields: tuple[Field, ...] = ()
    examples: tuple[str, ...] = ()
    """Its arguments in a terminal. The names in them are made up."""
    plan: Callable[["Form"], Plan] | None = None
    """The catalogue gives a command that has none the plan of adding its answers to the log as an entry."""
    model: type[Model] | None = None
    """That of the entry, which the fields refine."""
    arguments: tuple[str, ...] = ()
    """The fields that are typed without an option."""
    defaults: Callable[["Form"], Fields] | None = None
    """What the rules or an open challenge already say. It sees only `given`, and what it returns goes over that."""
    offered: bool | Test = True
    """Whether a menu should have it now."""
    restates: bool | Test = False
    """Whether the answers say only what is so already, in which case no entry is written."""
    mechanism: str = ""

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)


@dataclass(frozen=True, eq=False)
class Form:
    """Answers are text, or lists and mappings of it, as in the files. None is a question that was passed over.

    The same form always rolls the same dice, so a face can show a plan and later save it by keeping the `seed`.
    """

    command: Command
    loaded: Loaded
    answers: Fields = dataclasses.field(default_factory=dict)
    cycle: int | None = None
    """With one, even the present one, an entry is late."""
    rolling: bool | Collection[str] = False
    """Roll all that is missing, or the fields with these keys."""
    seed: int = dataclasses.field(default_factory=lambda: random.randrange(_SEEDS))
    correcting: Listed | None = None

    def with_answers(self, answers: Fields) -> "Form":
        return dataclasses.replace(self, answers={**self.answers, **answers})

    def with_roll(self, key: str) -> "Form":
        keys = () if isinstance(self.rolling, bool) else self.rolling
        return dataclasses.replace(self, rolling=self.rolling is True or {*keys, key})

    def on(self, loaded: Loaded) -> "Form":
        return dataclasses.replace(self, loaded=loaded)

    @cached_property
    def then(self) -> Loaded:
        return self.loaded.as_of(self.cycle)

    @property
    def state(self) -> State:
        return self.then.now

    @property
    def words(self) -> Words:
        return self.state.rules.words

    @property
    def counts(self) -> bool:
        """Whether a game in this cycle goes on the record."""
        return self.state.setting().rewarded

    def worded(self, text: str) -> str:
        return Template(text).safe_substitute(self._placeholders)

    @cached_property
    def _placeholders(self) -> dict[str, str]:
        return self.words.placeholders()

    def has(self, mechanism: str) -> bool:
        return not mechanism or mechanism in self.state.rules.mechanisms

    @cached_property
    def given(self) -> dict[str, Any]:
        """The answers, with names in full."""
        fields = {field.key: field for field in self.command.fields}
        answers = [(key, value) for key, value in self.answers.items() if value is not None]
        for key, value in answers:
            # The reader has the words for an entry's own keys.
            if (field := fields.get(key)) and field.written:
                if not self.has(field.mechanism):
                    raise refusal_of(key, "these rules have no use for this; leave it out")
                if not field.has_the_shape_of(value):
                    raise refusal_of(key, f"this takes {'a value for each' if field.per else 'one value'}")
        return {
            key: fields[key].in_full(value, self.loaded.names) if key in fields else value for key, value in answers
        }

    @cached_property
    def values(self) -> dict[str, Any]:
        """With the defaults, and without the dice."""
        defaults = self.command.defaults
        merged = {**self.given, **(defaults(self) if defaults and not self.correcting else {})}
        return {key: value for key, value in merged.items() if value is not None}

    def __getitem__(self, key: str) -> Any:
        return self.values.get(key)

    def named(self, key: str) -> list[str]:
        """The names in an answer."""
        return names_in(self[key])

    def holds(self, test: bool | Test) -> bool:
        return bool(test(self) if callable(test) else test)

    def rolls(self, field: Field) -> bool:
        wanted = self.rolling if isinstance(self.rolling, bool) else field.key in self.rolling
        return wanted and self._rollable(field)

    def _rollable(self, field: Field) -> bool:
        return bool(field.roll) and self.has(field.mechanism) and self.holds(field.by_dice)

    def rolled(self) -> tuple[dict[str, Any], Roller]:
        """The values with the dice."""
        roller, values = Roller(self.seed), dict(self.values)
        for field in self.command.fields:
            if field.roll and self.rolls(field) and (value := field.roll(self, roller)) is not None:
                values[field.key] = value
        return values, roller

    def entry(self, values: Fields) -> dict[str, Any]:
        """The values as the keys of an entry."""
        model, fields = self.command.model, {field.key: field for field in self.command.fields}
        own = model.known_keys() if model else ()
        entry = {key: value for key, value in values.items() if key in own or key not in fields}
        for field in self.command.fields:
            if field.written and field.key in values:
                entry |= field.written(self, entry)
        for key, value in entry.items():
            if key in fields and fields[key].bare and len(value or ()) == 1:
                entry[key] = value[0]
        order = dict.fromkeys((*self.command.arguments, "at", *fields, *entry))
        return {key: entry[key] for key in order if entry.get(key) is not None}

    def questions(self) -> list[Question]:
        """Those that matter now, in order. An answer may change the ones after it."""
        asked = (self.question(field) for field in self.command.fields if self._matters(field))
        return [each for each in asked if each.required or each.value is not None or _answerable(each)]

    def lacking(self) -> list[Question]:
        fields = (field for field in self.command.fields if field.key not in self.values and not self.rolls(field))
        return [self.question(field) for field in fields if self.has(field.mechanism) and self.holds(field.required)]

    def _matters(self, field: Field) -> bool:
        return self.has(field.mechanism) and (
            field.key in self.given or self.holds(field.matters) or self.holds(field.required)
        )

    def question(self, field: Field) -> Question:
        names, required = self.loaded.names, self.holds(field.required) or self.holds(field.insisted)
        directory = names.get(field.names.kind) if field.names else None
        offered = list(field.choices(self) if field.choices else self.all_of(field.names.kind) if field.names else ())
        offered += field.names.also if field.names and offered and not field.choices else ()
        # What an entry says already stays a choice, even if it could not be chosen today.
        if self.correcting and directory and field.shape == "name" and not directory.die:
            offered += names_in(field.in_full(self.correcting.answers.get(field.key), names))
        choices = (each if isinstance(each, Choice) else Choice(each, each) for each in offered)
        least, most = field.count(self) if field.count else (1, None)
        return Question(
            field=field,
            label=field.named(self) if field.named else self.worded(field.label),
            help=field.why(self) if field.why and required else self.worded(field.help),
            value=self[field.key],
            required=required,
            choices=tuple({each.value: each for each in reversed(list(choices))}.values())[::-1],
            subjects=tuple(field.subjects(self) if field.subjects else self.all_of(field.per))
            if field.per in names
            else None,
            least=least if required else 0,
            most=most,
            die=directory.die if directory else "",
            rollable=self._rollable(field),
            columns=tuple(self.question(column)._replace(value=None) for column in field.columns),
        )

    def all_of(self, kind: str) -> list[str]:
        """The things of a kind. Of the gangs, only those that are in the campaign."""
        if kind == "gang":
            return self.state.active
        return list(self.loaded.names[kind].keys) if kind in self.loaded.names else []

    def fault(self, key: str, answer: Any) -> str | None:
        """What is wrong with one answer, whatever the others are."""
        form = self.with_answers({key: answer})
        model, problems = self.command.model, list[Problem]()
        if not model:
            return None
        try:
            entry = form.entry({key: form.given[key]})
            node = Document("", "").with_entries([entry]).entries[0] if entry else None
        except Refused as refusal:
            return str(refusal)
        spoiled = validate(model, node, self.loaded.names, problems).spoiled & entry.keys() if node else set()
        return next((each.message for each in problems if each.field in spoiled), None)

    def plan(self) -> Plan:
        """Raises Refused, in which a problem that has a `field` is about that answer."""
        assert self.command.plan
        self.require_answers()
        try:
            plan = self.command.plan(self)
        except Refused as refusal:
            raise Refused(map(self._advised, refusal.problems)) from None
        # Planning comes first, so that `restates` sees only answers that are valid.
        return no_change(self.loaded) if not self.correcting and self.holds(self.command.restates) else plan

    def require_answers(self) -> None:
        self.require_mechanisms()
        if lacking := self.lacking():
            reasons = ((each.key, each.help if each.field.why else _ADVICE["missing"]) for each in lacking)
            raise Refused(Problem(NEW_ENTRY, reason, field=key, kind="missing") for key, reason in reasons)

    def require_mechanisms(self) -> None:
        if not self.has(self.command.mechanism):
            raise Refused.because(
                f"these rules have no `{self.command.name}`", in_terminal="`sumptide record` lists what they have"
            )

    def _advised(self, problem: Problem) -> Problem:
        own = problem.place == NEW_ENTRY and problem.kind in _ADVICE
        return problem._replace(message=self.worded(_ADVICE[problem.kind])) if own else problem


def names_in(value: Any) -> list[str]:
    return [each for each in as_list(value) if isinstance(each, str)]


def refusal_of(key: str, message: str) -> Refused:
    return Refused([Problem(NEW_ENTRY, message, field=key)])


def _answerable(question: Question) -> bool:
    if question.subjects == ():
        return False
    return bool(question.choices) or question.field.shape not in ("name", "counters")


def merged(old: Any, new: Any) -> Any:
    """Mappings merge at any depth. Any other value gives way."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return new
    return {**old, **{key: merged(old.get(key), value) for key, value in new.items()}}
