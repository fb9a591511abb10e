"""Measurements as the cells of a Markdown table."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from statistics import median

from benchmarks.timing import Job

MEGABYTE = 1_000_000


def ratios(top: Job, bottom: Job, base: Job | None = None) -> list[float]:
    """Compare two jobs run by run, by what each takes beyond `base`. A job with fewer runs has them used again."""
    if top.failed or bottom.failed or (base and base.failed):
        return []
    runs = zip(cycle(top.seconds), cycle(bottom.seconds), cycle(base.seconds if base else [0]))
    count = max(len(top.seconds), len(bottom.seconds))
    return [(above - common) / (below - common) for above, below, common in islice(runs, count)]


def times(ratio: float) -> str:
    return f"{ratio:.3g}×"


def spread(values: list[float], show: Callable[[float], str] = times) -> str:
    return f"{show(median(values))} ({show(min(values))} to {show(max(values))})" if values else "failed"


def cost(job: Job) -> str:
    if job.failed:
        return "failed"
    seconds = median(job.seconds or [0])
    duration = f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms" if seconds else ""
    memory = f"{job.peak_bytes / MEGABYTE:.0f} MB" if job.peak_bytes else ""
    fetched = f"{job.fetched_bytes / 1000:.0f} kB fetched" if job.fetched_bytes else ""
    return ", ".join(filter(None, (duration, memory, fetched)))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, ["---"] * len(headings), *rows))
