"""A pytest plugin, and the one place that decides what a computer may skip.

Only on Windows is anything skipped for lack of a tool. Elsewhere `make test` installs them all, and a lack fails.
A test is skipped at the moment that it reaches for what is missing, so the rest of its file still runs. One that the
plugin cannot see doing so, as in a child process, says what it needs: `@pytest.mark.needs("pango")`.
"""

import ctypes
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import pytest

WINDOWS = sys.platform == "win32"
WINE = WINDOWS and hasattr(ctypes.windll.ntdll, "wine_get_version")


def _has_pango():
    from sumptide.handouts.pdf.pango import missing_pango

    return not missing_pango()


def _makes_links():
    with tempfile.TemporaryDirectory() as folder, suppress(OSError):
        # Wine says nothing, and makes none.
        Path(folder, "link").symlink_to("target")
        return Path(folder, "link").is_symlink()
    return False


# Each with how Windows tells that it has it, and what to say if it has not.
ABILITIES = {
    "pango": (_has_pango, "needs Pango, to make PDFs"),
    "git": (lambda: shutil.which("git"), "needs git"),
    "gh": (lambda: shutil.which("gh"), "needs gh"),
    "links": (_makes_links, "needs the right to make symbolic links"),
    "workers": (lambda: not WINE, "needs a process pool, and Python's own hangs under Wine"),
    "signals": (lambda: False, "needs signals, which Windows does not send between processes"),
    "shell": (lambda: False, "needs a POSIX shell"),
    "pipes": (lambda: False, "needs a named pipe in a folder, which Windows has not"),
    "terminal": (lambda: False, "needs a pseudo-terminal, which pexpect cannot make on Windows"),
}
# The dev tools that tests import, each with the modules that they name.
TOOLS = {
    "playwright": ("playwright.sync_api",),
    "axe_playwright_python": ("axe_playwright_python.sync_playwright",),
    "pypdfium2": (),
    "jsonschema": (),
}


@cache
def lack_of(ability):
    present, reason = ABILITIES[ability]
    return reason if WINDOWS and not present() else None


def require(*abilities):
    """For a fixture or a helper, which cannot be marked."""
    __tracebackhide__ = True
    for reason in filter(None, map(lack_of, abilities)):
        pytest.skip(reason)


class Absent(ModuleType):
    """Stands in for a module or a function, and skips whichever test calls it or anything in it."""

    def __init__(self, reason):
        super().__init__("absent")
        self.reason = reason

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *args, **kwargs):
        __tracebackhide__ = True
        pytest.skip(self.reason, allow_module_level=True)


def _no_link(*args, **kwargs):
    __tracebackhide__ = True
    # pytest links to every tmp_path, and does without if it can't.
    if sys._getframe(1).f_globals["__name__"].startswith("_pytest"):
        raise OSError
    require("links")


def pytest_configure(config):
    config.addinivalue_line("markers", f"needs(*abilities): skipped where Windows lacks one of {', '.join(ABILITIES)}")
    if not WINDOWS:
        return
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    for tool, modules in TOOLS.items():
        for name in () if find_spec(tool) else (tool, *modules):
            patch.setitem(sys.modules, name, Absent(f"needs {tool}, from the dev tools"))
    patch.setitem(sys.modules, "pexpect", Absent(lack_of("terminal")))
    for ability, target in (
        ("pipes", "os.mkfifo"),
        ("workers", "concurrent.futures.ProcessPoolExecutor"),
        ("git", "git_support.git"),
        ("pango", "sumptide.handouts.pdf.maker.PdfMaker.start"),
        ("pango", "sumptide.handouts.pdf.pango.render_pdf"),
    ):
        if reason := lack_of(ability):
            patch.setattr(target, Absent(reason), raising=False)
    if lack_of("links"):
        patch.setattr(Path, "symlink_to", _no_link)
    if WINE:
        # Wine lacks this, and calling it is a crash. shutil does without where it is not offered.
        patch.delattr("_winapi.CopyFile2", raising=False)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        require(*mark.args)
