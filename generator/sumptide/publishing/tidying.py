"""Freeing memory in a process that may run all evening. The other commands leave their garbage to the exit."""

import ctypes
import gc
import platform
import sys
import threading
import time
from contextlib import AbstractContextManager

from sumptide.handouts.paper.catalogue import forget_catalogue
from sumptide.model.memo import forget_earlier_results
from sumptide.publishing.background import in_the_background

# This is about 15 MB, or one replay of a long log. The usual log takes many saves to grow by so much.
_WORTH_COLLECTING = 150_000
# This is about three such replays. Only then is a user made to wait for the collection.
_OVERDUE = 3 * _WORTH_COLLECTING
# A process is idle when it has worked for less than a tenth of this time.
_IDLE_SECONDS = 1.0
_M_ARENA_MAX = -8
_blocks_left = 0
_is_due = threading.Event()


def tidy() -> None:
    """Free the earlier copies of a campaign.

    A copy's states refer to each other, so only a full collection frees them. That holds up every thread.
    """
    global _blocks_left
    _is_due.clear()
    forget_earlier_results()
    forget_catalogue()
    gc.collect()
    _blocks_left = sys.getallocatedblocks()


def tidy_if_grown() -> None:
    if sys.getallocatedblocks() > _blocks_left + _WORTH_COLLECTING:
        tidy()


def tidy_if_overdue() -> None:
    """Tidy a process that has been too busy to do so for too long. Memory that it has once needed mostly stays."""
    if sys.getallocatedblocks() > _blocks_left + _OVERDUE:
        tidy()


def tidy_soon() -> None:
    """Have the process tidied when it is next idle, because something large is no longer in use."""
    _is_due.set()


def tidying_when_idle() -> AbstractContextManager[None]:
    """Free what previews of changes and finished jobs have left behind, whenever nobody is waiting for the process.

    Enter this before the server's threads start.
    """
    # Linux's usual C library gives each thread a heap of its own, and each would stay as large as its largest request.
    glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
    if glibc:
        glibc.mallopt(_M_ARENA_MAX, 1)

    def watch(closed: threading.Event) -> None:
        worked, was_busy = time.process_time(), True
        while not closed.wait(_IDLE_SECONDS):
            is_busy = time.process_time() - worked > _IDLE_SECONDS / 10
            if not is_busy:
                (tidy if _is_due.is_set() else tidy_if_grown)()
                if glibc and was_busy:
                    glibc.malloc_trim(0)
            worked, was_busy = time.process_time(), is_busy

    return in_the_background(watch)
