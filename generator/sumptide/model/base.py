"""The base class of every model, and the types of the fields that hold lists, mappings and names.

People type these files by hand, so a model forgives what it safely can: a key in another letter case, or one value
where a list belongs. For the rest it reports a problem with the file and line.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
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
from sumptide.model.nodes import GangKey, Map, Node, Scalar, Seq, TerritoryKey, items_of, place_of
from sumptide.model.problem import NOWHERE, Invalid, Place, Problem
from sumptide.model.scalars import Name, parse_name, single

T = TypeVar("T")
NO_NAME = frozenset({DRAW, NOBODY, "tie", "none", "no one", "null", "yes", "no", "true", "false", "n/a", "tbd", "-"})
"""The words that people type where they have no name to give."""
# These fields are filled in by the reader, and never typed.
_UNTYPED = ("place", "former")
_KEYS: dict[str, type[Scalar]] = {"gang": GangKey, "territory": TerritoryKey}


@dataclass
class Scope:
    """The context of one validation: the names that exist, and the problems that it has found so far."""

    names: dict[str, Directory] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    unknown_keys_at: set[Place] = field(default_factory=set)
    """The places of mappings with an unknown key. A key that one of them lacks is probably that key, misspelt."""


class Ref:
    """Marks a field as the name of something that exists, such as a gang, or as one of the words in `also`.

    Any spelling of the name is accepted, and the field's value becomes that thing's key.
    """

    def __init__(self, kind: str, *also: str, otherwise: str = "", typos: dict[str, str] | None = None) -> None:
        self.kind = kind
        self._key = _KEYS.get(kind, Scalar)
        self.typos = typos or {}
        """What people type by mistake for the words in `also`."""
        self.also = also
        self.otherwise = otherwise or (f"type {offer(also)}" if also else "remove it")
        """The advice for somebody who has typed a word such as "none" in place of a name."""

    def _find(self, raw: object, info: ValidationInfo[Scope]) -> str:
        directory = info.context.names[self.kind]
        # A log names the same few things thousands of times, so each spelling is looked up only once.
        if type(raw) is Scalar and raw in directory.found:
            return self._key.at(directory.found[raw], raw.place)
        name = parse_name(single(raw))
        folded = fold(name)
        if folded in self.also:
            return Scalar.at(folded, name.place)
        if folded in NO_NAME and directory.complete and not directory.get(name):
            raise Invalid(f'no {self.kind} is called "{name}"; name one, or {self.otherwise}')
        if folded in self.typos and not directory.get(name):
            raise Invalid(f'no {self.kind} is called "{name}"; did you mean "{self.typos[folded]}"?')
        key = directory.find(name)
        if directory.complete:
            directory.found[name] = key
        return self._key.at(key, name.place)

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self._find)

    def __get_pydantic_json_schema__(self, schema: object, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"examples": list(self.also)} if self.also else {}


class Verbatim:
    """Marks a field that is kept as it is, with no validation."""

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.any_schema()


class Model(BaseModel):
    """A mapping from a YAML file, checked and frozen.

    Each field's docstring is shown to users, as help in the desk's forms and in their text editor.
    """

    # Most commands use few of the models, and building them all would slow a quick command down.
    model_config = ConfigDict(frozen=True, defer_build=True, protected_namespaces=())
    shorthand: ClassVar[str] = ""
    """The field that a bare value fills, as in `Name: some text`."""

    place: Annotated[Place, Verbatim()] = NOWHERE
    """The file and line at which it was typed."""
    former: Annotated[str, Verbatim()] = ""
    """The name that the pack gives it, if a house rule has renamed it."""

    @classmethod
    def known_keys(cls) -> tuple[str, ...]:
        """Return the keys that a user may type."""
        return tuple(spec.alias or name for name, spec in cls.model_fields.items() if name not in _UNTYPED)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, raw: object, info: ValidationInfo[Scope]) -> object:
        """Match the keys as typed to the model's fields, and report those that match none. Drop empty values."""
        if not isinstance(raw, Map):
            raise Invalid(f"this needs keys with values, like `{cls.known_keys()[0]}: …`; check its colons and indents")
        matched: Any = Map(place=raw.place)
        known, empty_above = cls.known_keys(), ""
        unknown: list[tuple[str, str]] = []
        for typed, value in raw.items():
            key = cls.shorthand if typed is _BARE else fold_key(typed)
            if key in known:
                empty_above = key if value == "" else ""
            elif not (key := cls._meant(typed, raw, info.context)):
                unknown.append((typed, empty_above))
            if key and value != "" and key not in matched:
                matched[key] = value
        if unknown:
            info.context.unknown_keys_at.add(raw.place)
            info.context.problems.append(cls._unknown(unknown, raw.place))
        matched["place"] = raw.place
        return matched

    @classmethod
    def _meant(cls, typed: str, raw: Map, scope: Scope) -> str:
        """Report a misspelt key, and read it as the key that it resembles, so that one typo makes one message."""
        if typed is _BARE:
            raise Invalid(f"this needs keys with values under it; the keys are {offer(cls.known_keys(), 20)}")
        for key in likely_words(fold_key(typed), cls.known_keys(), 0.7):
            if child(raw, key) is None:
                scope.problems.append(
                    problem_at(typed, f"`{typed}` is not a key here; did you mean `{key}`?", raw.place)
                )
                return key
        return ""

    @classmethod
    def _unknown(cls, unknown: list[tuple[str, str]], place: Place) -> Problem:
        """Report all of a mapping's unknown keys at once, since a wrong indent or a lost line makes several.

        Each key comes with the empty key above it, if there is one, under which it may belong.
        """
        (first, empty_above), *others = unknown
        if empty_above:
            return problem_at(first, f"this seems to belong under `{empty_above}`; indent it further than that", place)
        nor = "".join(f", nor is `{key}` (line {place_of(key, place).line})" for key, _ in others[:10])
        lost = ", or see whether the line that starts their entry is missing" if others else ""
        return problem_at(first, f"`{first}` is not a key here{nor}; type {offer(cls.known_keys(), 30)}{lost}", place)

    @model_validator(mode="after")
    def _note_problems(self, info: ValidationInfo[Scope]) -> Self:
        has_unknown = self.place in info.context.unknown_keys_at
        info.context.problems += (each for each in self.problems() if not (has_unknown and each.place == self.place))
        return self

    def problems(self) -> Iterator[Problem]:
        """Yield what is wrong between fields that are each valid by themselves."""
        return iter(())


def problem_at(
    culprit: object, message: str, otherwise: Place = NOWHERE, *, field: str = "", kind: str = ""
) -> Problem:
    """Make an error at the line where `culprit` was typed, or at `otherwise` if it has no line."""
    return Problem(place_of(culprit, otherwise), message, field=field, kind=kind)


def repeated(names: Iterable[str]) -> Iterator[Problem]:
    """Yield an error for each name that has come before, in any spelling."""
    seen = set()
    for name in names:
        if fold(name) in seen:
            yield problem_at(name, f'"{name}" is here twice; remove or rename one')
        seen.add(fold(name))


_BARE = Scalar.at("(bare value)")


def _or_listed(raw: object) -> object:
    """Read a list of names as a mapping of those names, with nothing under them."""
    if isinstance(raw, Seq | Scalar) and all(isinstance(each, Scalar) for each in items_of(raw)):
        return Map(((each, Scalar.at("")) for each in items_of(raw) if isinstance(each, Scalar)), raw.place)
    return raw


def _many(raw: object) -> object:
    return raw if isinstance(raw, list) else Seq([raw], place_of(raw))  # type: ignore[list-item]


def _mapping(raw: object) -> Map:
    if not isinstance(raw, Map):
        raise Invalid("this needs names with values; type each like `Name: …`, one to a line and with no dash in front")
    return raw


def _with_name(key: str, value: Node) -> Map:
    """Give a thing its key as its `name`, unless it has a name of its own."""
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
    """Refuse a key with no value, and two keys that are spellings of the same name."""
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
"""A list. A single value needs no brackets."""
Each = Annotated[dict[K, T], WrapValidator(_once_each)]
"""A mapping in which no two keys mean the same thing, such as an amount for each gang."""
Named = Annotated[dict[Name, T], WrapValidator(_named)]
"""Things by name. A thing's key is its name, unless it has a `name` of its own."""
Keyed = Annotated[dict[Name, T], BeforeValidator(_keyed)]
"""Things whose names may repeat, each under a key of its own."""
Listed = Annotated[Named[T], BeforeValidator(_or_listed)]
"""Things by name, or just their names."""
