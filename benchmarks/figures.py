"""Measurements as the cells of a Markdown table."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median

from benchmarks.timing import Job

MEGABYTE = 1_000_000


def ratios(top: Job, bottom: Job, base: Job | None = None) -> list[float]:
    """Round by round, of what each takes beyond `base`; empty if a job failed."""
    if top.failed or bottom.failed or (base and base.failed):
        return []
    rounds = zip(top.seconds, bottom.seconds, base.seconds if base else [0] * len(top.seconds), strict=True)
    return [(above - common) / (below - common) for above, below, common in rounds]


def times(ratio: float) -> str:
    return f"{ratio:.3g}×"


def spread(values: list[float], show: Callable[[float], str] = times) -> str:
    return f"{show(median(values))} ({show(min(values))} to {show(max(values))})" if values else "failed"


def cost(job: Job) -> str:
    if job.failed:
        return "failed"
    seconds = median(job.seconds)
    duration = f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms"
    memory = f"{job.peak_bytes / MEGABYTE:.0f} MB" if job.peak_bytes else ""
    fetched = f"{job.fetched_bytes / 1000:.0f} kB fetched" if job.fetched_bytes else ""
    return ", ".join(filter(None, (duration, memory, fetched)))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, ["---"] * len(headings), *rows))
