"""Sumptide's commands as jobs, on the example or on a generated log."""

import json
import re
import shutil
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from benchmarks import argv
from benchmarks.outputs import expect_campaign, text_of
from benchmarks.process import Argv, expect, run
from benchmarks.timing import Job


class Campaign:
    def __init__(self, name: str, create: Callable[[Path], object], scratch: Path) -> None:
        self.name, self._create = name, create
        self._home = scratch / re.sub(r"\W+", "-", name)
        self._out = self._home / "output"
        self.status = Job(f"status, {name}", self._status)
        self.check = Job(f"check, {name}", self._check)
        self.record = Job(f"record, {name}", partial(self._change, self._record_argv, "battle:"))
        self.pair = Job(f"pair, {name}", partial(self._change, argv.pair, "challenge:"))
        self.advance = Job(f"advance, {name}", self._advance)
        self.cold = Job(f"cold build, {name}", partial(self._cold, pdf=True))
        self.cold_site = Job(f"cold build --no-pdf, {name}", partial(self._cold, pdf=False))
        self.unchanged = Job(f"build with nothing changed, {name}", self._unchanged)
        self.after_battle = Job(f"build after a battle, {name}", self._after_battle)

    @cached_property
    def folder(self) -> Path:
        self._home.mkdir(exist_ok=True)
        self._create(self._home / "campaign")
        return self._home / "campaign"

    @cached_property
    def state(self) -> Any:
        """What `status --json` said before any job changed the campaign."""
        return json.loads(run(argv.status(self.folder, json=True), self._home)[0])

    def gangs(self) -> list[str]:
        return [gang["name"] for gang in self.state["gangs"] if gang["active"]]

    def copy(self, name: str) -> Path:
        """A new copy to change, so that every run of a command starts from the same log."""
        shutil.rmtree(self._home / name, ignore_errors=True)
        return Path(shutil.copytree(self.folder, self._home / name / "campaign"))

    def built_site(self) -> Path:
        out = self._home / "site"
        if not out.exists():
            run(argv.build(self.folder, out, pdf=False), self._home)
        return out

    def _record_argv(self, folder: Path) -> Argv:
        winner, loser = self.gangs()[:2]
        # A battle in a zone is the one that also rolls a scar.
        territories = self.state.get("zones") and self.state["territories"]
        return argv.record(folder, winner, loser, territories[0]["name"] if territories else None)

    def _status(self, job: Job) -> None:
        said = job.time(argv.status(self.folder, json=False), self._home)
        expect(str(self.state["cycle"]) in said, "status did not name the cycle")

    def _check(self, job: Job) -> None:
        job.time(argv.check(self.folder), self._home)

    def _change(self, command: Callable[[Path], Argv], event: str, job: Job) -> None:
        folder = self.copy("changed")
        before = text_of(folder / "cycles", "*.yaml").count(event)
        job.time(command(folder), self._home)
        expect(text_of(folder / "cycles", "*.yaml").count(event) > before, f"the log has no new `{event}`")

    def _advance(self, job: Job) -> None:
        folder = self.copy("changed")
        job.time(argv.advance(folder), self._home)
        expect(len(list(folder.glob("cycles/*.yaml"))) > self.state["cycle"], "no cycle was opened")

    def _cold(self, job: Job, *, pdf: bool) -> None:
        out = self._out if pdf else self._home / "site"
        shutil.rmtree(out, ignore_errors=True)
        job.time(argv.build(self.folder, out, pdf=pdf), self._home)
        expect_campaign(out, self.state["cycle"], pdf=pdf)

    def _primed_build(self) -> Argv:
        build = argv.build(self.folder, self._out, pdf=True)
        run(build, self._home)
        return build

    def _unchanged(self, job: Job) -> None:
        build = self._primed_build()
        job.time(build, self._home)
        expect_campaign(self._out, self.state["cycle"], pdf=True)
        _, imports = run(build, self._home, {"PYTHONPROFILEIMPORTTIME": "1"})
        if re.search(r"\| +weasyprint$", imports, re.MULTILINE):
            job.flaw = "imports WeasyPrint"

    def _after_battle(self, job: Job) -> None:
        build, status = self._primed_build(), self._out / "status.json"
        before = status.read_bytes()
        run(self._record_argv(self.folder), self._home)
        job.time(build, self._home)
        expect_campaign(self._out, self.state["cycle"], pdf=True)
        expect(status.read_bytes() != before, "the battle did not reach status.json")
