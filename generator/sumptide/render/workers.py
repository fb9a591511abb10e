"""Spreading work over the machine's cores."""

import gc
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each worker needs its own hundred megabytes or so, and past this many they gain little.
_MOST = 8


def cores() -> int:
    return min(len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1, _MOST)


def ordered_map(work: Callable[[Item], Result], items: Sequence[Item], chunk: int = 1) -> Iterator[Result]:
    """As `map`, `chunk` items at a time. `work`, items and results must pickle, since some systems cannot fork."""
    count = min(cores(), len(items) // chunk)
    if count < 2:
        yield from map(work, items)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # A fork starts with our imports done, but it is safe only on Linux, and only if no other thread may hold a lock.
    alone = sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1
    with tempfile.TemporaryDirectory(prefix="sumptide-", ignore_cleanup_errors=True) as scratch:
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork" if alone else "spawn"), _start, (scratch,))
        try:
            yield from pool.map(work, items, chunksize=chunk)
        finally:
            pool.shutdown(cancel_futures=True)


def _start(scratch: str) -> None:
    # Ctrl+C is the parent's to answer, and so is the tidying up: a forked worker ends without doing any.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    gc.freeze()
