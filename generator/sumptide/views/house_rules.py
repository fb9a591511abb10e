"""Tells players what their campaign does differently from its pack: each changed rule, before and after."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel

from sumptide.engine.state import State
from sumptide.model.comments import uncommented
from sumptide.model.names import child, fold_key
from sumptide.model.nodes import Map, Node, Scalar, Seq, items_of
from sumptide.model.rule import Rule
from sumptide.model.rules import HouseRule, Rules
from sumptide.model.words import Word
from sumptide.views.details import Detail
from sumptide.views.phrases import measure_words

_TIMING = ("step", "when", "from_round", "in_round")
# These keys only feed a rule's text or the handouts, so it is enough to show how the text has changed.
_BEHIND_THE_TEXT = ("values", "brief", "rests_on", "markers", "flavour", "icon")
_MEASURES = ("most", "standings")
_LABELS = {"aka": "Also called", "level": "From level", "floor": "Lowest level", "why": "Reason", "most": "For most"}
_LABELS |= {"one": "In the singular", "won": "For a win", "drawn": "For a draw", "lost": "For a loss"}


class Change(NamedTuple):
    """One thing in the rules that has been added, changed or removed."""

    title: str
    kind: str
    """What kind of thing it is, like "Zone"."""
    was: tuple[Detail, ...] | None
    """How it was. This is None for a rule that is new."""
    now: tuple[Detail, ...] | None
    """How it is now. This is None for a rule that has been removed."""


class ChangeSet(NamedTuple):
    """The changes of rules.yaml, or of one amendment."""

    title: str
    reason: str
    changes: list[Change]


def house_rules(state: State) -> list[ChangeSet]:
    """Return the changes that have been made up to this state, oldest first."""
    campaign, sets = state.campaign, []
    in_force = {state.cycle: state.rules}
    while state.before:
        state = state.before
        in_force[state.cycle] = state.rules
    for (cycle, reason), same in groupby(campaign.house_rules, lambda rule: (rule.cycle, rule.reason)):
        rules = in_force[cycle] if cycle else campaign.rules
        found = list(same)
        # A passage that was removed only because it repeated a changed number is not a change of its own.
        found = [rule for rule in found if rule.now is not None or not child(rule.was, "rests_on")] or found
        title = f"From {rules.words.cycle} {cycle}" if cycle else "From the start"
        sets.append(ChangeSet(title, reason, list(_changes(found, rules))))
    return sets


def _changes(found: Sequence[HouseRule], rules: Rules) -> Iterator[Change]:
    """Group the changed keys by the named thing that they belong to, and tell each thing once."""
    touched: dict[tuple[str, ...], tuple[object, list[HouseRule]]] = {}
    for rule in (each for whole in found for each in _one_by_one(whole, rules)):
        path, thing = _owner_of(rule, rules)
        was, now = (_worded(rule.path[-1], node, rules) for node in (rule.was, rule.now))
        touched.setdefault(path, (thing, []))[1].append(rule._replace(was=was, now=now))
    for path, (thing, changes) in touched.items():
        title, kind = getattr(thing, "name", None) or _label(path[-1]), _kind(path, rules)
        if changes[0].path == path:
            nodes = (changes[0].was, changes[0].now)
            yield Change(title, kind, *(None if node is None else _whole(node, path) for node in nodes))
        else:
            sides = ({rule.path[len(path) :]: getattr(rule, side) for rule in changes} for side in ("was", "now"))
            yield Change(title, kind, *(tuple(_details(parts, thing)) for parts in sides))


def _worded(key: str, node: Node | None, rules: Rules) -> Node | None:
    """Replace the key of each measure with the name that players know it by."""
    if isinstance(node, Map):
        return Map(((name, _worded(name, each, rules) or each) for name, each in node.items()), node.place)
    if node and fold_key(key) in _MEASURES:
        said = (measure_words(rules, each) for each in items_of(node) if isinstance(each, Scalar))
        return Scalar.at(", then ".join(said), node.place)
    return node


def _one_by_one(rule: HouseRule, rules: Rules) -> list[HouseRule]:
    """Split a whole new section, such as a pack's first dice tables, into one change for each thing in it."""
    section = getattr(rules, fold_key(rule.path[0]), None)
    if len(rule.path) == 1 and rule.was is None and isinstance(rule.now, Map) and isinstance(section, dict):
        return [rule._replace(path=(*rule.path, key), now=node) for key, node in rule.now.items()]
    return [rule]


def _owner_of(rule: HouseRule, rules: Rules) -> tuple[tuple[str, ...], object]:
    """Find the innermost named thing, such as a zone, that a change lies in. Return its path, and the thing."""
    here: object = rules
    found: tuple[tuple[str, ...], object] = (rule.path, None)
    for n, key in enumerate(rule.path, 1):
        among_things = isinstance(here, dict) and fold_key(rule.path[n - 2]) not in ("values", "rows", "while_held")
        if isinstance(here, BaseModel):
            here = getattr(here, fold_key(key), None)
        elif isinstance(here, dict):
            renamed = (each for each in here.values() if getattr(each, "former", None) == key)
            here = here[key] if key in here else next(renamed, None)
        if isinstance(here, BaseModel) and "name" in type(here).model_fields and here.__dict__["name"]:
            found = rule.path[:n], here
        elif here is None and n == len(rule.path) and (among_things or isinstance(rule.was, Map)):
            found = rule.path, None
    return found


def _kind(path: tuple[str, ...], rules: Rules) -> str:
    """Name the kind of thing at this path. For a part of a scenario, give the scenario's name."""
    if len(path) < 2:
        return ""
    home = fold_key(path[0])
    singular = next((key for key in rules.words.known_keys() if home == Word(key).s), None)
    word: Word | None = getattr(rules.words, singular) if singular else None
    return path[1] if home == "scenarios" and len(path) > 2 else word.cap if word else _label(home).removesuffix("s")


def _label(key: str) -> str:
    return _LABELS.get(fold_key(key)) or Word(key.replace("_", " ")).cap


def _whole(node: Node, path: tuple[str, ...]) -> tuple[Detail, ...]:
    """Describe a thing that was added or removed whole, or a single value that belongs to no named thing."""
    if not isinstance(node, Map):
        return (Detail("", _in_words(node), markdown=len(path) > 1 or path[0] in ("text", "source", "notice")),)
    return tuple(_details({(key,): value for key, value in node.items() if fold_key(key) != "name"}, None))


def _details(parts: dict[tuple[str, ...], Node | None], thing: object) -> Iterator[Detail]:
    """Describe some keys of a thing. The keys of its timing become one line."""
    keys = {fold_key(path[0]) for path in parts}
    if timing := {fold_key(path[0]): node for path, node in parts.items() if fold_key(path[0]) in _TIMING}:
        rule = thing if isinstance(thing, Rule) else Rule.model_construct()
        changed = {key: str(node).lower() if key == "step" and node else node for key, node in timing.items()}
        yield Detail(
            "When", rule.model_copy(update=changed | {"step": changed.get("step", rule.step) or "always"}).timing
        )
    for path, node in parts.items():
        key = fold_key(path[0])
        if key == "text":
            yield Detail("", _in_words(node), markdown=True)
        elif key in ("rows", "houses") and len(path) == 1 and isinstance(node, Map):
            yield from (Detail(name, _in_words(each)) for name, each in node.items())
        elif key not in _TIMING and not (key in _BEHIND_THE_TEXT and "text" in keys):
            steps = ["Row" if fold_key(each) == "rows" else _label(each) for each in path if each != "values"]
            yield Detail(" ".join(steps), _in_words(node))


def _in_words(node: Node | None) -> str:
    if isinstance(node, Map):
        parts = ((key, value) for key, value in node.items() if fold_key(key) not in _BEHIND_THE_TEXT)
        return "; ".join(
            _in_words(value) if key == "text" else f"{_label(key)}: {_in_words(value)}" for key, value in parts
        )
    if isinstance(node, Seq):
        return ", ".join(map(_in_words, node))
    return Scalar.at(uncommented(node).text.strip(), node.place) if node else "none"
