"""Lists of entries that were laid out in another way. Each slip is reported once and then read as it was meant."""

import re
from collections.abc import Collection

from sumptide.model.names import fold_key
from sumptide.model.nodes import Map, Node, Scalar, Seq, items_of, place_of
from sumptide.model.problem import Problem

_NO_COLON = re.compile(r"(\w++) *+[:=;：；] *+(.+)", re.DOTALL)


def listed_entries(
    node: Node | None, openers: Collection[str], others: Collection[str], problems: list[Problem]
) -> list[Node]:
    """`openers` are the keys that make an entry; `others` are those that it may have besides."""
    if isinstance(node, Map) and len(node) == 1:
        ((key, inner),) = node.items()
        if fold_key(key) not in openers and isinstance(inner, Seq) and all(isinstance(each, Map) for each in inner):
            problems.append(Problem(node.place, f"this file is a plain list; remove the line `{key}:`"))
            node = inner
    listed: list[Node] = []
    joined = False
    for entry in items_of(node):
        if isinstance(entry, Scalar):
            entry = _with_colon(entry, openers, problems)
        last = listed[-1] if listed else None
        if isinstance(entry, Map) and isinstance(last, Map) and _continues(entry, last, others):
            if not joined:
                message = "a dash starts a new entry; type a space in its place, here and wherever an entry goes on"
                problems.append(Problem(entry.place, message))
            listed[-1], joined = Map([*last.items(), *entry.items()], last.place), True
        else:
            listed.append(entry)
    return listed


def _continues(entry: Map, last: Map, others: Collection[str]) -> bool:
    return bool(entry) and all(fold_key(key) in others and key not in last for key in entry)


def _with_colon(entry: Scalar, openers: Collection[str], problems: list[Problem]) -> Node:
    match = _NO_COLON.fullmatch(entry)
    if not match or fold_key(match[1]) not in openers:
        return entry
    problems.append(Problem(entry.place, f"`{match[1]}` needs a colon and a space after it; type `{match[1]}: `"))
    return Map([(Scalar.at(match[1], entry.place), Scalar.at(match[2], place_of(entry)))], entry.place)
