"""The speed goals: for each piece of work, the ratio that we aim for and the least that will do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median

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

    @property
    def jobs(self) -> list[Job]:
        return [*self._others, self.ours]

    def cells(self) -> list[str]:
        return [
            self.key,
            self.work,
            cost(self.ours),
            "<br>".join(f"{other.name}: {cost(other)}" for other in self._others),
            "<br>".join(spread(ratios(other, self.ours), self.show) for other in self._others),
            self._verdict(self.goal, flawed=bool(self.ours.flaw)),
            self._verdict(self.least, flawed=False),
        ]

    @property
    def _others(self) -> list[Job]:
        return list(dict.fromkeys((self.goal.against, self.least.against)))

    def _verdict(self, bar: Bar, *, flawed: bool) -> str:
        wanted = self.show(bar.speed_up)
        if len(self._others) > 1:
            wanted += f" {bar.against.name.partition(',')[0]}"
        if bar.megabytes:
            wanted += f", {bar.megabytes} MB"
        measured = ratios(bar.against, self.ours)
        if not measured or (bar.megabytes and not self.ours.peak_bytes):
            return f"{wanted}: unknown"
        fits = not bar.megabytes or self.ours.peak_bytes < bar.megabytes * MEGABYTE
        return f"{wanted}: {'met' if median(measured) >= bar.speed_up and fits and not flawed else '**missed**'}"


def goal_rows(loads: Workloads) -> Iterator[Goal]:
    def row(key: str, work: str, ours: Job, against: Job, goal: float, least: float, show: Wording = times) -> Goal:
        return Goal(key, work, ours, Bar(against, goal), Bar(against, least), show)

    book, site, zensical, example = loads.our_book, loads.our_site, loads.zensical, loads.example
    yield row("book-cold", "Site and all PDFs, 60 pages, cold", book.cold, loads.material.cold, 3, 2)
    yield row("book-edit", "The same after one page's edit", book.edit, loads.material.edit, 10, 6)
    yield row("site-600-cold", "Site with search, 600 pages, cold", site[600].cold, zensical[600].cold, 3, 2)
    yield row("site-60-cold", "Site with search, 60 pages, cold", site[60].cold, zensical[60].cold, 1.5, 1)
    yield Goal(
        "site-600-edit",
        "Site, 600 pages, one edit",
        site[600].edit,
        Bar(loads.hugo.edit, 1),
        Bar(zensical[600].edit, 2),
    )
    yield row("example-battle", "The example after one battle", example.after_battle, example.cold, 4, 2, fraction)
    yield row("example-unchanged", "The example, nothing changed", example.unchanged, example.cold, 15, 8, fraction)
    for pack, (usual, long) in loads.logs.items():
        goal, least = Bar(usual.cold, 1 / 10, megabytes=300), Bar(usual.cold, 1 / 12, megabytes=500)
        yield Goal(f"scale-{pack}", "Site and all PDFs, 10× the usual log, cold", long.cold, goal, least, growth)
