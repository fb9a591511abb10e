"""The corpus as one generator's project, built cold or after one edit."""

import shutil
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.argv import bare_parser
from benchmarks.inputs.corpus import page_mark, page_path, page_titles, write_corpus
from benchmarks.inputs.photos import COUNT as PHOTOS
from benchmarks.inputs.photos import write_photos
from benchmarks.outputs import expect_words, fresh_word, pdf_text, text_of
from benchmarks.process import TEMPORARY, Argv, expect, run
from benchmarks.timing import Job
from benchmarks.tools import Tool

_FEW_PAGES = 100


class Site:
    """Nothing is written or installed until a job runs, so that a row costs only its own set-up."""

    def __init__(self, tool: Tool, pages: int, scratch: Path, seed: int, *, photos: bool = False) -> None:
        self.tool, self.pages, self._scratch, self._seed, self._photos = tool, pages, scratch, seed, photos
        size = f"{PHOTOS} photos" if photos else f"{pages} pages"
        repeats = 1 if tool.book or photos or pages > _FEW_PAGES else 3
        self.cold = Job(f"{tool.name}, {size}, cold", self._cold, tool.slow, repeats)
        self.parser = Job(f"markdown-it-py alone, {size}", self._parser)
        self.edit = Job(f"{tool.name}, {pages} pages, one edit", self._edit, tool.slow, 1 if tool.book else 3)

    def built(self) -> Path:
        out = self.project / self.tool.out
        if not out.exists():
            run(self._build, self.project)
        return out

    def serve(self, port: int) -> Argv:
        return self.tool.serve(self._build, port)

    def titles(self) -> list[str]:
        return page_titles(self.pages, self._seed)

    @cached_property
    def project(self) -> Path:
        return Path(mkdtemp(prefix=f"{self.tool.name.split()[0].lower()}-{self.pages}-", dir=self._scratch))

    @cached_property
    def _build(self) -> Argv:
        write_corpus(self.project / "corpus", self.pages, self._seed)
        build = self.tool.set_up(self.project, self.project / "corpus")
        if self._photos:
            with (self.project / self.tool.pages / page_path(0)).open("a") as page:
                names = write_photos(self.project / self.tool.photos, self._seed)
                page.writelines(["\n", *map(self.tool.show_photo.format, names)])
        return build

    def _cold(self, job: Job) -> None:
        for name in (self.tool.out, TEMPORARY, *self.tool.caches):
            shutil.rmtree(self.project / name, ignore_errors=True)
        job.time(self._build, self.project)
        self._expect_pages()
        copies = [path for path in (self.project / self.tool.out).rglob("photo-*.jpg") if ".sumptide" not in path.parts]
        expect(len(copies) == 2 * PHOTOS * self._photos, f"{len(copies)} copies of the photos were made")

    def _parser(self, job: Job) -> None:
        self.built()
        said = job.time(bare_parser(self.project / "corpus"), self.project)
        expect(int(said) > 1000 * self.pages, "the pages were not converted")

    def _edit(self, job: Job) -> None:
        out, word = self.built(), fresh_word()
        with (self.project / self.tool.pages / page_path(self.pages // 2)).open("a") as page:
            page.write(f"\nEdited {word} here.\n")
        job.time(self._build, self.project)
        self._expect_pages(word)
        if self.tool.search:
            expect(word in text_of(out, "*.js", "*.json"), "the edit did not reach the search index")

    def _expect_pages(self, *edits: str) -> None:
        words = [*map(page_mark, range(self.pages)), *edits]
        expect_words(words, text_of(self.project / self.tool.out, "*.html"), "the site")
        if self.tool.book:
            expect_words(words, pdf_text(self.project / self.tool.book), "the book")
