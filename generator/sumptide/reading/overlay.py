"""Laying house rules over a pack, and finding what they changed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from sumptide.installed import MECHANISMS
from sumptide.model.keys import keys_within, whole
from sumptide.model.names import COMPARISONS, child, fold, fold_key, near, offer
from sumptide.model.nodes import Map, Node, Scalar, Seq, items_of, place_of
from sumptide.model.problem import Place, Problem
from sumptide.model.rules import HouseRule

REMOVE = "remove"


def merge(base: Map, over: Map, problems: list[Problem], *, guess: bool = False, home: str = "") -> Map:
    """Lay house rules over a tree. Mappings merge, `remove` deletes, and other values replace.

    Whatever is touched takes the overlay's line. With `guess`, a new name that is very like one of the base's is
    reported as a typo, and read as that one.
    """
    merged = {fold_key(key): (key, value) for key, value in base.items()}
    removed = {fold_key(key) for key, value in over.items() if is_removal(value)}
    aliases, touched = _aliases(base, removed), set(map(fold_key, over))
    untouched = [key for key in base if fold_key(key) not in touched] if len(base) * len(over) < COMPARISONS else []
    for typed, value in over.items():
        folded, place = fold_key(typed), place_of(typed)
        if folded not in merged and (meant := aliases.get(folded)):
            if len(meant) > 1:
                problems.append(Problem(place, f'"{typed}" could be more than one rule; type {offer(meant)}'))
                continue
            folded = fold_key(meant[0])
        if folded not in merged and (twins := near(typed, untouched, 0.75)):
            if guess:
                problems.append(Problem(place, f'there is no "{typed}" here; did you mean "{twins[0]}"?'))
                folded = fold_key(twins[0])
            elif value != REMOVE and not twins[0].islower() and not twins[0][-1].isdigit():
                message = f'this adds "{typed}" beside "{twins[0]}"; to change that one, type its name'
                problems += [Problem(place, message, warning=True)] if near(typed, twins, 0.8) else []
        key, old = merged.get(folded, (typed, None))
        if is_removal(value):
            if merged.pop(folded, None) is None:
                hint = f"type {offer(near(typed, base) or list(base))}" if base else "check the names above it"
                problems.append(Problem(place, f'there is no "{typed}" here to remove; {hint}'))
        elif isinstance(value, Scalar) and value and _is_only_prose(key, old):
            merged[folded] = (Scalar.at(key, place), merge(_in_full(old, home), _in_full(value, ""), problems))
        elif old and isinstance(old, Map) and isinstance(value, Scalar) and value:
            advice = f"say which part changes, as in `{typed}: {{{next(iter(old))}: …}}`, or type `{typed}: {REMOVE}`"
            problems.append(Problem(place, f'"{key}" has several parts; {advice}'))
        # A bare name adds a rule, but a heading with nothing under it yet changes nothing.
        elif value != "" or (home and old is None):
            if isinstance(value, Map):
                value = merge(_in_full(old, home), value, problems, guess=guess, home=folded)
            merged[folded] = (Scalar.at(key, place), value)
    # A rule's `brief` is its text in short, so it cannot outlive that text.
    if "text" in touched and "brief" not in touched and merged.get("text", ("", None))[1] != child(base, "text"):
        merged.pop("brief", None)
    return Map(merged.values(), over.place)


def is_removal(value: Node | None) -> bool:
    return isinstance(value, Scalar) and fold(value) == REMOVE


def _is_only_prose(key: str, rule: Node | None) -> bool:
    """Tell whether a rule has nothing but a text, so that a bare value can only be meant as its new text.

    A key in lower case is one of ours, and a bare value there may mean "none".
    """
    parts = set(map(fold_key, rule)) if isinstance(rule, Map) else set()
    return parts - {"name", "values", "rests_on"} == {"text"} and not key.islower()


def _aliases(base: Map, removed: set[str]) -> dict[str, list[str]]:
    """Map each of a rule's other names to its key. The names of a rule that is being removed are left free."""
    keys = defaultdict(list)
    for key, rule in base.items():
        names = (*items_of(child(rule, "name")), *items_of(child(rule, "aka")))
        for folded in {fold_key(name) for name in names if isinstance(name, Scalar) and fold_key(key) not in removed}:
            keys[folded].append(key)
    return keys


def _in_full(rule: Node | None, home: str) -> Map:
    if rule and (isinstance(rule, Scalar) or (isinstance(rule, Seq) and home in _shorthands())):
        return Map([(Scalar.at(_shorthands().get(home, "text"), rule.place), rule)], rule.place)
    return rule if isinstance(rule, Map) else Map()


@cache
def _shorthands() -> dict[str, str]:
    """Return what `Name: value` is short for under each key where it is not short for the rule's text."""
    lists = (key for each in MECHANISMS for key in keys_within(whole(each.section)) if key.has_entries)
    return {key.name: short for key in lists if (short := key.item.annotation.shorthand) not in ("", "text")}


def culprit(over: Map, message: str) -> Place:
    """Find the line of the overlay that most likely led to a problem elsewhere."""
    keys = list(_leaves(over))
    named = (key for key in keys if fold(key) in fold(message))
    return place_of(next(named, next(iter(keys), None)), over.place)


def _leaves(node: Map) -> Iterator[str]:
    for key, value in node.items():
        yield from _leaves(value) if value and isinstance(value, Map) else [key]


def differences(
    before: Node | None, after: Node | None, place: Place, path: tuple[str, ...] = ()
) -> Iterator[HouseRule]:
    if isinstance(before, Map) and isinstance(after, Map):
        for key in dict.fromkeys([*after, *before]):
            line = place_of(key, place) if key in after else after.place
            yield from differences(before.get(key), after.get(key), line, (*path, key))
    elif isinstance(before, Scalar) and isinstance(after, Map) and before:
        yield from differences(_in_full(before, fold_key(path[-2]) if len(path) > 1 else ""), after, place, path)
    elif before != after:
        yield HouseRule(path, _in_words(before), _in_words(after), place_of(after, place), was=before, now=after)


def _in_words(node: Node | None) -> str | None:
    if isinstance(node, Map):
        parts = ((key, value) for key, value in node.items() if value and fold_key(key) != "rests_on")
        return "; ".join(f"{key.replace('_', ' ')}: {_in_words(value)}" for key, value in parts)
    if isinstance(node, Seq):
        return ", ".join(str(_in_words(item)) for item in node)
    return None if node is None else node.strip()
