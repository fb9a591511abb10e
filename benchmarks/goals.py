"""The speed goals: for each piece of work, the ratio that we aim for and the least that will do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from statistics import median

from benchmarks import phone
from benchmarks.browser import Chromium
from benchmarks.figures import MEGABYTE, cost, ratios, spread, times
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
    against: Job
    speed_up: float
    megabytes: int | None = None


@dataclass(frozen=True)
class Goal:
    key: str
    work: str
    ours: Job
    goal: Bar
    least: Bar
    show: Wording = times
    base: Job | None = None
    """Its time is taken off both sides."""

    @property
    def jobs(self) -> list[Job]:
        return [*filter(None, [self.base]), *self._others, self.ours]

    def cells(self) -> list[str]:
        return [
            self.key,
            self.work,
            cost(self.ours),
            "<br>".join(f"{other.name}: {cost(other)}" for other in self._others),
            "<br>".join(spread(ratios(other, self.ours, self.base), self.show) for other in self._others),
            self._verdict(self.goal),
            self._verdict(self.least),
        ]

    @property
    def _others(self) -> list[Job]:
        return list(dict.fromkeys((self.goal.against, self.least.against)))

    def _verdict(self, bar: Bar) -> str:
        wanted = self.show(bar.speed_up)
        if len(self._others) > 1:
            wanted += f" {bar.against.name.partition(',')[0]}"
        if bar.megabytes:
            wanted += f", {bar.megabytes} MB"
        measured = ratios(bar.against, self.ours, self.base)
        if not measured or (bar.megabytes and not self.ours.peak_bytes):
            return f"{wanted}: unknown"
        fits = not bar.megabytes or self.ours.peak_bytes < bar.megabytes * MEGABYTE
        return f"{wanted}: {'met' if median(measured) >= bar.speed_up and fits else '**missed**'}"


def goal_rows(loads: Workloads, chromium: Chromium) -> Iterator[Goal]:
    def row(key: str, work: str, ours: Job, against: Job, goal: float, least: float, show: Wording = times) -> Goal:
        return Goal(key, work, ours, Bar(against, goal), Bar(against, least), show)

    book, site, zensical, example = loads.our_book, loads.our_site, loads.zensical, loads.example
    servers, (usual, long) = loads.servers, loads.logs["deepening"]
    ours, hugo = map(servers.page_edit, loads.previewed)
    yield row("save-600", "From a save to the served page, 600 pages", ours, hugo, 2, 1)
    for key, page in (("cycle", "cycles/{}.html"), ("front", "index.html")):
        work = f"From a new entry to the {key} page, 10× the usual log"
        ours, short = servers.new_entry(long, page), servers.new_entry(usual, page)
        yield row(f"save-{key}", work, ours, short, 1 / 1.5, 1 / 2, growth)
    for key, log in (("usual", usual), ("long", long)):
        yield row(f"desk-{key}", f"A desk form, {log.name}", servers.desk_form(log), log.record, 5, 3, fraction)
    yield row("photos-cold", "40 phone photos at two sizes, cold", loads.our_photos.cold, loads.hugo_photos.cold, 8, 4)
    work, ours = "The example with those photos, after one battle", loads.example_with_photos.after_battle
    yield row("photos-battle", work, ours, example.after_battle, 1 / 1.2, 1 / 1.5, growth)
    yield row("book-cold", "Site and all PDFs, 60 pages, cold", book.cold, loads.material.cold, 3, 2)
    yield row("book-edit", "The same after one page's edit", book.edit, loads.material.edit, 15, 8)
    for pages, aim, floor in ((600, 5, 3), (60, 2, 1)):
        work, peer = f"Site with search, {pages} pages", zensical[pages].cold
        yield row(f"site-{pages}-cold", f"{work}, cold", site[pages].cold, peer, aim, floor)
    yield row("site-0-cold", "The campaign with no pages, against 60", loads.bare.cold_site, zensical[60].cold, 2, 1)
    yield row("site-600-parser", "markdown-it-py alone, on one core", site[600].parser, zensical[600].cold, 5, 3)
    yield Goal(
        "site-600-edit",
        "Site, 600 pages, one edit",
        site[600].edit,
        Bar(loads.hugo.edit, 1),
        Bar(zensical[600].edit, 2),
    )
    ours, theirs = (phone.first_visit(chromium, each) for each in (site[600], loads.material_site))
    yield row("phone-visit", "A first visit on a slow phone to one of 600 pages, up to its text", ours, theirs, 2, 1)
    ours, theirs = (phone.first_search(chromium, each) for each in (site[600], loads.material_site))
    yield row("phone-search", "The same, up to the hits of a first search", ours, theirs, 3, 2)
    yield row("example-battle", "The example after one battle", example.after_battle, example.cold, 6, 3, fraction)
    work = "The same, if it takes and scars a territory"
    yield row("example-scar", work, example.after_scar, example.cold, 6, 3, fraction)
    yield row("example-unchanged", "The example, nothing changed", example.unchanged, example.cold, 15, 8, fraction)
    for pack, crowds in loads.crowds.items():
        few, many = (each.cold_site for each in crowds)
        added = row(f"gangs-{pack}", "Site alone: the time added by 5× the gangs", many, few, 1 / 5, 1 / 7, growth)
        yield replace(added, base=loads.logs[pack][0].cold_site)
    for pack, (usual, long) in loads.logs.items():
        goal, least = Bar(usual.cold, 1 / 10, megabytes=300), Bar(usual.cold, 1 / 12, megabytes=500)
        yield Goal(f"scale-{pack}", "Site and all PDFs, 10× the usual log, cold", long.cold, goal, least, growth)
