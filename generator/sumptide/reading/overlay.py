"""Laying house rules over a pack, and finding what they changed."""

from collections.abc import Iterator

from sumptide.model.names import child, fold, fold_key, near, offer
from sumptide.model.nodes import Map, Node, Scalar, Seq, place_of
from sumptide.model.problem import Place, Problem
from sumptide.model.rules import HouseRule

REMOVE = "remove"


def merge(base: Map, over: Map, problems: list[Problem]) -> Map:
    """Mappings merge, `remove` deletes, and other values replace. What is touched takes the overlay's line."""
    merged = {fold_key(key): (key, value) for key, value in base.items()}
    for typed, value in over.items():
        folded = fold_key(typed)
        key, old = merged.get(folded, (typed, None))
        if isinstance(value, Scalar) and fold(value) == REMOVE:
            if merged.pop(folded, None) is None:
                hint = offer(near(typed, base) or list(base)) or "something that the rules have"
                problems.append(Problem(place_of(typed), f'there is no "{typed}" to remove; type {hint}'))
        elif value != "":
            if old is None and (twin := _twin(typed, value, base, over)):
                message = f'this adds "{typed}" beside "{twin}"; to change that one, type its name'
                problems.append(Problem(place_of(typed), message, warning=True))
            if isinstance(value, Map):
                value = merge(old if isinstance(old, Map) else Map(), value, problems)
            merged[folded] = (Scalar.at(key, place_of(typed)), value)
    return Map(merged.values(), over.place)


def _twin(typed: str, value: Node, base: Map, over: Map) -> str | None:
    """A name so like a new one that the new one may be a slip. Misspelt keys of the models have their own error."""
    if typed.islower() and not isinstance(value, Map):
        return None
    names = [name for name in base if child(over, name) is None and not name.islower() and not name[-1:].isdigit()]
    return next(iter(near(typed, names, 0.8)), None)


def differences(
    before: Node | None, after: Node | None, place: Place, path: tuple[str, ...] = ()
) -> Iterator[HouseRule]:
    if isinstance(before, Map) and isinstance(after, Map):
        for key in dict.fromkeys([*after, *before]):
            yield from differences(before.get(key), after.get(key), place_of(key, place), (*path, key))
    elif before != after:
        yield HouseRule(path, _in_words(before), _in_words(after), place_of(after, place))


def _in_words(node: Node | None) -> str | None:
    if isinstance(node, Map):
        return "; ".join(f"{key.replace('_', ' ')}: {_in_words(value)}" for key, value in node.items() if value)
    if isinstance(node, Seq):
        return ", ".join(str(_in_words(item)) for item in node)
    return None if node is None else node.strip()
