"""Reading what a browser sends as the answers to a form. This knows the shapes of fields, but no particular field.

A control's name is the path to its value, such as `a/gains/Iron%20Eels/reputation`. Each item of a list and each row
has a key in that path, such as the 3 in `a/captives/3/fighter`. It keeps that key for as long as the page is open.
"""

from collections.abc import Iterable, Iterator, Mapping
from secrets import token_hex
from typing import Any
from urllib.parse import quote, unquote

from werkzeug.datastructures import MultiDict

from sumptide.commands.forms.answers import NONE, Upload
from sumptide.commands.forms.form import Field
from sumptide.commands.inbox.chat import parse
from sumptide.desk.opened import Recent
from sumptide.editing.draft import NEW_ENTRY
from sumptide.model.names import fold
from sumptide.model.problem import Problem, Refused

Sent = MultiDict[str, str]

ANSWERS = "a"
"""The start of each control's name, on a page that has only one form to answer."""
YES, NO = "yes", "no"
SUBJECT, VALUE = "key", "value"
"""The two cells of a row in which the user types a subject, such as a title, and gives a value for it."""
_UPLOAD = "upload:"
_FORGOTTEN = Upload("one of too many files at once", b"")


def under(name: str, key: object) -> str:
    return f"{name}/{quote(str(key), safe='')}"


def keep(upload: Upload, uploads: Recent[Upload]) -> str:
    """Keep an uploaded file until its form is saved, and return the text that the form sends in its place."""
    key = next((key for key, each in uploads.items() if each is upload), None) or _UPLOAD + token_hex(8)
    uploads[key] = upload
    return key


class Reader:
    """Reads the controls whose names start with `prefix`."""

    def __init__(self, sent: Sent, uploads: Mapping[str, Upload], prefix: str = ANSWERS) -> None:
        self._sent, self._uploads, self._prefix = sent, uploads, prefix

    def answers(self, fields: Iterable[Field]) -> dict[str, Any]:
        """Return each field's answer by its key. A field that was left empty has None."""
        return {field.key: self._answer(field, under(self._prefix, field.key)) for field in fields}

    def shown(self, fields: Iterable[Field]) -> set[str]:
        """Return the keys of the fields that were on the page, whether or not they were answered."""
        return {field.key for field in fields if under(self._prefix, field.key) in self._sent.getlist("shown")}

    def problems(self, fields: Iterable[Field]) -> Iterator[Problem]:
        """Yield a problem for each field whose controls say something that one answer cannot hold."""
        for field in fields:
            name = under(self._prefix, field.key)
            rows = self._subject_rows(field, name) if field.per else []
            subjects = [fold(subject) for subject, _ in rows]
            if not all(subject and value for subject, value in rows):
                yield Problem(NEW_ENTRY, "a row is half filled in; finish it, or empty it", field=field.key)
            elif twice := next((subject for subject, _ in rows if subjects.count(fold(subject)) > 1), None):
                yield Problem(NEW_ENTRY, f'"{twice}" is in two rows; change one, or empty it', field=field.key)
            elif field.shape == "row" and self.text(under(name, NONE)) and self.value(field, name):
                message = "some are named, although you ticked that there were none; untick that, or empty the rows"
                yield Problem(NEW_ENTRY, message, field=field.key)

    def item_keys(self, name: str) -> list[int]:
        """Return the keys of a list's items or rows in the page's order, including those that are empty."""
        return [int(key) for key in self._keys(name) if key.isdecimal() and len(key) < 10]

    def text(self, name: str) -> str:
        return "".join(self._texts(name))

    def subject_row(self, field: Field, name: str) -> tuple[str, Any] | None:
        """Return the subject that was typed in one row and the value for it, or None if the row is empty."""
        cells = self.text(under(name, SUBJECT)), self.value(field, under(name, VALUE))
        return cells if any(cells) else None

    def row(self, field: Field, name: str) -> dict[str, Any]:
        """Return the cells of one row that are filled in."""
        cells = Reader(self._sent, {}, name).answers(field.columns)
        return {key: cell for key, cell in cells.items() if cell is not None}

    def value(self, field: Field, name: str) -> Any:
        """Return the answer under this name, or None. For a field that is `per` something, that is one subject's."""
        if field.shape == "counters" or (field.or_counters and list(self._keys(name))):
            return {key: text for key in self._keys(name) if (text := self.text(under(name, key)))} or None
        if field.shape == "row":
            rows = [row for key in self.item_keys(name) if (row := self.row(field, under(name, key)))]
            return (rows if field.many else rows[0]) if rows else [] if self.text(under(name, NONE)) else None
        # Tick boxes share their field's name, whereas each item of a list has a name of its own.
        names = (name, *(under(name, key) for key in self.item_keys(name)))
        texts = [text for each in names for text in self._texts(each)]
        if not texts:
            return None
        if field.shape == "flag":
            return texts == [YES]
        if field.shape == "file":
            files = [self._uploads.get(each, _FORGOTTEN) if each.startswith(_UPLOAD) else each for each in texts]
            return files if field.many else files[-1]
        if field.shape == "yaml":
            try:
                return parse(texts[0], "this")
            except Refused:
                return texts[0]
        if field.alone == NONE and texts == [NONE]:
            return []
        return texts if field.many else texts[0]

    def _answer(self, field: Field, name: str) -> Any:
        if not field.per:
            return self.value(field, name)
        if rows := self._subject_rows(field, name):
            return {subject: value or "" for subject, value in rows}
        return {key: value for key in self._keys(name) if (value := self.value(field, under(name, key)))} or None

    def _subject_rows(self, field: Field, name: str) -> list[tuple[str, Any]]:
        """Return the subject and the value of each row that is not empty, where the user types the subjects."""
        rows = (under(name, key) for key in self.item_keys(name))
        return [cells for row in rows if under(row, SUBJECT) in self._sent and (cells := self.subject_row(field, row))]

    def _keys(self, name: str) -> list[str]:
        inside = (each.removeprefix(f"{name}/") for each in self._sent if each.startswith(f"{name}/"))
        return list(dict.fromkeys(unquote(each.partition("/")[0]) for each in inside))

    def _texts(self, name: str) -> list[str]:
        return [text for each in self._sent.getlist(name) if (text := each.replace("\r\n", "\n").strip())]
