"""The names that a set of rules gives to its own entries, to the roster and to the log."""

from collections.abc import Iterator

from sumptide.model.names import Directory, child
from sumptide.model.nodes import Map, Node, Scalar, entries
from sumptide.model.phase_rules import PhaseRules
from sumptide.model.rule import Table
from sumptide.model.rules import Rules
from sumptide.model.scalars import tidy
from sumptide.model.tide_rules import TideRules
from sumptide.reading.validation import Names

# Where each kind of name stands in a pack; * is every entry of a mapping.
_HOMES = {
    "counter": ("counters",),
    "term": ("terms",),
    "scenario": ("scenarios",),
    "zone": ("zones",),
    "hazard": ("hazards", "rows"),
    "scar": ("scars", "rows"),
    "region": ("regions",),
    "camp": ("regions", "*", "rows"),
    "purchase": ("downtime", "shop"),
}


def _reach(node: Node | None, path: tuple[str, ...]) -> Iterator[Node]:
    if not path:
        yield from [node] if node else []
    elif isinstance(node, Map):
        for inner in node.values() if path[0] == "*" else [child(node, path[0])]:
            yield from _reach(inner, path[1:])


def _texts(node: Node | None) -> list[str]:
    return [" ".join(tidy(item).split()) for item in entries(node) if isinstance(item, Scalar)]


def names_in(tree: Node, *, complete: bool = True) -> Names:
    """From the nodes, not the model, so that a fault in one entry does not make its name unknown elsewhere."""
    names = {kind: Directory(kind, complete=complete) for kind in (*_HOMES, "side", "designation", "phase")}
    for kind, path in _HOMES.items():
        for home in _reach(tree, path):
            for typed, entry in home.items() if isinstance(home, Map) else ():
                key = " ".join(tidy(typed).split())
                name = _texts(child(entry, "name"))
                if kind == "counter":
                    names[kind].add(key, key.replace("_", " "), *name, *_texts(entry))
                else:
                    names[kind].add(*name, key, *_texts(child(entry, "aka")))
            names[kind].complete &= isinstance(home, Map)
    for side in _texts(child(tree, "sides")):
        names["side"].add(side)
    for status in _reach(tree, ("zones", "*", "reclassified", "designate", "name")):
        for text in _texts(status):
            names["designation"].add(text)
    return names


def add_rolls(rules: Rules, names: Names) -> None:
    """The names that only a sound model can give."""
    tables: dict[str, Table | None] = {}
    if isinstance(rules, TideRules):
        tables = {"hazard": rules.hazards, "scar": rules.scars}
    elif isinstance(rules, PhaseRules):
        for name in (*rules.phases, *(phase.name for phase in rules.phases.values()), rules.ended):
            names["phase"].add(names["phase"].get(name) or name)
    for kind, table in tables.items():
        if table:
            names[kind].die = str(table.die)
            for total, row in table.by_roll().items():
                names[kind].add(row.name, str(total))
