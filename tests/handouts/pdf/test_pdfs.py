"""Laying out, reusing and binding, through whole builds."""

import os
import shutil
import subprocess
import sys
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

import support
from abilities import require
from handout_support import lay_out
from sumptide.build import Options, build
from sumptide.checking import context_for
from sumptide.handouts.job import Job
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import render_pdf
from sumptide.load import load
from sumptide.making import build_context
from sumptide.writing.output import Output

UNASSIGNED = "\U0003fffd"
FILES = {
    1: "- challenge: Escape the Pit!\n  at: Cable Orchard\n  gangs: [Gutter Choir, Iron Eels]\n",
    "pages/a.md": f"# First\n\nA rune: {UNASSIGNED}\n\n![](map.png)\n",
    "pages/lore/b.md": "# Second\n\nOld words.\n",
    "assets/map.png": '<svg width="9" height="9"/>',
}
REPORTING_IMPORTS = """
import atexit, sys
atexit.register(lambda: print("imported:", sorted({"weasyprint", "pypdf"} & set(sys.modules))))
from sumptide.cli import main
main()
"""


def command(*args, env=None, program=support.COMMAND):
    environment = os.environ | (env or {})
    return subprocess.run([*program, *map(str, args)], capture_output=True, encoding="utf-8", env=environment)


def pdfs(out):
    return {path.name: path.read_bytes() for path in (out / "handouts").glob("*.pdf")}


def stored(out):
    return {path.name for path in (out / ".sumptide" / "cache" / "pdfs").iterdir()}


def png():
    data = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(data, "PNG")
    return data.getvalue()


def images(pdf):
    return PdfReader(BytesIO(pdf)).pages[0].images


@pytest.fixture(scope="module")
def cold(tmp_path_factory):
    root = tmp_path_factory.mktemp("cold")
    require("pango")
    done = command("build", support.campaign(root / "club", FILES), "--out", root / "out")
    assert done.returncode == 0, done.stderr
    return root, done


@pytest.fixture
def warm(cold, tmp_path):
    shutil.copytree(cold[0], tmp_path, dirs_exist_ok=True)
    return tmp_path / "club", tmp_path / "out"


def test_an_unchanged_campaign_needs_neither_library_and_is_warned_of_again(cold, warm):
    club, out = warm
    again = command("build", club, "--out", out, program=[sys.executable, "-c", REPORTING_IMPORTS])
    assert "imported: []" in again.stdout
    assert pdfs(out) == pdfs(cold[0] / "out") and stored(out) == stored(cold[0] / "out")
    [rune] = again.stderr.splitlines()
    assert "rulebook.pdf" in rune and "U+3FFFD" in rune
    assert cold[1].stderr.splitlines()[-1] == rune


def test_an_edited_page_costs_only_its_own_part(warm):
    club, out = warm
    support.write(club, {"pages/lore/b.md": "# Second\n\nNew words.\n"})
    steps = []
    built = build(club, Options(out), lambda what, *_: steps.append(what))
    assert len(steps) == 2
    assert "handouts/rulebook.pdf" in built.written.changed
    assert "New words" in PdfReader(out / "handouts" / "rulebook.pdf").pages[-1].extract_text()


def test_an_incremental_build_equals_a_cold_one_made_elsewhere_by_spawned_workers(warm, tmp_path):
    club, out = warm
    battle = (
        "- battle: Skirmish\n  at: Lock Nine\n  gangs: [Ash Widows, Iron Eels]\n  winner: Ash Widows\n  scars: [4]\n"
    )
    support.write(club, {1: FILES[1] + battle, "assets/map.png": png(), "pages/0.md": "# Preface\n"})
    before = pdfs(out)
    assert command("build", club, "--out", out).returncode == 0
    threaded = "import threading, time; threading.Thread(target=time.sleep, args=[600], daemon=True).start()"
    program = [sys.executable, "-c", threaded + REPORTING_IMPORTS]
    env = {"TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "86400"}
    moved = shutil.copytree(club, tmp_path / "else where")
    assert command("build", moved, "--out", tmp_path / "fresh", env=env, program=program).returncode == 0
    after, fresh = pdfs(out), pdfs(tmp_path / "fresh")
    assert after.keys() == fresh.keys() and [name for name in after if after[name] != fresh[name]] == []
    assert stored(out) == stored(tmp_path / "fresh")
    assert after["rulebook.pdf"] != before["rulebook.pdf"] and after["game-night.pdf"] != before["game-night.pdf"]


def test_making_one_handout_keeps_the_stored_pdfs_that_are_still_good(warm):
    club, out = warm
    support.write(club, {"pages/a.md": "# Changed\n\nWords.\n"})
    store = Output(out).store
    maker = PdfMaker(build_context(load(club), Options(out), store), only={"bulletin"})
    assert [*maker.run(lambda *_: None)] == ["handouts/bulletin.pdf"]
    store.sweep()
    steps = []
    build(club, Options(out), lambda what, *_: steps.append(what))
    assert steps == ["Rulebook, part 1", "Rulebook"]


def test_a_damaged_store_is_mended(warm):
    club, out = warm
    before = pdfs(out)
    largest = max((out / ".sumptide" / "cache" / "pdfs").iterdir(), key=lambda path: path.stat().st_size)
    largest.write_bytes(largest.read_bytes()[:500])
    build(club, Options(out))
    assert pdfs(out) == before


def test_game_night_starts_each_handout_on_a_front_side(cold):
    out = cold[0] / "out" / "handouts"
    handouts = {each.name: each for each in catalogue(context_for(load(cold[0] / "club")))}
    night = PdfReader(out / "game-night.pdf", strict=True)
    parts = handouts["game-night"].parts
    assert len(parts) > 2 and [item.title for item in night.outline] == [handouts[name].title for name in parts]
    due = 0
    for name, item in zip(parts, night.outline, strict=True):
        sheet = [page.extract_text() for page in PdfReader(out / f"{name}.pdf").pages]
        assert night.get_destination_page_number(item) == due
        assert [page.extract_text() for page in night.pages[due : due + len(sheet)]] == sheet
        due += len(sheet) + len(sheet) % 2
    assert "Trial" in night.metadata.title and night.root_object["/Lang"] == "en"
    assert (out / "game-night.pdf").stat().st_size < 1.2 * sum((out / f"{n}.pdf").stat().st_size for n in parts)


def test_without_pango_the_site_is_built_and_one_line_says_what_to_install(tmp_path):
    # cffi, as on a computer that has none of the libraries.
    hook = """
        import cffi

        def dlopen(self, name, flags=0):
            raise OSError(f"cannot load library {name}")

        cffi.FFI.dlopen = dlopen
    """
    support.write(tmp_path, {"hook/sitecustomize.py": hook})
    club, out = support.campaign(tmp_path / "club"), tmp_path / "out"
    done = command("build", club, "--out", out, env=support.importing_first(tmp_path / "hook"))
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "Pango" in line and "install" in line
    assert "WeasyPrint" not in done.stdout
    assert not pdfs(out) and ".pdf" not in (out / "index.html").read_text(encoding="utf-8")


def test_only_the_given_pictures_are_fetched(tmp_path):
    (tmp_path / "secret.png").write_bytes(png())
    assert len(images(lay_out('<img src="assets/a.png">', {"assets/a.png": png()}))) == 1
    assert len(images(lay_out(f'<img src="data:image/png;base64,{b64encode(png()).decode()}">'))) == 1
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{(tmp_path / "secret.png").as_uri()}"/></svg>'
    made = render_pdf(Job('<img src="assets/a.svg">', {"assets/a.svg": drawing.encode()}))
    assert not images(made.data) and made.missing_pictures


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[:60] + data[:59:-1]])
def test_a_damaged_picture_does_not_cost_the_page(kind, damage):
    data = BytesIO()
    Image.linear_gradient("L").resize((900, 900)).convert("RGB").save(data, kind)
    pdf = lay_out('<img style="width:1cm" src="assets/a"><p>Still here', {"assets/a": damage(data.getvalue())})
    assert "Still here" in PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_a_drawings_own_font_does_not_reach_the_next_handout():
    from sumptide.render.fonts import FACES

    page = '<p style="font-family:Borrowed">Words'
    before = lay_out(page)
    face = f"@font-face{{font-family:Borrowed;src:url(data:font/ttf;base64,{b64encode(FACES[-1].data).decode()})}}"
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><style>{face}</style></svg>'
    lay_out('<img src="assets/a.svg">', {"assets/a.svg": drawing.encode()})
    assert lay_out(page) == before


def test_a_tagged_handout_is_pdf_ua():
    html = '<html lang="en"><title>Card</title><h1>Card</h1>'
    root = PdfReader(BytesIO(lay_out(html, tagged=True))).root_object
    assert "/StructTreeRoot" in root and b"pdfuaid" in root["/Metadata"].get_data()
    assert "/StructTreeRoot" not in PdfReader(BytesIO(lay_out(html))).root_object
