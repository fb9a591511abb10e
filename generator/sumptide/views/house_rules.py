"""What a campaign does differently: each rule as players read it, before and after."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel

from sumptide.engine.state import State
from sumptide.model.comments import uncommented
from sumptide.model.names import child, fold_key
from sumptide.model.nodes import Map, Node, Scalar, Seq, entries
from sumptide.model.rule import Rule
from sumptide.model.rules import HouseRule, Rules
from sumptide.model.words import Word
from sumptide.views.details import Detail
from sumptide.views.phrases import measure_words

_TIMING = ("step", "when", "from_round", "in_round")
# These only feed a rule's text, or the tools. The text itself is shown.
_BEHIND_THE_TEXT = ("values", "brief", "rests_on", "markers", "flavour", "icon")
_MEASURES = ("most", "standings")
_LABELS = {"aka": "Also called", "level": "From level", "floor": "Lowest level", "why": "Reason", "most": "For most"}
_LABELS |= {"one": "In the singular", "won": "For a win", "drawn": "For a draw", "lost": "For a loss"}


class Change(NamedTuple):
    title: str
    kind: str
    was: tuple[Detail, ...] | None
    """None for a rule that is new."""
    now: tuple[Detail, ...] | None
    """None for a rule that is gone."""


class ChangeSet(NamedTuple):
    """The changes of rules.yaml, or of one amendment."""

    title: str
    reason: str
    changes: list[Change]


def house_rules(state: State) -> list[ChangeSet]:
    campaign, editions = state.campaign, []
    in_force = {state.cycle: state.rules}
    while state.before:
        state = state.before
        in_force[state.cycle] = state.rules
    for (cycle, reason), same in groupby(campaign.house_rules, lambda rule: (rule.cycle, rule.reason)):
        rules = in_force[cycle] if cycle else campaign.rules
        found = list(same)
        # Prose that went only because it spelt out what has changed is no change of its own.
        found = [rule for rule in found if rule.now is not None or not child(rule.was, "rests_on")] or found
        title = f"From {rules.words.cycle} {cycle}" if cycle else "From the start"
        editions.append(ChangeSet(title, reason, list(_changes(found, rules))))
    return editions


def _changes(found: Sequence[HouseRule], rules: Rules) -> Iterator[Change]:
    touched: dict[tuple[str, ...], tuple[object, list[HouseRule]]] = {}
    for rule in (each for whole in found for each in _entry_by_entry(whole, rules)):
        path, entry = _entry_of(rule, rules)
        was, now = (_worded(rule.path[-1], node, rules) for node in (rule.was, rule.now))
        touched.setdefault(path, (entry, []))[1].append(rule._replace(was=was, now=now))
    for path, (entry, changes) in touched.items():
        title, kind = getattr(entry, "name", None) or _label(path[-1]), _kind(path, rules)
        if changes[0].path == path:
            nodes = (changes[0].was, changes[0].now)
            yield Change(title, kind, *(None if node is None else _whole(node, path) for node in nodes))
        else:
            sides = ({rule.path[len(path) :]: getattr(rule, side) for rule in changes} for side in ("was", "now"))
            yield Change(title, kind, *(tuple(_details(parts, entry)) for parts in sides))


def _worded(key: str, node: Node | None, rules: Rules) -> Node | None:
    """With each measure as players know it, in place of its key."""
    if isinstance(node, Map):
        return Map(((name, _worded(name, each, rules) or each) for name, each in node.items()), node.place)
    if node and fold_key(key) in _MEASURES:
        said = (measure_words(rules, each) for each in entries(node) if isinstance(each, Scalar))
        return Scalar.at(", then ".join(said), node.place)
    return node


def _entry_by_entry(rule: HouseRule, rules: Rules) -> list[HouseRule]:
    """A whole section that is new, such as the first dice tables, is told as its entries."""
    section = getattr(rules, fold_key(rule.path[0]), None)
    if len(rule.path) == 1 and rule.was is None and isinstance(rule.now, Map) and isinstance(section, dict):
        return [rule._replace(path=(*rule.path, key), now=node) for key, node in rule.now.items()]
    return [rule]


def _entry_of(rule: HouseRule, rules: Rules) -> tuple[tuple[str, ...], object]:
    """The innermost named entry on the way to the change, with its path."""
    here: object = rules
    found: tuple[tuple[str, ...], object] = (rule.path, None)
    for n, key in enumerate(rule.path, 1):
        among_entries = isinstance(here, dict) and fold_key(rule.path[n - 2]) not in ("values", "rows", "while_held")
        if isinstance(here, BaseModel):
            here = getattr(here, fold_key(key), None)
        elif isinstance(here, dict):
            renamed = (each for each in here.values() if getattr(each, "former", None) == key)
            here = here[key] if key in here else next(renamed, None)
        if isinstance(here, BaseModel) and "name" in type(here).model_fields and here.__dict__["name"]:
            found = rule.path[:n], here
        elif here is None and n == len(rule.path) and (among_entries or isinstance(rule.was, Map)):
            found = rule.path, None
    return found


def _kind(path: tuple[str, ...], rules: Rules) -> str:
    if len(path) < 2:
        return ""
    home = fold_key(path[0])
    singular = next((key for key in rules.words.known_keys() if home == Word(key).s), None)
    word: Word | None = getattr(rules.words, singular) if singular else None
    return path[1] if home == "scenarios" and len(path) > 2 else word.cap if word else _label(home).removesuffix("s")


def _label(key: str) -> str:
    return _LABELS.get(fold_key(key)) or Word(key.replace("_", " ")).cap


def _whole(node: Node, path: tuple[str, ...]) -> tuple[Detail, ...]:
    """An entry that came or went, or a value that stands alone."""
    if not isinstance(node, Map):
        return (Detail("", _in_words(node), markdown=len(path) > 1 or path[0] in ("text", "source", "notice")),)
    return tuple(_details({(key,): value for key, value in node.items() if fold_key(key) != "name"}, None))


def _details(parts: dict[tuple[str, ...], Node | None], entry: object) -> Iterator[Detail]:
    keys = {fold_key(path[0]) for path in parts}
    if timing := {fold_key(path[0]): node for path, node in parts.items() if fold_key(path[0]) in _TIMING}:
        rule = entry if isinstance(entry, Rule) else Rule.model_construct()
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
