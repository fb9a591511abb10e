"""The one way in which a plan is saved, and taken back."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR

from sumptide.checking import problems_of
from sumptide.commands.plan import Plan
from sumptide.editing import journal
from sumptide.editing.draft import Draft
from sumptide.load import load_with_problems
from sumptide.model.problem import NOWHERE, Place, Problem, Refused
from sumptide.reading.folder import FOLDERS
from sumptide.writing.gitignore import keep_secrets_from_git

_STALE = Problem(NOWHERE, "the campaign has changed in the meantime, so nothing was written; try again", kind="stale")


class Transaction:
    """Begins before the campaign is read. Nothing is locked, or even created, until there is a change to write.

    A face that keeps nothing between showing a form and getting it back passes the `stamp` along with the form.
    """

    def __init__(self, root: Path, stamp: str | None = None) -> None:
        self.root = root
        self.stamp = stamp or stamp_of(root)

    def save(self, plan: Plan, again: Callable[[], Plan] | None = None) -> Plan:
        """Writes all of it or none, and never over a change that was made in the meantime.

        After such a change, `again` works the plan out anew, and that one is saved if it is still the same deed. A plan
        that the user has agreed to gets no second try.
        """
        if not plan.draft.files:
            return plan
        with journal.writing(self.root):
            if self._is_stale():
                fresh = again() if again else None
                if not fresh or fresh.title != plan.title:
                    raise Refused([_STALE])
                plan = fresh
            self._write(plan.title, plan.draft, plan.mends)
        return plan

    def plan_and_save(self, planner: Callable[[], Plan], again: Callable[[], Plan]) -> Plan:
        """For a change that needs no agreement, and so may run beside others of its kind."""
        try:
            plan = planner()
        except Exception:
            # Files that change while they are being read can make anything go wrong, and none of that counts.
            if not self._is_stale():
                raise
            with journal.writing(self.root):
                plan = again()
                self._write(plan.title, plan.draft, plan.mends)
            return plan
        return self.save(plan, again)

    def write(self, title: str, draft: Draft, *, mends: bool = False) -> None:
        """As `save`, for a campaign that is too broken to have a plan."""
        with journal.writing(self.root):
            if self._is_stale():
                raise Refused([_STALE])
            self._write(title, draft, mends)

    def _is_stale(self) -> bool:
        return stamp_of(self.root) != self.stamp

    def _write(self, title: str, draft: Draft, mends: bool) -> None:
        versions = {name: (journal.content(self.root, name), new) for name, new in draft.files.items()}
        if changed := {name: (old, new) for name, (old, new) in versions.items() if old != new}:
            journal.write(self.root, journal.UndoStep(title, changed, mended=mends))
        keep_secrets_from_git(self.root)


def stamp_of(root: Path) -> str:
    """Changes whenever one of the campaign's files does."""
    paths = [*root.glob("*.y*ml"), *(path for under in FOLDERS for path in (root / under).rglob("[!.]*"))]
    facts = []
    for path in sorted(paths):
        with suppress(FileNotFoundError):
            if not S_ISDIR((stat := path.lstat()).st_mode):
                facts.append((path.relative_to(root).as_posix(), stat.st_ino, stat.st_size, stat.st_mtime_ns))
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]


def undoable(root: Path) -> str | None:
    """The title of what `undo` would take back."""
    numbers = journal.steps(root)
    return journal.read_step(root, numbers[-1]).title if numbers else None


def undo(root: Path) -> str:
    """Returns the title of what was taken back."""
    nothing = Refused.because("there is nothing to undo; it takes back what Sumptide's own commands wrote here")
    if not journal.steps(root):
        raise nothing
    with journal.writing(root):
        if not (numbers := journal.steps(root)):
            raise nothing
        step = journal.read_step(root, numbers[-1]).reversed(undoes=numbers[-1])
        for name, versions in step.files.items():
            if journal.content(root, name) not in versions:
                advice = "so undoing would lose that; change it back by hand"
                raise Refused.because(f'this has been edited since "{step.title}", {advice}', Place(name, 0))
        earlier = Draft(root, {name: old for name, (_, old) in step.files.items()})
        if not step.mended:
            earlier.check(known=_errors(root))
        journal.write(root, step)
    return step.title


def _errors(root: Path) -> list[Problem]:
    try:
        return problems_of(load_with_problems(root))
    except Refused as refusal:
        return refusal.problems
