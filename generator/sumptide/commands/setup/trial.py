"""Trying a change to the rules before it is written: what is wrong with it, and what else in the rules it bears on."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from sumptide.commands.setup.house_rules import Changes, Trees
from sumptide.commands.setup.rolls import shared_out
from sumptide.model.dice import Rolls
from sumptide.model.keys import Key, Path, in_full, keys_along
from sumptide.model.names import child, fold_key, node_at
from sumptide.model.nodes import Map, Node, Scalar, Seq, items_of, place_of
from sumptide.model.problem import NOWHERE, Invalid, Place, Problem, errors_among
from sumptide.model.rule import TableDie
from sumptide.reading.outdated import without_outdated
from sumptide.reading.overlay import REMOVE, differences, merge
from sumptide.reading.placeholders import fill
from sumptide.reading.rules import rules_in_force

DIE, ROLL = "die", "roll"
_FORM = "the form"


def places_in(node: Node | None, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """Yield everything in a tree of rules, with its path."""
    for key, value in node.items() if isinstance(node, Map) else ():
        yield (*path, key), value
        yield from places_in(value, (*path, key))


def path_at(tree: Node | None, place: Place) -> Path:
    """Return the path of what was typed at a place, or () if the tree has nothing from there."""
    keys = ((place_of(path[-1]), path) for path, _ in places_in(tree))
    above = [(at.line, len(path), path) for at, path in keys if at.file == place.file and at.line <= place.line]
    return max(above)[2] if above else ()


def _overlay(changes: Changes) -> Map:
    """Turn changes into house rules in which every key has a line of its own, by which a problem can be traced."""
    lines, nested = count(1), dict[str, Any]()
    for path, value in changes.items():
        here = nested
        for step in path[:-1]:
            here = here.setdefault(step, {})
        here[path[-1]] = value

    def node(value: Any, place: Place) -> Any:
        if isinstance(value, dict):
            keys = (Scalar.at(key, Place(_FORM, next(lines))) for key in value)
            return Map(((key, node(value[key], key.place)) for key in keys), place)
        return Seq((node(each, place) for each in value), place) if isinstance(value, list) else Scalar.at(value, place)

    overlay: Map = node(nested, Place(_FORM, 0))
    return overlay


def moved_rolls(top: Key, tree: Map, changes: Changes) -> dict[Path, str]:
    """Return the rolls that have to move so that each dice table which the changes touch is whole again."""
    after, moved = merge(tree, _overlay(changes), []), dict[Path, str]()
    for path, node in places_in(after):
        touched = any(path[: len(each)] == each[: len(path)] for each in changes)
        if touched and (die := child(node, DIE)) and len(keys := keys_along(top, path)) == len(path):
            for key in (key for key in keys[-1].keys.values() if key.has_entries and ROLL in key.item.keys):
                here = (*path, key.name)
                rolls = _moved(str(die), key, child(node, key.name), node_at(tree, here))
                moved |= {(*here, name, ROLL): roll for name, roll in rolls.items()}
    return moved


def _moved(die: str, key: Key, rows: Node | None, before: Node | None) -> dict[str, str]:
    typed = {name: child(row, ROLL) for name, row in in_full(key, rows).items()}
    chosen = [name for name, roll in typed.items() if roll and roll != node_at(before, (name, ROLL))]
    try:
        totals = list(TableDie.__metadata__[0].parse(die).ways())  # type: ignore[attr-defined]
        rolls = {name: Rolls.parse(",".join(map(str, items_of(roll)))) for name, roll in typed.items() if roll}
    except Invalid:
        # Validation says what is wrong with the dice or the roll.
        return {}
    return shared_out(totals, {n: rolls.get(n) for n in typed if n in rolls or key.item.keys[ROLL].required}, chosen)


class Trial:
    """Some changes, laid over the rules."""

    def __init__(self, trees: Trees, changes: Changes) -> None:
        self._trees, self._changes, self._overlay = trees, changes, _overlay(changes)
        self._problems: list[Problem] = []
        self.in_force = rules_in_force(trees.pack, trees.now, self._overlay, self._problems)
        self._after = merge(trees.now, self._overlay, [])

    def mistakes(self) -> list[tuple[Path, Problem]]:
        """Return each mistake with the path of what is wrong, which may be in a rule that was not changed."""
        if self.in_force.rules:
            return []
        found: list[Problem] = []
        rules_in_force(self._trees.pack, self._after, Scalar.at(""), found)
        return [
            (path_at(self._overlay if each.place.file == _FORM else self._after, each.place), each)
            for each in errors_among(found or self._problems)
        ]

    def outdated(self) -> list[Path]:
        """Return the pack's passages that go by themselves, because the changes make them untrue."""
        was = outdated(self._trees.pack, self._trees.now)
        return [path for path in outdated(self._trees.pack, self._after) if path not in was]

    def names(self) -> set[str]:
        """Return the names by which a text may speak of what is changed: its own, and those of its parts."""
        names: set[str] = set()
        for path, value in self._changes.items():
            steps = [n for n, step in enumerate(path, 1) if not step.islower()]
            at = path[: steps[-1]] if steps else path[:2]
            rule = node_at(self._trees.now, at)
            inner = (each[-1] for each, _ in places_in(rule if value == REMOVE else child(rule, "markers")))
            own = (at[-1], *items_of(child(rule, "name")), *items_of(child(rule, "aka")), *inner)
            names.update(each for each in own if rule is not None and isinstance(each, str))
        return {name for name in names if name[:1].isupper()}

    def mentions(self, words: dict[str, str]) -> Iterator[tuple[Path, str]]:
        """Yield each other text of the rules that speaks of what is changed, with the sentence in which it does."""
        names = self.names()
        for path, node in places_in(fill(without_outdated(self._trees.pack, self._after), words, [])):
            if fold_key(path[-1]) not in ("rests_on", "name", "aka") and not isinstance(node, Map):
                yield from ((path, said) for text in items_of(node) if (said := sentence_about(names, str(text))))


def outdated(pack: Map, tree: Map) -> list[Path]:
    return [each.path for each in differences(tree, without_outdated(pack, tree), NOWHERE)]


def sentence_about(names: set[str], text: str) -> str:
    """Return the first sentence of a text that has one of these names, or ""."""
    if not names:
        return ""
    wanted = re.compile(rf"(?<!\w)(?:{'|'.join(re.escape(name.removeprefix('The ')) for name in names)})s?(?!\w)")
    return next((" ".join(each.split()) for each in re.split(r"(?<=[.?!])\s+|\n\n", text) if wanted.search(each)), "")
