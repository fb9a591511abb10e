"""Taking out the parts of a pack that a club's house rules replace, or make untrue."""

from collections.abc import Iterator

from sumptide.model.names import child, fold, fold_key, node_at
from sumptide.model.nodes import Map, Node, Scalar, items_of
from sumptide.reading.overlay import REMOVE, is_removal


def with_room_for_counters(pack: Map, base: Map, overlay: Map) -> Map:
    """Drop each of the pack's counters that has the same key or name as one of the club's own."""
    ours, theirs, built_in = (child(tree, "counters") for tree in (base, overlay, pack))
    if not (isinstance(ours, Map) and isinstance(theirs, Map)):
        return base
    defined = {fold_key(key): name for key, rule in theirs.items() if (name := _name(key, rule)) not in (None, REMOVE)}
    kept: list[tuple[str, Node]] = []
    for key, rule in ours.items():
        name, same_key = _name(key, rule), fold_key(key) in defined
        hidden = (same_key or name in defined.values()) and not is_removal(child(theirs, key))
        if rule is not child(built_in, key) or not hidden:
            kept.append((key, rule))
        elif same_key and not child(rule, "stated"):
            # The counter is only being renamed, so it keeps its place.
            kept.append((key, child(rule, "name") or rule))
    return Map(((key, Map(kept, ours.place) if value is ours else value) for key, value in base.items()), base.place)


def _name(key: str, counter: Node) -> str | None:
    """Return a counter's name, or None if the house rule changes only another part of it."""
    name = child(counter, "name") if isinstance(counter, Map) else counter or key
    return fold(name) if isinstance(name, str) else None


def without_outdated(pack: Map, tree: Map, in_force: Map | None = None) -> Map:
    """Drop the pack's prose that house rules have made untrue. A club's own wording stays.

    A text's `rests_on` lists the parts of the pack that it spells out. They are compared with `in_force` if that is
    given, and otherwise with `tree`.
    """
    now = in_force or tree
    for keys, rule, paths in _resting(pack) if now is not pack else ():
        if any(node_at(pack, path) != node_at(now, path) for path in paths):
            tree = _without(tree, keys, rule)
    return tree


def _resting(node: Map, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Map, list[list[str]]]]:
    """Find each rule that has `rests_on`. Give the keys that lead to it, the rule, and the paths that it rests on."""
    for key, value in node.items():
        if isinstance(value, Map):
            yield from _resting(value, (*above, key))
        elif above and fold_key(key) == "rests_on":
            yield above, node, [path.split("/") for path in items_of(value) if isinstance(path, Scalar)]


def _without(tree: Map, keys: tuple[str, ...], rule: Map) -> Map:
    """Remove the rule at these keys, unless the club has changed it."""
    found, rest = tree.get(keys[0]), Map(tree.items(), tree.place)
    if keys[1:] and isinstance(found, Map):
        rest[keys[0]] = _without(found, keys[1:], rule)
    elif found == rule:
        del rest[keys[0]]
    return rest
