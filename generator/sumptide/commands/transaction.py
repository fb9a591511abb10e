"""Saving a plan, undoing it and redoing it. Every change to a campaign's files goes through here."""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from stat import S_ISDIR

from sumptide.checking import problems_of
from sumptide.commands.plan import Plan
from sumptide.editing import journal
from sumptide.editing.draft import Draft
from sumptide.editing.journal import UndoStep
from sumptide.load import load_with_problems
from sumptide.model.problem import NOWHERE, Place, Problem, Refused
from sumptide.reading.folder import FOLDERS
from sumptide.repository.guard import guard_if_in_git
from sumptide.writing.gitignore import keep_secrets_from_git
from sumptide.writing.played import keep_copies

_STALE = Problem(NOWHERE, "the campaign has changed in the meantime, so nothing was written; try again", kind="stale")


class Transaction:
    """One save, which is refused if the campaign's files have changed since they were read.

    Begin it before reading the campaign, or pass the `version` that the files had when they were read. Nothing is
    locked or created until there is a change to write.
    """

    def __init__(self, root: Path, version: str | None = None) -> None:
        self.root = root
        self.version = version or version_of(root)
        self.step_id: str | None = None
        """The id of the journal's step that this transaction wrote, or None while it has written nothing."""

    def save(self, plan: Plan, again: Callable[[], Plan] | None = None) -> Plan:
        """Write all of a plan or none of it, and return the plan that was saved.

        If the campaign has changed, `again` works the plan out afresh, and the new plan is saved if it is about the
        same entries. Leave `again` out for a plan that the user has seen and agreed to.
        """
        if not plan.draft.files:
            return plan
        with journal.writing(self.root):
            if self._is_stale():
                fresh = again() if again else None
                if not fresh or not fresh.draft.files or fresh.subjects != plan.subjects:
                    raise Refused([_STALE])
                plan = fresh
            self._write(plan.title, plan.draft, plan.mends)
        return plan

    def plan_and_save(self, planner: Callable[[], Plan], again: Callable[[], Plan]) -> Plan:
        """Plan and save a change that needs no agreement. Several of these can safely run at once."""
        try:
            plan = planner()
        except Exception:
            # Files that change while they are being read can cause any error, so plan again under the lock.
            if not self._is_stale():
                raise
            with journal.writing(self.root):
                plan = again()
                self._write(plan.title, plan.draft, plan.mends)
            return plan
        return self.save(plan, again)

    def write(self, title: str, draft: Draft, *, mends: bool = False) -> None:
        """Write a draft that has no plan, as when the campaign is too broken to load."""
        with journal.writing(self.root):
            if self._is_stale():
                raise Refused([_STALE])
            self._write(title, draft, mends)

    def _is_stale(self) -> bool:
        return version_of(self.root) != self.version

    def _write(self, title: str, draft: Draft, mends: bool) -> None:
        if changes := draft.changes():
            step = UndoStep(title, changes, token_hex(8), mends)
            _write_step(self.root, step)
            self.step_id = step.id


def _write_step(root: Path, step: UndoStep) -> None:
    journal.write(root, step)
    keep_copies(root, {name: new for name, (_, new) in step.files.items()})
    guard_if_in_git(root)
    keep_secrets_from_git(root)


def version_of(root: Path) -> str:
    """Return a short text that changes whenever one of the campaign's files does."""
    # The desk asks on every request, and making a Path takes longer than looking at its file. So names stay text.
    names = [path.name for path in root.glob("*.y*ml")]
    names += (name for under in FOLDERS for name in _names_under(root, under))
    facts = []
    for name in sorted(names):
        with suppress(FileNotFoundError):
            if not S_ISDIR((stat := os.lstat(f"{root}/{name}")).st_mode):
                facts.append((name, stat.st_ino, stat.st_size, stat.st_mtime_ns))
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]


def _names_under(root: Path, under: str) -> Iterator[str]:
    """Name everything in a folder and in the folders within it, except what is hidden, which is never read."""
    with suppress(OSError), os.scandir(root / under) as entries:
        for entry in (entry for entry in entries if not entry.name.startswith(".")):
            name = f"{under}/{entry.name}"
            yield from _names_under(root, name) if entry.is_dir(follow_symlinks=False) else (name,)


def undo(root: Path, step_id: str | None = None) -> str:
    """Take back the last change, and return its title. With `step_id`, refuse unless that is the last change."""
    if step_id is None:
        nothing = "there is nothing to undo; only changes that Sumptide made in this folder can be undone"
    else:
        nothing = "that is no longer the last change, so nothing was undone; Undo in the side bar names the last one"
    edited = 'this has been edited since "{}", so undoing would lose that edit; change it back by hand'
    return _retrace(root, journal.step_to_undo, step_id, nothing, edited)


def redo(root: Path, step_id: str | None = None) -> str:
    """Put back what was last undone, and return its title. With `step_id`, refuse unless that was the last undone."""
    if step_id is None:
        nothing = "there is nothing to redo; an undo can be redone only until you make another change"
    else:
        nothing = "something else has been saved, undone or redone since that page was opened, so nothing was redone"
    edited = 'this has been edited since "{}" was undone, so redoing would lose that edit; make the change again'
    return _retrace(root, journal.step_to_redo, step_id, nothing, edited)


def _retrace(
    root: Path, next_step: Callable[[Path], UndoStep | None], step_id: str | None, nothing: str, edited: str
) -> str:
    """Write the step that undoes or redoes a change, unless it would lose an edit or add a mistake."""
    # Taking the lock creates its folder, which must not happen where there is no journal.
    if not next_step(root):
        raise Refused.because(nothing)
    with journal.writing(root):
        step = next_step(root)
        if not step or step_id not in (None, step.id):
            raise Refused.because(nothing)
        for name, before_and_after in step.files.items():
            if journal.content(root, name) not in before_and_after:
                raise Refused.because(edited.format(step.title), Place(name, 0))
        if not step.mended:
            Draft(root, {name: new for name, (_, new) in step.files.items()}).check(known=_errors(root))
        _write_step(root, step)
    return step.title


def _errors(root: Path) -> list[Problem]:
    try:
        return problems_of(load_with_problems(root))
    except Refused as refusal:
        return refusal.problems
