"""Describing the keys of a model as fields, so that a new kind of entry gets a form with no more code."""

import dataclasses
import datetime
from collections.abc import Iterable, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from sumptide.commands.forms.answers import Shape
from sumptide.commands.forms.form import Field
from sumptide.model.base import Model, Ref, Verbatim
from sumptide.model.scalars import Parsed, parse_text
from sumptide.reading.schemas import description


def fields_of(model: type[Model], described: Iterable[Field] = (), hidden: Sequence[str] = ()) -> tuple[Field, ...]:
    """Return a model's fields in the order of asking: by rank, then as `described`, then as the model has them."""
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
