"""The jobs that end in a real browser: search, and the live preview's reload."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Page, sync_playwright
from scripts.chromium import find_chromium

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import add_note
from benchmarks.process import BadRun, expect
from benchmarks.timing import Job
from benchmarks.warm import PATIENCE_SECONDS, Servers

# Timed inside the page, since Playwright's own polling is coarser than a search.
SEARCH = """query => new Promise((resolve, reject) => {
  const start = performance.now();
  const found = () => [...document.querySelectorAll("#_search-results a")].some(a => a.textContent.includes(query));
  new MutationObserver(() => found() && resolve((performance.now() - start) / 1000))
    .observe(document.body, {childList: true, subtree: true});
  setTimeout(() => reject(new Error(`search did not find ${query}`)), 10000);
  const box = document.querySelector("input[type=search]");
  box.focus();
  box.value = query;
  box.dispatchEvent(new Event("input", {bubbles: true}));
})"""


class Chromium:
    """Starts the browser on first use, and leaves it to `cleanup` to stop."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup

    def search(self, name: str, site: Callable[[], Path], titles: Callable[[], list[str]], *, first: bool) -> Job:
        """From typing a title to seeing its link. A page's first search also loads the index."""

        def work(job: Job) -> None:
            with self.visit((site() / "index.html").as_uri()) as page:
                seconds = page.evaluate(SEARCH, titles()[0])
                job.add(seconds if first else page.evaluate(SEARCH, titles()[1]))

        return Job(f"{'first' if first else 'next'} search, {name}", work)

    def reload(self, campaign: Campaign, servers: Servers) -> Job:
        """From saving a note in the cycle's file to a loaded page that shows it."""
        served = cache(partial(campaign.copy, "served"))
        serve = cache(lambda: servers.start(partial(argv.serve, served()), served().parent))

        def work(job: Job) -> None:
            folder, server = served(), serve()
            cycle = campaign.state["cycle"]
            with self.visit(f"{server.address}/cycles/{cycle}.html") as page:
                # Also gives the page time to connect to the server's reload channel.
                server.rest()
                start = time.perf_counter()
                with page.expect_event("load"):
                    word = add_note(folder, cycle)
                seconds = time.perf_counter() - start
                expect(word in page.content(), "the page reloaded without the new note")
            job.add(seconds)
            job.peak_bytes = max(job.peak_bytes, server.process.memory())
            server.rest()

        return Job(f"serve, {campaign.name}", work)

    @cached_property
    def _browser(self) -> Browser:
        path = find_chromium()
        expect(path, "found no Chromium; set CHROMIUM to its path")
        playwright = self._cleanup.enter_context(sync_playwright())
        return self._cleanup.enter_context(playwright.chromium.launch(executable_path=path))

    @contextmanager
    def visit(self, address: str, **options: Any) -> Iterator[Page]:
        try:
            with self._browser.new_page(**options) as page:
                page.set_default_timeout(1000 * PATIENCE_SECONDS)
                page.goto(address)
                yield page
        except Error as problem:
            raise BadRun(problem.message) from problem
