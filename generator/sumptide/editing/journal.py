"""Writing several files as one change, with a note of how to take it back.

The note is written first, as `pending.json`. Once every file is in place it becomes the journal's last step. So a
pending note that is found under the lock is that of a command which was cut off, and `recover` deals with it.
"""

import json
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sumptide.model.names import listed
from sumptide.model.problem import Place, Refused
from sumptide.reading.folder import FILES, FOLDERS, Folder
from sumptide.reading.patience import patiently
from sumptide.writing.lock import WORK, locked

UNDO_STEPS = 50
_PENDING = "pending.json"
_EDITABLE = re.compile(
    rf"({'|'.join(FILES)})\.ya?ml|({'|'.join(FOLDERS)})(/[^./\\:\0][^/\\:\0]*)+",
    re.IGNORECASE,
)

Content = bytes | None
"""None where there is no such file."""


class UndoStep(NamedTuple):
    title: str
    files: Mapping[str, tuple[Content, Content]]
    """Each as it was and as it is, in the order of writing."""
    undoes: int | None = None
    """The number of the step that this one takes back."""
    mended: bool = False
    """The campaign had a mistake before it."""

    def reversed(self, undoes: int | None = None) -> "UndoStep":
        files = {name: (new, old) for name, (old, new) in reversed(list(self.files.items()))}
        return self._replace(files=files, undoes=undoes)


def content(root: Path, name: str) -> Content:
    folder = Folder(root, secrets=True)
    return folder.data(name) if folder.has(name) else None


def target(root: Path, name: str) -> Path:
    """Where a write goes: through any link, but only ever to one of the campaign's own files."""
    home, path = Path(os.path.realpath(root)), Path(os.path.realpath(root / name))
    if not path.is_relative_to(home):
        raise Refused.because("this leads out of its folder; put a copy of the file in", Place(name, 0))
    if not (_EDITABLE.fullmatch(name) and not any(part.startswith(".") for part in path.relative_to(home).parts)):
        raise Refused.because("this is none of a campaign's files, so it is not written", Place(name, 0))
    return path


def steps(root: Path) -> list[int]:
    """The numbers of those that can be undone, oldest first."""
    return sorted(int(path.stem) for path in (root / WORK).glob("*.json") if path.stem.isdecimal())


def read_step(root: Path, number: int) -> UndoStep:
    return _read(root, f"{number}.json")


def recover(root: Path) -> str | None:
    """Deals with a change that was cut off, and says how. It costs nothing where there is none."""
    if not (root / WORK / _PENDING).exists():
        return None
    with locked(root):
        return _recover(root)


@contextmanager
def writing(root: Path) -> Iterator[None]:
    """Holds the campaign's lock, with no change half made."""
    with locked(root) as home:
        if not (home / ".gitignore").exists():
            _stage(home / ".gitignore", b"*\n")
        _recover(root)
        yield


def write(root: Path, step: UndoStep) -> None:
    """All of it or none. Call it inside `writing`."""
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
    # A staged file is gone once it has been swapped in, which tells even if the file has been edited since.
    done = {
        name: (old, new)
        for n, (name, (old, new)) in enumerate(step.files.items())
        if now[name] != old and (now[name] == new or (new is not None and not _staged(root, n).exists()))
    }
    left = {name: versions for name, versions in step.files.items() if name not in done}
    deed = f'{"undoing " * (step.undoes is not None)}"{step.title}"'
    if left and all(now[name] == new for name, (_, new) in done.items()):
        _apply(root, UndoStep(step.title, done).reversed())
        pending.unlink()
        return f"nothing of {deed} has been kept"
    if all(now[name] == old for name, (old, _) in left.items()):
        _apply(root, UndoStep(step.title, left))
        _commit(root, step)
        return f"{deed} has now been finished"
    pending.unlink()
    raise Refused.because(
        f"{deed} was cut off before it reached {listed(left)}, and that has been edited since; finish it by hand"
    )


def _apply(root: Path, step: UndoStep) -> None:
    # Under other names than the first attempt's, whose staged files say how far that came.
    _stage_all(root, step, "again")
    _swap_in(root, step, "again")


def _commit(root: Path, step: UndoStep) -> None:
    home, numbers = root / WORK, steps(root)
    if step.undoes is not None:
        (home / f"{step.undoes}.json").unlink(missing_ok=True)
        (home / _PENDING).unlink()
        return
    patiently((home / _PENDING).replace, home / f"{max(numbers, default=0) + 1}.json")
    for number in numbers[: 1 - UNDO_STEPS]:
        (home / f"{number}.json").unlink()


def _staged(root: Path, n: int, attempt: str = "staged") -> Path:
    return root / WORK / f"{attempt}-{n}"


def _stage_all(root: Path, step: UndoStep, attempt: str = "staged") -> None:
    """Before any file is replaced, so that a full disk changes nothing."""
    for n, (name, (_, new)) in enumerate(step.files.items()):
        path = target(root, name)
        with _named(name):
            if path.exists():
                # Replacing a file would pass over its being read-only. Opening it does not.
                patiently(path.open, "r+b").close()
            if new is not None:
                _stage(_staged(root, n, attempt), new)
            if new is not None and path.exists():
                _staged(root, n, attempt).chmod(path.stat().st_mode)


def _swap_in(root: Path, step: UndoStep, attempt: str = "staged") -> None:
    for n, (name, (_, new)) in enumerate(step.files.items()):
        path = target(root, name)
        with _named(name):
            if new is None:
                patiently(partial(path.unlink, missing_ok=True))
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                patiently(_staged(root, n, attempt).replace, path)


@contextmanager
def _named(name: str) -> Iterator[None]:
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
    return json.dumps({"what": step.title, "files": files, "undoes": step.undoes, "mended": step.mended}).encode()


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
        # The folder may be a stranger's, journal and all.
        for name in files:
            target(root, name)
        undoes = None if stored.get("undoes") is None else int(stored["undoes"])
        return UndoStep(str(stored["what"]), files, undoes, bool(stored.get("mended")))
    except (ValueError, LookupError, TypeError, AttributeError, Refused):
        raise Refused.because("this note for `undo` is damaged; delete it", Place(f"{WORK}/{note}", 0)) from None
