"""Runs jobs in turn, round after round, so that a slow spell of the machine hits both sides of a ratio."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.process import Argv, BadRun, started


@dataclass(eq=False)
class Job:
    """A piece of work and its measurements. `work` prepares, calls `time` or `add` once, and checks the result."""

    name: str
    work: Callable[["Job"], None]
    once: bool = False
    """Whether it takes so long that it has one run in all, with no warm-up."""
    repeats: int = 1
    """How many runs it has in each round. Quick jobs vary the most."""
    seconds: list[float] = field(default_factory=list)
    peak_bytes: int = 0
    fetched_bytes: int = 0
    """What a browser fetched in the last run, as sent."""
    warm: bool = False
    failed: bool = False

    def time(self, argv: Argv, cwd: Path) -> str:
        """Measure a command, and return its stdout."""
        # Watching memory slows a command down, so it is done in the round whose time is thrown away.
        if not self.warm:
            return self.watch(argv, cwd)
        start = time.perf_counter()
        with started(argv, cwd) as process:
            process.leader.wait()
            self.add(time.perf_counter() - start)
            return process.finish()[0]

    def watch(self, argv: Argv, cwd: Path) -> str:
        """Find a command's peak memory, and return its stdout."""
        with started(argv, cwd) as process:
            while process.leader.poll() is None:
                self.peak_bytes = max(self.peak_bytes, process.memory())
                time.sleep(0.01)
            return process.finish()[0]

    def add(self, seconds: float) -> None:
        if self.warm:
            self.seconds.append(seconds)


def measure(jobs: Iterable[Job], runs: int) -> None:
    """Give each job that has not been measured yet a warm-up and then `runs` timed runs."""
    pending = [job for job in dict.fromkeys(jobs) if not job.warm]
    for number in range(runs + 1):
        for job in pending:
            for _ in range(int(number == 1) if job.once else job.repeats if number else 1):
                job.warm = number > 0
                if not job.failed:
                    print(f"[{number}/{runs}] {job.name}: {_outcome(job)}", file=sys.stderr)


def _outcome(job: Job) -> str:
    try:
        job.work(job)
    except (BadRun, OSError) as problem:
        job.failed = True
        return f"FAILED: {problem}"
    return f"{job.seconds[-1]:.3f} s" if job.seconds else "done"
