"""Sumptide's commands as jobs, on the example or on a generated log."""

import json
import re
import shutil
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from benchmarks import argv
from benchmarks.inputs.logs import chat, cycle_file
from benchmarks.outputs import expect_campaign, fresh_word, text_of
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
        self.inbox = Job(f"record a chat, {name}", self._inbox)
        self.log = Job(f"log, {name}", self._log)
        self.correct = Job(f"correct, {name}", self._correct)
        self.remove = Job(f"remove, {name}", self._remove)
        self.undo = Job(f"undo, {name}", self._undo)
        self.publish = Job(f"publish after a battle, {name}", self._publish)
        self.pair = Job(f"pair, {name}", partial(self._change, argv.pair, "challenge:"))
        self.advance = Job(f"advance, {name}", self._advance)
        self.cold = Job(f"cold build, {name}", partial(self._cold, pdf=True))
        self.cold_site = Job(f"cold build --no-pdf, {name}", partial(self._cold, pdf=False))
        self.unchanged = Job(f"build with nothing changed, {name}", self._unchanged)
        self.after_battle = Job(f"build after a battle, {name}", partial(self._after_battle, at_stake=False))
        self.after_scar = Job(
            f"build after a battle for a territory, {name}", partial(self._after_battle, at_stake=True)
        )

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

    def paired_copy(self, name: str) -> Path:
        """Make a copy that is ready for game night: its games are drawn, and it has every handout."""
        folder = self.copy(name)
        run(argv.pair(folder), self._home)
        with (folder / "campaign.yaml").open("a") as settings:
            settings.write("handouts: {chronicle: yes}\npaper: a4")
        return folder

    def built_site(self) -> Path:
        out = self._home / "site"
        if not out.exists():
            run(argv.build(self.folder, out, pdf=False), self._home)
        return out

    def _record_argv(self, folder: Path, *, at_stake: bool = True) -> Argv:
        winner, loser = self.gangs()[:2]
        # A battle in a zone is the one that also rolls a scar.
        territories = at_stake and self.state.get("zones") and self.state["territories"]
        return argv.record(folder, winner, loser, territories[0]["name"] if territories else None)

    def _status(self, job: Job) -> None:
        said = job.time(argv.status(self.folder, json=False), self._home)
        expect(str(self.state["cycle"]) in said, "status did not name the cycle")

    def _check(self, job: Job) -> None:
        job.time(argv.check(self.folder), self._home)

    def _inbox(self, job: Job) -> None:
        folder, word = self.copy("changed"), fresh_word()
        (pasted := self._home / "chat.txt").write_text(chat(self.gangs(), word))
        job.time(argv.record_chat(folder, pasted), self._home)
        expect(text_of(folder / "cycles", "*.yaml").count(f"report: {word}") > 1, "the results were not filed")

    def _log(self, job: Job) -> None:
        said = job.time(argv.log(self.folder), self._home)
        expect(f"{self.state['cycle']}.1" in said, "the last cycle was not listed")

    def _correct(self, job: Job) -> None:
        """An early battle, so that all that follows is played again."""
        folder, word = self.copy("changed"), fresh_word()
        job.time(argv.correct(folder, "3.3", word), self._home)
        expect(word in cycle_file(folder, 3).read_text(), "the report was not changed")

    def _remove(self, job: Job) -> None:
        folder, cycle = self.copy("changed"), self.state["cycle"]
        before = cycle_file(folder, cycle).stat().st_size
        job.time(argv.remove(folder, f"{cycle}.6"), self._home)
        expect(cycle_file(folder, cycle).stat().st_size < before, "nothing was removed")

    def _undo(self, job: Job) -> None:
        folder = self.copy("changed")
        before = text_of(folder / "cycles", "*.yaml")
        run(self._record_argv(folder), self._home)
        job.time(argv.undo(folder), self._home)
        expect(text_of(folder / "cycles", "*.yaml") == before, "the battle is still there")

    def _publish(self, job: Job) -> None:
        folder, pages = self._repository, ["git", "-C", "../remote.git", "rev-parse", "gh-pages"]
        before = run(pages, folder)[0]
        run(self._record_argv(folder), self._home)
        job.time(argv.publish(folder), self._home)
        expect(run(pages, folder)[0] != before, "nothing was pushed")

    @cached_property
    def _repository(self) -> Path:
        """Published once, to a remote that is a folder beside it."""
        folder = self.copy("published")
        for step in (
            "init --bare ../remote.git",
            "init",
            "config user.name Benchmark",
            "config user.email benchmark@example.org",
            f"remote add origin {folder.parent / 'remote.git'}",
        ):
            run(["git", *step.split(" ", 3)], folder)
        run(argv.publish(folder), self._home)
        return folder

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

    def _unchanged(self, job: Job) -> None:
        job.time(self._primed_build(self.folder), self._home)
        expect_campaign(self._out, self.state["cycle"], pdf=True)

    def _after_battle(self, job: Job, *, at_stake: bool) -> None:
        """On a new copy each time, since a territory takes only so many scars."""
        folder = self.copy("changed")
        build, status = self._primed_build(folder), self._out / "status.json"
        before = status.read_bytes()
        run(self._record_argv(folder, at_stake=at_stake), self._home)
        job.time(build, self._home)
        expect_campaign(self._out, self.state["cycle"], pdf=True)
        expect(status.read_bytes() != before, "the battle did not reach status.json")

    def _primed_build(self, folder: Path) -> Argv:
        build = argv.build(folder, self._out, pdf=True)
        run(build, self._home)
        return build
