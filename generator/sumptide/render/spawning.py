"""Starting workers as new Pythons that import nothing from the present folder, which may have come from a stranger."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.synchronize import Semaphore

_VARIABLE = "PYTHONSAFEPATH"
_turn = threading.Lock()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Set PYTHONSAFEPATH for the moment that it takes to start a Python.

    multiprocessing has no way to give a child its own options or variables. Left set, the variable would also reach
    git's hooks and the browser.
    """
    with _turn:
        before = os.environ.get(_VARIABLE)
        os.environ[_VARIABLE] = "1"
        try:
            yield
        finally:
            if before is None:
                del os.environ[_VARIABLE]
            else:
                os.environ[_VARIABLE] = before


class _SafeProcess(SpawnProcess):
    def start(self) -> None:
        with _safe_path():
            super().start()


class SafeSpawnContext(SpawnContext):
    Process = _SafeProcess

    def Semaphore(self, value: int = 1) -> Semaphore:
        """Make a semaphore. The first one starts multiprocessing's resource tracker, which is a new Python too."""
        with _safe_path():
            return super().Semaphore(value)
