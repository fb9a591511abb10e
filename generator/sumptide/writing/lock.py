"""One command at a time in a folder. The system lets go of the lock if its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sumptide.model.problem import Place, Refused

WORK = ".sumptide"
_PATIENCE_SECONDS = 120


@contextmanager
def locked(root: Path) -> Iterator[Path]:
    """Gives the folder's working folder."""
    from filelock import FileLock, Timeout

    work = root / WORK
    if work.is_symlink() or (work / "lock").is_symlink():
        raise Refused.because("this leads out of its folder; delete it", Place(str(work), 0))
    work.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work / "lock", timeout=_PATIENCE_SECONDS):
            yield work
    except Timeout:
        raise Refused.because(
            "another sumptide command is still at work here; let it finish", Place(str(root), 0)
        ) from None
