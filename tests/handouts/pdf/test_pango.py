"""Finding Pango. No Mac or Windows is needed for this: the folders are made here, and the search is Python's own."""

import os
import re
import subprocess
import sys
from contextlib import closing
from ctypes.macholib.dyld import dyld_find
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

import support
from sumptide.handouts.pdf import pango

MAC, WINDOWS = "DYLD_FALLBACK_LIBRARY_PATH", "WEASYPRINT_DLL_DIRECTORIES"
# The command line, on a computer that has none of the libraries and on which starting a worker is a crash.
WITHOUT_PANGO = """
import cffi, concurrent.futures
from sumptide.cli import main
from sumptide.handouts.pdf import pango

def dlopen(*args):
    raise OSError("cannot load library")

cffi.FFI.dlopen, pango.is_findable, concurrent.futures.ProcessPoolExecutor = dlopen, lambda: False, None
main()
"""


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """One whose Python is in python/, whose package manager fills usual/, and where WeasyPrint fails to load."""

    class Unloadable:
        def __getattr__(self, name):
            of.during_import = dict(os.environ)
            raise OSError("cannot load library")

    def of(system, *files):
        support.write(tmp_path, dict.fromkeys(files, ""))
        monkeypatch.setattr(pango, "sys", SimpleNamespace(platform=system, base_prefix=str(tmp_path / "python")))
        monkeypatch.setattr(os, "environ", {"PATH": "programs"})
        monkeypatch.setitem(pango._USUAL_FOLDERS, system, (str(tmp_path / "usual"),))
        with pytest.MonkeyPatch.context() as patch, pytest.raises(pango.NoPango) as raised:
            patch.setitem(sys.modules, "sumptide.handouts.pdf.layout", Unloadable())
            pango.load_layout.__wrapped__()
        return raised.value.problem.message

    return of


@pytest.mark.skipif(sys.platform == "win32", reason="a Mac's list of folders cannot hold a drive letter")
def test_homebrews_pango_is_found_by_any_python(computer, tmp_path):
    computer("darwin", "usual/libpangoft2-1.0.dylib")
    assert os.environ == {"PATH": "programs"}
    os.environ.update(computer.during_import)
    assert dyld_find("libpangoft2-1.0.dylib") == str(tmp_path / "usual/libpangoft2-1.0.dylib")


def test_condas_pango_is_found_on_windows_without_activating_and_before_any_other_library(computer, tmp_path):
    computer("win32", "python/Library/bin/pangoft2-1.0-0.dll", "usual/libpangoft2-1.0-0.dll")
    folder = str(tmp_path / "python/Library/bin")
    assert computer.during_import == {WINDOWS: folder, "PATH": f"{folder}{os.pathsep}programs"}
    assert os.environ == {"PATH": "programs"}


def test_nobody_is_told_to_install_what_is_there_without_being_told_why(computer, tmp_path):
    assert f"the one in {tmp_path / 'usual'} does not load" in computer("darwin", "usual/libpangoft2-1.0.dylib")


@pytest.mark.parametrize(
    ("system", "files", "words"),
    [
        ("darwin", [], ["brew install pango", MAC]),
        ("win32", [], ["pacman -S", WINDOWS]),
        ("win32", ["python/conda-meta/history"], ["conda install -c conda-forge pango"]),
    ],
)
def test_the_advice_fits_the_computer(computer, system, files, words):
    message = computer(system, *files)
    assert all(each in message for each in words) and os.environ == {"PATH": "programs"}


def without_pango(club, *args):
    command = [sys.executable, "-c", WITHOUT_PANGO, *args]
    return subprocess.Popen(command, cwd=club, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")


def test_build_finds_out_before_it_starts_a_worker_and_makes_the_site(tmp_path):
    with without_pango(support.campaign(tmp_path), "build") as process:
        (line,) = process.communicate()[1].splitlines()
    assert process.returncode == 1 and line.startswith("PDFs need the Pango library; add --no-pdf")
    assert (tmp_path / "output/index.html").is_file()


def test_serve_shows_the_site_and_says_how_to_get_the_pdfs(tmp_path):
    with without_pango(support.campaign(tmp_path), "serve", "--no-open", "--port", "0") as process:
        try:
            port, answers = int(re.search(r":(\d+)/", process.stdout.readline())[1]), []
            for path in ("/", "/handouts/game-night.pdf"):
                with closing(HTTPConnection("127.0.0.1", port)) as connection:
                    connection.request("GET", path)
                    answer = connection.getresponse()
                    answers.append((answer.status, b"Pango library. Close Sumptide, and install" in answer.read()))
            assert answers == [(200, False), (503, True)]
            assert "PDFs need the Pango library" in process.stderr.readline()
        finally:
            process.terminate()
