"""The names that a set of rules gives to its own entries, to the roster and to the log."""

from collections.abc import Iterator

from sumptide.installed import MECHANISMS
from sumptide.model.names import Directory, child
from sumptide.model.nodes import Map, Node, Scalar, items_of
from sumptide.model.scalars import plain_name
from sumptide.reading.validation import Names

# Where each kind of name stands in a pack; * is every entry of a mapping. With no path, only sound rules give them.
_HOMES = {
    "counter": ("counters",),
    "term": ("terms",),
    "scenario": ("scenarios",),
    "side": ("sides",),
    **{name.kind: name.path for each in MECHANISMS for name in each.names},
}


def _reach(node: Node | None, path: tuple[str, ...]) -> Iterator[Node]:
    if not path:
        yield from [node] if node else []
    elif isinstance(node, Map):
        for inner in node.values() if path[0] == "*" else [child(node, path[0])]:
            yield from _reach(inner, path[1:])


def _texts(node: Node | None) -> list[str]:
    return [plain_name(item) for item in items_of(node) if isinstance(item, Scalar)]


def names_in(tree: Node, *, complete: bool = True) -> Names:
    """From the nodes, not the model, so that a fault in one entry does not make its name unknown elsewhere."""
    names = {kind: Directory(kind, complete=complete) for kind in _HOMES}
    for kind, path in _HOMES.items():
        for home in _reach(tree, path) if path else ():
            if path[-1] in ("sides", "name"):
                for text in _texts(home):
                    names[kind].add(text)
            elif isinstance(home, Map):
                _add_entries(names[kind], home)
            else:
                names[kind].complete = False
    for pool in _reach(tree, ("pairing", "pool")):
        for name in pool if isinstance(pool, Map) else _texts(pool):
            names["scenario"].add(names["scenario"].get(name) or name)
    return names


def _add_entries(directory: Directory, home: Map) -> None:
    for typed, entry in home.items():
        key = plain_name(typed)
        name = _texts(child(entry, "name"))
        if directory.kind == "counter":
            directory.add(key, key.replace("_", " "), *name, *_texts(entry))
        else:
            directory.add(*name, key, *_texts(child(entry, "aka")))
