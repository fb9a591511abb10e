"""The shapes that an answer can take."""

from typing import Literal, NamedTuple

Shape = Literal["line", "text", "number", "date", "flag", "name", "counters", "row", "yaml", "file"]
"""The shape of one value. A `name` is one of the choices, `counters` gives numbers to some, and a `row` has columns."""
NONE = "none"


class Choice(NamedTuple):
    value: str
    label: str
    subject: str = ""
    """The only subject that it is a choice for, in a field that is asked of several."""


class Upload(NamedTuple):
    name: str
    data: bytes
