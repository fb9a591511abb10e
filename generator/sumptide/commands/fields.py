"""The one description of a field, which gives its option, its prompt, its place in a form and its row in the manual.

A model's keys describe themselves: their shape, what they name, and whether they are required. A command adds what a
model cannot know, such as a label and the choices that are legal at the moment.
"""

import dataclasses
import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from sumptide.commands.naming import completed, several
from sumptide.editing.document import Fields, as_list
from sumptide.model.base import Model, Ref, Verbatim
from sumptide.model.dates import parse_date
from sumptide.model.names import fold
from sumptide.model.problem import Fault
from sumptide.model.scalars import Parsed, parse_text
from sumptide.reading.schemas import description
from sumptide.reading.validation import Names

if TYPE_CHECKING:
    from sumptide.commands.dice import Roller
    from sumptide.commands.form import Form

Shape = Literal["line", "text", "number", "date", "flag", "name", "counters", "row", "yaml", "file"]
"""Of one value. A `name` is one of the choices, `counters` is a number for any of them, and a `row` has columns."""
Test = Callable[["Form"], object]
NONE = "none"


class Choice(NamedTuple):
    value: str
    label: str


class Upload(NamedTuple):
    name: str
    data: bytes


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
    roll: Callable[["Form", "Roller"], Any] | None = None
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
            with suppress(Fault):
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


def fields_of(model: type[Model], described: Iterable[Field] = (), hidden: Sequence[str] = ()) -> tuple[Field, ...]:
    """In the order of asking: by rank, then as described, then as the model has them."""
    own = {}
    for name, spec in model.model_fields.items():
        if (key := spec.alias or name) in model.known_keys() and key not in hidden:
            field = Field(key, key.replace("_", " ").capitalize(), required=spec.is_required())
            own[key] = _shaped(field, spec.annotation, spec.metadata)
    fields: dict[str, Field] = {}
    for each in described:
        base = fields.get(each.key) or own.get(each.key)
        fields[each.key] = base.refined(each) if base else each
    rest = (dataclasses.replace(field, help=description(model, key)) for key, field in own.items() if key not in fields)
    return tuple(sorted((*fields.values(), *rest), key=lambda field: field.rank))


def _shaped(field: Field, annotation: Any, marks: Sequence[object]) -> Field:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shaped(field, inner[0], inner[1:])
    if any(isinstance(mark, Verbatim) for mark in marks):
        return dataclasses.replace(field, shape="yaml")
    if origin in (Union, UnionType) and NoneType in inner and not marks:
        return _shaped(field, inner[0], ())
    if origin is tuple:
        return _shaped(dataclasses.replace(field, many=True), inner[0], ())
    if origin is dict:
        keys = _shaped(Field(""), inner[0], ()).names
        if keys and keys.kind == "counter":
            return dataclasses.replace(field, shape="counters", names=keys)
        return _shaped(dataclasses.replace(field, per=keys.kind if keys else "name"), inner[1], ())
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return dataclasses.replace(field, shape="row", columns=fields_of(annotation))
    if ref := next((mark for mark in marks if isinstance(mark, Ref)), None):
        return dataclasses.replace(field, shape="name", names=ref)
    if annotation is str and (choices := next((mark.examples for mark in marks if isinstance(mark, Parsed)), ())):
        return dataclasses.replace(field, shape="name", choices=lambda _: choices, metavar=field.key.upper())
    prose = any(isinstance(mark, Parsed) and mark.parse is parse_text for mark in marks)
    shapes: dict[object, Shape] = {bool: "flag", int: "number", datetime.date: "date"}
    return dataclasses.replace(field, shape=shapes.get(annotation, "text" if prose else "line"))
