"""The jobs of a server: a preview after a save, and a form on the desk. Each ends with the HTTP answer."""

import html
import json
import random
import re
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from http.client import IncompleteRead
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.error import URLError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.corpus import page_path
from benchmarks.inputs.logs import cycle_file
from benchmarks.outputs import fresh_word, pdf_text, text_of
from benchmarks.process import Argv, Process, expect, started
from benchmarks.sites import Site
from benchmarks.timing import Job

HOST = "127.0.0.1"
PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.005
# Long enough for what a server puts off until it has answered.
_REST_SECONDS = 1.2
_TICK_SECONDS = 0.5
# The desk lays the pack out once the files have been still for a second or two.
_AHEAD_SECONDS = 2.2
# A job's page waits this long between two questions about its progress.
_PROGRESS_SECONDS = 0.2
_HIDDEN = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')


class Server(NamedTuple):
    process: Process
    address: str

    def rest(self, seconds: float = _REST_SECONDS) -> None:
        time.sleep(seconds)
        self.process.wait_until_idle()


class Servers:
    """Starts each on first use, and leaves them to `cleanup` to stop."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._open = build_opener(ProxyHandler({}), HTTPCookieProcessor()).open

    @contextmanager
    def for_a_while(self) -> Iterator["Servers"]:
        """Give servers that stop at the end of the block."""
        with ExitStack() as cleanup:
            yield Servers(cleanup)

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
            server = server._replace(address=home.url.rstrip("/"))
        server.rest(_AHEAD_SECONDS)
        return server

    def page_edit(self, site: Site) -> Job:
        server = cache(lambda: self.start(site.serve, site.project))

        def work(job: Job) -> None:
            page = page_path(site.pages // 2)
            address = site.tool.address.format(Path(page).with_suffix("").as_posix())
            self._save(job, server(), site.project / site.tool.pages / page, "\nEdited {} here.\n", address)

        return Job(f"{site.tool.name.split()[0]}'s server, {site.pages} pages", work, repeats=3)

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
            server = desk()
            address, form = self.battle_form(server, campaign)
            word, start = str(form["a/battle"]), time.perf_counter()
            page = self.send(address, form)[1]
            job.add(time.perf_counter() - start)
            expect(word in page and word in text_of(folder() / "cycles", "*.yaml"), "the battle was not saved")
            server.rest(_AHEAD_SECONDS)
            job.peak_bytes = max(job.peak_bytes, server.process.memory())

        return Job(f"desk, {campaign.name}", work)

    def pack_after_a_result(self, campaign: Campaign) -> Job:
        """From the click on the Print screen to having tonight's pack, once the desk has been idle after a result."""
        folder = cache(partial(campaign.copy, "printing"))
        desk = cache(lambda: self.desk(folder()))

        def work(job: Job) -> None:
            server = desk()
            self.send(*(battle := self.battle_form(server, campaign)))
            server.rest(_AHEAD_SECONDS)
            seconds, data = self.pack(server)
            job.add(seconds)
            (saved := folder().parent / "pack.pdf").write_bytes(data)
            expect(str(battle[1]["a/battle"]) in pdf_text(saved).lower(), "the pack lacks the result")
            job.peak_bytes = max(job.peak_bytes, server.process.memory())

        return Job(f"tonight's pack, {campaign.name}", work)

    def battle_form(self, desk: Server, campaign: Campaign) -> tuple[str, dict[str, object]]:
        """Fill in a battle with a fresh word for its scenario. Return the form's address and its values."""
        address, gangs = f"{desk.address}/record/battle", campaign.gangs()[:2]
        typed = {"a/battle": fresh_word(), "a/gangs": gangs, "a/winner": gangs[0], "a/duplicate": "add", "do": "save"}
        page = self.get(address)
        if not self.hidden(page):
            # The desk first asks which of the open games this is. The last choice is a game that is none of them.
            address = urljoin(address, html.unescape(re.findall(r'href="([^"]+/record/battle\?[^"]+)"', page)[-1]))
            page = self.get(address)
        return address, self.hidden(page) | typed

    def pack(self, desk: Server) -> tuple[float, bytes]:
        """Ask for tonight's pack as a browser does. Return the seconds from the click, and the PDF."""
        address = f"{desk.address}/print"
        form = self.hidden(self.get(address)) | {"do": "pack"}
        start = time.perf_counter()
        address, page = self.send(address, form)
        if "data-progress" in page:
            while json.loads(self.get(f"{address}/progress"))["running"]:
                time.sleep(_PROGRESS_SECONDS)
            page = self.get(address)
        links = re.findall(r'href="([^"]+)" download', page)
        expect(links, "the pack was not made")
        data = self.fetch(urljoin(address, links[0]))
        return time.perf_counter() - start, data

    @staticmethod
    def hidden(page: str) -> dict[str, object]:
        """Return the hidden values of a screen's own forms, without those of its side bar."""
        return {name: html.unescape(value) for name, value in _HIDDEN.findall(page.partition("<main")[2])}

    def send(self, address: str, form: Mapping[str, object]) -> tuple[str, str]:
        """Send a form, and return the address and the HTML of the page that it leads to."""
        with self._open(address, urlencode(form, doseq=True).encode(), PATIENCE_SECONDS) as answer:
            return answer.url, answer.read().decode()

    def upload(self, address: str, form: Mapping[str, object], name: str, file: Path) -> tuple[str, str]:
        """Send a form with a file, as `send` does one without."""
        boundary, body = encode_multipart({**form, name: FileStorage(BytesIO(file.read_bytes()), file.name)})
        request = Request(address, body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})
        with self._open(request, None, PATIENCE_SECONDS) as answer:
            return answer.url, answer.read().decode()

    def get(self, address: str) -> str:
        return self.fetch(address).decode()

    def fetch(self, address: str) -> bytes:
        with self._open(address, None, PATIENCE_SECONDS) as answer:
            return bytes(answer.read())

    def _save(self, job: Job, server: Server, file: Path, addition: str, page: str) -> None:
        """From the save until the page, asked for again and again, has the new word."""
        word, address = fresh_word(), f"{server.address}/{page}"
        self.get(address)
        # Hugo takes changes in at a tick, and rounds of one length would always meet it at the same point.
        time.sleep(random.uniform(0, _TICK_SECONDS))
        start = time.perf_counter()
        with file.open("a") as saved:
            saved.write(addition.format(word))
        self.wait_for(address, word)
        job.add(time.perf_counter() - start)
        job.peak_bytes = max(job.peak_bytes, server.process.memory())
        server.rest()

    def wait_for(self, address: str, word: str) -> None:
        """Ask for a page again and again, until it has the word."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            # Hugo may serve a page while it writes it.
            with suppress(URLError, IncompleteRead):
                if word in self.get(address):
                    return
            expect(time.monotonic() < deadline, "the page never changed")
            time.sleep(_POLL_SECONDS)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
