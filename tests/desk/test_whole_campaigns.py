"""A campaign of each pack, from an empty folder to its published end, in Chromium and through the desk alone."""

import io
import json

import pytest
from pypdf import PdfReader

import git_support
from desk_support import at_the_desk, finished, go, press, receipt, settle
from sumptide.checking import check

pytestmark = pytest.mark.needs("pango")
GANGS = ("Iron Eels", "Ash Widows")


@pytest.fixture
def remote(tmp_path, monkeypatch):
    git_support.new_computer(monkeypatch, tmp_path)
    return git_support.empty_remote(tmp_path)


def begin(page, pack, *sides):
    page.get_by_role("radio", name=pack).check()
    page.get_by_label("Its name").fill("Trial")
    press(page, "Start the campaign")
    press(page, "Add gangs")
    for row, gang in enumerate(GANGS, 1):
        page.get_by_label(f"Name, row {row}").fill(gang)
    for row, side in enumerate(sides, 1):
        page.get_by_label(f"Side, row {row}").select_option(side)
    press(page, "Add these gangs")
    assert "2 new gangs" in receipt(page)
    go(page, "This cycle")


def pair(page):
    press(page, "Pair")
    press(page, "Keep this draw")
    assert "1 challenge" in receipt(page)


def win(page, *ticks, **numbers):
    """Two clicks to open and save it, one for the winner, and one for any dice."""
    press(page, "Result")
    page.get_by_role("radio", name=GANGS[0]).check()
    for label in ticks:
        page.get_by_label(label).check()
    for key, number in numbers.items():
        page.locator(f'[name="a/{key}/Iron%20Eels"]').fill(str(number))
    press(page, "Save")
    return receipt(page)


def close(page):
    press(page, "Close cycle")
    press(page, "Close cycle")
    return receipt(page)


def published(page, tmp_path, remote, *, pdfs=False):
    """Making every PDF takes longer than all the rest, so only one campaign does."""
    assert page.locator("h1").inner_text() == "The campaign is over"
    go(page, "Publish")
    page.get_by_text("Use a repository that you make yourself").click()
    page.get_by_label("The repository's address").fill(str(remote))
    press(page, "Use this repository")
    page.get_by_label("Leave the handouts out").set_checked(not pdfs)
    press(page, "Publish now")
    assert "Published: Trial" in finished(page)
    shipped = git_support.shipped(remote)
    assert "index.html" in shipped and ("handouts/rulebook.pdf" in shipped) == pdfs
    assert not [name for name in shipped if "desk" in name or "private" in name]
    assert check(tmp_path / "trial")[1] == []
    return json.loads(git_support.git(remote, "show", "gh-pages:status.json"))


def test_a_tide_rises_is_turned_and_ends(browser, tmp_path, remote):
    with at_the_desk(browser, tmp_path) as page:
        begin(page, "The Deepening")
        press(page, "Add territories")
        page.get_by_text("Paste rows from a spreadsheet").click()
        page.get_by_label("The rows").fill("Name\tIncome\tZone\nLock Nine\t30\tSprawl\nBlack Weir\t2D6x10\tSump\n")
        press(page, "Show their columns")
        press(page, "Take them like this")
        press(page, "Add these territories")
        go(page, "Settings")
        page.get_by_text("More:").click()
        page.get_by_label("Cycles in each arc").fill("1")
        press(page, "Save")
        go(page, "This cycle")
        pair(page)

        go(page, "Print")
        press(page, "Make tonight's pack")
        assert "It is ready" in finished(page)
        with page.expect_download() as download:
            page.get_by_role("link", name="Save game-night-1.pdf").click()
        sheets = PdfReader(io.BytesIO(download.value.path().read_bytes())).pages
        assert any(all(gang in sheet.extract_text() for gang in GANGS) for sheet in sheets)

        go(page, "This cycle")
        assert "Iron Eels take" in win(page, "Roll it for me")
        while "Peak" not in close(page).splitlines()[0]:
            if page.get_by_role("link", name="Fill in").count():
                press(page, "Fill in")
                page.get_by_label("Roll it for me").check()
                press(page, "Save")
                assert "Flooded" in receipt(page)
        pair(page)
        press(page, "Result")
        page.get_by_role("radio", name=GANGS[1]).check()
        page.get_by_label("The zone that the Victor picks").select_option("The Sump")
        press(page, "Save")
        assert "The Receding" in page.locator("h1").inner_text()

        go(page, "Record")
        press(page, "The end of the campaign")
        page.get_by_label("Closing words").fill("That was the year.")
        page.get_by_label("A title to award").fill("Best painted")
        page.get_by_role("checkbox", name=GANGS[1]).first.check()
        settle(page)
        press(page, "Save")
        status = published(page, tmp_path, remote)
    assert [(gang["name"], gang["won"]) for gang in status["gangs"]] == [(GANGS[0], 1), (GANGS[1], 1)]
    assert "Best painted" in git_support.git(remote, "show", "gh-pages:index.html")


def test_points_carry_two_gangs_down_through_every_phase(browser, tmp_path, remote):
    with at_the_desk(browser, tmp_path) as page:
        begin(page, "The Underhells", "Archeo-hunters", "Malstrain")
        press(page, "Fill in")
        page.get_by_label("Roll it for me").check()
        press(page, "Save")
        for last in (False, False, True):
            pair(page)
            assert "+6 Exploration points" in win(page, points=6)
            close(page)
            if not last:
                go(page, "Record")
                press(page, "A purchase")
                page.get_by_role("radio", name=GANGS[0]).check()
                settle(page)
                page.get_by_role("group", name="Buy", exact=True).get_by_role("radio").first.check()
                settle(page)
                for box in page.get_by_label("Points").all():
                    box.fill("1")
                for box in page.get_by_label("Roll it for me").all():
                    box.check()
                press(page, "Save")
                assert GANGS[0] in receipt(page)
                close(page)
        status = published(page, tmp_path, remote)
    assert status["cycle"] == 6
    assert status["gangs"][0]["counters"]["exploration"] == 18


def test_territories_are_dealt_occupied_and_taken_over(browser, tmp_path, remote):
    with at_the_desk(browser, tmp_path) as page:
        begin(page, "Dominion")
        press(page, "Deal")
        press(page, "Keep this deal")
        assert "6 territories and 2 homes" in receipt(page)
        pair(page)
        assert "Iron Eels collect" in win(page, "Roll the income too")
        while "Takeover" not in close(page).splitlines()[0]:
            pass
        pair(page)
        press(page, "No-show")
        page.get_by_role("radio", name=GANGS[0]).check()
        press(page, "Save")
        assert "Ash Widows take" in receipt(page)
        for _ in range(3):
            close(page)
        status = published(page, tmp_path, remote, pdfs=True)
    assert status["cycle"] == 8
    assert [each["holder"] for each in status["territories"] if each["holder"] and not each["home"]] == [GANGS[1]]
