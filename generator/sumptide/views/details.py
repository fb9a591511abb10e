"""The small records that a mechanism's view hands to the views that every pack has."""

from collections.abc import Sequence
from typing import NamedTuple

from sumptide.model.rule import Passage


class Detail(NamedTuple):
    """A label with its value, such as "Held by" and a gang's name."""

    label: str
    text: str
    markdown: bool = False


class Coming(NamedTuple):
    """The changes that lie ahead at one time."""

    when: str
    changes: tuple[str, ...]
    cycle: int | None = None
    """The cycle of the changes. It is None if something has to happen first."""


class Summary(NamedTuple):
    """Where one mechanism stands, for the top of a page or a report."""

    era: str = ""
    """A stretch of the campaign that is longer than a cycle, like "Tide 1" or "Phase 2 of 3"."""
    headline: str = ""
    """The mechanism's state in one line."""
    top_level: int = 0
    """The level at which a gauge is full, if the mechanism gives places levels."""
    coming: Sequence[Coming] = ()
    """What lies ahead that no forecast can put a date on."""


class Listing(NamedTuple):
    """A titled list in a report, such as the captives. A list with no lines is left out."""

    title: str
    lines: list[str]
    newsworthy: bool = False
    """True if the list belongs in the week's post and bulletin too."""


class Term(NamedTuple):
    """Something that the rules define. It is listed in the A–Z, and texts that mention it link to it."""

    passage: Passage
    kind: str
    """What kind of thing it is, in the pack's words."""
    group: tuple[str, ...]
    """The start of its anchor on the rules page. A kind of place, like ("zone",), means a page of its own instead."""
    distinctive: bool = True
    """False for a name such as "Income", which in running text is as likely to be a plain word."""
    anchor: str = ""
    """The rest of its anchor, if that is not its name."""


def plain_term(passage: Passage, kind: str, group: str) -> Term:
    """Make a term that texts link to only if its name has several words, since one word may be an everyday one."""
    return Term(passage, kind, (group,), " " in passage.name)
