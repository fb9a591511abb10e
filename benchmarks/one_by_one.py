"""Each screen of the desk, and each kind of handout from the preview. Every round begins with a change."""

import re
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import cycle_file
from benchmarks.outputs import fresh_word
from benchmarks.process import expect, run
from benchmarks.timing import Job
from benchmarks.warm import Server, Servers

SCREENS = {
    "home": "",
    "menu": "record",
    "battle": "record/battle",
    "inbox": "inbox",
    "pair": "pair",
    "advance": "advance",
    "log": "log",
    "correct": "correct?entry=3.3",
    "remove": "remove?entry=3.3",
    "gangs": "list/gang",
    "rules": "rules",
    "pages": "pages",
    "editor": "edit?file=gangs.yaml",
    "files": "files",
    "settings": "settings",
    "print": "print",
    "publish": "publish",
}
_MAP = {"territories": "list/territory", "map": "map"}
OWN_SCREENS = {"deepening": _MAP, "underhells": {}, "dominion": _MAP | {"deal": "deal"}}

# By how their names begin. The pack is first, so that it is laid out whole: its sheets would otherwise be at hand.
HANDOUTS = (
    *("game-night", "battle-blank", "gang-", "tracker", "scenario-"),
    *("deck", "markers", "rulebook", "chronicle"),
)
OWN_HANDOUTS = {"deepening": ("zone-", "map"), "underhells": ("checklist",), "dominion": ("checklist", "map")}


class OneByOne:
    def __init__(self, campaign: Campaign, servers: Servers) -> None:
        self._campaign, self._servers = campaign, servers
        self._rounds: set[tuple[Callable[[], None], int]] = set()

    def screen(self, name: str, path: str) -> Job:
        """From asking for it to having its HTML."""

        def work(job: Job) -> None:
            self._once_a_round(job, self._add_note)
            page = self._timed(job, self._desk, path)
            expect(b"</html>" in page, "the screen did not come")

        return Job(f"the desk's {name}, {self._campaign.name}", work)

    def handout(self, start: str) -> Job:
        """From opening its link to having the PDF, which is laid out afresh."""

        def work(job: Job) -> None:
            self._once_a_round(job, self._change_paper)
            shelf = self._servers.get(f"{self._preview.address}/handouts/index.html")
            names = sorted(re.findall(rf"handouts/({start}[a-z0-9-]*)\.pdf", shelf))
            expect(names, "the site offers no such handout")
            expect(self._timed(job, self._preview, f"handouts/{names[0]}.pdf").startswith(b"%PDF"), "it is no PDF")

        return Job(f"{start.rstrip('-')}.pdf, {self._campaign.name}", work)

    def _timed(self, job: Job, server: Server, path: str) -> bytes:
        start = time.perf_counter()
        answer = self._servers.fetch(f"{server.address}/{path}")
        job.add(time.perf_counter() - start)
        job.peak_bytes = max(job.peak_bytes, server.process.memory())
        return answer

    def _once_a_round(self, job: Job, change: Callable[[], None]) -> None:
        if (this := (change, job.warm + len(job.seconds))) not in self._rounds:
            self._rounds.add(this)
            change()

    def _add_note(self) -> None:
        with cycle_file(self._on_desk, self._campaign.state["cycle"]).open("a") as log:
            log.write(f"- note: {fresh_word()}\n")
        # As an open page does, to follow changes.
        self._servers.get(f"{self._desk.address}/version")

    def _change_paper(self) -> None:
        settings = self._previewed / "campaign.yaml"
        rest, _, paper = settings.read_text().rpartition("paper: ")
        settings.write_text(f"{rest}paper: {'letter' if paper == 'a4' else 'a4'}")
        # With this the printing process reads the change, so that no handout is charged for it.
        self._servers.fetch(f"{self._preview.address}/handouts/card-backs.pdf")
        self._preview.rest()

    @cached_property
    def _on_desk(self) -> Path:
        return self._campaign.copy("screens")

    @cached_property
    def _desk(self) -> Server:
        return self._servers.desk(self._on_desk)

    @cached_property
    def _previewed(self) -> Path:
        folder = self._campaign.copy("handouts")
        run(argv.pair(folder), folder.parent)
        with (folder / "campaign.yaml").open("a") as settings:
            settings.write("handouts: {chronicle: yes}\npaper: a4")
        return folder

    @cached_property
    def _preview(self) -> Server:
        return self._servers.start(partial(argv.serve, self._previewed), self._previewed.parent)
