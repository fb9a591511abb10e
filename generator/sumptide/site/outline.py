"""A page's outline: where each of its sections starts, and what it is called.

A template leaves a mark in front of each heading, through `heading` in shared/parts.html. The page's contents, the
front page's links and the search are all read from those marks, which are taken out before the page is written.
"""

from typing import NamedTuple

from markupsafe import Markup, escape

# No page holds these otherwise, since control characters are kept out of all that a user types.
_START, _SEPARATOR = "\x03", "\x04"


class Section(NamedTuple):
    id: str
    title: Markup
    """The heading, or "" for a section that has none, such as a map."""
    jump: Markup
    """Its short name in search and in the front page's links, or "" if it has none."""
    html: str
    """All that follows the mark, up to the next one."""


def mark(id_: str, title: str, jump: str = "") -> Markup:
    return Markup(f"{_START}{escape(id_)}{_SEPARATOR}{escape(title)}{_SEPARATOR}{escape(jump)}{_SEPARATOR}")


def sections(marked: str) -> list[Section]:
    """Split HTML at its marks. The first section is whatever comes before any mark, and has no id."""
    opening, *rest = str.split(marked, _START)
    fields = (each.split(_SEPARATOR, 3) for each in rest)
    named = (Section(id_, Markup(title), Markup(jump), html) for id_, title, jump, html in fields)
    return [Section("", Markup(), Markup(), opening), *named]


def unmarked(marked: str) -> tuple[str, list[tuple[str, Markup]]]:
    """Return HTML without its marks, and the id and title of each section that has a heading."""
    if _START not in marked:
        return marked, []
    found = sections(marked)
    return "".join(each.html for each in found), [(each.id, each.title) for each in found if each.title]
