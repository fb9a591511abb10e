"""Work that a server does by itself, in a thread of its own."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def in_the_background(work: Callable[[threading.Event], object]) -> Iterator[None]:
    """Run `work` during the block. At the block's end, its event is set, and the block waits for it to return."""
    closed = threading.Event()
    thread = threading.Thread(target=work, args=(closed,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        closed.set()
        thread.join()
