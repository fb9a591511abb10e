"""JSON Schemas, which give an editor its completions and tooltips.

An editor must never flag what we accept, so a schema objects only to an unknown key, and to a list or mapping in place
of one value. The rest is left to `check`. Mappings get no `type`, since a blank, a shorthand or `remove` may stand
for one.
"""

import ast
import inspect
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePosixPath
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

from sumptide.installed import MECHANISMS
from sumptide.model.base import Model, Ref, Verbatim
from sumptide.model.campaign import Gang, Settings, Territory
from sumptide.model.scalars import Parsed
from sumptide.model.scenario import Scenario
from sumptide.model.words import Word
from sumptide.reading.log import KINDS
from sumptide.reading.pack import built_in_packs

FOLDER = ".schemas"
Schema = dict[str, Any]

_BY_FOLDER = {"cycles": "cycle", "scenarios": "scenario"}
# With "string" in front, editors type the colon after a key, and say plainly what they expected.
_ONE_VALUE: Schema = {"anyOf": [{"type": "string"}, {"not": {"type": ["array", "object"]}}]}
# Editors would offer the choices of a plain `enum` as values.
_BLANK: Schema = {"if": {"enum": [None, ""]}, "else": {"type": "null", "errorMessage": "This value's key is unknown."}}


def schema_name(file: str) -> str:
    """Return the path of the schema for one of a campaign's YAML files."""
    path = PurePosixPath(file)
    return f"{FOLDER}/{_BY_FOLDER.get(path.parent.name, path.stem)}.json"


def schema_line(file: str) -> str:
    return f"# yaml-language-server: $schema={'../' * file.count('/')}{schema_name(file)}\n"


def header(root: Path, file: str) -> str:
    """Return the first line for a new YAML file, which points at its schema. It is empty if there is no schema."""
    return schema_line(file) if (root / schema_name(file)).is_file() else ""


def schema_files() -> dict[str, str]:
    return {f"{FOLDER}/{kind}.json": json.dumps(schema) + "\n" for kind, schema in schemas().items()}


def schemas() -> dict[str, Schema]:
    makers: dict[str, Callable[[_Document], Schema]] = {
        "campaign": _Document.settings,
        "gangs": lambda document: {"items": document.model(Gang)},
        "territories": lambda document: {"items": document.model(Territory)},
        "cycle": lambda document: {"items": document.event()},
        "rules": lambda document: document.rules(overlay=True),
        "pack": lambda document: document.rules(overlay=False),
        "scenario": lambda document: document.model(Scenario),
    }
    made = {}
    for kind, make in makers.items():
        document = _Document()
        made[kind] = {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": f"Sumptide {kind}",
            **make(document),
            "definitions": document.definitions,
        }
    return made


class _Document:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def settings(self) -> Schema:
        schema = self.model(Settings)
        schema["properties"]["rules"]["examples"] = built_in_packs()
        return schema

    def event(self) -> Schema:
        """Describe an entry of the log. An editor offers the kinds until one is typed, and then that kind's keys."""
        kinds = {kind: self.model(model) for kind, model in KINDS.items()}
        first_keys = {
            kind: own["properties"][kind] | {"description": inspect.getdoc(KINDS[kind])} for kind, own in kinds.items()
        }
        schema = _mapping(first_keys, dict.fromkeys(key for own in kinds.values() for key in own["properties"]))
        for kind, own in kinds.items():
            schema = {"if": {"type": "object", "required": [kind]}, "then": own, "else": schema}
        return schema

    def rules(self, *, overlay: bool) -> Schema:
        """Describe a pack or house rules with the keys of every mechanism, as an editor cannot tell which run."""
        keys = {key: each for one in MECHANISMS for key, each in self._properties(one.section, overlay)}
        return _mapping(keys, keys, overlay)

    def model(self, model: type[Model], overlay: bool = False) -> Schema:
        return _mapping(dict(self._properties(model, overlay)), model.known_keys(), overlay)

    def _properties(self, model: type[Model], overlay: bool) -> Iterator[tuple[str, Schema]]:
        for name, field in model.model_fields.items():
            if (key := field.alias or name) in model.known_keys():
                schema = self._value(field.annotation, field.metadata, overlay)
                text = description(model, name)
                yield key, schema | ({"description": text} if text else {})

    def _value(self, annotation: Any, marks: Iterable[object], overlay: bool) -> Schema:
        for mark in marks:
            if isinstance(mark, Parsed | Ref):
                return _ONE_VALUE | mark.__get_pydantic_json_schema__(None, None)  # type: ignore[arg-type]
            if isinstance(mark, Verbatim):
                return self.rules(overlay=True)
        origin, inner = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._value(inner[0], inner[1:], overlay)
        if NoneType in inner:
            return self._value(inner[0], (), overlay)
        if origin is dict:
            return {"properties": {}, "additionalProperties": self._value(inner[1], (), overlay)}
        if origin is tuple or annotation is Word:
            item = self._value(inner[0], (), overlay) if inner else _ONE_VALUE
            return {"anyOf": [item, {"type": "array", "items": item}]}
        name = f"{annotation.__module__.rpartition('.')[2]}.{annotation.__name__}"
        if name not in self.definitions:
            self.definitions[name] = self.model(annotation, overlay)
        return {"$ref": f"#/definitions/{name}"}


def _mapping(offered: dict[str, Schema], allowed: Iterable[str], overlay: bool = False) -> Schema:
    """Describe a mapping whose keys match as `fold_key` does. Keys outside ASCII all pass, as many fold into it."""
    letters = {"_": r"(\s+|[_-])"}
    spellings = ("".join(letters.get(char, f"[{char}{char.upper()}]") for char in key) for key in allowed)
    return {
        "properties": offered,
        "patternProperties": {rf"^\s*([tT][hH][eE]\s+)?({'|'.join(spellings)}|<<)\s*$|[^ -~]": {}},
        # House rules pass over a key that has no value, whatever it is.
        "additionalProperties": _BLANK if overlay else False,
    }


def description(model: type[Model], field: str) -> str:
    owners = (owner for owner in model.__mro__ if issubclass(owner, Model))
    return next(filter(None, (_docstrings(owner.__module__).get((owner.__name__, field)) for owner in owners)), "")


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """Read the docstrings of a module's fields. pydantic can do so too, but would slow the start of every command."""
    found = {}
    for owner in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(owner, ast.ClassDef):
            for pair in pairwise(owner.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(value=ast.Constant(value=str(text))):
                        found[owner.name, field] = inspect.cleandoc(text)
    return found
