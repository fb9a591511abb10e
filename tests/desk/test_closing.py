"""Close cycle shows what it will bring before it is agreed to."""

import html

from command_support import CHOIR, EELS
from desk_support import Visitor
from support import campaign


def preview(root):
    return html.unescape(Visitor(root).get("advance").text.partition('id="plan"')[2])


def test_the_income_is_shown_before_the_cycle_is_closed(tmp_path):
    shown = preview(campaign(tmp_path, {1: f"- {{grant: Lock Nine, to: {EELS}}}"}))
    assert "Collected as cycle 1 closes" in shown and "<li>Lock Nine: " in shown


def test_the_camps_are_shown_before_the_cycle_is_closed(tmp_path):
    assert f"<p>{CHOIR}: " in preview(campaign(tmp_path, rules="underhells")).partition(">Camps<")[2]


def test_the_last_closing_says_only_once_that_the_campaign_is_over(tmp_path):
    desk = Visitor(campaign(tmp_path, rules="dominion", cycles=7))
    page = desk.fill("advance").text.partition("<main")[2]
    assert "The campaign ends with cycle 7" in page and page.count("The campaign is over") == 1
