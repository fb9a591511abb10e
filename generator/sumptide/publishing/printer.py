"""The process in which the desk and the preview lay PDFs out, so that no page or save has to wait for one.

It keeps WeasyPrint loaded, and is sent finished HTML. It never reads the campaign, since a second copy of a long log
would take 100 MB.
"""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sumptide.checking import check
from sumptide.handouts.job import Job, Pdf
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango, render_pdf
from sumptide.handouts.pdf.press import Press
from sumptide.making import Options, build_context
from sumptide.model.problem import Problem
from sumptide.render.workers import Workers
from sumptide.writing.store import MemoryStore

_WAITING_SECONDS = 0.1


class TonightsPack(NamedTuple):
    data: bytes
    warnings: list[Problem]


class Printer:
    """The process, which starts with the first request and takes one at a time. Any thread may use it."""

    def __init__(self) -> None:
        self._process = Workers()
        self._packer = ThreadPoolExecutor(1)
        # Each pack has a store of its own. To keep other handouts, we would have to render them all for their keys.
        self._stores: dict[Path, MemoryStore] = defaultdict(partial(MemoryStore, None))

    def lay_out(self, job: Job) -> Pdf:
        return self._process.call(render_pdf, job)

    def pack(self, campaign: Path, waiting: Callable[[], object] = lambda: None) -> TonightsPack:
        """Make tonight's pack, which has no secrets. `waiting` is called now and then, and may raise to give up."""
        order = self._packer.submit(self._pack, campaign)
        while wait([order], _WAITING_SECONDS).not_done:
            waiting()
        return order.result()

    def rest(self) -> None:
        """Stop the process to free its memory, once it has finished the PDF in hand. The next PDF starts it again.

        Call this after a large job, since the process stays as large as its largest PDF has made it.
        """
        self._process.close()

    def close(self) -> None:
        """Stop the process, once it has finished the PDF in hand."""
        self._packer.shutdown(cancel_futures=True)
        self._process.close()

    def _pack(self, campaign: Path) -> TonightsPack:
        """Read the files again, and make the pack. A sheet is used again only if its HTML is still the same."""
        store = self._stores[campaign]
        context = build_context(check(campaign)[0], Options(Path()), store)
        pack = catalogue(context)[0]
        maker = PdfMaker(context, only={pack.name}, keep_the_rest=False)
        try:
            # This is mostly done unasked, so it leaves the other cores to the user.
            data = maker.run(lambda *_: None, Press(self.lay_out, alone=True))[pack.address]
        except NoPango as missing:
            raise missing.refusal() from None
        store.sweep()
        return TonightsPack(data, maker.warnings)
