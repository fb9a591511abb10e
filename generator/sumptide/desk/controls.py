"""A form's questions as HTML controls, and what a browser sends back as answers. It knows shapes, and no fields.

A control's name is the way to its value, such as `gains/Iron%20Eels/reputation`. Rows are numbered.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from secrets import token_hex
from typing import Any, Literal
from urllib.parse import quote, unquote

from werkzeug.datastructures import MultiDict

from sumptide.commands.forms.answers import NONE, Choice, Upload
from sumptide.commands.forms.form import Field, Form, Question, names_in
from sumptide.commands.inbox.chat import parse
from sumptide.desk.opened import Recent
from sumptide.editing.document import as_list
from sumptide.editing.yaml_text import flow_text, mapping_text
from sumptide.model.dice import Span
from sumptide.model.names import fold
from sumptide.model.problem import Refused
from sumptide.model.scalars import YES_WORDS
from sumptide.writing.digest import digest

Kind = Literal[
    "line", "number", "date", "colour", "text", "code", "tick", "one", "some", "select", "files", "group", "row"
]
Sent = MultiDict[str, str]

# More choices than this go in a list that drops down.
_SIDE_BY_SIDE = 6
_YES, _NO = "yes", "no"
_KEY, _VALUE = "key", "value"
_UPLOAD = "upload:"
_FORGOTTEN = Upload("one of too many files at once", b"")


@dataclass
class Control:
    kind: Kind
    name: str
    label: str
    values: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    """For a `line`, suggestions."""
    parts: Sequence["Control"] = ()
    help: str = ""
    required: bool = False
    many: bool = False
    errors: Sequence[str] = ()
    dice: bool | None = None
    """Whether it is left to the dice, if it can be."""
    nth: int = 0
    """Among those that share its name."""

    @property
    def id(self) -> str:
        return f"f-{digest(self.name, self.kind, str(self.nth))[:10]}"

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    def sent(self) -> Iterator[tuple[str, str]]:
        """What a browser sends if nobody touches it."""
        yield from ((self.name, value) for value in self.values)
        for part in self.parts:
            yield from part.sent()


def _under(name: str, key: object) -> str:
    return f"{name}/{quote(str(key), safe='')}"


def _texts(value: Any) -> list[str]:
    """What was typed by hand may have any shape."""
    values = value if isinstance(value, list) else [] if value is None else [value]
    return [each if isinstance(each, str) else flow_text(each) for each in values]


class Builder:
    """`compact` controls fit in a table's cell."""

    def __init__(self, form: Form, uploads: Recent[Upload], prefix: str = "a", *, compact: bool = False) -> None:
        self._form, self._uploads, self._prefix, self._compact = form, uploads, prefix, compact

    def control(self, question: Question) -> Control:
        name, label = _under(self._prefix, question.key), question.label
        make = self._for_each if question.field.per else self._value
        control = make(question, name, label, question.value)
        # The manual's sentence may only repeat the label.
        repeated = fold(question.help).strip(".?") == fold(label).strip("?")
        control.help = "" if question.die or repeated else question.help
        control.required = question.required
        control.dice = self._form.rolls(question.field) if question.rollable else None
        return control

    def _for_each(self, question: Question, name: str, label: str, value: Any) -> Control:
        given, one = value if isinstance(value, Mapping) else {}, question._replace(required=False)
        title = re.sub(r" ?(?:\b(?:of|for|as|is) )?\$subject", "", label)
        inner = Builder(self._form, self._uploads, compact=True)
        if question.subjects is not None:
            subjects = dict.fromkeys((*question.subjects, *given))
            parts = [inner._value(one, _under(name, each), each, given.get(each)) for each in subjects]
            return Control("group", name, title, parts=parts)
        rows = []
        for n, (key, each) in enumerate([*given.items(), ("", None)]):
            row = _under(name, n)
            named = Control("line", _under(row, _KEY), question.field.next_label or "Name", [key])
            rows.append(Control("row", row, "", parts=[named, inner._value(one, _under(row, _VALUE), title, each)]))
        return Control("group", name, question.key.capitalize(), parts=rows)

    def _value(self, question: Question, name: str, label: str, value: Any) -> Control:
        field = question.field
        if field.shape == "flag":
            said = "" if value is None else _YES if fold(str(value)) in YES_WORDS else _NO
            if field.deniable:
                return Control("one", name, label, [said or _YES], [Choice(_YES, "Yes"), Choice(_NO, "No")])
            return Control("tick", name, label, [_YES] * (said == _YES))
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
            slots = [Control(_kind(field, each), name, label, [each], question.choices) for each in (*values, "")]
            return _numbered(name, label, slots)
        return Control(_kind(field, "".join(values)), name, label, values[:1], question.choices)

    def _counters(self, question: Question, name: str, label: str, given: Mapping[str, Any]) -> Control:
        counters = self._form.state.rules.counters
        parts = [
            Control("number", _under(name, key), counters[key].name if key in counters else key.capitalize())
            for key in dict.fromkeys((*(each.value for each in question.choices), *given))
        ]
        for part in parts:
            part.values = _texts(given.get(unquote(part.name.rpartition("/")[2])))
        return Control("row", name, label, parts=parts)

    def _rows(self, question: Question, name: str, label: str, value: Any) -> Control:
        inner, given = Builder(self._form, self._uploads, compact=True), as_list(value)
        rows = []
        for n, each in enumerate([*given, {}] if question.field.many else given or [{}]):
            row, cells = _under(name, n), each if isinstance(each, Mapping) else {question.columns[0].key: each}
            parts = [inner._value(c, _under(row, c.key), c.label, cells.get(c.key)) for c in question.columns]
            rows.append(Control("row", row, "", parts=parts))
        if question.field.alone == NONE and (question.required or value == []):
            rows.append(Control("tick", _under(name, NONE), "There were none", [_YES] * (value == [])))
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
        offered = {each.value for each in choices}
        choices += (Choice(each, each) for each in dict.fromkeys(values) if each not in offered)
        choices = [
            each._replace(label=each.label[:1].upper() + each.label[1:]) if each.label.islower() else each
            for each in choices
        ]
        blank = Choice("", "")
        # Where their order matters, or one may come twice, each has a list of its own.
        if field.many and (question.die or question.least > 1):
            count = max(len(values) + (len(values) != question.most), question.least)
            slots = [Control("select", name, label, values[n : n + 1], [blank, *choices]) for n in range(count)]
            return _numbered(name, label, slots)
        if field.many and (question.most != 1 or len(values) > 1):
            return Control("some", name, label, values, choices)
        if self._compact or len(choices) > _SIDE_BY_SIDE or not question.required:
            return Control("select", name, label, values, [blank, *choices])
        return Control("one", name, label, values, choices)

    def _rolls(self, kind: str, choices: list[Choice], values: list[str]) -> tuple[list[Choice], list[str]]:
        """Each row with the rolls that lead to it."""
        directory, rolls = self._form.loaded.names[kind], dict[str, list[int]]()
        for typed, keys in directory.spellings.items():
            rolls.setdefault(keys[0], []).extend([int(typed)] if typed.isdecimal() else [])
        spans = {key: f"{Span(min(each), max(each))} · " for key, each in rolls.items() if each}
        labelled = [each._replace(label=spans.get(each.value, "") + each.label) for each in choices]
        return labelled, [directory.get(each) or each for each in values]


def _kind(field: Field, value: str) -> Kind:
    if field.shape == "date":
        return "date" if re.fullmatch(r"(\d{4}-\d\d-\d\d)?", value) else "line"
    kinds: dict[str, Kind] = {"text": "text", "number": "number"}
    return "colour" if field.metavar == "COLOUR" else kinds.get(field.shape, "line")


def _numbered(name: str, label: str, slots: list[Control]) -> Control:
    for n, slot in enumerate(slots):
        slot.nth, slot.label = n, f"{label} {n + 1}"
    return Control("row", name, label, parts=slots, many=True)


def keep(upload: Upload, uploads: Recent[Upload]) -> str:
    """Returns what a form sends in its place."""
    key = next((key for key, each in uploads.items() if each is upload), None) or _UPLOAD + token_hex(8)
    uploads[key] = upload
    return key


class Reader:
    def __init__(self, sent: Sent, uploads: Mapping[str, Upload], prefix: str = "a") -> None:
        self._sent, self._uploads, self._prefix = sent, uploads, prefix

    def answers(self, fields: Iterable[Field]) -> dict[str, Any]:
        """None for each that was left empty."""
        return {field.key: self._answer(field, _under(self._prefix, field.key)) for field in fields}

    def _keys(self, name: str) -> list[str]:
        inside = (each.removeprefix(f"{name}/") for each in self._sent if each.startswith(f"{name}/"))
        return list(dict.fromkeys(unquote(each.partition("/")[0]) for each in inside))

    def _typed(self, name: str) -> list[str]:
        return [text for each in self._sent.getlist(name) if (text := each.replace("\r\n", "\n").strip())]

    def _answer(self, field: Field, name: str) -> Any:
        if not field.per:
            return self._value(field, name)
        found: dict[str, Any] = {}
        for key in self._keys(name):
            row = _under(name, key)
            if _under(row, _KEY) in self._sent:
                subject, value = "".join(self._typed(_under(row, _KEY))), self._value(field, _under(row, _VALUE))
                # Half a row is kept, to be finished or refused.
                found |= {subject: value or ""} if subject or value else {}
            elif value := self._value(field, row):
                found[key] = value
        return found or None

    def _value(self, field: Field, name: str) -> Any:
        typed = self._typed(name)
        if field.shape == "flag":
            return typed == [_YES] if typed else None
        if field.shape == "counters":
            return {key: each[0] for key in self._keys(name) if (each := self._typed(_under(name, key)))} or None
        if field.shape == "row":
            cells = (Reader(self._sent, {}, _under(name, key)).answers(field.columns) for key in self._keys(name))
            rows = [row for each in cells if (row := {key: cell for key, cell in each.items() if cell is not None})]
            return (rows if field.many else rows[0]) if rows else [] if self._typed(_under(name, NONE)) else None
        if field.shape == "file":
            files = [self._uploads.get(each, _FORGOTTEN) if each.startswith(_UPLOAD) else each for each in typed]
            return (files if field.many else files[-1]) if files else None
        if field.shape == "yaml" and typed:
            try:
                return parse(typed[0], "this")
            except Refused:
                return typed[0]
        if field.alone == NONE and typed == [NONE]:
            return []
        return (typed if field.many else typed[0]) if typed else None
