"""Laying out a rule's working copy as controls. This knows the shapes of keys, but not which keys a pack has."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sumptide.commands.forms.answers import Choice
from sumptide.commands.setup.trial import ROLL
from sumptide.desk.controls import Control, Kind
from sumptide.desk.plain_words import help_in_plain_words
from sumptide.desk.rule_edits import HERE, TITLE, UNSHOWN, Edit, Item, is_named
from sumptide.desk.sent import under
from sumptide.load import Loaded
from sumptide.model.base import Ref
from sumptide.model.keys import NAME, Key, label_of, singular_of
from sumptide.model.names import fold
from sumptide.model.scalars import Parsed
from sumptide.model.words import Word
from sumptide.reading.schemas import description
from sumptide.views.phrases import measure_words
from sumptide.writing.digest import digest

# The keys that a rule has are in view, and those that it lacks are folded away. These are folded away in any case.
_SELDOM = ("icon", "flavour", "source", "aka")


@dataclass
class Panel:
    """A rule or one of its parts: its boxes, and the lists and parts within it."""

    name: str
    title: str
    key: str | None = None
    """An item's key in the rules. It is None for a part, which is no item of a list."""
    head: list[Control] = field(default_factory=list)
    """The boxes that stay in view while the rest is folded: an item's roll and name."""
    prose: list[Control] = field(default_factory=list)
    cited: "Group | None" = None
    """The numbers that its text cites, which stand right under that text."""
    boxes: list[Control] = field(default_factory=list)
    rare: list[Control] = field(default_factory=list)
    inner: list["Panel | Group"] = field(default_factory=list)
    absent: list[Choice] = field(default_factory=list)
    """The lists and parts that it could have, each as its control's name and its label."""
    about: str = ""
    errors: list[str] = field(default_factory=list)
    open: bool = False
    removable: bool = True


@dataclass
class Group:
    """A list within a rule, such as a table's rows."""

    name: str
    title: str
    help: str
    one: str
    """What one item is called."""
    items: list[Panel]
    errors: list[str]

    @property
    def id(self) -> str:
        return f"g-{digest(self.name)[:10]}"


class Layout:
    """Makes the panels of one edit. `notes` go under the controls that they name, and `acted` is a pressed button's."""

    def __init__(self, edit: Edit, campaign: Loaded, notes: Mapping[str, str], acted: str) -> None:
        self._edit, self._campaign, self._notes, self._acted = edit, campaign, notes, acted
        self._rules = campaign.now.rules

    def panel(self, title: str) -> Panel:
        edit = self._edit
        if edit.mapping:
            return self._item(edit.mapping, edit.item, edit.prefix, top=True)
        return self._part(edit.key, edit.item.value, Panel(edit.prefix, title), top=True)

    def _errors(self, name: str) -> list[str]:
        return self._edit.errors.get(name, [])

    def _label(self, key: Key) -> str:
        return label_of(key.name, self._rules.words)

    def _help(self, owner: Key, key: Key) -> str:
        return help_in_plain_words(description(owner.annotation, key.field), self._rules.words)

    def _part(self, key: Key, value: dict[str, Any], panel: Panel, *, top: bool = False) -> Panel:
        is_item, is_new = panel.key is not None, not any(value.values())
        for name, inner in key.keys.items():
            at = under(panel.name, name)
            if name in UNSHOWN or (top and name not in self._edit.shown) or (name == NAME and is_item):
                continue
            if inner.is_plain:
                control = self._control(inner, at, self._label(inner), value.get(name))
                control.help = self._notes.get(at) or self._help(key, inner)
                control.help = " ".join(filter(None, (control.help, _about_braces(control.values))))
                in_view = value.get(name) or inner.required or len(key.keys) < 7 or (is_new and name in _own_keys(key))
                if name == ROLL and inner.required:
                    control.help = self._notes.get(at, "")
                    panel.head.insert(0, control)
                elif name in (NAME, "text"):
                    panel.prose.append(control)
                elif control.errors or (in_view and name not in _SELDOM):
                    panel.boxes.append(control)
                else:
                    panel.rare.append(control)
            elif name not in value and not inner.required:
                panel.absent.append(Choice(at, self._label(inner)))
            elif inner.shape == "part":
                part = Panel(at, self._label(inner), removable=not inner.required)
                panel.inner.append(self._part(inner, value.get(name, {}), part))
            else:
                items = [self._item(inner, each, under(at, n)) for n, each in enumerate(value.get(name, []))]
                one = singular_of(name, self._rules.words) if inner.has_entries else ""
                group = Group(at, self._label(inner), self._help(key, inner), one, items, self._errors(at))
                if name == "values":
                    panel.cited = group
                else:
                    panel.inner.append(group)
        panel.errors = self._errors(panel.name)
        panel.about = next((str(value[name]) for name in ("brief", "text") if name in value), "")
        marked = (self._acted, *self._edit.errors, *self._notes)
        panel.open = is_new or panel.key == "" or any(f"{each}/".startswith(f"{panel.name}/") for each in marked)
        return panel

    def _item(self, mapping: Key, item: Item, name: str, *, top: bool = False) -> Panel:
        subject = mapping.each[0]
        label = "Number" if subject.annotation is int else "Name"
        # A key that is not the item's name says what kind of thing the item is, as a condition's does.
        if item.key and is_named(mapping) and not item.key.islower() and fold(item.key) != fold(item.name):
            label = f"Name ({item.key})"
        panel = Panel(name, item.name, item.key, [self._control(subject, under(name, TITLE), label, item.name)])
        if mapping.item.is_plain:
            panel.head.append(self._control(mapping.item, name, "Value", item.value))
            return panel
        return self._part(mapping.item, item.value, panel, top=top)

    def _control(self, key: Key, name: str, label: str, value: Any) -> Control:
        values = list(value or ()) if key.shape == "list" else [value] if value else []
        if choices := self._choices(key):
            known = {each.value for each in choices}
            offered = [Choice("", self._unsaid(key)), *choices, *(Choice(v, v) for v in values if v not in known)]
            control = Control("select", name, label, values, offered)
            if key.shape == "list":
                slots = [*values, *[""] * min(2, max(1, len(choices) - len(values)))]
                parts = [
                    _Slot("select", under(name, HERE), f"{label} {n}", [v], offered) for n, v in enumerate(slots, 1)
                ]
                control = Control("row", name, label, parts=parts, many=True)
        else:
            text = ", ".join(values)
            long = "\n" in text or len(text) > 60 or (key.is_prose and key.name != "when")
            kind: Kind = "text" if long else "number" if key.annotation is int and "{" not in text else "line"
            examples = key.mark.examples if isinstance(key.mark, Parsed) else ()
            control = Control(kind, name, label, [text], [Choice(each, each) for each in examples])
        control.errors = self._errors(name)
        return control

    def _choices(self, key: Key) -> list[Choice]:
        if not isinstance(key.mark, Ref):
            return [Choice(each, Word(each).cap) for each in key.options]
        names = [*self._campaign.names[key.mark.kind].keys, *key.mark.also]
        counted = key.mark.kind == "counter"
        return [Choice(each, Word(measure_words(self._rules, each)).cap if counted else each) for each in names]

    def _unsaid(self, key: Key) -> str:
        """Label the choice of giving no answer with what then holds."""
        if key.shape == "list" or key.default in (None, ""):
            return ""
        return f"As usual: {('yes' if key.default else 'no') if isinstance(key.default, bool) else key.default}"


class _Slot(Control):
    """One of several drop-down lists that have the same name."""

    @property
    def id(self) -> str:
        return f"f-{digest(self.name, self.label)[:10]}"


def _about_braces(texts: Iterable[str]) -> str:
    """Explain the first of a box's words in braces, if it has any."""
    cited = re.search(r"(?<!\{)\{[A-Za-z][\w ]*\}", " ".join(texts))
    return (
        f"Players read a number or name from the rules in place of {cited[0]}, so leave that as it is." if cited else ""
    )


def _own_keys(key: Key) -> list[str]:
    """Return the first few keys that a model adds to those it inherits, which say most about a new one."""
    return [name for name in key.keys if name not in key.annotation.__mro__[1].known_keys()][:6]
