"""Running a program that goes online, in such a way that it can be timed out or cancelled."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

Waiting = Callable[[str], None]
"""A function that is told, several times a second, what is being waited for. It cancels that by raising."""
TICK_SECONDS = 0.1


class Running:
    """A program that has been started, and its output so far."""

    def __init__(self, process: "subprocess.Popen[bytes]", folder: Path) -> None:
        self._process, self._folder = process, folder

    def has_ended(self) -> bool:
        """Wait a moment, and tell whether the program has ended."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(TICK_SECONDS)
        return self._process.returncode is not None

    @property
    def failed(self) -> bool:
        return bool(self._process.returncode)

    def stdout(self) -> bytes:
        return (self._folder / "stdout").read_bytes()

    def stderr(self) -> bytes:
        return (self._folder / "stderr").read_bytes()


@contextmanager
def started(command: Sequence[str], env: Mapping[str, str], *, attending: bool = False) -> Iterator[Running]:
    """Start a program, and end it on leaving. It can ask questions only if a user is `attending` the terminal."""
    # A pipe would stay open for as long as any program that this one has started, so it prints into files.
    with TemporaryDirectory(prefix="sumptide-", ignore_cleanup_errors=True) as scratch:
        with Path(scratch, "stdout").open("wb") as stdout, Path(scratch, "stderr").open("wb") as stderr:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                env=env,
                # ssh asks for a passphrase on the terminal that started us. In a session of its own it has none.
                start_new_session=not attending,
            )
        try:
            yield Running(process, Path(scratch))
        finally:
            _stop(process, attending)


def _stop(process: "subprocess.Popen[bytes]", attending: bool) -> None:
    """End a program if it is still running, with the programs that it has started to hold the connection."""
    if process.poll() is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
    elif attending:
        process.terminate()
    else:
        os.killpg(process.pid, signal.SIGTERM)
    process.wait()
