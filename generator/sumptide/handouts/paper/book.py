"""Books. Their parts are laid out separately, so that they share the cores and an edit costs only one part.

A part knows nothing of its place in the book. Its page numbers are printed on it when it is bound.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from sumptide.handouts.job import Job, Pdf
from sumptide.handouts.paper.document import print_medium
from sumptide.render.context import BuildContext, ClubPage, folder_title
from sumptide.render.links.targets import is_outside
from sumptide.render.templates import TEMPLATES
from sumptide.views.cycle import CycleView

# A part holds about this many characters of HTML. Each starts a page and embeds its fonts, so small ones are wasteful.
_PART_SIZE = 24_000
PITCH = 5.6
"""The distance in points from one digit of a page number to the next."""
# A page of the contents holds this many lines, in its two columns together.
_LINES = 92
_SCENARIOS = "Scenarios"


class BookPart(NamedTuple):
    job: Job
    address: str
    """The address of the site's page that the part stands for, or empty if it stands for several."""
    group: str
    """The heading that it comes under in the contents, if any."""


class ContentsLine(NamedTuple):
    """A line of the contents."""

    level: int
    title: str
    page: int
    y: float


class Book:
    """A cover, contents and parts. A subclass gives the parts, and says which of the site's pages they stand for."""

    kind = ""
    """What the cover calls the book."""

    def __init__(self, context: BuildContext) -> None:
        self._context = context
        self._medium = print_medium(context, self._url)

    @cached_property
    def _inside(self) -> set[str]:
        """The addresses of the site's pages that are in the book, so that links to them stay inside it."""
        raise NotImplementedError

    def _url(self, target: str) -> str | None:
        if is_outside(target) or target.partition("#")[0] in self._inside:
            return target
        return self._context.sitemap.online(target)

    def _job(self, template: str, **view: Any) -> Job:
        html = self._medium.render(f"print/{template}.html", rules=self._context.rules, **view)
        return Job.of(html, self._context.assets.files, in_book=True)

    @cached_property
    def parts(self) -> list[BookPart]:
        raise NotImplementedError

    @cached_property
    def cover(self) -> Job:
        return self._job("book_cover", kind=self.kind)

    def contents(self, lines: Sequence[ContentsLine]) -> Job:
        return self._job("book_contents", lines=lines)

    @cached_property
    def digits(self) -> Job:
        return self._job("book_digits", pitch=PITCH)

    @property
    def jobs(self) -> list[Job]:
        """Every job but the contents, which need the other jobs' page counts."""
        return [self.cover, self.digits, *(part.job for part in self.parts)]

    def sources(self) -> Iterator[str]:
        """List every text that the book's PDF depends on. The contents follow from the parts and their own template."""
        yield (TEMPLATES / "print" / "book_contents.html").read_text(encoding="utf-8")
        yield from (self.cover.html, self.digits.html, self._context.sitemap.online("") or "")
        yield from (text for part in self.parts for text in (part.job.html, part.address, part.group))

    def lines(self, pdfs: Sequence[Pdf], start: int) -> list[ContentsLine]:
        """List every heading with its page, for a book whose first part is on page `start`, counted from 0."""
        lines, group = [], ""
        for part, pdf in zip(self.parts, pdfs, strict=True):
            if part.group and part.group != group:
                lines.append(ContentsLine(1, part.group, start, next(iter(pdf.anchors.values())).y))
            group = part.group
            lines += (ContentsLine(h.level + bool(group), h.title, start + h.page, h.y) for h in pdf.headings)
            start += pdf.pages
        return lines


class Rulebook(Book):
    kind = "Rulebook"

    @cached_property
    def _inside(self) -> set[str]:
        sitemap, pages = self._context.sitemap, (page.address for page in self._context.printed_pages)
        return {sitemap.rules, sitemap.rulings, sitemap.house_rules, *sitemap.scenarios.values(), *pages}

    @cached_property
    def parts(self) -> list[BookPart]:
        context, sitemap, cycle = self._context, self._context.sitemap, CycleView(self._context.now)
        chapters = {"rules": sitemap.rules, "rulings": sitemap.rulings, "house_rules": sitemap.house_rules}
        parts = [
            BookPart(self._job("book_chapter", kind=kind, cycle=cycle), address, "")
            for kind, address in chapters.items()
            if address in sitemap.addresses
        ]
        for name, scenario in context.rules.scenarios.items():
            job = self._job("book_chapter", kind="scenario", scenario=scenario, group=_SCENARIOS, cycle=cycle)
            parts.append(BookPart(job, sitemap.scenarios[name], _SCENARIOS))
        for folder, pages in groupby(context.printed_pages, key=lambda page: page.folder):
            group = folder_title(folder) or "Club pages"
            for run in _runs(pages):
                texts = [(page, self._medium.page(page, f"{page.address}#")) for page in run]
                parts.append(BookPart(self._job("book_pages", group=group, pages=texts), "", group))
        return parts


def contents_pages(lines: Sequence[ContentsLine]) -> int:
    """Estimate how many pages the contents take."""
    return 1 + int(sum({1: 1.7, 2: 1}.get(line.level, 0) for line in lines)) // _LINES


def _runs(pages: Iterator[ClubPage]) -> Iterator[list[ClubPage]]:
    """Gather pages into parts of about the same size."""
    run: list[ClubPage] = []
    size = 0
    for page in pages:
        if run and size + len(page.marked.html) > _PART_SIZE:
            yield run
            run, size = [], 0
        run.append(page)
        size += len(page.marked.html)
    yield run
