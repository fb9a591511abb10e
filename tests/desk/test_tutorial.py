"""docs/tutorial.md, followed in Chromium by the labels that it gives."""

import json
import re
from pathlib import Path

import pytest

import git_support
import stand_ins
from desk_support import at_the_desk, finished, go, press, receipt, settle
from sumptide.publishing import hosting

pytestmark = pytest.mark.needs("pango")
TUTORIAL = " ".join((Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8").split())
GANGS = ("Iron Eels", "Ash Widows")


def told(label):
    """Return a label, which the tutorial must give in bold."""
    assert f"**{label}**" in TUTORIAL
    return label


def press_each(page, *labels):
    for label in labels:
        press(page, told(label))


def test_the_tutorial_leads_to_a_second_published_cycle(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "PAUSE_SECONDS", 0.1)
    with stand_ins.github(monkeypatch, tmp_path) as github, at_the_desk(browser, tmp_path) as page:
        page.get_by_role("radio", name=re.compile(f"^{told('Necromunda Skirmish')}")).check()
        page.get_by_label(told("Its name")).fill("Sink or Swim")
        page.get_by_label(told("First game night")).first.fill("2026-09-05")
        press_each(page, "Start the campaign", "Add gangs")
        for row, gang in enumerate(GANGS, 1):
            page.get_by_label(f"Name, row {row}").fill(gang)
        press_each(page, "Add these gangs", "This cycle", "Deal", "Keep this deal", "Pair", "Keep this draw")

        go(page, told("Publish"))
        press_each(page, "Sign in to GitHub")
        page.get_by_label("A name for the new repository").fill("sink")
        page.get_by_label(told("Make it public")).check()
        press_each(page, "Put the site online")
        page.get_by_text("Live: Sink or Swim, cycle 1").wait_for(timeout=180_000)

        go(page, told("Print"))
        press_each(page, "Make tonight's pack")
        assert told("Open it to print") in finished(page)

        press_each(page, "This cycle", "Result")
        page.get_by_role("radio", name=GANGS[0]).check()
        assert told("Earned by") in page.locator("main").inner_text()
        page.get_by_label(told("Roll the income too")).check()
        settle(page)
        press_each(page, "Save")
        assert "Iron Eels take" in receipt(page)

        press_each(page, "Close cycle 1", "Close cycle 1", "Pair", "Keep this draw")
        go(page, told("Publish"))
        page.get_by_label("Leave the handouts out").check()
        press_each(page, "Publish now")
        page.get_by_text("Live: Sink or Swim, cycle 2").wait_for(timeout=180_000)
    status = json.loads(git_support.git(github.repository("sink"), "show", "gh-pages:status.json"))
    assert (status["cycle"], len(status["challenges"]), status["gangs"][0]["won"]) == (2, 1, 1)
