"""A command and all its descendants. Memory and CPU use come from Linux's /proc, and read as 0 elsewhere."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

Argv = Sequence[str | Path]

TEMPORARY = "tmp"
"""Each command's temporary folder, in the one that it runs in, so that a cold run can be without it."""


class BadRun(Exception):
    """A run failed, or did not do the work that it was timed for."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise BadRun(otherwise)


@dataclass(frozen=True)
class Process:
    leader: subprocess.Popen[bytes]
    stdout: IO[str]
    stderr: IO[str]

    def finish(self) -> tuple[str, str]:
        """Wait for a successful exit, and return stdout and stderr."""
        code = self.leader.wait()
        self.stdout.seek(0)
        self.stderr.seek(0)
        stdout, stderr = self.stdout.read(), self.stderr.read()
        expect(code == 0, f"exit {code}: {(stderr or stdout).strip()[-1000:]}")
        return stdout, stderr

    def memory(self) -> int:
        """Bytes in use now. A page that forked workers share counts once, which summing RSS would not give."""
        return sum(1024 * int(text.split("Pss:")[1].split()[0]) for text in self._read("smaps_rollup") if text)

    def wait_until_idle(self) -> None:
        before = None
        while (used := self._cpu_time()) != before:
            before = used
            time.sleep(0.3)

    def _cpu_time(self) -> int:
        # In tenths of a second, so that a file watcher's polling does not pass for work.
        return sum(int(ticks) for text in self._read("stat") for ticks in text.rpartition(")")[2].split()[11:13]) // 10

    def _read(self, name: str) -> Iterator[str]:
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It may end while we look.
                if os.getpgid(int(entry.name)) == self.leader.pid:
                    yield (entry / name).read_text()


@contextmanager
def started(argv: Argv, cwd: Path) -> Iterator[Process]:
    (cwd / TEMPORARY).mkdir(exist_ok=True)
    # Files, since a full pipe would stall the command that is being timed.
    with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
        leader = subprocess.Popen(
            argv,
            cwd=cwd,
            env={**os.environ, "TMPDIR": str(cwd / TEMPORARY)},
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            process_group=0,
        )
        try:
            yield Process(leader, stdout, stderr)
        finally:
            if leader.poll() is None:
                os.killpg(leader.pid, signal.SIGTERM)
                leader.wait()


def run(argv: Argv, cwd: Path) -> tuple[str, str]:
    with started(argv, cwd) as process:
        return process.finish()
