"""The process in which the desk and the preview lay PDFs out, so that no page or save has to wait for one.

It keeps WeasyPrint loaded. It makes the desk's pack from start to finish, since that is done unasked and must take no
time from the desk. For the preview it only lays out, which spares a second copy of the campaign in memory.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sumptide.checking import check
from sumptide.handouts.job import Job, Pdf
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango, render_pdf
from sumptide.handouts.pdf.press import Press
from sumptide.making import Options, build_context
from sumptide.model.memo import keep_only_the_latest
from sumptide.model.problem import Problem
from sumptide.publishing.tidying import tidy_if_grown
from sumptide.render.workers import Workers
from sumptide.writing.store import MemoryStore

_WAITING_SECONDS = 0.1


class TonightsPack(NamedTuple):
    data: bytes
    warnings: list[Problem]


class Printer:
    """The process, which starts with the first request and takes one at a time. Any thread may use it."""

    def __init__(self) -> None:
        self._process = Workers(prepare=keep_only_the_latest)
        self._sender = ThreadPoolExecutor(1)

    def lay_out(self, job: Job) -> Pdf:
        return self._process.call(render_pdf, job)

    def pack(self, campaign: Path, waiting: Callable[[], object] = lambda: None) -> TonightsPack:
        """Make tonight's pack, which has no secrets. `waiting` is called now and then, and may raise to give up."""
        order = self._sender.submit(self._process.call, _pack, campaign)
        while wait([order], _WAITING_SECONDS).not_done:
            waiting()
        return order.result()

    def close(self) -> None:
        """Stop the process, once it has finished the PDF in hand."""
        self._sender.shutdown(cancel_futures=True)
        self._process.close()


@cache
def _packs_store(campaign: Path) -> MemoryStore:
    """Return the store of the pack alone. To keep other handouts, we would have to render them all for their keys."""
    return MemoryStore(None)


def _pack(campaign: Path) -> TonightsPack:
    """Read the files again, and make the pack. A sheet is used again only if its HTML is still the same."""
    store = _packs_store(campaign)
    context = build_context(check(campaign)[0], Options(Path()), store)
    tidy_if_grown()
    pack = catalogue(context)[0]
    maker = PdfMaker(context, only={pack.name}, keep_the_rest=False)
    try:
        # This is mostly done unasked, so it leaves the other cores to the user.
        with Press(alone=True) as press:
            maker.start(press)
            data = maker.finish(lambda *_: None)[pack.address]
    except NoPango as missing:
        raise missing.refusal() from None
    store.sweep()
    return TonightsPack(data, maker.warnings)
