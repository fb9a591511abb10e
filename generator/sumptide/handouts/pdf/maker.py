"""Making the handouts' PDFs. Only what the cache lacks is laid out or bound."""

import posixpath
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import cache, cached_property
from importlib.metadata import version
from typing import Any

from sumptide.handouts.job import Job, Pdf
from sumptide.handouts.paper.book import Book, Rulebook, contents_pages
from sumptide.handouts.paper.catalogue import CHRONICLE, catalogue, to_print, with_parts
from sumptide.handouts.paper.chronicle import Chronicle
from sumptide.handouts.paper.document import Paper
from sumptide.handouts.paper.printing import RULEBOOK
from sumptide.handouts.pdf.pango import require_pango
from sumptide.handouts.pdf.press import Press
from sumptide.model.names import listed
from sumptide.model.problem import NOWHERE, Problem
from sumptide.render.context import BuildContext
from sumptide.render.handout import Handout, Offer, Progress
from sumptide.writing.digest import code_digest, digest

_Reader = Callable[[bytes], list[Any]]
_CACHE_FOLDER = "pdfs"
_BOOKS: dict[str, type[Book]] = {RULEBOOK: Rulebook, CHRONICLE: Chronicle}
_LIBRARIES = (
    *("weasyprint", "pydyf", "pypdf", "pillow", "fonttools"),
    *("fontpkg-fira-sans", "fontpkg-fira-sans-condensed", "fontpkg-russo-one"),
)


@cache
def _code_digest() -> str:
    """Digest the code and libraries that make a PDF, so that a PDF from another version is never reused."""
    return digest(code_digest("handouts"), *map(version, _LIBRARIES))


def _key(job: Job) -> str:
    # A picture's address has its digest in it, so the HTML stands for the pictures too.
    return digest(_code_digest(), job.html, bytes((job.tagged, job.in_book, job.one_sided)))


class PdfMaker:
    """The maker of one build's PDFs.

    With `only`, it makes just the handouts of those names. The others stay in the cache, unless `keep_the_rest` is off.
    """

    def __init__(
        self, context: BuildContext, only: Collection[str] | None = None, *, keep_the_rest: bool = True
    ) -> None:
        self._context = context
        self._keeps_the_rest = keep_the_rest
        self._handouts = {handout.name: handout for handout in with_parts(context)}
        self._books = {name: book(context) for name, book in _BOOKS.items() if name in self._handouts}
        self._sheet, self._key = cache(self._sheet_of), cache(self._key_of)
        self.offers = [Offer(each, self._key, self._is_changed) for each in catalogue(context)]
        self.warnings: list[Problem] = []
        self._wanted = [each for each in catalogue(context) if only is None or each.name in only]
        self._pdfs: dict[str, Pdf] = {}
        self._plan: dict[str, dict[str, Future[Pdf]]] = {}
        """The handouts to make, by name, each with the jobs that it still needs, by key."""

    @cached_property
    def _paper(self) -> Paper:
        return Paper(self._context)

    def _sheet_of(self, name: str) -> Job:
        handout = self._handouts[name]
        html = self._paper.html(handout)
        return Job.of(html, self._context.assets.files, tagged=handout.tagged, one_sided=handout.one_sided)

    def _key_of(self, name: str) -> str:
        handout = self._handouts[name]
        if handout.template:
            return _key(self._sheet(name))
        if name in self._books:
            return digest(self._title(handout), _code_digest(), *self._books[name].sources())
        sources = (text for part in handout.parts for text in (self._key(part), self._handouts[part].title))
        return digest(self._title(handout), *sources)

    def _is_changed(self, name: str) -> bool:
        return any(each.name == name for each in to_print(self._context))

    def run(self, progress: Progress, press: Press | None = None) -> dict[str, bytes]:
        """Make the PDFs, and return them by address. A caller with other work to do calls `start` and `finish`."""
        with press or Press() as press:
            self.start(press)
            return self.finish(progress)

    def start(self, press: Press) -> None:
        """Send each job to the press as soon as its HTML is rendered."""
        self._press = press
        for name in self._in_working_order():
            if name not in self._plan and not self._has(self._key(name)):
                book = self._books.get(name)
                jobs = book.jobs if book else [self._sheet(name)] if self._handouts[name].template else []
                if missing := {key: job for job in jobs if not self._has(key := _key(job))}:
                    require_pango()
                self._plan[name] = {key: press.order(job) for key, job in missing.items()}

    def finish(self, progress: Progress) -> dict[str, bytes]:
        """Wait for the jobs, bind what needs binding, and return the PDFs by address."""
        self._make(progress)
        pdfs = {handout.address: self._pdfs[self._key(handout.name)] for handout in self._wanted}
        if self._keeps_the_rest and len(pdfs) < len(self.offers):
            self._keep_the_rest()
        for source in (source for pdf in pdfs.values() for source in pdf.sources):
            self._context.store.keep(_CACHE_FOLDER, source)
        self.warnings = list(_warnings(pdfs))
        return {address: pdf.data for address, pdf in pdfs.items()}

    def _keep_the_rest(self) -> None:
        """Keep the cached PDFs of the handouts that are not wanted now, since they may be wanted later."""
        for key in (
            *map(self._key, self._handouts),
            *(_key(job) for book in self._books.values() for job in book.jobs),
        ):
            self._context.store.keep(_CACHE_FOLDER, key)

    def _make(self, progress: Progress) -> None:
        plan = [(self._handouts[name], jobs) for name, jobs in self._plan.items()]
        bound = [handout.name for handout, _ in plan if not handout.template]
        # This is done first, while the workers are still busy.
        read = self._read_ahead(bound) if bound else None
        total, done = sum(len(jobs) + (not handout.template) for handout, jobs in plan), 0
        for handout, jobs in plan:
            for n, (key, order) in enumerate(jobs.items(), 1):
                self._put(key, self._press.collect(order))
                progress(handout.title if handout.template else f"{handout.title}, part {n}", done := done + 1, total)
            if read and not handout.template:
                self._put(
                    self._key(handout.name),
                    self._bound_sheets(handout) if handout.parts else self._bound_book(handout, read),
                )
                progress(handout.title, done := done + 1, total)

    def _read_ahead(self, names: Sequence[str]) -> _Reader:
        """Import pypdf, and read the parts of these books that are in the cache."""
        from sumptide.handouts.pdf.binding import pages_of

        read = cache(pages_of)
        for key in (_key(part.job) for name in names if name in self._books for part in self._books[name].parts):
            if key in self._pdfs:
                read(self._pdfs[key].data)
        return read

    def _title(self, handout: Handout) -> str:
        return f"{handout.title} · {self._context.settings.name}"

    def _has(self, key: str) -> bool:
        if key not in self._pdfs and (data := self._context.store.get(_CACHE_FOLDER, key)):
            self._pdfs[key] = Pdf.from_bytes(data)
        return key in self._pdfs

    def _put(self, key: str, pdf: Pdf) -> None:
        self._pdfs[key] = pdf
        self._context.store.put(_CACHE_FOLDER, key, pdf.to_bytes())

    def _in_working_order(self) -> Iterator[str]:
        """List the wanted handouts in the order that finishes soonest.

        Handouts that need binding come first, so that we bind them while the workers lay out the rest. Of the rest,
        the longest come first, so that all the workers finish together.
        """
        for bound in sorted((each for each in self._wanted if not each.template), key=lambda each: not each.parts):
            yield from (*bound.parts, bound.name)
        sheets = (each.name for each in self._wanted if each.template)
        yield from sorted(sheets, key=lambda name: -len(self._sheet(name).html))

    def _pdf(self, job: Job) -> Pdf:
        if not self._has(key := _key(job)):
            self._put(key, self._press.collect(self._press.order(job, urgent=True)))
        return self._pdfs[key]

    def _bound_sheets(self, handout: Handout) -> Pdf:
        from sumptide.handouts.pdf.binding import bind_backs, bind_sheets

        sheets = [(self._handouts[name].title, self._pdfs[self._key(name)]) for name in handout.parts]
        title, parts = self._title(handout), [pdf for _, pdf in sheets]
        data = bind_backs(title, *parts) if handout.backed else bind_sheets(title, sheets)
        # A part that is a file of its own has its warnings under its own name.
        unlisted = [pdf for name, pdf in zip(handout.parts, parts, strict=True) if not self._handouts[name].listed]
        return _bound(data, unlisted, [self._key(name) for name in handout.parts])

    def _bound_book(self, handout: Handout, read: _Reader) -> Pdf:
        from sumptide.handouts.pdf.binding import bind_book

        book = self._books[handout.name]
        body, cover = [self._pdf(part.job) for part in book.parts], self._pdf(book.cover)
        # Contents take the same room whatever their numbers are, so if the first guess is wrong, the next is right.
        trial = book.contents(book.lines(body, cover.pages + contents_pages(book.lines(body, 0))))
        lines = book.lines(body, cover.pages + self._pdf(trial).pages)
        contents = book.contents(lines)
        parts = [("cover", cover), ("contents", self._pdf(contents))]
        parts += zip((part.address for part in book.parts), body, strict=True)
        data = bind_book(self._title(handout), parts, self._pdf(book.digits), lines, self._context.sitemap.online, read)
        return _bound(data, [pdf for _, pdf in parts], [_key(job) for job in (*book.jobs, trial, contents)])


def _bound(data: bytes, parts: Sequence[Pdf], sources: list[str]) -> Pdf:
    return Pdf(
        data,
        missing_characters=sorted({each for pdf in parts for each in pdf.missing_characters}),
        missing_pictures=sorted({each for pdf in parts for each in pdf.missing_pictures}),
        sources=sources,
    )


def _warnings(pdfs: Mapping[str, Pdf]) -> Iterator[Problem]:
    places: dict[str, list[str]] = {}
    for address, pdf in pdfs.items():
        messages = [*map(_unreadable, pdf.missing_pictures)]
        messages += [_unprintable(pdf.missing_characters)] if pdf.missing_characters else []
        for message in messages:
            places.setdefault(message, []).append(posixpath.basename(address))
    for message, names in places.items():
        yield Problem(NOWHERE, f"in {listed(names)}, {message}", warning=True)


def _unprintable(characters: Sequence[str], most: int = 20) -> str:
    shown = [f"{f'{c} ' if c.isprintable() else ''}(U+{ord(c):04X})" for c in characters[:most]]
    shown += [f"{len(characters) - most} more"] if len(characters) > most else ()
    return f"no font on this computer has {listed(shown)}, so an empty box is printed; type something else in its place"


def _unreadable(address: str) -> str:
    stem, *rest = address.split(".")
    name = f"{stem}.{rest[-1]}" if address.startswith("assets/") and rest else address
    return f"the picture {name} cannot be read and is left out; save it again as a PNG or JPEG"
