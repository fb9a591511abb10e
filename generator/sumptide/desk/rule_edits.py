"""A rule while it is being edited: reading it from the rules and from the browser, and finding what has changed.

A rule has two forms. Its *data* is text, lists and mappings, as in the files. In its *working copy* each mapping is a
list of `Item`s, since a user may leave a name empty or give it twice.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sumptide.commands.setup.house_rules import Changes
from sumptide.desk.sent import Sent, under
from sumptide.model.keys import NAME, Key, Path, in_full
from sumptide.model.names import fold_key, node_at
from sumptide.model.nodes import Map, Node, Scalar, Seq, items_of
from sumptide.reading.overlay import REMOVE

HERE, KEY, TITLE = "@", "@key", "@name"
"""The last steps in the names of three controls: the mark that a part is on the page, and an item's key and name."""
# A rule that is added at the desk starts with those of these answers that it has a box for.
_NEW_RULE = {"everywhere": "yes"}
UNSHOWN = ("rests_on", "progression", "munda_type", "edition", "recommended")
"""The keys that mean something only in a pack's own file."""


@dataclass
class Item:
    key: str
    """The key that it has in the rules, or "" if it is new."""
    name: str
    value: Any


def braced(text: str) -> str:
    """Show a text's `$top_level` as `{top level}`. Braces that were typed round plain words are doubled."""
    text = re.sub(r"(?<!\$)\{([A-Za-z][\w ]*)\}", r"{{\1}}", text)
    return re.sub(
        r"\$\$(?![A-Za-z_{$])|(\$\$)|\$(\w+)|\$\{(\w+)\}",
        lambda m: f"{{{name.replace('_', ' ')}}}" if (name := m[2] or m[3]) else m[1] or "$",
        text,
        flags=re.ASCII,
    )


def unbraced(text: str) -> str:
    text = re.sub(r"\$\$|\$(?![A-Za-z_])", "$$", text)

    def cite(match: re.Match[str]) -> str:
        name = (match[2] or "").strip().replace(" ", "_")
        return match[1] or (f"${{{name}}}" if match[3] else f"${name}")

    return re.sub(r"\{(\{[A-Za-z][\w ]*\})\}|\{([A-Za-z][\w ]*)\}(?=(\w)?)", cite, text)


def is_named(mapping: Key) -> bool:
    """Say whether a mapping's items have a name of their own, so that one can be renamed and keep its key."""
    return NAME in mapping.item.keys


def data_of(key: Key, node: Node | None) -> Any:
    """Return a node as data, with every short form spelt out, and its texts as the boxes show them."""
    if key.is_plain:
        texts = [braced(each.strip()) for each in items_of(node) if isinstance(each, Scalar)]
        return texts if key.shape == "list" else ", ".join(texts)
    data = {}
    for name, each in in_full(key, node).items():
        inner = key.under(name)
        if inner and key.shape == "mapping":
            data[str(name)] = data_of(inner, each)
            if is_named(key) and data[name].get(NAME) == name:
                del data[name][NAME]
        elif inner and inner.name not in UNSHOWN and (value := data_of(inner, each)):
            data[inner.name] = value
    return data


def _working(key: Key, data: Any) -> Any:
    if key.is_plain:
        return data
    if key.shape == "part":
        return {name: _working(key.keys[name], each) for name, each in data.items()}
    return [item_of(key, name, each) for name, each in data.items()]


def item_of(mapping: Key, key: str, data: Any) -> Item:
    value = _working(mapping.item, data)
    return Item(key, value.pop(NAME, key) if is_named(mapping) else _spaced(mapping, key), value)


def _spaced(mapping: Key, key: str) -> str:
    return key.replace("_", " ") if mapping.name == "values" else key


def _blank(key: Key) -> Any:
    return "" if key.shape == "value" else {} if key.shape == "part" else []


class _Reader:
    """Reads a working copy from the browser, and does what an Add or Remove button asks."""

    def __init__(self, sent: Sent) -> None:
        self._sent, self._add, self._drop = sent, sent.get("add"), sent.get("drop")

    def _texts(self, name: str) -> list[str]:
        return [text for each in self._sent.getlist(name) if (text := each.replace("\r\n", "\n").strip())]

    def value(self, key: Key, name: str) -> Any:
        if key.shape == "value":
            return "".join(self._texts(name)[:1])
        if key.shape == "list":
            # A box has items with commas between them, while a drop-down list has one item.
            typed = (each.strip() for text in self._texts(name) for each in text.split(","))
            return [*filter(None, typed), *self._texts(under(name, HERE))]
        if key.shape == "mapping":
            return [*self._items(key, name), *[Item("", "", _blank(key.item))] * (self._add == name)]
        part: dict[str, Any] = {}
        for inner in key.keys.values():
            at = under(name, inner.name)
            if inner.shape != "part":
                part |= {inner.name: value} if (value := self.value(inner, at)) else {}
            elif at != self._drop and (at == self._add or under(at, HERE) in self._sent):
                part[inner.name] = self.value(inner, at)
        return part

    def _items(self, key: Key, name: str) -> Iterator[Item]:
        for n in range(len(self._sent)):
            if under(at := under(name, n), KEY) not in self._sent:
                return
            if at != self._drop:
                yield self.item(key, at)

    def item(self, key: Key, name: str) -> Item:
        title = " ".join(self._sent.get(under(name, TITLE), "").split())
        return Item(self._sent.get(under(name, KEY), ""), title, self.value(key.item, name))


class Edit:
    """One rule on the page: how it was when the page was opened, and how it stands in the boxes.

    `mapping` is the list that the rule is an item of, if any. A rule that is being added has "" at the end of its path.
    Only the keys in `shown` are edited here, as the others have pages of their own.
    """

    def __init__(self, prefix: str, path: Path, key: Key, mapping: Key | None, shown: list[str], tree: Map) -> None:
        self.prefix, self.path, self.key, self.mapping, self.shown = prefix, path, key, mapping, shown
        self._tree = tree
        self.is_new = path[-1:] == ("",)
        data = dict(_NEW_RULE) if self.is_new else data_of(key, node_at(tree, path))
        if mapping and data.get(NAME) == path[-1]:
            del data[NAME]
        self.was = {name: each for name, each in data.items() if name in shown}
        self.item = item_of(mapping, path[-1], self.was) if mapping else Item("", "", _working(key, self.was))
        self.errors: dict[str, list[str]] = {}
        """What is wrong, by the name of the control that it is about."""
        self.controls: dict[Path, str] = {}
        """The name of the control for each place in the rule."""

    def read(self, sent: Sent) -> None:
        """Take the browser's answers, if it has had this rule on its page."""
        if (was := sent.get(under(self.prefix, "was"))) is not None:
            self.was, reader = json.loads(was), _Reader(sent)
            self.item = reader.item(Key("", "mapping", each=(self.key, self.key)), self.prefix)

    @property
    def target(self) -> Path:
        """The rule's path once it is saved."""
        return (*self.path[:-1], self.item.name) if self.is_new else self.path

    def complain(self, control: str, message: str) -> None:
        self.errors[control] = list(dict.fromkeys((*self.errors.get(control, ()), message)))

    def changes(self) -> Changes:
        """Return what the boxes change. What the user has left alone stays as the files have it by now."""
        if self.mapping:
            now = self._entry(self.mapping, self.item, self.target, self.prefix)
        else:
            now = self._data(self.key, self.item.value, self.path, self.prefix)
        if self.is_new:
            return {self.target: _for_the_file(now or {NAME: self.item.name})} if self.item.name else {}
        changes = {}
        for path, value in _differences(self.key, self.was, now, self.path):
            # A house rule replaces a list whole, so a change within one that stands for a mapping has all of it.
            above = next((path[:n] for n in range(len(path)) if isinstance(node_at(self._tree, path[:n]), Seq)), path)
            if above != path:
                value = _at(now, above[len(self.path) :])
            changes[above] = _for_the_file(value)
        return changes

    def _data(self, key: Key, value: Any, path: Path, control: str) -> Any:
        self.controls[path] = control
        if key.is_plain:
            return value
        if key.shape == "mapping":
            return self._mapping(key, value, path, control)
        data: dict[str, Any] = {}
        for name, inner in key.keys.items():
            each = self._data(inner, value.get(name, _blank(inner)), (*path, name), under(control, name))
            data |= {name: each} if each else {}
        return data

    def _entry(self, mapping: Key, item: Item, path: Path, control: str) -> Any:
        data = self._data(mapping.item, item.value, path, control)
        if not item.name:
            self.complain(under(control, TITLE), "this has no name; give it one")
        if is_named(mapping):
            self.controls[*path, NAME] = under(control, TITLE)
            return {NAME: item.name} | data if item.name != path[-1] else data
        return data

    def _mapping(self, key: Key, items: list[Item], path: Path, control: str) -> dict[str, Any]:
        data = {}
        taken = {fold_key(each) for item in items if item.key and is_named(key) for each in (item.key, item.name)}
        for n, item in enumerate(items):
            keeps_key = item.key and (is_named(key) or item.name == _spaced(key, item.key))
            name, at = item.key if keeps_key else item.name, under(control, n)
            if not (name or item.value):
                continue
            if not (item.key and is_named(key)) and fold_key(name) in taken:
                self.complain(under(at, TITLE), f'"{name}" is here already; change that one, or give this another name')
                continue
            taken.add(fold_key(name))
            data[name] = self._entry(key, item, (*path, name), at)
            if key.item.is_plain and not item.value:
                self.complain(at, "this needs an answer")
        return data


def _at(data: Any, path: Path) -> Any:
    return _at(data.get(path[0], {}), path[1:]) if path else data or REMOVE


def _differences(key: Key, was: Any, now: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if key.is_plain:
        # Typing over nothing changes nothing, even where an item has a comma in it.
        if was != now and not (key.shape == "list" and ",".join(was).replace(", ", ",") == ",".join(now)):
            yield path, now
        return
    spelt = {fold_key(name): name for name in was}
    now = {spelt.get(fold_key(name), name): each for name, each in now.items()}
    for name in {**was, **now}:
        if name not in was or name not in now:
            yield (*path, name), now.get(name, REMOVE)
        elif inner := key.under(name):
            yield from _differences(inner, was[name], now[name], (*path, name))


def _for_the_file(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _for_the_file(each) for name, each in data.items()}
    return [unbraced(each) for each in data] if isinstance(data, list) else unbraced(data)
