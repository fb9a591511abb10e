"""Writing several files as one change, with a note of how to take it back.

The note is written first, as `pending.json`. Once every file is in place, it becomes the journal's last step, such as
`7.json`. A pending note that is found under the lock therefore belongs to a command that was cut off, and `recover`
deals with it. Undoing a step renames its note to `7.undone`, which stays until the step is redone or a new one is made.
"""

import json
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sumptide.model.names import listed
from sumptide.model.problem import Place, Refused
from sumptide.reading.folder import FOLDERS, OWN_FILES, Folder
from sumptide.reading.patience import patiently
from sumptide.writing.lock import WORK, locked

UNDO_STEPS = 50
_PENDING = "pending.json"
_DONE, _UNDONE = ".json", ".undone"
_EDITABLE = re.compile(
    rf"{'|'.join(map(re.escape, OWN_FILES))}|({'|'.join(FOLDERS)})(/[^./\\:\0][^/\\:\0]*)+",
    re.IGNORECASE,
)

Content = bytes | None
"""A file's bytes, or None where there is no such file."""


class UndoStep(NamedTuple):
    """One change to the campaign's files, as the journal keeps it."""

    title: str
    files: Mapping[str, tuple[Content, Content]]
    """Each file's content before and after, in the order of writing."""
    id: str = ""
    """A name that no other step has. A step's number will not do, since it is used again after an undo."""
    mended: bool = False
    """Whether the campaign had a mistake before this change."""
    undoes: int | None = None
    """The number of the step that this one takes back."""
    redoes: int | None = None
    """The number of the undone step that this one puts back."""

    def reversed(self) -> "UndoStep":
        files = {name: (new, old) for name, (old, new) in reversed(list(self.files.items()))}
        return self._replace(files=files)


def content(root: Path, name: str) -> Content:
    folder = Folder(root, secrets=True)
    return folder.data(name) if folder.has(name) else None


def target(root: Path, name: str) -> Path:
    """Return the path that a write to this file reaches, through any link. Refuse all but the campaign's own files."""
    home, path = Path(os.path.realpath(root)), Path(os.path.realpath(root / name))
    if not path.is_relative_to(home):
        raise Refused.because("this leads out of its folder; replace the link with a copy of the file", Place(name, 0))
    if not (_EDITABLE.fullmatch(name) and not any(part.startswith(".") for part in path.relative_to(home).parts)):
        raise Refused.because("this is not one of a campaign's files, so it was not written", Place(name, 0))
    return path


def step_to_undo(root: Path) -> UndoStep | None:
    """Return the step that would take back the last change, if there is one."""
    numbers = _numbers(root, _DONE)
    return _read(root, f"{numbers[-1]}{_DONE}").reversed()._replace(undoes=numbers[-1]) if numbers else None


def step_to_redo(root: Path) -> UndoStep | None:
    """Return the step that would put back what was last undone, if there is one."""
    numbers = _numbers(root, _UNDONE)
    return _read(root, f"{numbers[0]}{_UNDONE}")._replace(redoes=numbers[0]) if numbers else None


def history(root: Path) -> Iterator[tuple[float, UndoStep]]:
    """Yield every step that the journal still has, done or undone, each with the time at which it was first made."""
    for suffix in (_DONE, _UNDONE):
        for note in (f"{number}{suffix}" for number in _numbers(root, suffix)):
            with suppress(Refused, OSError):
                yield (root / WORK / note).stat().st_mtime, _read(root, note)


def _numbers(root: Path, suffix: str) -> list[int]:
    return sorted(int(path.stem) for path in (root / WORK).glob(f"*{suffix}") if path.stem.isdecimal())


def recover(root: Path) -> str | None:
    """Finish or take back a change that was cut off, and say which. If there is none, do not wait for the lock."""
    if not (root / WORK / _PENDING).exists():
        return None
    with locked(root):
        return _recover(root)


@contextmanager
def writing(root: Path) -> Iterator[None]:
    """Hold the campaign's lock, after dealing with any change that was left half made."""
    with locked(root) as home:
        if not (home / ".gitignore").exists():
            _stage(home / ".gitignore", b"*\n")
        _recover(root)
        yield


def write(root: Path, step: UndoStep) -> None:
    """Write all of a step's files, or none of them. Call this inside `writing`."""
    home = root / WORK
    _stage_all(root, step)
    _stage(home / "staged-note", _note(step))
    patiently((home / "staged-note").replace, home / _PENDING)
    try:
        _swap_in(root, step)
    except BaseException:
        _recover(root)
        raise
    _commit(root, step)


def _recover(root: Path) -> str | None:
    pending = root / WORK / _PENDING
    if not pending.exists():
        return None
    step = _read(root, _PENDING)
    now = {name: content(root, name) for name in step.files}
    # Swapping a staged file in removes it. That shows which files were reached, even if they have been edited since.
    done = {
        name: (old, new)
        for n, (name, (old, new)) in enumerate(step.files.items())
        if now[name] != old and (now[name] == new or (new is not None and not _staged(root, n).exists()))
    }
    left = {name: versions for name, versions in step.files.items() if name not in done}
    change = f'{"undoing " * (step.undoes is not None)}"{step.title}"'
    if left and all(now[name] == new for name, (_, new) in done.items()):
        _apply(root, UndoStep(step.title, done).reversed())
        pending.unlink()
        return f"nothing of {change} has been kept"
    if all(now[name] == old for name, (old, _) in left.items()):
        _apply(root, UndoStep(step.title, left))
        _commit(root, step)
        return f"{change} has now been finished"
    pending.unlink()
    raise Refused.because(
        f"{change} was cut off before it reached {listed(left)}, and that has been edited since; finish it by hand"
    )


def _apply(root: Path, step: UndoStep) -> None:
    # The first attempt's staged files show how far it got, so this attempt stages its own under other names.
    _stage_all(root, step, "again")
    _swap_in(root, step, "again")


def _commit(root: Path, step: UndoStep) -> None:
    """Record in the journal that a step's files are in place. After a crash, this can safely be run again."""
    home, numbers = root / WORK, _numbers(root, _DONE)
    for number, old, new in ((step.undoes, _DONE, _UNDONE), (step.redoes, _UNDONE, _DONE)):
        if number is not None:
            with suppress(FileNotFoundError):
                patiently((home / f"{number}{old}").replace, home / f"{number}{new}")
            (home / _PENDING).unlink()
            return
    for number in _numbers(root, _UNDONE):
        (home / f"{number}{_UNDONE}").unlink()
    patiently((home / _PENDING).replace, home / f"{max(numbers, default=0) + 1}{_DONE}")
    for number in numbers[: 1 - UNDO_STEPS]:
        (home / f"{number}{_DONE}").unlink()


def _staged(root: Path, n: int, attempt: str = "staged") -> Path:
    return root / WORK / f"{attempt}-{n}"


def _stage_all(root: Path, step: UndoStep, attempt: str = "staged") -> None:
    """Write every new file beside the journal before any old one is replaced, so that a full disk changes nothing."""
    for n, (name, (_, new)) in enumerate(step.files.items()):
        path = target(root, name)
        with _refusing_errors(name):
            if path.exists():
                # Replacing a read-only file would succeed, so open it for writing to find out.
                patiently(path.open, "r+b").close()
            if new is not None:
                _stage(_staged(root, n, attempt), new)
            if new is not None and path.exists():
                _staged(root, n, attempt).chmod(path.stat().st_mode)


def _swap_in(root: Path, step: UndoStep, attempt: str = "staged") -> None:
    for n, (name, (_, new)) in enumerate(step.files.items()):
        path = target(root, name)
        with _refusing_errors(name):
            if new is None:
                patiently(partial(path.unlink, missing_ok=True))
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                patiently(_staged(root, n, attempt).replace, path)


@contextmanager
def _refusing_errors(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused.because(f"this cannot be written: {error.strerror}", Place(name, 0)) from None


def _stage(path: Path, data: bytes) -> None:
    path.unlink(missing_ok=True)
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _note(step: UndoStep) -> bytes:
    files = {name: list(map(_packed, versions)) for name, versions in step.files.items()}
    facts = {"what": step.title, "id": step.id, "mended": step.mended, "undoes": step.undoes, "redoes": step.redoes}
    return json.dumps(facts | {"files": files}).encode()


def _packed(data: Content) -> str | dict[str, str] | None:
    try:
        return None if data is None else data.decode()
    except UnicodeDecodeError:
        return {"base64": b64encode(data or b"").decode()}


def _unpacked(packed: str | dict[str, str] | None) -> Content:
    if packed is None:
        return None
    return packed.encode() if isinstance(packed, str) else b64decode(packed["base64"])


def _read(root: Path, note: str) -> UndoStep:
    try:
        stored = json.loads((root / WORK / note).read_bytes())
        files = {name: (_unpacked(old), _unpacked(new)) for name, (old, new) in stored["files"].items()}
        # The folder may have come from a stranger, so its journal is not trusted to name the campaign's own files.
        for name in files:
            target(root, name)
        undoes, redoes = (None if stored.get(key) is None else int(stored[key]) for key in ("undoes", "redoes"))
        step_id = str(stored.get("id") or Path(note).stem)
        return UndoStep(str(stored["what"]), files, step_id, bool(stored.get("mended")), undoes, redoes)
    except (ValueError, LookupError, TypeError, AttributeError, Refused):
        raise Refused.because("this note for `undo` is damaged; delete it", Place(f"{WORK}/{note}", 0)) from None
