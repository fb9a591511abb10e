"""Tonight's pack, which the idle desk lays out before it is asked for."""

import gc
import io
import multiprocessing
import queue
import re

import pytest
from pypdf import PdfReader

from desk_support import Visitor
from photos import photo
from sumptide.desk import ahead, jobs
from sumptide.desk.opened import Recent
from sumptide.render.pictures import drawing
from support import campaign, write

pytestmark = pytest.mark.needs("pango")


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {1: "- note: The first rumour.", "private/plot.md": "The butler did it"})


@pytest.fixture
def desk(root):
    return Visitor(root)


@pytest.fixture
def attempts(desk, monkeypatch):
    """Set the desk to work ahead, and give a queue of what each request for the pack came to."""
    campaigns, outcomes = desk.app.extensions["campaigns"], queue.Queue()
    pack = campaigns.printer.pack

    def noted(*args):
        made = None
        try:
            return (made := pack(*args))
        finally:
            outcomes.put(made)

    monkeypatch.setattr(campaigns.printer, "pack", noted)
    monkeypatch.setattr(ahead, "_QUIET_SECONDS", 0.05)
    with ahead.working_ahead(campaigns):
        yield outcomes


def clicked(desk):
    job = desk.fill("print", {"do": "pack"}).request.path
    while desk.get(f"{job}/progress").json["running"]:
        pass
    return desk.get(re.search(r'href="([^"]+)" download', desk.get(job).text)[1]).data


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def test_the_idle_desk_makes_the_public_pack_and_goes_on_after_a_mistake(root, desk, attempts):
    first = attempts.get(timeout=60).data
    assert "The first rumour" in text_of(first) and "butler" not in text_of(first)
    write(root, {1: "- battle: [unfinished"})
    assert attempts.get(timeout=60) is None
    write(root, {1: "- note: The second rumour."})
    second = attempts.get(timeout=60).data
    assert "The second rumour" in text_of(second)
    assert clicked(desk) == second


def test_a_click_never_gets_a_pack_that_was_made_before_the_last_change(root, desk):
    assert "The first rumour" in text_of(clicked(desk))
    write(root, {1: "- note: The other rumour. <!-- The first rumour. -->"})
    text = text_of(clicked(desk))
    assert "The other rumour" in text and "The first rumour" not in text


def test_the_desk_lets_go_of_the_files_of_older_jobs(root, desk, monkeypatch):
    monkeypatch.setattr(jobs, "_finished", Recent(1))
    first = clicked(desk)
    write(root, {1: "- note: The other rumour."})
    assert clicked(desk) != first
    gc.collect()
    held = [
        each.outcome for each in gc.get_objects() if type(each) is jobs.BackgroundJob and each.root == root.resolve()
    ]
    assert held and all(each.data != first for each in held)


def test_the_printer_makes_room_for_a_huge_photo_and_comes_back(desk, monkeypatch):
    others = set(multiprocessing.active_children())
    clicked(desk)
    [printer] = set(multiprocessing.active_children()) - others
    for huge_bytes, stays in ((drawing._HUGE_BYTES, True), (0, False)):
        monkeypatch.setattr(drawing, "_HUGE_BYTES", huge_bytes)
        desk.fill("record/note", {"a/note": f"Note {stays}.", "a/photo": (io.BytesIO(photo()), "a.jpg")})
        assert printer.is_alive() == stays
    assert "Note False" in text_of(clicked(desk))
