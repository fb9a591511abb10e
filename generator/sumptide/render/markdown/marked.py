"""Markdown that has been turned into HTML, but whose links still wait to be resolved for a page or for paper."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Markdown's output never holds these, as control characters are dropped from its input.
LINK = "\x00"
"""Stands for a link's ` href="…"`, or for a whole picture."""
ID = "\x01"
"""Stands in front of each id, for what keeps it apart from other pages' in the same document."""

PAGE, BLOCK, INLINE = "page", "block", "inline"
HREF, PICTURE, NAME = "href", "picture", "name"


class Link(NamedTuple):
    kind: str
    target: str
    """As typed."""
    line: int
    """From 0."""
    alt: str = ""
    width: str = ""
    """That a picture asks for, such as `300px` or `50%`."""
    inside: str = ""
    """`link` or `heading`, for a picture that cannot be a link itself."""


class TextProblem(NamedTuple):
    """A problem in a text, at a line that is counted from 0."""

    line: int
    message: str
    warning: bool = False
    note: bool = False


class TextSection(NamedTuple):
    level: int
    id: str
    title: str
    text: str
    """Plain, for search."""


class Marked(NamedTuple):
    html: str
    links: list[Link]
    """One for each LINK in `html`."""
    title: str = ""
    """A page's opening heading, which is not in `html`."""
    sections: Sequence[TextSection] = ()
    """The first is what comes before any heading."""
    anchors: Mapping[str, str] = {}
    """Each id, by itself and by the `loosely` of all that it may be called. The title's is ""."""
    problems: Sequence[TextProblem] = ()


def loosely(name: str) -> str:
    """Its letters and digits, which is all that two programs' ways of naming a heading or a file have in common."""
    return re.sub(r"[\W_]", "", name.casefold()) or name
