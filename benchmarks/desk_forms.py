"""Each kind of change at the desk: its preview, and saving it. Each is then undone, so the log stays as it was."""

import html
import re
import time
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import chat, early_battle, old_chat
from benchmarks.inputs.munda import write_last_night
from benchmarks.outputs import fresh_word
from benchmarks.process import expect
from benchmarks.timing import Job
from benchmarks.warm import Server, Servers

_RECEIPT = 'id="receipt"'
_NEW_RULE = "rule?at=terms&new=1"


class _Screen(NamedTuple):
    address: str
    html: str


class _Forms(HTMLParser):
    """What each form of a page sends if nobody touches it, with the address that it goes to."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[tuple[str, dict[str, list[str]]]] = []
        self._control = ""
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        if tag == "form":
            self.found.append((given.get("action", ""), {}))
        elif tag in ("select", "textarea"):
            self._control = given.get("name", "")
        elif tag == "option" and "selected" in given:
            self._add(self._control, given["value"])
        elif "checked" in given or (tag == "input" and given["type"] in ("hidden", "text", "date")):
            self._add(given["name"], given.get("value", "on"))

    def handle_data(self, data: str) -> None:
        if self.lasttag == "textarea" and self._control:
            self._add(self._control, data.removeprefix("\n"))
            self._control = ""

    def _add(self, name: str, value: str) -> None:
        self.found[-1][1].setdefault(name, []).append(value)


Click = Callable[[], _Screen]
"""One request that is ready to be sent."""


class DeskForms:
    def __init__(self, campaign: Campaign, servers: Servers, seed: int) -> None:
        self._campaign, self._servers, self._seed = campaign, servers, seed
        self._previews: dict[str, _Screen] = {}

    def jobs(self) -> dict[str, Job]:
        """Make the jobs. Each is timed from the click to having the next page."""
        previewed: dict[str, tuple[Callable[[], Click], str]] = {
            "correct": (partial(self._correct, overturn=False), "save"),
            "overturn": (partial(self._correct, overturn=True), "save"),
            "remove": (lambda: self._open(f"remove?entry={early_battle(self._folder).reference}"), "save"),
            "advance": (partial(self._open, "advance"), "save"),
            "pair": (partial(self._open, "pair"), "save"),
            "rule-now": (partial(self._rule, "now"), "save"),
            "rule-start": (partial(self._rule, "start"), "save"),
            "chat": (lambda: self._paste(chat(self._campaign.gangs(), fresh_word())), "all"),
            "old-chat": (lambda: self._paste(old_chat(self._folder, self._campaign.state["cycle"])), "all"),
            "sync": (self._sync, "save"),
        }
        at_once = {"battle": self._battle, "late": self._late, "rename": self._rename, "settings": self._settings}
        works: dict[str, Callable[[Job], None]] = {
            name: partial(self._save, prepare) for name, prepare in at_once.items()
        }
        for name, (prepare, button) in previewed.items():
            works[f"{name}-preview"] = partial(self._preview, name, prepare)
            works[f"{name}-save"] = partial(self._save, partial(self._agree, name, prepare, button))
        works["undo"] = self._undo
        return {name: Job(f"{name} at the desk, {self._campaign.name}", work) for name, work in works.items()}

    def _preview(self, name: str, prepare: Callable[[], Click], job: Job) -> None:
        self._previews[name] = screen = self._timed(job, prepare())
        _expect(screen, "<form", "there was no preview")

    def _agree(self, name: str, prepare: Callable[[], Click], button: str) -> Click:
        return self._press(self._previews.pop(name) if name in self._previews else prepare()(), {"do": button})

    def _save(self, prepare: Callable[[], Click], job: Job) -> None:
        screen = self._timed(job, prepare())
        _expect(screen, "Take it back", "nothing was saved")
        self._press(screen, {}, to="/undo")()

    def _undo(self, job: Job) -> None:
        screen = self._timed(job, self._press(self._battle()(), {}, to="/undo"))
        _expect(screen, "Taken back", "nothing was undone")

    def _timed(self, job: Job, click: Click) -> _Screen:
        start = time.perf_counter()
        screen = click()
        job.add(time.perf_counter() - start)
        job.peak_bytes = max(job.peak_bytes, self._desk.process.memory())
        return screen

    def _battle(self) -> Click:
        address, form = self._servers.battle_form(self._desk, self._campaign)
        return lambda: _Screen(*self._servers.send(address, form | {"roll": "*"}))

    def _late(self) -> Click:
        battle = early_battle(self._folder)
        result = {"a/gangs/0": battle.loser, "a/gangs/1": battle.winner, "a/winner": battle.loser}
        typed = result | {"a/battle": fresh_word(), "a/duplicate": "add"}
        return self._fill(f"record/battle?cycle={battle.cycle}", typed)

    def _rename(self) -> Click:
        return self._fill("record/rename", {"a/old": self._campaign.gangs()[0], "a/new": fresh_word()})

    def _settings(self) -> Click:
        return self._fill("settings", {"a/paper": "letter"})

    def _fill(self, path: str, typed: Mapping[str, object]) -> Click:
        """Fill in a form that saves at once. If the desk asks for a yes first, giving it is a part of the click."""
        save = self._press(self._open(path)(), typed)
        return lambda: screen if _RECEIPT in (screen := save()).html else self._press(screen, {})()

    def _correct(self, *, overturn: bool) -> Click:
        battle = early_battle(self._folder)
        typed = {"a/winner": battle.loser} if overturn else {"a/report": fresh_word()}
        return self._press(self._open(f"correct?entry={battle.reference}")(), typed)

    def _rule(self, when: str) -> Click:
        typed = {"r0/%40name": fresh_word(), "r0/text": "Rest.", "when": when, "do": "show"}
        return self._press(self._open(_NEW_RULE)(), typed)

    def _paste(self, text: str) -> Click:
        return self._press(self._open("inbox")(), {"text": text})

    def _sync(self) -> Click:
        export = self._folder.parent / "export.json"
        write_last_night(export, self._folder, self._campaign.state["cycle"], self._seed)
        screen = self._open("sync")()
        form = self._servers.hidden(screen.html) | {"do": "read"}
        return lambda: _Screen(*self._servers.upload(screen.address, form, "export", export))

    def _open(self, path: str) -> Click:
        address = f"{self._desk.address}/{path}"
        return lambda: _Screen(address, self._servers.get(address))

    def _press(self, screen: _Screen, typed: Mapping[str, object], to: str = "") -> Click:
        """Fill in the screen's own form, or the one that goes `to` another address."""
        forms = _Forms(screen.html.partition("<main")[2]).found
        own = (each for each in forms if (each[0].endswith(to) if to else not each[0].endswith(("/undo", "/redo"))))
        action, values = next(own)
        return lambda: _Screen(*self._servers.send(urljoin(screen.address, action), {**values, **typed}))

    @cached_property
    def _folder(self) -> Path:
        return self._campaign.copy("forms")

    @cached_property
    def _desk(self) -> Server:
        return self._servers.desk(self._folder)


def _expect(screen: _Screen, words: str, otherwise: str) -> None:
    """Expect some words on a screen, and no complaint."""
    trouble = re.search(r'(?s)id="trouble".*?</div>', screen.html)
    said = " ".join(html.unescape(re.sub(r"<[^>]+>", " ", trouble[0])).split()) if trouble else ""
    expect(words in screen.html and not trouble, f"{otherwise} {said}".strip())
