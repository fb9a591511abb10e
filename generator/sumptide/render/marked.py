"""Markdown that has been turned into HTML, but whose links still wait to be resolved for a page or for paper."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

# Markdown's output never holds these, as control characters are dropped from its input.
LINK = "\x00"
ID = "\x01"

PAGE, BLOCK, INLINE = "page", "block", "inline"
SLIP = "slip"


class Link(NamedTuple):
    kind: str
    """`href` or `src`, as typed; `name`, for a name from the glossary; or a `slip` that would lose text."""
    target: str
    line: int
    """From 0."""


class Section(NamedTuple):
    level: int
    id: str
    title: str
    text: str
    """Plain, for search."""


class Marked(NamedTuple):
    html: str
    links: list[Link]
    title: str
    """A page's opening heading, which is not in `html`."""
    sections: list[Section]
    """The first is what comes before any heading."""

    def filled(self, attributes: Iterable[str], id_prefix: str = "") -> Markup:
        """`attributes` has one for each link, such as ` href="…"`. An empty one leaves plain text."""
        first, *rest = self.html.replace(ID, id_prefix).split(LINK)
        return Markup(first + "".join(map(str.__add__, attributes, rest)))
