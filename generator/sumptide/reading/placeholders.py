"""Filling in `$name` in a pack's texts. This is string.Template, not Jinja, so that a pack can run no code."""

from collections import ChainMap
from collections.abc import Mapping
from string import Template

from sumptide.model import limits
from sumptide.model.names import child, fold_key, near, offer
from sumptide.model.nodes import Map, Node, Scalar, Seq
from sumptide.model.problem import Problem


def fill(node: Node, known: Mapping[str, str], problems: list[Problem]) -> Node:
    """A text may cite the `values` and the short keys of its own entry and of those around it."""
    if isinstance(node, Scalar):
        return _substitute(node, known, problems) if "$" in node else node
    if isinstance(node, Seq):
        return Seq((fill(item, known, problems) for item in node), node.place)
    inner = ChainMap(_citable(node), known)  # type: ignore[arg-type]
    if isinstance(values := child(node, "values"), Map):
        filled = Map((key, fill(value, inner, [])) for key, value in values.items())
        inner = inner.new_child(_citable(filled))
    return Map(((key, fill(value, inner, problems)) for key, value in node.items()), node.place)


def _citable(node: Map) -> dict[str, str]:
    return {
        fold_key(key): value
        for key, value in node.items()
        if isinstance(value, Scalar) and "$" not in value and len(value) <= limits.VALUE_LENGTH
    }


def _substitute(text: Scalar, known: Mapping[str, str], problems: list[Problem]) -> Scalar:
    if len(text) > limits.TEXT_LENGTH:
        return text
    try:
        return Scalar.at(Template(text).substitute(known), text.place)
    except KeyError as error:
        name = error.args[0]
        likely = [f"${each}" for each in near(name, known)]
        hint = f"did you mean {offer(likely)}?" if likely else "add it under `values`, or type $$ for a plain $"
        place = text.place._replace(line=text.place.line + text[: max(0, text.find(name))].count("\n"))
        problems.append(Problem(place, f"nothing here is called ${name}; {hint}", shared=True))
    except ValueError:
        problems.append(Problem(text.place, "a $ starts the name of a value; type $$ for a plain $"))
    # Any number will do from here on: the slip is reported, and must not be reported again as a bad value.
    return Scalar.at("1", text.place)
