"""Filling in `$name` in a pack's texts. This is string.Template, not Jinja, so that a pack can run no code."""

from collections import ChainMap
from collections.abc import Mapping
from string import Template

from sumptide.model import limits
from sumptide.model.comments import uncommented_name
from sumptide.model.names import child, fold_key, near, offer
from sumptide.model.nodes import Map, Node, Scalar, Seq, place_of
from sumptide.model.problem import Problem, Refused

# These keys would hide the pack's words of the same name, and nobody means to cite them.
_NOT_CITED = frozenset({"camps", "downtime", "nest"})
_HINTS = 50


def fill(node: Node, known: Mapping[str, str], problems: list[Problem]) -> Node:
    """Fill in every `$name`. A text may cite the `values` and short keys of its own rule, and of those around it."""
    return _Filler(problems).fill(node, ChainMap(dict(known)))


class _Filler:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.growth = 0

    def fill(self, node: Node, known: ChainMap[str, str], name: str = "") -> Node:
        if isinstance(node, Scalar):
            return self._substitute(node, known) if "$" in node else node
        if isinstance(node, Seq):
            return Seq((self.fill(item, known) for item in node), node.place)
        inner = self._scope(node, known, name)
        named = ((_uncommented(key), value) for key, value in node.items())
        return Map(((key, self.fill(value, inner, key)) for key, value in named), node.place)

    def _scope(self, node: Map, known: ChainMap[str, str], name: str) -> ChainMap[str, str]:
        short = {fold_key(key): value for key, value in node.items() if fold_key(key) not in _NOT_CITED}
        if isinstance(values := child(node, "values"), Map):
            cited = {fold_key(key): value for key, value in values.items()}
            short = cited | {key: value for key, value in short.items() if key not in cited}
        texts = {key: text for key, text in short.items() if isinstance(text, Scalar) and _citable(text)}
        own: dict[str, str] = {"name": name} if name and short.keys() & {"text", "brief"} else {}
        own |= {key: text for key, text in texts.items() if "$" not in text}
        scope = known.new_child(own)
        # Values that cite others come second, in the order in which they stand.
        for key, text in texts.items():
            # A value that cites its own key means the word or value further out, and must not hide it.
            if "$" in text and key not in Template(text).get_identifiers():
                filled = self._substitute(text, scope)
                if _citable(filled):
                    own[key] = filled
        return scope

    def _substitute(self, text: Scalar, known: Mapping[str, str]) -> Scalar:
        if len(text) > limits.TEXT_LENGTH:
            return text
        try:
            filled = Template(text).substitute(known)
        except KeyError as error:
            self.problems.append(self._unknown(error.args[0], text, known))
        except ValueError:
            self.problems.append(Problem(text.place, "a $ starts the name of a value; type $$ for a plain $"))
        else:
            self.growth += len(filled) - len(text)
            if self.growth > limits.FILE_BYTES:
                limit = f"{limits.FILE_BYTES // 1_000_000} MB"
                raise Refused.because(f"the $values expand past the limit of {limit}; cite fewer", place_of(text))
            return Scalar.at(filled, text.place)
        # The typo has been reported. A number stands in for the text, so that it is not reported again as a bad value.
        return Scalar.at("1", text.place)

    def _unknown(self, name: str, text: Scalar, known: Mapping[str, str]) -> Problem:
        likely = [f"${each}" for each in near(name, known)] if len(self.problems) < _HINTS else []
        hint = f"did you mean {offer(likely)}?" if likely else "add it under `values`, or type $$ for a plain $"
        line = text.place.line + text[: max(0, text.find(f"${name}"))].count("\n")
        shown = name[: limits.VALUE_LENGTH]
        return Problem(text.place._replace(line=line), f"nothing here is called ${shown}; {hint}", shared=True)


def _uncommented(key: str) -> str:
    """Cut any comment out of a rule's key, since the House rules page and `$name` show keys to players."""
    plain = uncommented_name(key)
    return key if len(plain) == len(key) else Scalar.at(plain.strip(), place_of(key))


def _citable(text: str) -> bool:
    return 0 < len(text) <= limits.VALUE_LENGTH
