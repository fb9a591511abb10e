"""Letting one command at a time work in a folder. The system releases the lock if its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sumptide.model.problem import Place, Refused

WORK = ".sumptide"
"""The name of the working folder that we keep in a campaign or an output folder."""
_PATIENCE_SECONDS = 120


@contextmanager
def locked(root: Path) -> Iterator[Path]:
    """Hold a folder's lock, and yield the working folder inside it."""
    from filelock import FileLock, Timeout

    work = root / WORK
    if work.is_symlink() or (work / "lock").is_symlink():
        raise Refused.because("this is a link that leads out of its folder; delete it", Place(str(work), 0))
    work.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work / "lock", timeout=_PATIENCE_SECONDS):
            yield work
    except Timeout:
        raise Refused.because(
            "another Sumptide command is still working here; let it finish, then try again", Place(str(root), 0)
        ) from None
