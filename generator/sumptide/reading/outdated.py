"""What of a pack has to give way to a club's house rules."""

from collections.abc import Iterator

from sumptide.model.names import child, fold, fold_key, node_at
from sumptide.model.nodes import Map, Node, Scalar, items_of
from sumptide.reading.overlay import REMOVE, is_removal


def with_room_for_counters(pack: Map, base: Map, overlay: Map) -> Map:
    """A club's own counter hides one of the pack's that has the same key or name."""
    ours, theirs, built_in = (child(tree, "counters") for tree in (base, overlay, pack))
    if not (isinstance(ours, Map) and isinstance(theirs, Map)):
        return base
    defined = {
        fold_key(key): name for key, entry in theirs.items() if (name := _name(key, entry)) not in (None, REMOVE)
    }
    kept: list[tuple[str, Node]] = []
    for key, entry in ours.items():
        name, same_key = _name(key, entry), fold_key(key) in defined
        hidden = (same_key or name in defined.values()) and not is_removal(child(theirs, key))
        if entry is not child(built_in, key) or not hidden:
            kept.append((key, entry))
        elif same_key and not child(entry, "stated"):
            # It is only renamed, and keeps its place.
            kept.append((key, child(entry, "name") or entry))
    return Map(((key, Map(kept, ours.place) if value is ours else value) for key, value in base.items()), base.place)


def _name(key: str, counter: Node) -> str | None:
    """None for an entry that only changes some other part."""
    name = child(counter, "name") if isinstance(counter, Map) else counter or key
    return fold(name) if isinstance(name, str) else None


def without_outdated(pack: Map, tree: Map, in_force: Map | None = None) -> Map:
    """An entry's `rests_on` lists the parts of the pack that its prose spells out. A club's own wording stays.

    What is out of date is judged by `in_force`, if that is another tree.
    """
    now = in_force or tree
    for keys, entry, paths in _resting(pack) if now is not pack else ():
        if any(node_at(pack, path) != node_at(now, path) for path in paths):
            tree = _without(tree, keys, entry)
    return tree


def _resting(node: Map, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Map, list[list[str]]]]:
    """Each entry that has `rests_on`, with the keys that lead to it, and those paths."""
    for key, value in node.items():
        if isinstance(value, Map):
            yield from _resting(value, (*above, key))
        elif above and fold_key(key) == "rests_on":
            yield above, node, [path.split("/") for path in items_of(value) if isinstance(path, Scalar)]


def _without(tree: Map, keys: tuple[str, ...], entry: Map) -> Map:
    """Unless it has been changed."""
    found, rest = tree.get(keys[0]), Map(tree.items(), tree.place)
    if keys[1:] and isinstance(found, Map):
        rest[keys[0]] = _without(found, keys[1:], entry)
    elif found == entry:
        del rest[keys[0]]
    return rest
