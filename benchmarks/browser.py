"""The jobs that end in a real browser: search, and the live preview's reload."""

import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from pathlib import Path

from playwright.sync_api import Browser, Error, Page, sync_playwright
from scripts.chromium import find_chromium

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import cycle_file
from benchmarks.outputs import fresh_word
from benchmarks.process import BadRun, Process, expect, started
from benchmarks.timing import Job

HOST = "127.0.0.1"
PATIENCE_SECONDS = 120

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
    """Starts the browser and the servers on first use, and leaves them to `cleanup` to stop."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup

    def search(self, name: str, site: Callable[[], Path], titles: Callable[[], list[str]], *, first: bool) -> Job:
        """From typing a title to seeing its link. A page's first search also loads the index."""

        def work(job: Job) -> None:
            with self._visit((site() / "index.html").as_uri()) as page:
                seconds = page.evaluate(SEARCH, titles()[0])
                job.add(seconds if first else page.evaluate(SEARCH, titles()[1]))

        return Job(f"{'first' if first else 'next'} search, {name}", work)

    def reload(self, campaign: Campaign) -> Job:
        """From saving a note in the cycle's file to a loaded page that shows it."""
        serve = cache(lambda: self._serve(campaign.copy("served")))

        def work(job: Job) -> None:
            folder, server, address = serve()
            cycle, word = campaign.state["cycle"], fresh_word()
            with self._visit(f"{address}/cycles/{cycle}.html") as page:
                # Also gives the page time to connect to the server's reload channel.
                server.wait_until_idle()
                start = time.perf_counter()
                with page.expect_event("load"), cycle_file(folder, cycle).open("a") as log:
                    log.write(f"- note: {word}\n")
                seconds = time.perf_counter() - start
                expect(word in page.content(), "the page reloaded without the new note")
            job.add(seconds)
            job.peak_bytes = max(job.peak_bytes, server.memory())
            # PDFs may still be on their way, and must not slow the next job.
            server.wait_until_idle()

        return Job(f"serve, {campaign.name}", work)

    @cached_property
    def _browser(self) -> Browser:
        path = find_chromium()
        expect(path, "found no Chromium; set CHROMIUM to its path")
        playwright = self._cleanup.enter_context(sync_playwright())
        return self._cleanup.enter_context(playwright.chromium.launch(executable_path=path))

    @contextmanager
    def _visit(self, address: str) -> Iterator[Page]:
        try:
            with self._browser.new_page() as page:
                page.set_default_timeout(1000 * PATIENCE_SECONDS)
                page.goto(address)
                yield page
        except Error as problem:
            raise BadRun(problem.message) from problem

    def _serve(self, folder: Path) -> tuple[Path, Process, str]:
        with socket.create_server((HOST, 0)) as spare:
            port = spare.getsockname()[1]
        server = self._cleanup.enter_context(started(argv.serve(folder, port), folder.parent))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _listening(port):
            if server.leader.poll() is not None:
                server.finish()
            expect(time.monotonic() < deadline, "serve never listened")
            time.sleep(0.1)
        server.wait_until_idle()
        return folder, server, f"http://{HOST}:{port}"


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
