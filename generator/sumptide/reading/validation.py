"""Turning nodes into models, with pydantic's errors put in the user's terms."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from sumptide.model.base import Model, Scope
from sumptide.model.names import Directory, fold_key
from sumptide.model.nodes import Map, Node, place_of
from sumptide.model.problem import Invalid, Place, Problem

M = TypeVar("M", bound=Model)
Names = dict[str, Directory]


class Checked(NamedTuple, Generic[M]):
    value: M | None
    """The model without its wrong fields, or None if it needs them."""
    spoiled: frozenset[str] = frozenset()
    """The keys that were wrong. The key "" stands for the model as a whole."""

    @property
    def sound(self) -> M | None:
        return None if self.spoiled else self.value


def validate(
    model: type[M], node: Node, names: Names, problems: list[Problem], stand_ins: Mapping[str, Node] | None = None
) -> Checked[M]:
    """Make a model of a node. What is right in a wrong node is kept, so later checks do not repeat its mistake."""
    scope = Scope(names)
    try:
        value = model.model_validate(node, context=scope)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    else:
        problems += scope.problems
        return Checked(value, frozenset({""} if any(not problem.warning for problem in scope.problems) else ()))
    problems += scope.problems
    problems += (_explain(error, node.place) for error in errors if not _is_behind_an_unknown_key(error, scope))
    spoiled = frozenset(str(error["loc"][0]) if error["loc"] else "" for error in errors)
    if not isinstance(node, Map):
        return Checked(None, spoiled)
    rest = Map(((key, value) for key, value in node.items() if fold_key(key) not in spoiled), node.place)
    rest.update({key: value for key, value in (stand_ins or {}).items() if key in spoiled})
    retry = Scope(names)
    try:
        value = model.model_validate(rest, context=retry)
    except ValidationError:
        return Checked(None, spoiled)
    # Names that clash are still reported. Any other new problem comes only of the keys that were just taken out.
    problems += (problem for problem in retry.problems if problem.shared)
    return Checked(value, spoiled)


def _is_behind_an_unknown_key(error: ErrorDetails, scope: Scope) -> bool:
    return error["type"] == "missing" and place_of(error["input"]) in scope.unknown_keys_at


def _explain(error: ErrorDetails, otherwise: Place) -> Problem:
    place = place_of(error["input"], otherwise)
    field = str(error["loc"][0]) if error["loc"] else ""
    if error["type"] == "missing":
        key = error["loc"][-1]
        return Problem(place, f"`{key}` is missing or empty here; add `{key}: …`", field=field, kind="missing")
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Invalid):
        return Problem(cause.place or place, str(cause), shared=cause.shared, field=field)
    return Problem(place, error["msg"], field=field)
