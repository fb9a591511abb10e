"""Each screen of the desk, and each kind of handout from the preview. Every round begins with a change."""

import re
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import add_note, change_paper
from benchmarks.process import expect
from benchmarks.timing import Job
from benchmarks.warm import Server, Servers

_SCREENS = {
    "home": "",
    "menu": "record",
    "battle": "record/battle",
    "inbox": "inbox",
    "collect": "record/collect",
    "log": "log",
    "correct": "correct?entry=3.3",
    "gangs": "list/gang",
    "rules": "rules",
    "rule": "rule?at=counters&at=reputation",
    "sync": "sync",
    "pages": "pages",
    "editor": "edit?file=gangs.yaml",
    "files": "files",
    "settings": "settings",
    "print": "print",
    "publish": "publish",
}
_MAP = {"territories": "list/territory", "map": "map"}
_OWN_SCREENS = {"deepening": _MAP, "underhells": {}}

# By how their names begin. The pack is first, so that it is laid out whole: its sheets would otherwise be at hand.
_HANDOUTS = ("game-night", "battle-blank", "gang-", "bulletin", "tracker", "deck", "rulebook", "chronicle")
_OWN_HANDOUTS = {
    "deepening": ("zone-", "map", "scenario-", "markers"),
    "underhells": ("phase", "scenario-", "markers"),
    "uprising": ("phase", "map"),
}


def screens_of(pack: str) -> dict[str, str]:
    return _SCREENS | _OWN_SCREENS.get(pack, _MAP | {"deal": "deal"})


def handouts_of(pack: str) -> tuple[str, ...]:
    return (*_HANDOUTS, *_OWN_HANDOUTS.get(pack, ("phase", "map", "scenario-", "markers")))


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

    def handout(self, start: str, *, once: bool = False) -> Job:
        """From opening its link to having the PDF, which is laid out afresh."""

        def work(job: Job) -> None:
            self._once_a_round(job, self._change_paper)
            listing = self._servers.get(f"{self._preview.address}/handouts/index.html")
            names = sorted(re.findall(rf"handouts/({start}[a-z0-9-]*)\.pdf", listing))
            expect(names, "the site offers no such handout")
            expect(self._timed(job, self._preview, f"handouts/{names[0]}.pdf").startswith(b"%PDF"), "it is no PDF")

        return Job(f"{start.rstrip('-')}.pdf, {self._campaign.name}", work, once)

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
        add_note(self._on_desk, self._campaign.state["cycle"])
        # As an open page does, to follow changes.
        self._servers.get(f"{self._desk.address}/version")

    def _change_paper(self) -> None:
        change_paper(self._previewed)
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
        return self._campaign.paired_copy("handouts")

    @cached_property
    def _preview(self) -> Server:
        return self._servers.start(partial(argv.serve, self._previewed), self._previewed.parent)
