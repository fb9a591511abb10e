"""Keeping a page's draft marker apart from its text, so that an editor can show the marker as a switch."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sumptide.reading.front_matter import (
    HIDING_KEYS,
    HIDING_STATUSES,
    SHOWING_KEYS,
    STATUS_KEYS,
    FrontMatter,
    front_matter,
)
from sumptide.reading.yaml_lines import indent

_MARKER = re.compile(
    rf"\s*[\"']?(?:(?:{'|'.join(HIDING_KEYS + SHOWING_KEYS)})[\"']? *[:=]"
    rf"|(?:{'|'.join(STATUS_KEYS)})[\"']? *[:=] *[\"']?(?:{'|'.join(HIDING_STATUSES)})[\"']?\s*(?:#|$))",
    re.IGNORECASE,
)


class Unmarked(NamedTuple):
    """A page without the lines of its front matter that say whether it is public."""

    text: str
    markers: tuple[str, ...] = ()
    """The lines that were taken out, without the fences."""
    removed: tuple[int, ...] = ()
    """The numbers that all the removed lines had in the file."""
    is_toml: bool = False

    def line_of(self, file_line: int) -> int:
        """Return the number that a line of the file has in `text`."""
        return max(min(1, file_line), file_line - sum(each < file_line for each in self.removed))


def unmarked(page: str) -> Unmarked:
    """Take a page's markers out. If its front matter has no other keys, all of that goes."""
    front, lines = front_matter(page), page.split("\n")
    inside = front.lines[1:-1]
    taken = list(_marker_lines(lines, front))
    if not taken:
        return Unmarked(page)
    whole = all(n in taken or _is_remark(lines[n]) for n in inside)
    markers = (lines[n][_margin(lines, front) :] if n in taken else lines[n] for n in (inside if whole else taken))
    removed = range(front.lines.stop) if whole else taken
    text = "\n".join(line for n, line in enumerate(lines) if n not in removed)
    return Unmarked(text, (*markers,), (*(n + 1 for n in removed),), front.is_toml)


def marked(typed: str, *, draft: bool, stored: str = "") -> str:
    """Return the file for a page's text and its switch. A marker that was typed into the text makes a draft too.

    The markers of the `stored` file are kept if they still say the right thing, since another program may read them.
    """
    new, old = unmarked(typed), unmarked(stored)
    draft = draft or _hides(new)
    front, lines = front_matter(new.text), new.text.split("\n")
    source = new if new.markers and _hides(new) == draft else old
    is_toml = front.is_toml if front.lines else source.is_toml
    markers = list(source.markers)
    if _hides(source) != draft or source.is_toml != is_toml:
        markers = [line for line in markers if line.lstrip().startswith("#")]
        # Comments alone would not be front matter, and so would be shown.
        if draft or markers:
            markers.insert(0, f"draft{' =' if is_toml else ':'} {str(draft).lower()}")
    if not markers:
        return new.text
    if not front.lines:
        return _fenced(markers, is_toml) + new.text
    lines[front.lines[1] : front.lines[1]] = (" " * _margin(lines, front) + line for line in markers)
    return "\n".join(lines)


def _hides(page: Unmarked) -> bool:
    return bool(page.markers) and front_matter(_fenced(list(page.markers), page.is_toml)).hides


def _fenced(lines: list[str], is_toml: bool) -> str:
    fence = "+++" if is_toml else "---"
    return "\n".join([fence, *lines, fence, ""])


def _is_remark(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")


def _margin(lines: list[str], front: FrontMatter) -> int:
    """Return how far the front matter's own keys are indented."""
    return next((indent(lines[n]) for n in front.lines[1:-1] if not _is_remark(lines[n])), 0)


def _marker_lines(lines: list[str], front: FrontMatter) -> Iterator[int]:
    """Give the number of each marker's line, and of the lines that its value goes on into."""
    margin, in_marker = _margin(lines, front), False
    for n in front.lines[1:-1]:
        line = lines[n]
        if front.is_toml and line.startswith("["):
            return
        if indent(line) <= margin and not line.lstrip().startswith("- "):
            in_marker = bool(_MARKER.match(line))
        if in_marker:
            yield n
