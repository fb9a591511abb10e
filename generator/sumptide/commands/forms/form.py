"""A command, its fields, and the answers to it so far.

A field is described once. Its option, its prompt, its control at the desk and its row in the manual all come from that.
"""

import dataclasses
import random
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import Template
from typing import Any, NamedTuple

from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.shape import FieldShape
from sumptide.commands.forms.topics import Topic
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Plan, no_change
from sumptide.editing.document import Document, Fields, as_list
from sumptide.editing.draft import NEW_ENTRY
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.base import Model
from sumptide.model.names import fold
from sumptide.model.problem import Problem, Refused
from sumptide.model.words import Words
from sumptide.reading.validation import validate

Test = Callable[["Form"], object]


@dataclass(frozen=True)
class Field(FieldShape):
    """One thing that a command asks, with the rules for when to ask it and what to offer."""

    required: bool | Test = False
    insisted: bool | Test = False
    """Whether a user who is asked must answer, although an entry is valid without it."""
    matters: bool | Test = True
    """Whether the field is worth asking, given the cycle and the other answers."""
    rare: bool = False
    """Whether few users need the field, so that it is kept out of the way."""
    rank: int = 0
    """The place in the order of asking, lowest first. A field below 0 says which entry the form is about."""
    choices: Callable[["Form"], Iterable[str | Choice]] | None = None
    """The choices that are legal now, in place of all that it `names`. For a `line`, they are only suggestions."""
    subjects: Callable[["Form"], Iterable[str]] | None = None
    """The things that a `per` field is asked of, in place of all of that kind."""
    count: Callable[["Form"], tuple[int, int | None]] | None = None
    """The least and the most items that a list may have."""
    repeats: bool | Test = False
    """Whether a list may name one choice more than once."""
    roll: Callable[["Form", Roller], Any] | None = None
    """A function that returns the value with its missing dice rolled, or None if there is nothing to roll."""
    by_dice: bool | Test = True
    """Whether `roll` applies to what has been answered so far."""
    tidied: Callable[["Form", Fields], Any] | None = None
    """A function that spells the answer as it will be written, where that depends on the other values."""
    named: Callable[["Form"], str] | None = None
    """The label, where the pack has a name of its own for the thing."""
    why: Callable[["Form"], str] | None = None
    """The reason why an answer is required, where that is not obvious."""
    correctable: bool = True
    """Whether a correction has this field. Some fields mean something only while an entry is being recorded."""
    replaces: tuple[str, ...] = ()
    """The keys that a correction drops when this field is answered."""
    written: Callable[["Form", Fields], Fields] | None = None
    """A function that returns the keys which this field adds to the entry, if it is not a key of the entry itself."""
    mechanism: str = ""
    """The mechanism that a pack must have for this field to be asked."""

    def refined(self, by: "Field") -> "Field":
        """Return this field with every attribute that `by` sets."""
        said = (each for each in dataclasses.fields(by) if getattr(by, each.name) != each.default)
        field = dataclasses.replace(self, **{each.name: getattr(by, each.name) for each in said})
        described = {column.key: column for column in by.columns}
        columns = (column.refined(described.get(column.key, column)) for column in self.columns)
        return dataclasses.replace(field, columns=tuple(columns) or by.columns)


class Question(NamedTuple):
    """A field as it stands at one moment, in the pack's words, with all that is needed to ask it."""

    field: Field
    label: str
    help: str
    value: Any
    """The answer so far, or None."""
    required: bool
    choices: tuple[Choice, ...]
    subjects: tuple[str, ...] | None
    """The things that a `per` field is asked of, or None where the user types the keys."""
    least: int
    most: int | None
    die: str
    """The die of the table whose rows are the choices, if any. A roll then counts as an answer, and may be repeated."""
    repeats: bool
    rollable: bool
    columns: tuple["Question", ...]

    @property
    def key(self) -> str:
        return self.field.key

    def about(self, subject: str) -> "Question":
        """Return the question with only the choices that one of its subjects has."""
        return self._replace(choices=tuple(each for each in self.choices if each.subject in ("", subject)))

    def label_of(self, subject: str) -> str:
        return self.label.replace("$subject", subject) if "$subject" in self.label else f"{self.label} of {subject}"


_SEEDS = 10_000
# The reader's own messages for these problems say what to type in a file, which is no help in a form.
_ADVICE = {
    "missing": "this needs an answer",
    "no_result": "a $battle needs a result; give who won, or draw as the winner",
    "two_results": "a $battle cannot have both a winner and $gangs that tied; give one or the other",
    "lone_draw": "a draw needs two or more; name all who tied or, if all did, give draw as the winner",
    "needs_at": "this needs to know where it happened; give the $territory at stake too, or leave this out",
    "too_few": "this needs two or more $gangs; name another",
}


@dataclass(frozen=True)
class Command:
    """Something that a user can ask for: its fields, and how to turn their answers into a plan."""

    name: str
    summary: str = ""
    """A sentence that says what it does, and perhaps a paragraph more. It may cite the pack's words."""
    fields: tuple[Field, ...] = ()
    examples: tuple[str, ...] = ()
    """Examples of its arguments in a terminal. The names in them are made up."""
    plan: Callable[["Form"], Plan] | None = None
    """The function that plans the change. Without one, the catalogue has the answers added to the log as an entry."""
    model: type[Model] | None = None
    """The entry's model. Each of its keys becomes a field, and `fields` adds to their descriptions."""
    arguments: tuple[str, ...] = ()
    """The fields that are typed without an option."""
    defaults: Callable[["Form"], Fields] | None = None
    """A function that returns what the rules or an open challenge already say. It reads `given`, and overrides it."""
    offered: bool | Test = True
    """Whether a menu should have it now."""
    restates: bool | Test = False
    """Whether the answers say only what is so already, in which case no entry is written."""
    mechanism: str = ""
    title: str = ""
    """What the desk calls it, in the Arbitrator's words. Without one, it goes by its name."""
    topic: Topic = Topic.OTHER

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)


@dataclass(frozen=True, eq=False)
class Form:
    """A command, with the answers that have been given so far.

    Answers are text, or lists and mappings of text, as in the files. None is a question that was passed over.
    The same form always rolls the same dice, so a plan can be shown now and saved later by keeping the `seed`.
    """

    command: Command
    loaded: Loaded
    answers: Fields = dataclasses.field(default_factory=dict)
    cycle: int | None = None
    """The cycle of a late entry. An entry counts as late whenever this is given, even for the present cycle."""
    rolling: bool | Collection[str] = False
    """True to roll all the dice that are missing, or the keys of the fields to roll."""
    seed: int = dataclasses.field(default_factory=lambda: random.randrange(_SEEDS))
    correcting: Listed | None = None
    """The entry, gang or territory that this form changes, if it is a correction."""
    shown: Collection[str] = ()
    """The keys of the answers that the user has on screen. No default fills in or replaces one of these."""

    def with_answers(self, answers: Fields) -> "Form":
        return dataclasses.replace(self, answers={**self.answers, **answers})

    def with_roll(self, key: str) -> "Form":
        keys = () if isinstance(self.rolling, bool) else self.rolling
        return dataclasses.replace(self, rolling=self.rolling is True or {*keys, key})

    def on(self, loaded: Loaded) -> "Form":
        return dataclasses.replace(self, loaded=loaded)

    @property
    def then(self) -> Loaded:
        """The campaign as it stood in the form's cycle."""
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
            # The reader checks the entry's own keys, so only the other fields are checked here.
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
        """The answers and the defaults together, before any dice are rolled."""
        defaults = self.command.defaults(self) if self.command.defaults and not self.correcting else {}
        taken = {
            key: default
            for key, default in defaults.items()
            if key not in self.shown or _only_tidies(default, self.given.get(key))
        }
        values = {key: value for key, value in (self.given | taken).items() if value is not None}
        answered = (field for field in self.command.fields if field.key in values)
        tidied = {field.key: field.tidied(self, values) for field in answered if field.tidied}
        return {key: value for key, value in (values | tidied).items() if value is not None}

    def __getitem__(self, key: str) -> Any:
        return self.values.get(key)

    def named(self, key: str) -> list[str]:
        """Return the names in an answer."""
        return names_in(self[key])

    def holds(self, test: bool | Test) -> bool:
        return bool(test(self) if callable(test) else test)

    def rolls(self, field: Field) -> bool:
        wanted = self.rolling if isinstance(self.rolling, bool) else field.key in self.rolling
        return wanted and self._rollable(field)

    def _rollable(self, field: Field) -> bool:
        return bool(field.roll) and self.has(field.mechanism) and self.holds(field.by_dice)

    def rolled(self) -> tuple[dict[str, Any], Roller]:
        """Return the values with their dice rolled, and the roller, which knows what fell."""
        roller, values = Roller(self.seed), dict(self.values)
        for field in self.command.fields:
            if field.roll and self.rolls(field) and (value := field.roll(self, roller)) is not None:
                values[field.key] = value
        return values, roller

    def entry(self, values: Fields) -> dict[str, Any]:
        """Turn values into the keys of an entry, in the order in which they are written."""
        model, fields = self.command.model, {field.key: field for field in self.command.fields}
        own = model.known_keys() if model else ()
        entry = {key: value for key, value in values.items() if key in own or key not in fields}
        for field in self.command.fields:
            if field.written and field.key in values:
                entry |= field.written(self, entry)
        for key, value in entry.items():
            if key in fields and fields[key].bare:
                entry[key] = _bare(value)
        order = dict.fromkeys((*self.command.arguments, "at", *fields, *entry))
        return {key: entry[key] for key in order if entry.get(key) is not None}

    def questions(self) -> list[Question]:
        """Return the questions that matter now, in order. An answer may change the questions after it."""
        asked = (self.question(field) for field in self.command.fields if self._matters(field))
        return [each for each in asked if each.required or each.value is not None or _answerable(each)]

    def lacking(self) -> list[Question]:
        """Return the required questions that have no answer yet."""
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
            said = names_in(field.in_full(self.correcting.answers.get(field.key), names))
            offered += [each for each in said if each not in offered]
            offered.sort(key=lambda each: each == field.alone)
        choices = (each if isinstance(each, Choice) else Choice(each, each) for each in offered)
        least, most = field.count(self) if field.count else (1, None)
        value = self[field.key]
        if field.or_counters and (offered or any(isinstance(each, Mapping) for each in _by_subject(value).values())):
            money = self.state.rules.money
            field = dataclasses.replace(field, shape="counters")
            value = value and {
                key: n if isinstance(n, Mapping) else {money: n} for key, n in _by_subject(value).items()
            }
        return Question(
            field=field,
            label=field.named(self) if field.named else self.worded(field.label),
            help=field.why(self) if field.why and required else self.worded(field.help),
            value=value,
            required=required,
            choices=tuple({(each.value, each.subject): each for each in reversed(list(choices))}.values())[::-1],
            subjects=tuple(field.subjects(self) if field.subjects else self.all_of(field.per))
            if field.per in names or field.subjects
            else None,
            least=least if required else 0,
            most=most,
            die=directory.die if directory else "",
            repeats=self.holds(field.repeats),
            rollable=self._rollable(field),
            columns=tuple(self.question(column)._replace(value=None) for column in field.columns),
        )

    def all_of(self, kind: str) -> list[str]:
        """Return the keys of all things of a kind. Gangs that are not in the campaign in this cycle are left out."""
        if kind == "gang":
            return self.state.active
        return list(self.loaded.names[kind].keys) if kind in self.loaded.names else []

    def error_in(self, key: str, answer: Any) -> str | None:
        """Say what is wrong with one answer by itself, or return None if nothing is."""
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
        """Work out what saving the form would do, or raise Refused. A problem's `field` says which answer it is in."""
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
        field = self.command.field(problem.field)
        if problem.kind == "missing" and field and (column := _left_empty(field, self[field.key])):
            advice = f'a row has nothing for "{column.label}"; fill that in, or take out all of that row'
            return problem._replace(message=self.worded(advice))
        own = problem.place == NEW_ENTRY and problem.kind in _ADVICE
        return problem._replace(message=self.worded(_ADVICE[problem.kind])) if own else problem


def _bare(value: Any) -> Any:
    """Take the brackets off a list of one, or off each such list in a mapping."""
    if isinstance(value, Mapping):
        return {key: _bare(each) for key, each in value.items()}
    return value[0] if len(value or ()) == 1 else value


def _left_empty(field: Field, value: Any) -> Field | None:
    """Find a required column that one of an answer's rows lacks."""
    rows = [row for row in as_list(value) if isinstance(row, Mapping) and not field.per]
    required = (column for column in field.columns if column.required is True)
    return next((column for column in required if not all(row.get(column.key) for row in rows)), None)


def _only_tidies(default: Any, answer: Any) -> bool:
    """Say whether a default only drops an answer that another makes needless, or puts its spelling right."""
    return default is None or (isinstance(default, str) and isinstance(answer, str) and fold(default) == fold(answer))


def names_in(value: Any) -> list[str]:
    return [each for each in as_list(value) if isinstance(each, str)]


def _by_subject(value: Any) -> Fields:
    return value if isinstance(value, Mapping) else {}


def refusal_of(key: str, message: str) -> Refused:
    return Refused([Problem(NEW_ENTRY, message, field=key)])


def _answerable(question: Question) -> bool:
    if question.subjects == ():
        return False
    return bool(question.choices) or question.field.shape not in ("name", "counters")


def merged(old: Any, new: Any) -> Any:
    """Merge two mappings at any depth. Any other new value replaces the old one."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return new
    return {**old, **{key: merged(old.get(key), value) for key, value in new.items()}}
