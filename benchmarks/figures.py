"""Measurements as the cells of a Markdown table."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median

from benchmarks.timing import Job

MEGABYTE = 1_000_000


def ratios(top: Job, bottom: Job) -> list[float]:
    """Round by round; empty if either job failed."""
    if top.failed or bottom.failed:
        return []
    return [above / below for above, below in zip(top.seconds, bottom.seconds, strict=True)]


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
    return ", ".join(filter(None, (duration, memory)))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, ["---"] * len(headings), *rows))
