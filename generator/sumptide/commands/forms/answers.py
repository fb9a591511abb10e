"""The shapes that an answer can take."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    pass

Shape = Literal["line", "text", "number", "date", "flag", "name", "counters", "row", "yaml", "file"]
"""Of one value. A `name` is one of the choices, `counters` is a number for any of them, and a `row` has columns."""
NONE = "none"


class Choice(NamedTuple):
    value: str
    label: str


class Upload(NamedTuple):
    name: str
    data: bytes
