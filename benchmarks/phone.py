"""The jobs of a slow phone: a first visit to one page of a site, and a first search from there.

Both are timed from the request for the page, with nothing cached. The bytes that they fetch are counted too, since
those do not depend on how busy the machine is.
"""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from benchmarks.browser import Chromium
from benchmarks.inputs.corpus import page_mark, page_path
from benchmarks.sites import Site
from benchmarks.timing import Job
from benchmarks.warm import HOST

_BYTES_PER_SECOND = 1_600_000 / 8
_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": _BYTES_PER_SECOND,
    "uploadThroughput": _BYTES_PER_SECOND,
}
_CPU_SLOWDOWN = 4

# Each runs in the page from its start, and resolves `reached` with the milliseconds since the request.
_TO_TEXT = """window.reached = new Promise(resolve => {
  const look = () => document.body?.textContent.includes("%s") && performance.getEntriesByType("paint").length
    ? resolve(performance.now()) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});"""
# The query is typed as soon as the page has been read.
_TO_HITS = """window.reached = new Promise(resolve => addEventListener("DOMContentLoaded", () => setTimeout(() => {
  const query = "%s", box = document.querySelector("#_search, [name=query]");
  const hits = () => [...document.querySelectorAll("#_search-results a, .md-search-result__link")];
  new MutationObserver(() => hits().some(hit => hit.textContent.includes(query)) && resolve(performance.now()))
    .observe(document.body, {childList: true, subtree: true});
  box.focus();
  box.value = query;
  for (const type of ["input", "keyup"]) box.dispatchEvent(new Event(type, {bubbles: true}));
})));"""


def first_visit(chromium: Chromium, site: Site) -> Job:
    script = _TO_TEXT % page_mark(site.pages // 2)
    return Job(f"{site.tool.name.split()[0]}, first visit", partial(_time, chromium, site, script))


def first_search(chromium: Chromium, site: Site) -> Job:
    """Search for the title of a page that is far from the one that is open."""
    script = _TO_HITS % site.titles()[site.pages // 7]
    return Job(f"{site.tool.name.split()[0]}, first search", partial(_time, chromium, site, script))


def _time(chromium: Chromium, site: Site, script: str, job: Job) -> None:
    address = site.tool.address.format(page_path(site.pages // 2).removesuffix(".md"))
    screen = {"viewport": {"width": 390, "height": 844}, "is_mobile": True}
    with _hosted(site.built()) as (url, sent), chromium.visit("about:blank", **screen) as page:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": _CPU_SLOWDOWN})
        page.add_init_script(script)
        page.goto(f"{url}/{address}", wait_until="commit")
        job.add(page.wait_for_function("window.reached", polling=100).json_value() / 1000)
        page.wait_for_load_state("networkidle")
        job.fetched_bytes = sum(sent)


@cache
def _zipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


@contextmanager
def _hosted(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """Serve a folder with gzip, and list the size of each file that is sent."""
    sent: list[int] = []

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(HTTPStatus.NOT_FOUND)
            body = _zipped(path.read_bytes())
            sent.append(len(body))
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            # The page may be closed while it is still fetching something.
            with suppress(ConnectionError):
                self.wfile.write(body)
            return None

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer((HOST, 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}", sent
        finally:
            server.shutdown()
