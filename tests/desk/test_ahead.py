"""Tonight's pack, which the idle desk lays out before it is asked for."""

import io
import queue
import re

import pytest
from pypdf import PdfReader

from desk_support import Visitor
from sumptide.desk import ahead
from support import campaign, write

pytestmark = pytest.mark.needs("pango")


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {1: "- note: The first rumour.", "private/plot.md": "The butler did it"})


@pytest.fixture
def desk(root):
    visitor = Visitor(root)
    yield visitor
    visitor.app.extensions["campaigns"].printer.close()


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
