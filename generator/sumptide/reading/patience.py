"""Waiting out another program's brief hold on a file."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
# Windows cannot replace a file while a preview, a virus scanner or OneDrive has it open, so wait these seconds.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5) if os.name == "nt" else ()


def patiently(action: Callable[..., T], *args: object) -> T:
    """Call `action`, and on Windows try again for a moment if another program has its file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action(*args)
        time.sleep(pause)
    return action(*args)
