"""What a command would do, once it has been checked and before it is saved."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sumptide.editing.draft import Draft
from sumptide.load import Loaded
from sumptide.model.problem import Problem


class Consequence(NamedTuple):
    """One thing that follows from a change. Code may sort, group and link these by any attribute except `text`."""

    kind: str
    """What sort of thing it is, such as `rolled`, `entry`, `outcome`, `due`, `holding`, `record` or `owed`."""
    text: str
    heading: str = ""
    """The heading of the list that it belongs to, if any."""
    details: tuple[str, ...] = ()
    about: str = ""
    """The gang, territory or entry, by its key or reference."""
    cycles: tuple[int, ...] = ()
    """The cycles whose state it alters."""
    remedy: tuple[str, str] | None = None
    """A field's key, and the answer to it that would do what `text` offers."""
    labelled: tuple[str, ...] = ()
    """The details with a form's labels in place of keys, if they name any."""


def section(kind: str, heading: str, lines: Iterable[str]) -> Iterator[Consequence]:
    return (Consequence(kind, line, heading) for line in lines)


class Subject(NamedTuple):
    """An entry that a plan adds or changes."""

    cycle: int
    kind: str
    gangs: tuple[str, ...]
    challenge: str
    """The id of the challenge that it settles, or ""."""


class Plan(NamedTuple):
    title: str
    """The name of the change, which `undo` shows too."""
    draft: Draft
    after: Loaded
    """The campaign as it would be."""
    consequences: list[Consequence]
    mends: bool = False
    """Whether the campaign has a mistake as it stands, in which case `undo` may bring that mistake back."""
    subjects: tuple[Subject, ...] = ()
    """What the change is about. A plan that has been worked out afresh is the same change if these are the same."""

    @property
    def warnings(self) -> list[Problem]:
        return self.after.problems

    def of_kind(self, *kinds: str) -> list[Consequence]:
        return [each for each in self.consequences if each.kind in kinds]


NO_CHANGE = "Nothing would change"


def no_change(loaded: Loaded, reason: str = "the campaign says that already") -> Plan:
    """Return the plan of a command that asks for what is so already. It writes nothing, and says why."""
    told = Consequence("skipped", f"{NO_CHANGE}: {reason}.")
    return Plan(NO_CHANGE, Draft(loaded.folder.root), loaded._replace(problems=[]), [told])
