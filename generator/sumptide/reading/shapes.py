"""Reading a file that is a list, even if it is laid out wrongly. Each typo is reported once, and read as meant."""

import re
from collections.abc import Collection

from sumptide.model.names import fold_key
from sumptide.model.nodes import Map, Node, Scalar, Seq, items_of, place_of
from sumptide.model.problem import Problem

_NO_COLON = re.compile(r"(\w++) *+[:=;：；] *+(.+)", re.DOTALL)


def listed_entries(
    node: Node | None, openers: Collection[str], others: Collection[str], problems: list[Problem]
) -> list[Node]:
    """Return the items of a list. `openers` are the keys that start an item, and `others` are its further keys."""
    if isinstance(node, Map) and len(node) == 1:
        ((key, inner),) = node.items()
        if fold_key(key) not in openers and isinstance(inner, Seq) and all(isinstance(each, Map) for each in inner):
            problems.append(Problem(node.place, f"this file is a plain list; remove the line `{key}:`"))
            node = inner
    listed: list[Node] = []
    joined = False
    for item in items_of(node):
        if isinstance(item, Scalar):
            item = _with_colon(item, openers, problems)
        last = listed[-1] if listed else None
        if isinstance(item, Map) and isinstance(last, Map) and _continues(item, last, others):
            if not joined:
                message = "a dash starts a new entry; type a space in its place, here and wherever an entry goes on"
                problems.append(Problem(item.place, message))
            listed[-1], joined = Map([*last.items(), *item.items()], last.place), True
        else:
            listed.append(item)
    return listed


def _continues(item: Map, last: Map, others: Collection[str]) -> bool:
    return bool(item) and all(fold_key(key) in others and key not in last for key in item)


def _with_colon(item: Scalar, openers: Collection[str], problems: list[Problem]) -> Node:
    match = _NO_COLON.fullmatch(item)
    if not match or fold_key(match[1]) not in openers:
        return item
    problems.append(Problem(item.place, f"`{match[1]}` needs a colon and a space after it; type `{match[1]}: `"))
    return Map([(Scalar.at(match[1], item.place), Scalar.at(match[2], place_of(item)))], item.place)
