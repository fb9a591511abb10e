"""Finding Pango and loading WeasyPrint with it. Pango is the one thing that pip cannot install for us."""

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
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.render.workers import collector_paused

_INSTALL_COMMANDS = {
    "conda": "conda install -c conda-forge pango",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango, in MSYS2 from https://www.msys2.org",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
# Homebrew (on Apple silicon, then on Intel), MacPorts and MSYS2 put Pango in these folders.
_USUAL_FOLDERS = {
    "darwin": ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"),
    "win32": (r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin"),
}
# WeasyPrint looks for its libraries in the folders that these variables name. Users name their own in the first.
_VARIABLES = {
    "darwin": ("DYLD_FALLBACK_LIBRARY_PATH",),
    "win32": ("WEASYPRINT_DLL_DIRECTORIES", "PATH"),
}
# Two threads that both redirect stdout could leave it redirected.
_importing = threading.Lock()


class NoPango(Exception):
    """Pango is missing, or does not load."""

    def __init__(self, remedy: str) -> None:
        self.remedy = remedy
        self.problem = Problem(NOWHERE, f"PDFs need the Pango library; add --no-pdf to do without them, or {remedy}")

    def refusal(self) -> Refused:
        """Word this for the desk and the preview, which have already found the library where it should be."""
        return Refused.because(
            f"the Pango library is installed, but cannot be loaded. Close Sumptide, and {self.remedy}"
        )


def require_pango() -> None:
    """Raise `NoPango` if there can be no PDFs. WeasyPrint is imported only if Pango is not in a usual place."""
    if not is_findable():
        load_layout()


@cache
def missing_pango() -> Problem | None:
    """Say why there can be no PDFs, if that is so. This is worded for the desk and the preview, which go on."""
    try:
        require_pango()
    except NoPango as missing:
        return Problem(NOWHERE, f"PDFs need the Pango library. Close Sumptide, and {missing.remedy}")
    return None


@cache
def load_layout() -> Callable[[Job], Pdf]:
    """Import WeasyPrint, and return the function that lays a job out."""
    try:
        with _importing, _pango_folder_first(), _silenced(), collector_paused():
            from sumptide.handouts.pdf.layout import lay_out
    except OSError:
        raise NoPango(_remedy()) from None
    return lay_out


def render_pdf(job: Job) -> Pdf:
    return load_layout()(job)


@contextmanager
def _silenced() -> Iterator[None]:
    """Hide the page of advice for programmers that WeasyPrint prints when Pango is missing."""
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        yield


def is_findable() -> bool:
    """Say whether Pango is in a usual place. Only an attempt to load it shows whether it works."""
    if sys.platform in _VARIABLES:
        return _folder() is not None
    import ctypes

    try:
        return bool(ctypes.CDLL("libpangoft2-1.0.so.0"))
    except OSError:
        return False


def _folder() -> str | None:
    """Find Pango's folder on Windows or a Mac: the user's own, this Python's (as with conda), or a usual one."""
    if sys.platform not in _VARIABLES:
        return None
    chosen = os.environ.get(_VARIABLES[sys.platform][0], "").split(os.pathsep)
    pythons = Path(sys.base_prefix, "Library/bin" if sys.platform == "win32" else "lib")
    folders = (*filter(None, chosen), str(pythons), *_USUAL_FOLDERS[sys.platform])
    return next((folder for folder in folders if any(Path(folder).glob("*pangoft2-1.0*"))), None)


@contextmanager
def _pango_folder_first() -> Iterator[None]:
    """Have WeasyPrint look in Pango's folder first, while it is imported on Windows or a Mac.

    It can be told of a folder only through the environment, so the variables are set for the import and then put back.
    Only Homebrew's own Python looks in Homebrew's folder, and conda's is on the PATH only once it is activated. The
    folder comes first because other programs bring their own HarfBuzz and Fontconfig, which may not suit this Pango.
    """
    folder = _folder()
    before = {name: os.environ.get(name) for name in (_VARIABLES[sys.platform] if folder else ())}
    # Once the variable is set, a Mac no longer looks in its own folder unless that is named.
    last = "/usr/lib" if sys.platform == "darwin" else None
    for name, value in before.items():
        os.environ[name] = os.pathsep.join(filter(None, (folder, value, last)))
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


def _remedy() -> str:
    """Say how to get a working Pango on this computer."""
    if folder := _folder():
        return (
            f"install it again: the one in {folder} does not load, so it is damaged, or it is made for another "
            "processor than this Python is"
        )
    names = ["conda"] * Path(sys.base_prefix, "conda-meta").is_dir() + [sys.platform]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += (release["ID"], *release.get("ID_LIKE", "").split())
    line = next(
        (_INSTALL_COMMANDS[name] for name in names if name in _INSTALL_COMMANDS), "your system's package manager"
    )
    if sys.platform in _VARIABLES:
        return f"install it with: {line} (if you have it already, set {_VARIABLES[sys.platform][0]} to its folder)"
    return f"install it with: {line}"
