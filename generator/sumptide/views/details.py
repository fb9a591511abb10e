"""The small pieces that mechanisms hand to the shared views."""

from typing import TYPE_CHECKING, NamedTuple

from sumptide.model.rule import Passage

if TYPE_CHECKING:
    pass


class Detail(NamedTuple):
    label: str
    text: str
    markdown: bool = False


class Coming(NamedTuple):
    """What lies ahead at one time."""

    when: str
    changes: tuple[str, ...]
    cycle: int | None = None
    """Only if nothing has to happen first."""


class Term(NamedTuple):
    """Something that the rules define."""

    passage: Passage
    kind: str
    """In the pack's words."""
    group: tuple[str, ...]
    """What its anchor on the rules page starts with. With the word of a place alone, it has a page of its own."""
    distinctive: bool = True
    """False for a name such as "Income", which in running text is as likely to be a plain word."""
    anchor: str = ""
    """The rest of its anchor, if that is not its name."""


def plain_term(passage: Passage, kind: str, group: str) -> Term:
    return Term(passage, kind, (group,), " " in passage.name)
