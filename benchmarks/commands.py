"""Each command, screen, form and handout at the usual size and at ten times it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.browser import Chromium
from benchmarks.changes import changes_of
from benchmarks.desk_forms import DeskForms
from benchmarks.figures import cost, ratios, spread
from benchmarks.one_by_one import OneByOne, handouts_of, screens_of
from benchmarks.timing import Job
from benchmarks.workloads import Workloads

HEADINGS = ("Row", "Usual", "10× the size", "Growth", "Usual ÷ bare Python", "10× ÷ bare Python")
SEARCHES = {"search-first": True, "search-next": False}


@dataclass(frozen=True)
class Command:
    key: str
    sizes: Sequence[Job]
    baseline: Job | None = None

    @property
    def jobs(self) -> list[Job]:
        return [self.baseline, *self.sizes] if self.baseline else [*self.sizes]

    def cells(self) -> list[str]:
        usual, large = self.sizes
        cells = [self.key, cost(usual), cost(large), spread(ratios(large, usual))]
        if not self.baseline:
            return [*cells, "", ""]
        return [*cells, *(spread(ratios(each, self.baseline)) for each in self.sizes)]


def command_rows(loads: Workloads) -> Iterator[Command]:
    for pack, logs in loads.logs.items():
        yield Command(f"status-{pack}", [log.status for log in logs], loads.bare_python())
        yield Command(f"check-{pack}", [log.check for log in logs], loads.bare_python())
        yield Command(f"record-{pack}", [log.record for log in logs], loads.bare_python())
        yield Command(f"inbox-{pack}", [log.inbox for log in logs])
        yield Command(f"log-{pack}", [log.log for log in logs])
        yield Command(f"correct-{pack}", [log.correct for log in logs])
        yield Command(f"remove-{pack}", [log.remove for log in logs])
        yield Command(f"undo-{pack}", [log.undo for log in logs])
        yield Command(f"pair-{pack}", [log.pair for log in logs])
        yield Command(f"advance-{pack}", [log.advance for log in logs])
        yield Command(f"build-{pack}", [log.cold for log in logs])
        yield Command(f"build-no-pdf-{pack}", [log.cold_site for log in logs])
        yield Command(f"publish-{pack}", [log.publish for log in logs])
        changes = [changes_of(log, loads.seed) for log in logs]
        yield from (Command(f"{name}-{pack}", [each[name] for each in changes]) for name in changes[0])
    yield Command("import-munda", loads.imports)
    yield Command("sync-munda", loads.syncs)


def screen_rows(loads: Workloads) -> Iterator[Command]:
    for pack, logs in loads.logs.items():
        desks = [OneByOne(log, loads.servers) for log in logs]
        for name, path in screens_of(pack).items():
            yield Command(f"screen-{pack}-{name}", [desk.screen(name, path) for desk in desks])


def form_rows(loads: Workloads) -> Iterator[Command]:
    for pack, logs in loads.logs.items():
        forms = [DeskForms(log, loads.servers, loads.seed).jobs() for log in logs]
        yield from (Command(f"form-{pack}-{name}", [each[name] for each in forms]) for name in forms[0])


def handout_rows(loads: Workloads) -> Iterator[Command]:
    for pack, logs in loads.logs.items():
        previews = [OneByOne(log, loads.servers) for log in logs]
        for start in handouts_of(pack):
            yield Command(f"handout-{pack}-{start.rstrip('-')}", [preview.handout(start) for preview in previews])


def browser_rows(loads: Workloads, chromium: Chromium) -> Iterator[Command]:
    for pack, logs in loads.logs.items():
        yield Command(f"serve-{pack}", [chromium.reload(log, loads.servers) for log in logs])
        for key, first in SEARCHES.items():
            jobs = [chromium.search(log.name, log.built_site, log.gangs, first=first) for log in logs]
            yield Command(f"{key}-{pack}", jobs)
    # A long log adds little to the index; many pages are what strain it.
    for key, first in SEARCHES.items():
        sites = loads.our_site.values()
        jobs = [chromium.search(f"{site.pages} pages", site.built, site.titles, first=first) for site in sites]
        yield Command(f"{key}-pages", jobs)
