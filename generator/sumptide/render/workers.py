"""Spreading work over the machine's cores."""

import gc
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sumptide.model.problem import Refused

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from multiprocessing.synchronize import Semaphore

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each worker needs its own hundred megabytes or so, and past this many they gain little.
_MOST = 8


def cores() -> int:
    return min(len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1, _MOST)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, for work that makes many small objects and keeps them all until its end."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def ordered_map(work: Callable[[Item], Result], items: Sequence[Item], chunk: int = 1) -> list[Result]:
    """Do the same as `map` on several cores, with each worker taking `chunk` items at a time.

    `work`, the items and the results must pickle, since some systems cannot fork.
    """
    if (count := min(cores(), len(items) // chunk)) < 2:
        return list(map(work, items))
    with _pool(count) as pool, _deaths_explained():
        return list(pool.map(work, items, chunksize=chunk))


class Workers:
    """Worker processes that stay from call to call, and so keep what they have imported and worked out.

    Each runs `prepare` as it starts. Any thread may call them.
    """

    def __init__(self, count: int = 1, prepare: Callable[[], object] | None = None) -> None:
        self._open = partial(_pool, count, prepare)
        self._turn = threading.Lock()
        self._stack = ExitStack()
        self._pool: Executor | None = None

    def start(self) -> None:
        """Start the workers ahead of time, when there will be work for them soon."""
        with self._turn, _deaths_explained():
            if not self._pool:
                # A pool starts no process until it has a task.
                self._started().submit(int)

    def call(self, work: Callable[..., Result], *args: object) -> Result:
        """Run `work` in a worker. The workers are started first if they are not running, or if one was killed."""
        from concurrent.futures import BrokenExecutor

        with _deaths_explained():
            try:
                with self._turn:
                    future = self._started().submit(work, *args)
                return future.result()
            except BrokenExecutor:
                self.close()
                raise

    def close(self) -> None:
        """Stop the workers. This waits for the calls in hand, but not for a worker that is still preparing."""
        with self._turn:
            self._pool = None
            self._stack.close()

    def _started(self) -> "Executor":
        self._pool = self._pool or self._stack.enter_context(self._open())
        return self._pool


@contextmanager
def _pool(count: int, prepare: Callable[[], object] | None = None) -> Iterator["Executor"]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    from sumptide.render.spawning import SafeSpawnContext

    # A fork starts with our imports done, but it is safe only on Linux, and only if no other thread may hold a lock.
    alone = sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1
    context = multiprocessing.get_context("fork") if alone else SafeSpawnContext()
    dismissed = context.Semaphore(0)
    with (
        tempfile.TemporaryDirectory(prefix="sumptide-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(count, context, _start, (scratch, prepare, dismissed)) as pool,
    ):
        try:
            yield pool
        finally:
            for _ in range(count):
                dismissed.release()


@contextmanager
def _deaths_explained() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except BrokenExecutor:
        advice = "most likely for lack of memory; close other programs, and try again"
        raise Refused.because(f"a process that was making part of the site or its PDFs was killed, {advice}") from None


def _start(scratch: str, prepare: Callable[[], object] | None, dismissed: "Semaphore") -> None:
    # The parent answers Ctrl+C. It also removes the temporary files, since a forked worker ends without tidying up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        ready = threading.Event()
        threading.Thread(target=_end_unless_ready, args=(dismissed, ready), daemon=True).start()
        prepare()
        ready.set()
    # The objects made so far are never collected. New ones are, at Python's usual rate.
    gc.freeze()
    gc.set_threshold(700)


def _end_unless_ready(dismissed: "Semaphore", ready: threading.Event) -> None:
    """End a worker that is dismissed while it is still preparing.

    A worker that is ready is left to the pool, which would wait for ever for the rest of a half-sent result.
    """
    dismissed.acquire()
    if not ready.is_set():
        os._exit(0)


def _end_with_parent() -> None:
    """End this worker when its parent ends. Otherwise it would wait for ever after the parent was killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
