"""Gathering the names that a set of rules defines. Other rules, the rosters and the log may refer to them."""

from collections.abc import Iterator

from sumptide.installed import MECHANISMS
from sumptide.model.names import Directory, child
from sumptide.model.nodes import Map, Node, Scalar, items_of
from sumptide.model.scalars import plain_name
from sumptide.reading.validation import Names

# The path to each kind of name in a pack, where * is every key. A kind with no path is added after validation.
# Several mechanisms may define names of one kind.
_HOMES = (
    ("counter", ("counters",)),
    ("term", ("terms",)),
    ("scenario", ("scenarios",)),
    ("side", ("sides",)),
    *((name.kind, name.path) for each in MECHANISMS for name in each.names),
)


def _reach(node: Node | None, path: tuple[str, ...]) -> Iterator[Node]:
    if not path:
        yield from [node] if node else []
    elif isinstance(node, Map):
        for inner in node.values() if path[0] == "*" else [child(node, path[0])]:
            yield from _reach(inner, path[1:])


def _texts(node: Node | None) -> list[str]:
    return [plain_name(item) for item in items_of(node) if isinstance(item, Scalar)]


def names_in(tree: Node, *, complete: bool = True) -> Names:
    """Gather the names from the nodes, so that a mistake in one rule does not make its name unknown elsewhere."""
    names = {kind: Directory(kind, complete=complete) for kind, _ in _HOMES}
    for kind, path in _HOMES:
        for home in _reach(tree, path) if path else ():
            if path[-1] in ("sides", "name"):
                for text in _texts(home):
                    names[kind].add(text)
            elif isinstance(home, Map):
                _add_names(names[kind], home)
            else:
                names[kind].complete = False
    for pool in _reach(tree, ("pairing", "pool")):
        for name in pool if isinstance(pool, Map) else _texts(pool):
            names["scenario"].add(names["scenario"].get(name) or name)
    return names


def _add_names(directory: Directory, home: Map) -> None:
    for typed, rule in home.items():
        key = plain_name(typed)
        name = _texts(child(rule, "name"))
        if directory.kind == "counter":
            directory.add(key, key.replace("_", " "), *name, *_texts(rule))
        else:
            directory.add(*name, key, *_texts(child(rule, "aka")))
