"""The way to the layout, which needs Pango: the one thing that pip cannot install for us."""

import io
import os
import platform
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from pathlib import Path

from sumptide.handouts.job import Job, Pdf
from sumptide.model.problem import NOWHERE, Problem
from sumptide.render.workers import collector_paused

_BY_SYSTEM = {
    "conda": "conda install -c conda-forge pango",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango, in MSYS2 from https://www.msys2.org",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
# Where Homebrew (on Apple silicon, then on Intel), MacPorts and MSYS2 put it.
_USUAL_FOLDERS = {
    "darwin": ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"),
    "win32": (r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin"),
}
# The first is the user's way to name a folder. WeasyPrint reads it on Windows. Its search for each library, which is
# Python's `find_library`, reads the others each time, so it is not too late to set them.
_VARIABLES = {
    "darwin": ("DYLD_FALLBACK_LIBRARY_PATH",),
    "win32": ("WEASYPRINT_DLL_DIRECTORIES", "PATH"),
}
# Two threads that both put stdout aside could leave it so.
_importing = threading.Lock()


class NoPango(Exception):
    def __init__(self, remedy: str) -> None:
        self.remedy = remedy
        self.problem = Problem(NOWHERE, f"PDFs need the Pango library; add --no-pdf to do without them, or {remedy}")


def require_pango() -> None:
    """Raises `NoPango`. WeasyPrint is imported only to settle a doubt."""
    if not is_findable():
        load_layout()


@cache
def missing_pango() -> Problem | None:
    """Why there can be no PDFs, for a server: it has no --no-pdf, and goes on without them."""
    try:
        require_pango()
    except NoPango as missing:
        return Problem(NOWHERE, f"PDFs need the Pango library. Close Sumptide, and {missing.remedy}")
    return None


def load_layout() -> Callable[[Job], Pdf]:
    _point_at_pango()
    try:
        with _importing, _unheard(), _compilers_hidden(), collector_paused():
            from sumptide.handouts.pdf.layout import lay_out
    except OSError:
        raise NoPango(_remedy()) from None
    return lay_out


def render_pdf(job: Job) -> Pdf:
    return load_layout()(job)


@contextmanager
def _unheard() -> Iterator[None]:
    """Without Pango, the import prints a page of advice that is meant for programmers."""
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        yield


@contextmanager
def _compilers_hidden() -> Iterator[None]:
    """The import tries each library's Windows names first. On Linux, Python asks gcc and ld about each, if they are
    on the PATH, which is over a third of its time. A server's threads leave the PATH alone, as others may want git.
    """
    hide = sys.platform == "linux" and threading.current_thread() is threading.main_thread() and is_findable()
    if path := hide and os.environ.get("PATH"):
        os.environ["PATH"] = ""
    try:
        yield
    finally:
        if path:
            os.environ["PATH"] = path


def is_findable() -> bool:
    """Whether Pango is where it is usually found. That it loads is known only by trying."""
    if sys.platform in _VARIABLES:
        return _folder() is not None
    import ctypes

    try:
        return bool(ctypes.CDLL("libpangoft2-1.0.so.0"))
    except OSError:
        return False


def _folder() -> str | None:
    """The first that has Pango, of the user's own, this Python's (as with conda) and the usual ones."""
    if sys.platform not in _VARIABLES:
        return None
    chosen = os.environ.get(_VARIABLES[sys.platform][0], "").split(os.pathsep)
    pythons = Path(sys.base_prefix, "Library/bin" if sys.platform == "win32" else "lib")
    folders = (*filter(None, chosen), str(pythons), *_USUAL_FOLDERS[sys.platform])
    return next((folder for folder in folders if any(Path(folder).glob("*pangoft2-1.0*"))), None)


def _point_at_pango() -> None:
    """Only Homebrew's own Python looks in Homebrew's folder, and conda's is on the PATH only once it is activated."""
    if folder := _folder():
        for name in _VARIABLES[sys.platform]:
            # Last, so that MSYS2's programs do not take the place of the user's own.
            folders = [*filter(None, os.environ.get(name, "").split(os.pathsep)), folder]
            # Once the variable is set, a Mac no longer looks in its own folder unasked.
            folders += ["/usr/lib"] * (sys.platform == "darwin")
            os.environ[name] = os.pathsep.join(dict.fromkeys(folders))


def _remedy() -> str:
    if folder := _folder():
        return (
            f"install it again: the one in {folder} does not load, so it is damaged, or it is made for another "
            "processor than this Python is"
        )
    names = ["conda"] * Path(sys.base_prefix, "conda-meta").is_dir() + [sys.platform]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += (release["ID"], *release.get("ID_LIKE", "").split())
    line = next((_BY_SYSTEM[name] for name in names if name in _BY_SYSTEM), "your system's package manager")
    if sys.platform in _VARIABLES:
        return f"install it with: {line} (if you have it already, set {_VARIABLES[sys.platform][0]} to its folder)"
    return f"install it with: {line}"
