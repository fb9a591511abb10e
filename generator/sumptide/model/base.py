"""What every model shares: forgiving keys, lists of one, mappings of named things, and names that must exist."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
    WrapValidator,
    model_validator,
)
from pydantic_core import core_schema

from sumptide.model.names import DRAW, NOBODY, Directory, child, fold, fold_key, likely_words, offer
from sumptide.model.nodes import Map, Node, Scalar, Seq, entries, place_of
from sumptide.model.problem import NOWHERE, Invalid, Place, Problem
from sumptide.model.scalars import Name, parse_name, single

T = TypeVar("T")
# What people type where they have no name to give.
NO_NAME = frozenset({DRAW, NOBODY, "tie", "none", "no one", "null", "yes", "no", "true", "false", "n/a", "tbd", "-"})
# Fields that the reader fills in.
_UNTYPED = ("place", "former")


@dataclass
class Scope:
    """The context of a validation: the names that exist, and where slips that need not stop it are noted."""

    names: dict[str, Directory] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    muddled: set[Place] = field(default_factory=set)
    """Entries with a key that nobody could guess. What they lack is probably behind that key."""


class Ref:
    """Marks a field as the name of something that exists, or one of the words in `also`. It becomes the key."""

    def __init__(self, kind: str, *also: str, otherwise: str = "", slips: dict[str, str] | None = None) -> None:
        self.kind = kind
        self.slips = slips or {}
        """What people type for the words in `also`."""
        self.also = also
        self.otherwise = otherwise or (f"type {offer(also)}" if also else "remove it")

    def _find(self, raw: object, info: ValidationInfo[Scope]) -> str:
        directory = info.context.names[self.kind]
        # A log names the same few things thousands of times.
        if type(raw) is Scalar and raw in directory.found:
            return Scalar.at(directory.found[raw], raw.place)
        name = parse_name(single(raw))
        folded = fold(name)
        if folded in self.also:
            return Scalar.at(folded, name.place)
        if folded in NO_NAME and directory.complete and not directory.get(name):
            raise Invalid(f'no {self.kind} is called "{name}"; name one, or {self.otherwise}')
        if folded in self.slips and not directory.get(name):
            raise Invalid(f'no {self.kind} is called "{name}"; did you mean "{self.slips[folded]}"?')
        key = directory.find(name)
        if directory.complete:
            directory.found[name] = key
        return Scalar.at(key, name.place)

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self._find)

    def __get_pydantic_json_schema__(self, schema: object, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"examples": list(self.also)} if self.also else {}


class Verbatim:
    """Marks a field that is taken as it is."""

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.any_schema()


class Model(BaseModel):
    # Most commands use few of the models, and building them all is a visible part of a quick command.
    model_config = ConfigDict(frozen=True, defer_build=True)
    shorthand: ClassVar[str] = ""
    """The field that a bare value stands for, as in `Name: text`."""

    place: Annotated[Place, Verbatim()] = NOWHERE
    former: Annotated[str, Verbatim()] = ""
    """The name that it stands under, where a house rule has given it another."""

    @classmethod
    @cache
    def known_keys(cls) -> tuple[str, ...]:
        return tuple(spec.alias or name for name, spec in cls.model_fields.items() if name not in _UNTYPED)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, raw: object, info: ValidationInfo[Scope]) -> object:
        if not isinstance(raw, Map):
            raise Invalid(f"this needs keys with values, like `{cls.known_keys()[0]}: …`; check its colons and indents")
        matched: Any = Map(place=raw.place)
        known, empty_above = cls.known_keys(), ""
        strangers: list[tuple[str, str]] = []
        for typed, value in raw.items():
            key = cls.shorthand if typed is _BARE else fold_key(typed)
            if key in known:
                empty_above = key if value == "" else ""
            elif not (key := cls._meant(typed, raw, info.context)):
                strangers.append((typed, empty_above))
            if key and value != "" and key not in matched:
                matched[key] = value
        if strangers:
            info.context.muddled.add(raw.place)
            info.context.problems.append(cls._unknown(strangers, raw.place))
        matched["place"] = raw.place
        return matched

    @classmethod
    def _meant(cls, typed: str, raw: Map, scope: Scope) -> str:
        """Reports a misspelt key, and reads it as the one it resembles, so that the slip makes one message."""
        if typed is _BARE:
            raise Invalid(f"this needs keys with values under it; the keys are {offer(cls.known_keys(), 20)}")
        for key in likely_words(fold_key(typed), cls.known_keys(), 0.7):
            if child(raw, key) is None:
                scope.problems.append(fault(typed, f"`{typed}` is not a key here; did you mean `{key}`?", raw.place))
                return key
        return ""

    @classmethod
    def _unknown(cls, strangers: list[tuple[str, str]], place: Place) -> Problem:
        """Several at once come of one slip: a wrong indent, or a lost line. Each is paired with any empty key above."""
        (first, empty_above), *others = strangers
        if empty_above:
            return fault(first, f"this seems to belong under `{empty_above}`; indent it further than that", place)
        nor = "".join(f", nor is `{key}` (line {place_of(key, place).line})" for key, _ in others[:10])
        lost = ", or see whether the line that starts their entry is missing" if others else ""
        return fault(first, f"`{first}` is not a key here{nor}; type {offer(cls.known_keys(), 30)}{lost}", place)

    @model_validator(mode="after")
    def _note_faults(self, info: ValidationInfo[Scope]) -> Self:
        muddled = self.place in info.context.muddled
        info.context.problems += (each for each in self.faults() if not (muddled and each.place == self.place))
        return self

    def faults(self) -> Iterator[Problem]:
        """What is wrong between fields that are each right."""
        return iter(())


def fault(culprit: object, message: str, otherwise: Place = NOWHERE, *, field: str = "", kind: str = "") -> Problem:
    return Problem(place_of(culprit, otherwise), message, field=field, kind=kind)


def repeated(names: Iterable[str]) -> Iterator[Problem]:
    seen = set()
    for name in names:
        if fold(name) in seen:
            yield fault(name, f'"{name}" is here twice; remove or rename one')
        seen.add(fold(name))


_BARE = Scalar.at("(bare value)")


def _or_listed(raw: object) -> object:
    """A list of names is short for entries that have nothing else."""
    if isinstance(raw, Seq | Scalar) and all(isinstance(each, Scalar) for each in entries(raw)):
        return Map(((each, Scalar.at("")) for each in entries(raw) if isinstance(each, Scalar)), raw.place)
    return raw


def _many(raw: object) -> object:
    return raw if isinstance(raw, list) else Seq([raw], place_of(raw))  # type: ignore[list-item]


def _mapping(raw: object) -> Map:
    if not isinstance(raw, Map):
        raise Invalid(
            "this needs names with values; type the like of `Name: …`, one to a line and with no dash in front"
        )
    return raw


def _with_name(key: str, value: Node) -> Map:
    entry = Map(value.items() if isinstance(value, Map) else [(_BARE, value)] if value else [], place_of(key))
    if not child(entry, "name"):
        entry["name"] = Scalar.at(key, place_of(key))
    return entry


def _keyed(raw: object) -> Map:
    for key in _mapping(raw):
        if key in ("name", "text", "roll"):
            raise Invalid(f"`{key}` is read as a name here; indent it under the name that it belongs to", place_of(key))
    return Map(((key, _with_name(key, value)) for key, value in _mapping(raw).items()), place_of(raw))


def _named(raw: object, validate: Callable[[object], dict[str, Any]]) -> dict[str, Any]:
    things = [
        thing if thing.name == key else thing.model_copy(update={"former": key})
        for key, thing in validate(_keyed(raw)).items()
    ]
    for problem in repeated(thing.name for thing in things):
        raise Invalid(problem.message, problem.place)
    return {thing.name: thing for thing in things}


def _once_each(raw: object, validate: Callable[[object], dict[str, Any]]) -> dict[str, Any]:
    typed = _mapping(raw)
    for key, value in typed.items():
        if value == "":
            raise Invalid(f"`{key}` has nothing after it; type its value, or indent what belongs to it", place_of(key))
    resolved = validate(typed)
    if len(resolved) < len(typed):
        raise Invalid("two of the names here mean the same thing; keep one of them")
    return resolved


K = TypeVar("K")
Many = Annotated[tuple[T, ...], BeforeValidator(_many)]
Each = Annotated[dict[K, T], WrapValidator(_once_each)]
Named = Annotated[dict[Name, T], WrapValidator(_named)]
"""Things by name. An entry's key is its name, unless a house rule gives it another."""
Keyed = Annotated[dict[Name, T], BeforeValidator(_keyed)]
"""Things whose names may repeat, each under a key of its own."""
Listed = Annotated[Named[T], BeforeValidator(_or_listed)]
"""Things by name, or just their names."""
