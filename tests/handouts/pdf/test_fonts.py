"""Making a PDF leaves no trace in the process or the temporary folder, and none of either in the PDF."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

import support
from handout_support import lay_out
from sumptide.model.problem import Refused
from sumptide.render.fonts import DISPLAY

pytestmark = pytest.mark.needs("pango")

PAGE = '<p style="font-family:Russo One">Words'
# This fails at the first change to the environment, even one that is put back. It ends without tidying up, as a
# worker does, and as good as happens on Windows, where a font in use cannot be deleted.
WATCHED_BUILD = """
import os, sys
from pathlib import Path

def watch(event, arguments):
    # WeasyPrint can be told where Pango is only through the environment, on Windows and on a Mac.
    assert event not in ("os.putenv", "os.unsetenv") or sys.platform != "linux", arguments

before = dict(os.environ)
sys.addaudithook(watch)
from sumptide.publishing.on_demand import one_handout
from sumptide.writing.store import Store

sys.stdout.buffer.write(one_handout(Path(sys.argv[1]), Store(), "bulletin", arbitrator=False))
sys.stdout.flush()
os._exit(dict(os.environ) != before)
"""


def font_names(pdf):
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    return {font.get_object()["/BaseFont"].partition("+")[2] for font in fonts}


def test_a_pdf_changes_no_variable_and_copies_no_font_whatever_the_temporary_folder_is_called(tmp_path):
    temporary = tmp_path / "Łukasz"
    temporary.mkdir()
    # An encoding that has no Ł stands in for Windows' code page 1252.
    narrow = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    env = os.environ | narrow | dict.fromkeys(("TMPDIR", "TEMP"), str(temporary))
    command = [sys.executable, "-c", WATCHED_BUILD, str(support.campaign(tmp_path / "club"))]
    done = subprocess.run(command, capture_output=True, env=env)
    assert done.returncode == 0, done.stderr.decode()
    assert {name.partition("-")[0] for name in font_names(done.stdout)} == {"Fira", "Russo"}
    assert list(temporary.glob("weasyprint*")) == []


def test_a_pdf_is_the_same_at_any_time_where_fonttools_has_to_subset_its_fonts(monkeypatch):
    lay_out(PAGE)
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    made = set()
    for now in ("1000000000", "2000000000"):
        # fontTools takes this for the present time.
        monkeypatch.setenv("SOURCE_DATE_EPOCH", now)
        made.add(lay_out(PAGE))
    (pdf,) = made
    assert PdfReader(BytesIO(pdf)).pages[0].extract_text() == "Words"


@pytest.fixture
def fonts():
    lay_out(PAGE)
    return sys.modules["sumptide.handouts.pdf.fonts"]


def test_on_windows_a_font_under_a_name_with_accents_is_used_from_one_lasting_copy(fonts, tmp_path, monkeypatch):
    (tmp_path / "Łukasz").mkdir()
    face = SimpleNamespace(path=shutil.copy(DISPLAY.path, tmp_path / "Łukasz" / DISPLAY.file))
    monkeypatch.setattr(fonts, "FACES", [face])
    monkeypatch.setattr(fonts, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "data"))
    fonts.font_configuration()
    (copy,) = (tmp_path / "data").rglob("*.*")
    copy.write_bytes(b"damaged")
    fonts.font_configuration()
    assert [path.read_bytes() for path in (tmp_path / "data").rglob("*.*")] == [DISPLAY.data]


def test_a_font_that_cannot_be_read_is_named_and_not_replaced_in_silence(fonts, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "FACES", [SimpleNamespace(path=tmp_path / "gone.ttf")])
    with pytest.raises(Refused) as refusal:
        fonts.font_configuration()
    assert "gone.ttf cannot be read" in refusal.value.problems[0].message
