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
    seconds: list[float] = field(default_factory=list)
    peak_bytes: int = 0
    fetched_bytes: int = 0
    """What a browser fetched in the last run, as sent."""
    warm: bool = False
    failed: bool = False

    def time(self, argv: Argv, cwd: Path) -> str:
        """Measure a command, and return its stdout."""
        start = time.perf_counter()
        with started(argv, cwd) as process:
            # Watching memory slows a command down, so it is done in the round whose time is thrown away.
            while not self.warm and process.leader.poll() is None:
                self.peak_bytes = max(self.peak_bytes, process.memory())
                time.sleep(0.01)
            process.leader.wait()
            self.add(time.perf_counter() - start)
            return process.finish()[0]

    def add(self, seconds: float) -> None:
        if self.warm:
            self.seconds.append(seconds)


def measure(jobs: Iterable[Job], runs: int) -> None:
    """Give each job that has not been measured yet a warm-up and then `runs` timed runs."""
    pending = [job for job in dict.fromkeys(jobs) if not job.warm]
    for number in range(runs + 1):
        for job in pending:
            if job.failed:
                continue
            try:
                job.work(job)
                outcome = f"{job.seconds[-1]:.3f} s" if job.warm else "warmed up"
            except (BadRun, OSError) as problem:
                job.failed = True
                outcome = f"FAILED: {problem}"
            job.warm = True
            print(f"[{number}/{runs}] {job.name}: {outcome}", file=sys.stderr)
