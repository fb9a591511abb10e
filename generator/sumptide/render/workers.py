"""Spreading work over the machine's cores."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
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
    import threading
    from concurrent.futures import ProcessPoolExecutor

    # A fork starts with our imports done, but it is safe only on Linux, and only while no other thread holds a lock.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    pool = ProcessPoolExecutor(count, multiprocessing.get_context(method), _start)
    try:
        yield from pool.map(work, items, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _start() -> None:
    # Ctrl+C is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
