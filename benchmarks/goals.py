"""The speed goals: for each piece of work, the ratio that we aim for and the least that will do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from statistics import median
from typing import Literal

from benchmarks import evenings, phone
from benchmarks.browser import Chromium
from benchmarks.figures import MEGABYTE, cost, ratios, spread, times
from benchmarks.one_by_one import OneByOne
from benchmarks.timing import Job
from benchmarks.workloads import Workloads

HEADINGS = ("Row", "Work", "Sumptide", "Against", "Ratio", "Goal", "Least")

# Each words a speed-up, which is the other job's time divided by ours.
Wording = Callable[[float], str]


def fraction(speed_up: float) -> str:
    return f"1/{speed_up:.3g}"


def growth(speed_up: float) -> str:
    return times(1 / speed_up)


@dataclass(frozen=True)
class Bar:
    speed_up: float
    megabytes: int | None = None


@dataclass(frozen=True)
class Goal:
    key: str
    work: str
    ours: Job
    against: Job
    goal: Bar
    least: Bar
    show: Wording = times
    base: Job | None = None
    """Its time is taken off both sides."""

    @property
    def jobs(self) -> list[Job]:
        return [*filter(None, [self.base]), self.against, self.ours]

    def cells(self) -> list[str]:
        return [
            self.key,
            self.work,
            cost(self.ours),
            f"{self.against.name}: {cost(self.against)}",
            spread(ratios(self.against, self.ours, self.base), self.show),
            self._verdict(self.goal),
            self._verdict(self.least),
        ]

    def _verdict(self, bar: Bar) -> str:
        wanted = self.show(bar.speed_up)
        if bar.megabytes:
            wanted += f", {bar.megabytes} MB"
        measured = ratios(self.against, self.ours, self.base)
        if not measured or (bar.megabytes and not self.ours.peak_bytes):
            return f"{wanted}: unknown"
        fits = not bar.megabytes or self.ours.peak_bytes < bar.megabytes * MEGABYTE
        return f"{wanted}: {'met' if median(measured) >= bar.speed_up and fits else '**missed**'}"


@dataclass(frozen=True)
class Limit:
    """A row with nothing to compare, whose goal and least are in seconds or megabytes."""

    key: str
    work: str
    ours: Job
    unit: Literal["s", "MB"]
    goal: float
    least: float

    @property
    def jobs(self) -> list[Job]:
        return [self.ours]

    def cells(self) -> list[str]:
        return [self.key, self.work, cost(self.ours), "", "", self._verdict(self.goal), self._verdict(self.least)]

    def _verdict(self, most: float) -> str:
        measured = median(self.ours.seconds or [0]) if self.unit == "s" else self.ours.peak_bytes / MEGABYTE
        known = measured and not self.ours.failed
        return f"{most:g} {self.unit}: {'unknown' if not known else 'met' if measured <= most else '**missed**'}"


def _row(key: str, work: str, ours: Job, against: Job, goal: float, least: float, show: Wording = times) -> Goal:
    return Goal(key, work, ours, against, Bar(goal), Bar(least), show)


def goal_rows(loads: Workloads, chromium: Chromium) -> Iterator[Goal | Limit]:
    """List the rows of the table in docs/speed.md."""
    book, site, zensical, example = loads.our_book, loads.our_site, loads.zensical, loads.example
    servers, (usual, long) = loads.servers, loads.logs["deepening"]
    ours, theirs = map(servers.page_edit, loads.previewed)
    yield _row("save-600", "From a save to the served page, 600 pages", ours, theirs, 4, 2)
    ours, theirs = (servers.new_entry(log, "cycles/{}.html") for log in (long, usual))
    yield _row("save-entry", "The same for a new entry, on the long log", ours, theirs, 1 / 1.1, 1 / 1.5, growth)
    work = "A desk form, from Save to the next page"
    yield _row("desk-form", work, servers.desk_form(usual), usual.record, 20, 8, fraction)
    work = "Tonight's pack at an idle desk, after a result"
    yield _row("desk-pack", work, servers.pack_after_a_result(example), example.cold, 8, 4, fraction)
    work = "The example after a battle that takes and scars a territory"
    yield _row("example-scar", work, example.after_scar, example.cold, 4, 2, fraction)
    work = "40 phone photos at two sizes, cold"
    yield _row("photos-cold", work, loads.our_photos.cold, loads.hugo_photos.cold, 10, 6)
    yield _row("book-cold", "Site and all PDFs, 60 pages, cold", book.cold, loads.material.cold, 4, 2.5)
    yield _row("book-edit", "The same after one page's edit", book.edit, loads.material.edit, 20, 12)
    yield _row("site-600-cold", "Site with search, 600 pages, cold", site[600].cold, zensical[600].cold, 5, 3)
    yield _row("site-600-edit", "`build` of those 600 after one edit", site[600].edit, loads.hugo.edit, 2, 0.8)
    yield _row("site-60-cold", "Site with search, 60 pages, cold", site[60].cold, zensical[60].cold, 2, 1)
    ours, theirs = (phone.first_visit(chromium, each) for each in (site[600], loads.material_site))
    yield _row("phone-visit", "A first visit on a slow phone to one of 600 pages, up to its text", ours, theirs, 2, 1)
    ours, theirs = (phone.first_search(chromium, each) for each in (site[600], loads.material_site))
    yield _row("phone-search", "The same, up to the hits of a first search", ours, theirs, 3, 2)
    # Version 0.2 took 23 s on two cores.
    ours = OneByOne(long, servers).handout("chronicle", once=True)
    yield Limit("chronicle", "The chronicle of the long log", ours, "s", 11.5, 23)
    for key, evening in (("desk", evenings.at_the_desk), ("preview", evenings.with_the_preview)):
        work = f"Memory of the {key} after an evening on the long log"
        yield Limit(f"memory-{key}", work, evening(long, servers), "MB", 400, 400)
    yield Limit("memory-picture", "Memory of a build with the largest pictures", loads.largest_picture, "MB", 500, 500)


def other_rows(loads: Workloads) -> Iterator[Goal]:
    """List the rows that show what bounds the goals, and how the work grows."""
    site, zensical, example = loads.our_site, loads.zensical, loads.example
    servers, (usual, long) = loads.servers, loads.logs["deepening"]
    ours, theirs = (servers.new_entry(log, "index.html") for log in (long, usual))
    yield _row("front-page", "From a new entry to the front page, long log", ours, theirs, 1 / 1.5, 1 / 2, growth)
    yield _row("desk-long", "A desk form, long log", servers.desk_form(long), long.record, 20, 8, fraction)
    work, ours = "The example with 40 photos, after one battle", loads.example_with_photos.after_battle
    yield _row("photos-battle", work, ours, example.after_battle, 1 / 1.2, 1 / 1.5, growth)
    yield _row("site-0-cold", "The campaign with no pages, against 60", loads.bare.cold_site, zensical[60].cold, 2, 1)
    yield _row("parser", "markdown-it-py alone, on one core", site[600].parser, zensical[600].cold, 5, 3)
    yield _row("example-battle", "The example after one battle", example.after_battle, example.cold, 6, 3, fraction)
    yield _row("example-unchanged", "The example, nothing changed", example.unchanged, example.cold, 15, 8, fraction)
    for pack, crowds in loads.crowds.items():
        few, many = (each.cold_site for each in crowds)
        added = _row(f"gangs-{pack}", "Site alone: the time added by 5× the gangs", many, few, 1 / 5, 1 / 7, growth)
        yield replace(added, base=loads.logs[pack][0].cold_site)
    for pack, (usual, long) in loads.logs.items():
        goal, least = Bar(1 / 10, megabytes=300), Bar(1 / 12, megabytes=500)
        yield Goal(
            f"scale-{pack}", "Site and all PDFs, 10× the usual log, cold", long.cold, usual.cold, goal, least, growth
        )
