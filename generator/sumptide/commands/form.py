"""A command, and the answers to it so far."""

import dataclasses
import random
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import Template
from typing import TYPE_CHECKING, Any

from sumptide.commands.dice import Roller
from sumptide.commands.fields import Choice, Field, Question, Test
from sumptide.commands.plan import Plan
from sumptide.editing.document import Document, Fields, as_list
from sumptide.editing.draft import NEW_ENTRY
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.base import Model
from sumptide.model.problem import Problem, Refused
from sumptide.model.words import Words
from sumptide.reading.validation import validate

if TYPE_CHECKING:
    from sumptide.commands.logbook import Listed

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
    """Without one, the answers are an entry for the log."""
    model: type[Model] | None = None
    """That of the entry, which the fields refine."""
    arguments: tuple[str, ...] = ()
    """The fields that are typed without an option."""
    defaults: Callable[["Form"], Fields] | None = None
    """What the rules or an open challenge already say. It sees only `given`, and what it returns goes over that."""
    offered: bool | Test = True
    """Whether a menu should have it now."""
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
    correcting: "Listed | None" = None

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
        from sumptide.commands.recording import record

        self.require_answers()
        try:
            return self.command.plan(self) if self.command.plan else record([self])
        except Refused as refusal:
            raise Refused(map(self._advised, refusal.problems)) from None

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
