"""Turning a form's questions into HTML controls. This knows the shapes of fields, but no particular field.

`sent.py` describes how controls are named, and reads them back.
"""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sumptide.commands.forms.answers import NONE, Choice, Upload
from sumptide.commands.forms.form import Field, Form, Question, names_in
from sumptide.desk.opened import Recent
from sumptide.desk.sent import ANSWERS, NO, SUBJECT, VALUE, YES, Reader, keep, under
from sumptide.editing.document import as_list
from sumptide.editing.yaml_text import flow_text, mapping_text
from sumptide.model.dice import Span
from sumptide.model.names import fold
from sumptide.model.scalars import YES_WORDS
from sumptide.writing.digest import digest

Kind = Literal[
    "line", "number", "date", "colour", "text", "code", "tick", "one", "some", "select", "files", "group", "row"
]

# More choices than this go in a list that drops down.
_SIDE_BY_SIDE = 6


@dataclass
class Control:
    """One box, tick or choice on a page, or a group of them."""

    kind: Kind
    name: str
    label: str
    values: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    """What can be chosen. For a `line`, these are only suggestions."""
    parts: Sequence["Control"] = ()
    help: str = ""
    required: bool = False
    many: bool = False
    errors: Sequence[str] = ()
    dice: bool | None = None
    """Whether the answer is left to the dice, or None if it cannot be."""
    is_question: bool = False
    """Whether it asks a whole question. The page then reports having shown it, even if it is left empty."""

    @property
    def id(self) -> str:
        """The element's id, by which the page's script recognises the control each time that the form is redrawn."""
        return f"f-{digest(self.name, self.kind)[:10]}"

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    def sent(self) -> Iterator[tuple[str, str]]:
        """Yield the names and values that a browser sends if nobody touches the control."""
        yield from ((self.name, value) for value in self.values)
        for part in self.parts:
            yield from part.sent()


class Builder:
    """Makes the controls for a form's questions.

    `compact` controls fit in a table's cell. With `sent`, lists are laid out as the browser sent them, so that each
    item keeps its key and an item that was emptied keeps its place.
    """

    def __init__(
        self,
        form: Form,
        uploads: Recent[Upload],
        prefix: str = ANSWERS,
        *,
        compact: bool = False,
        sent: Reader | None = None,
    ) -> None:
        self._form, self._uploads, self._prefix, self._compact, self._sent = form, uploads, prefix, compact, sent

    def control(self, question: Question) -> Control:
        name, label = under(self._prefix, question.key), question.label
        make = self._for_each if question.field.per else self._value
        control = make(question, name, label, question.value)
        # The manual's sentence may only repeat the label.
        repeated = fold(question.help).strip(".?") == fold(label).strip("?")
        control.help = "" if question.die or repeated else question.help
        control.required, control.is_question = question.required, True
        control.dice = self._form.rolls(question.field) if question.rollable else None
        return control

    def _inner(self) -> "Builder":
        return Builder(self._form, self._uploads, compact=True, sent=self._sent)

    def _items(
        self, name: str, values: Iterable[Any], read: Callable[[Reader, str], Any], count: tuple[int, int | None]
    ) -> dict[str, Any]:
        """Return the value of each item of a list by its control's name, with empty items to fill in as needed.

        `read` gives the value of one item that was sent. `count` is the least and the most items for the list.
        """
        (least, most), sent = count, self._sent
        items = {key: read(sent, under(name, key)) for key in sent.item_keys(name)} if sent else {}
        items = items or dict(enumerate(values))
        filled = {key: value for key, value in items.items() if value}
        if most is not None and len(filled) >= most:
            items = filled
        elif not items or (list(items.values())[-1] and len(items) != most):
            items[max(items, default=-1) + 1] = None
        while len(items) < least:
            items[max(items, default=-1) + 1] = None
        return {under(name, key): value for key, value in items.items()}

    def _for_each(self, question: Question, name: str, label: str, value: Any) -> Control:
        given, one = value if isinstance(value, Mapping) else {}, question._replace(required=False)
        title = re.sub(r" ?(?:\b(?:of|for|as|is) )?\$subject", "", label)
        field, inner = question.field, self._inner()
        if question.subjects is not None:
            subjects = dict.fromkeys((*question.subjects, *given))
            parts = [inner._value(one.about(each), under(name, each), each, given.get(each)) for each in subjects]
            return Control("group", name, title, parts=parts)
        rows = []
        items = self._items(name, given.items(), lambda sent, row: sent.subject_row(field, row), (0, None))
        for row, cells in items.items():
            subject, each = cells or ("", None)
            named = Control("line", under(row, SUBJECT), field.next_label or "Name", [subject])
            rows.append(Control("row", row, "", parts=[named, inner._value(one, under(row, VALUE), title, each)]))
        return Control("group", name, question.key.capitalize(), parts=rows)

    def _value(self, question: Question, name: str, label: str, value: Any) -> Control:
        field = question.field
        if field.shape == "flag":
            said = "" if value is None else YES if fold(str(value)) in YES_WORDS else NO
            if field.deniable:
                return Control("one", name, label, [said or YES], [Choice(YES, "Yes"), Choice(NO, "No")])
            return Control("tick", name, label, [YES] * (said == YES))
        if field.shape == "counters":
            return self._counters(question, name, label, value if isinstance(value, Mapping) else {})
        if field.shape == "row":
            return self._rows(question, name, label, value)
        if field.shape == "file":
            return self._files(field, name, label, as_list(value) if field.many else [value] * bool(value))
        if field.shape == "yaml":
            return Control("code", name, label, [mapping_text(value)] if isinstance(value, Mapping) else _texts(value))
        if field.shape == "name":
            return self._choice(question, name, label, value)
        values = _texts(value)
        if field.many:
            items = self._items(name, values, Reader.text, (0, None)).items()
            boxes = [
                Control(_kind(field, text or ""), item, "", _texts(text), question.choices) for item, text in items
            ]
            return _numbered(name, label, boxes)
        return Control(_kind(field, "".join(values)), name, label, values[:1], question.choices)

    def _counters(self, question: Question, name: str, label: str, given: Mapping[str, Any]) -> Control:
        counters, parts = self._form.state.rules.counters, []
        for key in dict.fromkeys((*(each.value for each in question.choices), *given)):
            title = counters[key].name if key in counters else key.capitalize()
            parts.append(Control("number", under(name, key), title, _texts(given.get(key))))
        return Control("row", name, label, parts=parts)

    def _rows(self, question: Question, name: str, label: str, value: Any) -> Control:
        field, inner, rows = question.field, self._inner(), []
        count = (1, None if field.many else 1)
        for row, each in self._items(name, as_list(value), lambda sent, row: sent.row(field, row), count).items():
            cells = each if isinstance(each, Mapping) else {question.columns[0].key: each}
            parts = [inner._value(c, under(row, c.key), c.label, cells.get(c.key)) for c in question.columns]
            rows.append(Control("row", row, "", parts=parts))
        ticked = value == [] or bool(self._sent and self._sent.text(under(name, NONE)))
        if field.alone == NONE and (question.required or ticked):
            rows.append(Control("tick", under(name, NONE), "There were none", [YES] * ticked))
        return Control("group", name, label, parts=rows)

    def _files(self, field: Field, name: str, label: str, files: Iterable[Upload | str]) -> Control:
        kept = []
        for each in files:
            if isinstance(each, Upload):
                kept.append(Choice(keep(each, self._uploads), each.name))
            else:
                kept.append(Choice(each, each.rpartition("/")[2]))
        return Control("files", name, label, [each.value for each in kept], kept, many=field.many)

    def _choice(self, question: Question, name: str, label: str, value: Any) -> Control:
        field, choices, values = question.field, list(question.choices), names_in(value)
        if question.die and field.names:
            choices, values = self._rolls(field.names.kind, choices, values)
        if field.alone == NONE:
            choices, values = [*choices, Choice(NONE, "None")], [NONE] if value == [] else values
        blank = Choice("", "")
        # If the order of the names matters, or one may come twice, each gets a drop-down list of its own.
        if field.many and (question.die or question.repeats or question.least > 1):
            items = self._items(name, values, Reader.text, (question.least, question.most))
            offered = [blank, *_offering(choices, filter(None, items.values()))]
            return _numbered(
                name, label, [Control("select", item, "", _texts(each), offered) for item, each in items.items()]
            )
        choices = _offering(choices, values)
        if field.many and (question.most != 1 or len(values) > 1):
            return Control("some", name, label, values, choices)
        if self._compact or len(choices) > _SIDE_BY_SIDE or not question.required:
            return Control("select", name, label, values, [blank, *choices])
        return Control("one", name, label, values, choices)

    def _rolls(self, kind: str, choices: list[Choice], values: list[str]) -> tuple[list[Choice], list[str]]:
        """Label each row of a table with the rolls that lead to it, and turn any roll among `values` into its row."""
        directory, rolls = self._form.loaded.names[kind], dict[str, list[int]]()
        for typed, keys in directory.spellings.items():
            rolls.setdefault(keys[0], []).extend([int(typed)] if typed.isdecimal() else [])
        spans = {key: f"{Span(min(each), max(each))} · " for key, each in rolls.items() if each}
        labelled = [each._replace(label=spans.get(each.value, "") + each.label) for each in choices]
        return labelled, [directory.get(each) or each for each in values]


def _offering(choices: list[Choice], answers: Iterable[str]) -> list[Choice]:
    """Add any answer that is not among the choices, so that it stays in view, and capitalise lower-case labels."""
    offered = {each.value for each in choices}
    every = [*choices, *(Choice(each, each) for each in dict.fromkeys(answers) if each not in offered)]
    return [each._replace(label=each.label.capitalize()) if each.label.islower() else each for each in every]


def _texts(value: Any) -> list[str]:
    """Return a value as the texts of its boxes. A value that was typed into a file may have any shape."""
    values = value if isinstance(value, list) else [] if value is None else [value]
    return [each if isinstance(each, str) else flow_text(each) for each in values]


def _kind(field: Field, value: str) -> Kind:
    """Choose a box that can hold the value: a date picker takes only real dates, and a line takes no line break."""
    if field.shape == "date":
        return "date" if not value or _is_iso_date(value) else "line"
    if field.shape == "text" or "\n" in value.strip():
        return "text"
    return "colour" if field.metavar == "COLOUR" else "number" if field.shape == "number" else "line"


def _is_iso_date(value: str) -> bool:
    try:
        return datetime.date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _numbered(name: str, label: str, items: list[Control]) -> Control:
    for n, item in enumerate(items, 1):
        item.label = f"{label} {n}"
    return Control("row", name, label, parts=items, many=True)
