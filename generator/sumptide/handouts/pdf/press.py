"""Sharing the layout of PDFs between workers on the other cores and the caller, whenever it would otherwise wait.

Loading WeasyPrint takes as long as laying out three handouts, so it matters which processes load it, and when.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Self

from sumptide.handouts.job import Job, Pdf
from sumptide.handouts.pdf.pango import NoPango, is_findable, render_pdf
from sumptide.render import workers

# This many jobs are not worth loading WeasyPrint in one more process.
_FEW = 3


class Press:
    """A queue of jobs to lay out. A press that works `alone` starts no workers. `render` does the caller's share.

    Pango's fonts are not safe to share between threads, so a server gives a `render` that uses another process.
    """

    def __init__(self, render: Callable[[Job], Pdf] | None = None, *, alone: bool = False) -> None:
        self._render = render or render_pdf
        self._count = 0 if alone else workers.cores() - 1
        self._workers = workers.Workers(self._count, _get_ready)
        self._senders: ThreadPoolExecutor | None = None
        self._waiting: deque[tuple[Job, Future[Pdf]]] = deque()
        self._caller_helps = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._waiting.clear()
        if self._senders:
            self._senders.shutdown()
        self._workers.close()

    def start(self) -> None:
        """Start the workers now, so that they load WeasyPrint while the caller goes on.

        Without this call, they start only once several jobs are waiting.
        """
        if self._senders or not self._count or not is_findable():
            return
        # The workers start before any thread does, so that they can be forked.
        self._workers.start()
        # One spare sender has the next job ready when a worker finishes.
        self._senders = ThreadPoolExecutor(self._count + 1)
        self._send(len(self._waiting))

    def order(self, job: Job, *, urgent: bool = False) -> Future[Pdf]:
        """Add a job to the queue. An urgent one goes to the front."""
        order: Future[Pdf] = Future()
        (self._waiting.appendleft if urgent else self._waiting.append)((job, order))
        self._send(1)
        if len(self._waiting) > _FEW:
            self.start()
        return order

    def collect(self, order: Future[Pdf]) -> Pdf:
        """Wait for a job's PDF, and lay other jobs out meanwhile if enough of them are waiting."""
        while not order.done() and self._waiting:
            self._caller_helps |= not self._senders or len(self._waiting) >= _FEW * self._count
            if not self._caller_helps:
                break
            self._lay_out_next(self._render)
        return order.result()

    def _send(self, jobs: int) -> None:
        if self._senders:
            for _ in range(jobs):
                self._senders.submit(self._lay_out_next, partial(self._workers.call, render_pdf))

    def _lay_out_next(self, render: Callable[[Job], Pdf]) -> None:
        try:
            job, order = self._waiting.popleft()
        except IndexError:
            return
        try:
            order.set_result(render(job))
        except Exception as error:
            order.set_exception(error)


def _get_ready() -> None:
    """Lay out a tiny page, to load WeasyPrint and our fonts. If Pango is missing, the first real job says so."""
    with suppress(NoPango):
        render_pdf(Job("<title>-</title><p>-", tagged=True))
