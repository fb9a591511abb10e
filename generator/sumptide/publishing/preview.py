"""A campaign's site, built again and again in memory, where no secret can outlast the process."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sumptide.handouts.pdf.pango import missing_pango
from sumptide.model.problem import Place, Problem, Refused
from sumptide.publishing.on_demand import one_handout, site_on_demand
from sumptide.render.workers import Workers
from sumptide.site.site import Site
from sumptide.writing.content import bytes_of
from sumptide.writing.store import MemoryStore


class Snapshot(NamedTuple):
    """What a browser is shown: the last good site, and whatever has gone wrong since."""

    stamp: str
    """Differs whenever an open page should reload."""
    site: Site | None
    turn: AbstractContextManager[object]
    """Held while a site is built or a page of one is rendered, since they share a store."""
    mistakes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def file(self, address: str) -> bytes | None:
        with self.turn, suppress(FileNotFoundError):
            content = self.site.file(address) if self.site else None
            return None if content is None else bytes_of(content)
        return None


class Preview:
    """Any thread may use it. Pictures go into `scratch`, if that is given."""

    def __init__(self, campaign: Path, scratch: Path | None, *, arbitrator: bool) -> None:
        self.edition = Snapshot("", None, threading.Lock())
        self._campaign = campaign.resolve()
        self._arbitrator = arbitrator
        self._scratch = scratch
        self._store = MemoryStore(scratch and (scratch / "site").resolve())
        self._inputs: list[str | bytes] = []
        self._news = threading.Condition()
        self._closed = False
        self._printer = Workers()

    def rebuild(self) -> list[Problem]:
        """Returns the errors and warnings."""
        with self.edition.turn:
            try:
                site, problems, inputs = site_on_demand(self._campaign, self._store, arbitrator=self._arbitrator)
            except (Refused, OSError) as error:
                edition, problems = self.edition, problems_in(error)
            else:
                edition = self.edition if inputs == self._inputs else self.edition._replace(site=site)
                if edition is not self.edition:
                    self._inputs = inputs
                    self._store.sweep()
            edition = edition._replace(
                mistakes=tuple(str(problem) for problem in problems if not problem.warning),
                warnings=tuple(str(problem._replace(warning=False)) for problem in problems if problem.warning),
            )
            if edition != self.edition:
                with self._news:
                    self.edition = edition._replace(stamp=token_hex(8))
                    self._news.notify_all()
            return problems

    def edition_after(self, seen: str, seconds: float) -> Snapshot:
        """Waits that long at most for one with another stamp."""
        with self._news:
            self._news.wait_for(lambda: self._closed or self.edition.stamp not in (seen, ""), seconds)
            return self.edition

    def handout(self, address: str) -> bytes | None:
        """From the files as they are at this moment. A process of its own makes it, so that no page waits."""
        if problem := missing_pango():
            raise Refused([problem])
        try:
            return self._printer.call(_printed, self._campaign, self._scratch, address, self._arbitrator)
        except OSError as error:
            raise Refused(problems_in(error)) from None

    def close(self) -> None:
        """Waits for a PDF that is being made."""
        with self._news:
            self._closed = True
            self._news.notify_all()
        self._printer.close()


@contextmanager
def previewing(campaign: Path, *, arbitrator: bool = False) -> Iterator[Preview]:
    """The public site's pictures wait in a temporary folder, to spare memory. Nothing of the Arbitrator's does."""
    with ExitStack() as stack:
        scratch = None if arbitrator else Path(stack.enter_context(TemporaryDirectory(prefix="sumptide-")))
        preview = Preview(campaign, scratch, arbitrator=arbitrator)
        stack.callback(preview.close)
        yield preview


@cache
def _printers_store(scratch: Path | None) -> MemoryStore:
    return MemoryStore(scratch and (scratch / "pdfs").resolve())


def _printed(campaign: Path, scratch: Path | None, address: str, arbitrator: bool) -> bytes | None:
    store = _printers_store(scratch)
    pdf = one_handout(campaign, store, Path(address).stem, arbitrator=arbitrator)
    store.sweep()
    return pdf


def problems_in(error: Refused | OSError) -> list[Problem]:
    if isinstance(error, Refused):
        return error.problems
    return [Problem(Place(str(error.filename or ""), 0), error.strerror or str(error))]
