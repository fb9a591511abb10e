"""Telling from its keys which mechanisms a pack has."""

from sumptide.installed import MECHANISMS, Kinds, switched_on
from sumptide.model.names import child, fold, fold_key, near
from sumptide.model.nodes import Map, Node, place_of
from sumptide.model.problem import Problem

_SWITCHES = {key for each in MECHANISMS for key in each.switches}


def mechanisms_in(tree: Node | None) -> Kinds:
    keys = {fold_key(key) for key in tree} if isinstance(tree, Map) else set()
    unknown = keys.difference(*(each.section.known_keys() for each in MECHANISMS))
    # A misspelt section gets its own message, and must not make all that goes with it a mistake too.
    keys.update(*(near(key, _SWITCHES, 0.8)[:1] for key in unknown))
    stated = fold(str(child(tree, "progression")))
    return switched_on(keys.union(*(each.switches for each in MECHANISMS if each.name == stated)))


def without_orphans(tree: Map, mechanisms: Kinds, problems: list[Problem]) -> Map:
    """Report and drop each section that needs another one which the pack lacks."""
    known = {key for each in mechanisms for key in each.section.known_keys()}
    needs = {key: each.switches[0] for each in MECHANISMS for key in each.section.known_keys() if key not in known}
    for key, value in tree.items():
        if value != "" and (needed := needs.get(fold_key(key))):
            problems.append(Problem(place_of(key), f"`{key}` needs `{needed}` in the pack; add that, or remove this"))
    return Map(((key, value) for key, value in tree.items() if fold_key(key) not in needs), tree.place)
