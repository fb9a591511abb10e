"""Receipts, Undo and Redo at the desk."""

import pytest

from command_support import CHOIR, EELS, log, own_files, record
from desk_support import Forms, Visitor
from support import campaign

GAME = f"- {{challenge: Turf War, at: Lock Nine, gangs: [{CHOIR}, {EELS}]}}\n"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {1: GAME, "pages/lore.md": "# Lore\n"})


@pytest.fixture
def desk(root):
    return Visitor(root)


def take_it_back(desk, page):
    """The form of the receipt's own button, which follows the side bar's."""
    assert "Take it back" in page.text
    return [form for form in Forms(page.text).found if form[0] == f"{desk.home}undo"][-1]


@pytest.mark.parametrize("file", ["pages/lore.md", "gangs.yaml"])
def test_saving_an_unchanged_file_claims_nothing_and_offers_nothing_to_take_back(desk, root, file):
    desk.fill(desk.link("", "Result"), {"a/winner": EELS})
    before, page = own_files(root), desk.fill(f"edit?file={file}")
    assert "Nothing would change" in page.text and "An edit of" not in page.text and "Take it back" not in page.text
    assert own_files(root) == before


def test_a_receipt_takes_back_its_own_change_and_never_a_later_one(desk, root):
    page = desk.fill("record/note", {"a/note": "First"})
    record(root, "note", "Second")
    assert "nothing was undone" in desk.send(take_it_back(desk, page)).text and "Second" in log(root)
    assert "Take it back" not in desk.get(page.request.full_path).text
    desk.send(desk.form("", to="undo"))
    desk.send(take_it_back(desk, desk.get(page.request.full_path)))
    assert log(root) == GAME


def test_a_receipt_does_not_take_back_the_change_that_took_its_place(desk, root):
    page = desk.fill("record/note", {"a/note": "First"})
    desk.send(desk.form("", to="undo"))
    record(root, "note", "Second")
    assert "nothing was undone" in desk.send(take_it_back(desk, page)).text and "Second" in log(root)


def test_redo_puts_back_what_was_undone_once_however_often_it_is_pressed(desk, root):
    for note in ("First", "Second"):
        desk.fill("record/note", {"a/note": note})
    assert "Redo" not in desk.get().text
    for _ in range(2):
        desk.send(desk.form("", to="undo"))
    redo, other_tab = desk.form("", to="redo"), desk.form("", to="redo")
    assert "Put back" in desk.send(redo).text and "Put back" in desk.send(redo).text
    assert "nothing was redone" in desk.send(other_tab).text
    assert "First" in log(root) and "Second" not in log(root)
