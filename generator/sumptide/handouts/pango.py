"""The way to the layout, which needs Pango: the one thing that pip cannot install for us."""

import io
import platform
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress

from sumptide.handouts.job import Job, Proof
from sumptide.model.problem import NOWHERE, Problem
from sumptide.render.workers import collector_paused

_BY_SYSTEM = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from https://www.msys2.org)",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}


class NoPress(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def layout() -> Callable[[Job], Proof]:
    try:
        # Without Pango, the import prints a page of advice that is meant for programmers.
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"), collector_paused(), _no_search():
            from sumptide.handouts.layout import proof
    except OSError:
        raise NoPress(_missing()) from None
    return proof


@contextmanager
def _no_search() -> Iterator[None]:
    """WeasyPrint tries Windows' names for its libraries first, and on Linux each miss runs ldconfig, gcc and ld.

    That is a third of the import. Its names for Linux need no search.
    """
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def pull(job: Job) -> Proof:
    return layout()(job)


def _missing() -> Problem:
    names = [sys.platform]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += (release["ID"], *release.get("ID_LIKE", "").split())
    line = next((_BY_SYSTEM[name] for name in names if name in _BY_SYSTEM), "your system's package manager")
    return Problem(NOWHERE, f"PDFs need the Pango library; add --no-pdf to do without them, or install it with: {line}")
