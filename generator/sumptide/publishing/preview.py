"""A campaign's site, rebuilt in memory after each change, so that no secret outlasts the process."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sumptide.handouts.pdf.pango import missing_pango
from sumptide.handouts.pdf.press import Press
from sumptide.model.problem import Place, Problem, Refused
from sumptide.publishing.on_demand import one_handout, site_on_demand
from sumptide.publishing.printer import Printer
from sumptide.publishing.tidying import tidy, tidy_soon
from sumptide.site.site import Site
from sumptide.writing.content import bytes_of
from sumptide.writing.store import MemoryStore


class Snapshot(NamedTuple):
    """What a browser is shown: the last good site, and whatever has gone wrong since."""

    version: str
    """A text that changes whenever an open page should reload."""
    site: Site | None
    lock: AbstractContextManager[object]
    """A lock that is held while a site is built or one of its pages is rendered, since they share a store."""
    mistakes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def file(self, address: str) -> bytes | None:
        with self.lock, suppress(FileNotFoundError):
            content = self.site.file(address) if self.site else None
            return None if content is None else bytes_of(content)
        return None


class Preview:
    """The site of one campaign, for use from any thread. Pictures go into `scratch`, if that is given."""

    def __init__(self, campaign: Path, scratch: Path | None, printer: Printer, *, arbitrator: bool) -> None:
        self.snapshot = Snapshot("", None, threading.Lock())
        self._campaign = campaign.resolve()
        self._arbitrator = arbitrator
        self._store = MemoryStore(scratch and (scratch / "site").resolve())
        self._inputs: list[str | bytes] = []
        self._changed = threading.Condition()
        self._closed = False
        self._printer = printer
        self._pdfs = MemoryStore(scratch and (scratch / "pdfs").resolve())
        self._printed_version = ""
        self._printing = threading.Lock()

    def rebuild(self) -> list[Problem]:
        """Read the campaign again, and return its errors and warnings."""
        with self.snapshot.lock:
            try:
                site, problems, inputs = site_on_demand(self._campaign, self._store, arbitrator=self._arbitrator)
            except (Refused, OSError) as error:
                snapshot, problems = self.snapshot, problems_in(error)
            else:
                snapshot = self.snapshot if inputs == self._inputs else self.snapshot._replace(site=site)
                if snapshot is not self.snapshot:
                    self._inputs = inputs
                    self._store.sweep()
                    tidy_soon()
            snapshot = snapshot._replace(
                mistakes=tuple(str(problem) for problem in problems if not problem.warning),
                warnings=tuple(str(problem._replace(warning=False)) for problem in problems if problem.warning),
            )
            if snapshot != self.snapshot:
                with self._changed:
                    self.snapshot = snapshot._replace(version=token_hex(8))
                    self._changed.notify_all()
            return problems

    def snapshot_after(self, seen: str, seconds: float) -> Snapshot:
        """Wait at most `seconds` for a version other than `seen`, and return the latest snapshot."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self.snapshot.version not in (seen, ""), seconds)
            return self.snapshot

    def handout(self, address: str) -> bytes | None:
        """Make a PDF from the files as they are now. Other processes lay it out, so that no page has to wait."""
        if problem := missing_pango():
            raise Refused([problem])
        try:
            with self._printing:
                # The PDFs of this version and the last are kept. To tell which others still hold would mean rendering
                # every handout, which takes seconds and much memory on a long log.
                if self._printed_version != (version := self.snapshot.version):
                    self._printed_version = version
                    self._pdfs.sweep()
                name, press = Path(address).stem, Press(self._printer.lay_out)
                pdf = one_handout(self._campaign, self._pdfs, name, press, arbitrator=self._arbitrator)
                tidy()
                return pdf
        except OSError as error:
            raise Refused(problems_in(error)) from None

    def close(self) -> None:
        """Release the requests that are waiting for a change, and wait for any PDF that is being made."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        with self._printing:
            self._printer.close()


@contextmanager
def previewing(campaign: Path, *, arbitrator: bool = False, printer: Printer | None = None) -> Iterator[Preview]:
    """Open a preview. It may share a `printer`, and closes that too.

    To spare memory, its pictures go into a temporary folder, unless the site is the secret one.
    """
    with ExitStack() as stack:
        scratch = None if arbitrator else Path(stack.enter_context(TemporaryDirectory(prefix="sumptide-")))
        preview = Preview(campaign, scratch, printer or Printer(), arbitrator=arbitrator)
        stack.callback(preview.close)
        yield preview


def problems_in(error: Refused | OSError) -> list[Problem]:
    if isinstance(error, Refused):
        return error.problems
    return [Problem(Place(str(error.filename or ""), 0), error.strerror or str(error))]
