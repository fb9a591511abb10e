"""The jobs of a server: a preview after a save, and a form on the desk. Each ends with the HTTP answer."""

import html
import random
import re
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, partial
from http.client import IncompleteRead
from pathlib import Path
from typing import NamedTuple
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.corpus import page_path
from benchmarks.inputs.logs import cycle_file
from benchmarks.outputs import fresh_word, text_of
from benchmarks.process import Argv, Process, expect, started
from benchmarks.sites import Site
from benchmarks.timing import Job

HOST = "127.0.0.1"
PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.005
# Long enough for what a server puts off until it has answered.
_REST_SECONDS = 1.2
_TICK_SECONDS = 0.5
_HIDDEN = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')


class Server(NamedTuple):
    process: Process
    address: str

    def rest(self) -> None:
        time.sleep(_REST_SECONDS)
        self.process.wait_until_idle()


class Servers:
    """Starts each on first use, and leaves them to `cleanup` to stop."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._open = build_opener(ProxyHandler({}), HTTPCookieProcessor()).open

    def start(self, command: Callable[[int], Argv], folder: Path) -> Server:
        with socket.create_server((HOST, 0)) as spare:
            port = spare.getsockname()[1]
        process = self._cleanup.enter_context(started(command(port), folder))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _listening(port):
            if process.leader.poll() is not None:
                process.finish()
            expect(time.monotonic() < deadline, "the server never listened")
            time.sleep(0.1)
        process.wait_until_idle()
        return Server(process, f"http://{HOST}:{port}")

    def desk(self, campaign: Path) -> Server:
        """Its address is that of the campaign's first screen."""
        server = self.start(partial(argv.desk, campaign), campaign.parent)
        server.process.stdout.seek(0)
        with self._open(server.process.stdout.read().split()[-1]) as home:
            return server._replace(address=home.url.rstrip("/"))

    def page_edit(self, site: Site) -> Job:
        server = cache(lambda: self.start(site.serve, site.project))

        def work(job: Job) -> None:
            page = page_path(site.pages // 2)
            address = site.tool.address.format(Path(page).with_suffix("").as_posix())
            self._save(job, server(), site.project / site.tool.pages / page, "\nEdited {} here.\n", address)

        return Job(f"{site.tool.name.split()[0]}'s server, {site.pages} pages", work)

    def new_entry(self, campaign: Campaign, page: str) -> Job:
        """`page` may have the cycle's number put in."""
        folder = cache(partial(campaign.copy, f"served-{fresh_word()}"))
        server = cache(lambda: self.start(partial(argv.serve, folder()), folder().parent))

        def work(job: Job) -> None:
            cycle = campaign.state["cycle"]
            self._save(job, server(), cycle_file(folder(), cycle), "- note: {}\n", page.format(cycle))

        return Job(f"serve, {campaign.name}", work)

    def desk_form(self, campaign: Campaign) -> Job:
        """From sending a battle's form to having the page that it leads to."""
        folder = cache(partial(campaign.copy, "desk"))
        desk = cache(lambda: self.desk(folder()))

        def work(job: Job) -> None:
            server, word, gangs = desk(), fresh_word(), campaign.gangs()[:2]
            address = f"{server.address}/record/battle"
            form = self.get(address).rpartition('<form method="post" enctype')[2]
            hidden = {name: html.unescape(value) for name, value in _HIDDEN.findall(form)}
            typed = {"a/battle": word, "a/gangs": gangs, "a/winner": gangs[0], "a/duplicate": "add", "do": "save"}
            server.rest()
            start = time.perf_counter()
            page = self.get(address, urlencode(hidden | typed, doseq=True).encode())
            job.add(time.perf_counter() - start)
            expect(word in page and word in text_of(folder() / "cycles", "*.yaml"), "the battle was not saved")
            job.peak_bytes = max(job.peak_bytes, server.process.memory())

        return Job(f"desk, {campaign.name}", work)

    def get(self, address: str, form: bytes | None = None) -> str:
        return self.fetch(address, form).decode()

    def fetch(self, address: str, form: bytes | None = None) -> bytes:
        with self._open(address, form, PATIENCE_SECONDS) as answer:
            return bytes(answer.read())

    def _save(self, job: Job, server: Server, file: Path, addition: str, page: str) -> None:
        """From the save until the page, asked for again and again, has the new word."""
        word, address = fresh_word(), f"{server.address}/{page}"
        self.get(address)
        server.rest()
        # Hugo takes changes in at a tick, and rounds of one length would always meet it at the same point.
        time.sleep(random.uniform(0, _TICK_SECONDS))
        start = time.perf_counter()
        with file.open("a") as saved:
            saved.write(addition.format(word))
        while True:
            # Hugo may serve a page while it writes it.
            with suppress(URLError, IncompleteRead):
                if word in self.get(address):
                    break
            expect(time.perf_counter() - start < PATIENCE_SECONDS, "the page never changed")
            time.sleep(_POLL_SECONDS)
        job.add(time.perf_counter() - start)
        job.peak_bytes = max(job.peak_bytes, server.process.memory())
        server.rest()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
