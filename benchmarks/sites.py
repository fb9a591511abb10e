"""The corpus as one generator's project, built cold or after one edit."""

import shutil
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.argv import Argv
from benchmarks.inputs.corpus import page_mark, page_path, page_titles, write_corpus
from benchmarks.outputs import expect_words, fresh_word, pdf_text, text_of
from benchmarks.process import TEMPORARY, expect, run
from benchmarks.timing import Job
from benchmarks.tools import Tool


class Site:
    """Nothing is written or installed until a job runs, so that a row costs only its own set-up."""

    def __init__(self, tool: Tool, pages: int, scratch: Path, seed: int) -> None:
        self.tool, self.pages, self._scratch, self._seed = tool, pages, scratch, seed
        self.cold = Job(f"{tool.name}, {pages} pages, cold", self._cold)
        self.edit = Job(f"{tool.name}, {pages} pages, one edit", self._edit)

    def built(self) -> Path:
        out = self._project / self.tool.out
        if not out.exists():
            run(self._build, self._project)
        return out

    def titles(self) -> list[str]:
        return page_titles(self.pages, self._seed)

    @cached_property
    def _project(self) -> Path:
        return Path(mkdtemp(prefix=f"{self.tool.name.split()[0].lower()}-{self.pages}-", dir=self._scratch))

    @cached_property
    def _build(self) -> Argv:
        write_corpus(self._project / "corpus", self.pages, self._seed)
        return self.tool.set_up(self._project, self._project / "corpus")

    def _cold(self, job: Job) -> None:
        for name in (self.tool.out, TEMPORARY, *self.tool.caches):
            shutil.rmtree(self._project / name, ignore_errors=True)
        job.time(self._build, self._project)
        self._expect_pages()

    def _edit(self, job: Job) -> None:
        out, word = self.built(), fresh_word()
        with (self._project / self.tool.pages / page_path(self.pages // 2)).open("a") as page:
            page.write(f"\nEdited {word} here.\n")
        job.time(self._build, self._project)
        self._expect_pages(word)
        if self.tool.search:
            expect(word in text_of(out, "*.js", "*.json"), "the edit did not reach the search index")

    def _expect_pages(self, *edits: str) -> None:
        words = [*map(page_mark, range(self.pages)), *edits]
        expect_words(words, text_of(self._project / self.tool.out, "*.html"), "the site")
        if self.tool.book:
            expect_words(words, pdf_text(self._project / self.tool.book), "the book")
