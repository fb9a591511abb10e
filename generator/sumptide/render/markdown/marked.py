"""Markdown that has been turned into HTML, but whose links still wait to be resolved for a page or for paper."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Markdown's output never holds these, as control characters are dropped from its input.
LINK = "\x00"
"""The mark that stands for a link's ` href="…"`, or for a whole picture."""
ID = "\x01"
"""The mark in front of each id. It becomes a prefix that keeps the ids of several pages in one document apart."""

PAGE, BLOCK, INLINE = "page", "block", "inline"
HREF, PICTURE, NAME = "href", "picture", "name"


class Link(NamedTuple):
    kind: str
    target: str
    """The address, as it was typed."""
    line: int
    """The line, counted from 0."""
    alt: str = ""
    width: str = ""
    """The width that a picture asks for, such as `300px` or `50%`."""
    inside: str = ""
    """What a picture is inside of, `link` or `heading`. Such a picture cannot be a link itself."""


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
    """Its plain words, for search."""


class Marked(NamedTuple):
    html: str
    links: list[Link]
    """The link for each LINK in `html`."""
    title: str = ""
    """A page's opening heading, which is not in `html`."""
    sections: Sequence[TextSection] = ()
    """The text under each heading. The first section is what comes before any heading."""
    anchors: Mapping[str, str] = {}
    """The id of each heading, by that id and by `loosely` of each of its names. The title's id is ""."""
    problems: Sequence[TextProblem] = ()


def loosely(name: str) -> str:
    """Reduce a name to its letters and digits, which is all that programs agree on in naming a heading or a file."""
    return re.sub(r"[\W_]", "", name.casefold()) or name
