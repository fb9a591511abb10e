"""Rows from a spreadsheet come with their columns shown, and nothing in them is dropped unsaid."""

import pytest

from desk_support import Visitor
from sumptide.load import load
from support import campaign


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path, rules="dominion")


def paste(root, rows):
    desk = Visitor(root)
    return desk, desk.fill("list/gang", {"pasted": rows})


@pytest.mark.parametrize(
    ("rows", "columns"),
    [
        ("Name\tGang\tHouse\nAda\tSump Rats\tCawdor", ["player", "name", "house"]),
        ("Player's name\tGang Name\tHouse\nAda\tSump Rats\tCawdor", ["player", "name", "house"]),
        ("Sump Rats\tAda\tCawdor", ["name", "player", "house"]),
        (
            "Gang,Player,Faction,Rating,Mood\nSump Rats,Ada,Cawdor,1000,grim",
            ["name", "player", "house", "start/rating", ""],
        ),
    ],
)
def test_each_column_is_shown_with_what_it_is_taken_for(root, rows, columns):
    desk, page = paste(root, rows)
    assert [desk.form(page)[1][f"column{n}"] for n in range(len(columns))] == columns
    page = desk.fill(page)
    assert ("Left out: Mood." in page.text) == ("Mood" in rows)
    desk.fill(page)
    gangs = load(root).campaign.gangs
    assert len(gangs) == 4 and (gangs["Sump Rats"].player, gangs["Sump Rats"].house) == ("Ada", "Cawdor")
    assert gangs["Sump Rats"].start == ({"rating": 1000} if "Rating" in rows else {})


def test_the_columns_and_the_line_of_headings_can_be_changed(root):
    desk, page = paste(root, "Who\tCrew\nAda\tSump Rats")
    twice = desk.fill(page, {"column1": "name"})
    assert "Two columns are taken for Name" in twice.text
    desk.fill(desk.fill(twice, {"column0": "player", "headings": "on"}))
    assert [*load(root).campaign.gangs][3:] == ["Sump Rats"]


def test_pasted_rows_can_be_forgotten_and_typed_rows_stay(root):
    desk = Visitor(root)
    page = desk.fill(desk.fill("list/gang", {"row0/name": "Moths", "pasted": "A\tB"}), {"do": "forget"})
    assert "Which column" not in page.text and desk.form(page)[1]["row0/name"] == "Moths"


@pytest.mark.parametrize("heading", ["Alignment", "Allegiance"])
def test_a_column_of_allegiances_is_taken_for_the_side(tmp_path, heading):
    desk, page = paste(campaign(tmp_path, rules="uprising"), f"Gang\t{heading}\nSump Rats\tChaos")
    assert desk.form(page)[1]["column1"] == "side"


def test_more_rows_adds_to_the_rows_that_are_there_even_if_they_are_empty(root):
    desk = Visitor(root)
    pages = [desk.get("list/gang")]
    for _ in range(2):
        pages.append(desk.send(desk.form(pages[-1]), {"do": "more"}))
    assert [page.text.count('name="row"') for page in pages] == [4, 8, 12]
