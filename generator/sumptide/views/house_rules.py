"""Tells players what their campaign does differently from its pack: each changed rule once, before and after."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sumptide.engine.state import State
from sumptide.installed import MECHANISMS, rules_model
from sumptide.model.base import Ref
from sumptide.model.comments import uncommented
from sumptide.model.dice import Dice, Rolls, Span
from sumptide.model.keys import NAME, Key, Path, in_full, keys_along, label_of, singular_of, thing_at, title_at, whole
from sumptide.model.names import child, fold_key, listed
from sumptide.model.nodes import Map, Node, Scalar, items_of
from sumptide.model.problem import Invalid
from sumptide.model.rule import Rule
from sumptide.model.rules import HouseRule, Rules
from sumptide.model.scalars import Parsed, tidy
from sumptide.views.details import Detail
from sumptide.views.phrases import measure_words

_TIMING = ("step", "when", "from_round", "in_round")
# These keys only feed a rule's text or the handouts, so it is enough to show how the text has changed.
_BEHIND_THE_TEXT = ("values", "brief", "markers", "flavour", "icon")


class Change(NamedTuple):
    """One thing in the rules that has been added, changed or removed."""

    title: str
    kind: str
    """What kind of thing it is, like "Zone", or the name of what it is a part of."""
    was: tuple[Detail, ...] | None
    """How it was. This is None for a rule that is new."""
    now: tuple[Detail, ...] | None
    """How it is now. This is None for a rule that has been removed."""
    path: Path

    @property
    def verdict(self) -> str:
        return "New" if self.was is None else "Removed" if self.now is None else "Changed"


class ChangeSet(NamedTuple):
    """The changes that hold from the start, or from one cycle."""

    title: str
    reasons: list[str]
    changes: list[Change]


class _Difference(NamedTuple):
    path: Path
    was: Node | None
    now: Node | None


def house_rules(state: State) -> list[ChangeSet]:
    """Return the changes that have been made or announced up to this state, in the order in which they take effect."""
    campaign, present, by_cycle = state.campaign, state, dict[int, list[HouseRule]]()
    in_force = {0: campaign.rules, state.cycle: state.rules}
    while state.before:
        state = state.before
        in_force[state.cycle] = state.rules
    for rule in campaign.house_rules:
        if not rule.announced or (rule.cycle or 0) > present.cycle:
            by_cycle.setdefault(rule.cycle or 0, []).append(rule)
    sets = []
    for cycle, found in sorted(by_cycle.items()):
        rules, earlier = in_force.get(cycle, present.rules), in_force.get(cycle - 1, campaign.rules)
        title = f"From {rules.words.cycle} {cycle}" + ", still to come" * (cycle > present.cycle)
        reasons = []
        for reason in dict.fromkeys(rule.reason for rule in found if rule.reason):
            # A reason that only lists the changes would tell them twice.
            own = changes_in([rule for rule in found if rule.reason == reason], rules, earlier)
            reasons += [reason] * (reason != summary(own))
        if changes := changes_in(found, rules, earlier):
            sets.append(ChangeSet(title if cycle else "From the start", reasons, changes))
    return sets


def summary(changes: Sequence[Change]) -> str:
    """Name some changes in a line, such as "New: Rust Lung. Removed: Bad Air"."""
    by_verdict: dict[str, list[str]] = {}
    for change in changes:
        by_verdict.setdefault(change.verdict, []).append(change.title)
    return ". ".join(f"{verdict}: {listed(titles)}" for verdict, titles in by_verdict.items())


def changes_in(found: Sequence[HouseRule], rules: Rules, earlier: Rules) -> list[Change]:
    """Tell what some house rules come to together, under the named thing that each belongs to."""
    # A passage that was removed only because it repeated a changed number is not a change of its own.
    found = [rule for rule in found if rule.now is not None or not child(rule.was, "rests_on")] or found
    top, touched = _all_keys(), dict[Path, list[_Difference]]()
    for path, was, now in _net(found):
        keys = keys_along(top, path)
        for each in _differences(keys[-1], path, was, now) if len(keys) == len(path) else ():
            touched.setdefault(_owner(top, each.path), []).append(each)
    changes = []
    for path, differences in touched.items():
        key = keys_along(top, path)[-1]
        was_told, now_told = (
            _Teller(each, path).side(key, {one.path[len(path) :]: getattr(one, side) for one in differences})
            for each, side in ((earlier, "was"), (rules, "now"))
        )
        if was_told != now_told:
            title = title_at(earlier if now_told is None else rules, path, rules.words)
            changes.append(Change(title, _kind(path, rules), was_told, now_told, path))
    return changes


def _all_keys() -> Key:
    """Return the keys of every mechanism, since a house rule may have added or removed one's whole section."""
    return whole(rules_model(MECHANISMS))


def _net(found: Sequence[HouseRule]) -> Iterator[_Difference]:
    """Join the changes to one place, or to places within it, so that only the first and the last state are left."""
    paths, within = {rule.path for rule in found}, dict[Path, list[HouseRule]]()
    for rule in found:
        outermost = next(rule.path[:n] for n in range(1, len(rule.path) + 1) if rule.path[:n] in paths)
        within.setdefault(outermost, []).append(rule)
    for path, rules in within.items():
        was = now = None
        for first, last in zip(reversed(rules), rules, strict=True):
            was, now = _put(was, first.path[len(path) :], first.was), _put(now, last.path[len(path) :], last.now)
        yield _Difference(path, was, now)


def _put(node: Node | None, path: Path, value: Node | None) -> Node | None:
    if not path:
        return value
    pairs: dict[str, Node | None] = dict(node) if isinstance(node, Map) else {"text": node} if node else {}
    pairs[path[0]] = _put(pairs.get(path[0]), path[1:], value)
    return Map((name, each) for name, each in pairs.items() if each is not None)


def _differences(key: Key, path: Path, was: Node | None, now: Node | None) -> Iterator[_Difference]:
    """Yield each value that means something else now, and each thing that has come or gone."""
    if key.is_plain:
        if _meaning(key, was) != _meaning(key, now):
            yield _Difference(path, was, now)
    elif key.shape == "part" and (was is None or now is None) and not key.default:
        yield from [_Difference(path, was, now)] * (was is not now)
    else:
        old, new = in_full(key, was), in_full(key, now)
        for name in dict.fromkeys([*new, *old]):
            if inner := key.under(name):
                yield from _differences(inner, (*path, name), old.get(name), new.get(name))


def _parsed(key: Key, text: str) -> object:
    with suppress(Invalid):
        if isinstance(key.mark, Parsed):
            return key.mark.parse(text)
    return text


def _meaning(key: Key, node: Node | None) -> object:
    """Return a value in a form that is equal for all the ways of typing it, such as `D6×10` and `D6x10`."""
    if not node and not key.default:
        return [] if key.default in (None, "", ()) else [key.default]
    if not node:
        return list(key.default) if isinstance(key.default, tuple) else [key.default]
    values = (_parsed(key, str(each)) for each in items_of(node))
    return [_same_signs(each) if isinstance(each, str) else each for each in values if each is not None]


def _same_signs(text: str) -> str:
    plain = re.sub(r"d(?=\d)", "D", " ".join(tidy(text).split())).replace("–", "-")
    return re.sub(r"(?<=\d) ?[x*×] ?(?=\d)", "×", plain)


def _owner(top: Key, path: Path) -> Path:
    """Return the path of the innermost named thing, such as a zone, that a place lies in."""
    named = [n for n, key in enumerate(keys_along(top, path), 1) if NAME in key.keys]
    return path[: max(named, default=1)]


def _kind(path: Path, rules: Rules) -> str:
    if len(path) < 2:
        return ""
    top = _all_keys()
    above = _owner(top, path[:-1])
    if keys_along(top, above)[-1].shape == "mapping":
        return singular_of(fold_key(above[-1]), rules.words)
    return title_at(rules, above, rules.words)


class _Teller:
    """Puts one side of a change into words: how a thing was, or how it is now."""

    def __init__(self, rules: Rules, path: Path) -> None:
        self._rules, self._path = rules, path

    def side(self, key: Key, parts: dict[Path, Node | None]) -> tuple[Detail, ...] | None:
        if () not in parts:
            return tuple(self._details(key, parts, thing_at(self._rules, self._path)))
        if key.is_plain:
            return (Detail("", self._in_words(key, parts[()]), key.is_prose),)
        if parts[()] is None:
            return None
        pairs = in_full(key, parts[()]).items()
        return tuple(self._details(key, {(name,): node for name, node in pairs if fold_key(name) != NAME}, None))

    def _details(self, owner: Key, parts: dict[Path, Node | None], thing: object) -> Iterator[Detail]:
        """Describe some keys of a thing. The keys of a rule's timing become one line."""
        names, is_rule = {fold_key(path[0]) for path in parts}, issubclass(owner.annotation or object, Rule)
        told = {*(_TIMING if is_rule else ()), *(_BEHIND_THE_TEXT if "text" in names else ()), "rests_on"}
        if is_rule and (timing := {fold_key(p[0]): node for p, node in parts.items() if fold_key(p[0]) in _TIMING}):
            rule = thing if isinstance(thing, Rule) else Rule.model_construct()
            step = str(timing.get("step", rule.step) or "always").lower()
            yield Detail("When", rule.model_copy(update=timing | {"step": step}).timing)
        for path, node in parts.items():
            keys = keys_along(owner, path)
            if len(keys) < len(path) or fold_key(path[0]) in told:
                continue
            if (key := keys[-1]).has_entries:
                entries = in_full(key, node).items()
                yield from (Detail(name, self._in_words(key.item, each), markdown=True) for name, each in entries)
            elif [each.name for each in keys] == [NAME] and not node:
                yield Detail("Name", str(key.default or self._path[-1]))
            else:
                yield Detail(self._label(owner, path), self._in_words(key, node), key.is_prose or not key.is_plain)

    def _label(self, owner: Key, path: Path) -> str:
        if [*map(fold_key, path)] == ["text"]:
            return ""
        steps = zip(path, [owner, *keys_along(owner, path)], strict=False)
        return ", ".join(self._name(above, step) for step, above in steps if fold_key(step) != "values")

    def _name(self, above: Key, step: str) -> str:
        if above.shape == "part":
            return label_of(step, self._rules.words)
        name = self._value(above.each[0], step).replace("_", " ")
        return name[:1].upper() + name[1:]

    def _in_words(self, key: Key, node: Node | None) -> str:
        if key.is_plain:
            joint = ", then " if isinstance(key.mark, Ref) and key.mark.also else ", "
            texts = [self._value(key, each) for each in items_of(node) if isinstance(each, Scalar)]
            return texts[0] if len(texts) == 1 else joint.join(texts) or self._default(key)
        said = []
        for name, each in in_full(key, node).items():
            inner = key.under(name)
            if inner and (key.shape == "mapping" or inner.name not in (*_BEHIND_THE_TEXT, "rests_on")):
                text = self._in_words(inner, each)
                said.append(text if inner.name == "text" else f"{self._name(key, name)}: {text}")
        return "; ".join(said) or "none" * (node is None)

    def _value(self, key: Key, text: str) -> str:
        if isinstance(key.mark, Ref) and key.mark.kind == "counter":
            return measure_words(self._rules, self._rules.measure_named(text) or text.replace("_", " "))
        if isinstance(value := _parsed(key, text), Dice | Rolls | Span):
            return str(value)
        return Scalar.at(uncommented(text).text.strip(), text.place) if isinstance(text, Scalar) else text

    def _default(self, key: Key) -> str:
        if isinstance(key.default, bool):
            return "yes" if key.default else "no"
        values = key.default if isinstance(key.default, tuple) else [key.default]
        return ", ".join(self._value(key, str(each)) for each in values if each not in (None, "")) or "none"
