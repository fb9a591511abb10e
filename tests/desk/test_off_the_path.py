"""What a newcomer does that the straight path does not."""

import re

from desk_support import Visitor
from sites import Document, build
from sumptide.load import load
from support import campaign

BATTLE = "- {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels}"


def test_back_after_closing_a_cycle_does_not_offer_to_close_the_next(tmp_path):
    desk = Visitor(campaign(tmp_path, {1: BATTLE}))
    address = re.search(r'href="([^"]*/advance[^"]*)"', desk.get().text)[1]
    assert "Nobody has played" not in desk.get(address).text
    desk.fill(address, {"do": "save"})
    back = desk.get(address).text
    assert "Cycle 1 is closed" in back and 'value="save"' not in back
    assert "Nobody has played in cycle 2" in desk.get("advance").text


def test_pasted_rows_say_that_they_are_not_saved_yet_and_a_faction_is_a_house(tmp_path):
    desk = Visitor(campaign(tmp_path))
    page = desk.fill(desk.fill("list/gang", {"pasted": "Name\tFaction\nRust Dogs\tOrlock", "do": "save"}))
    assert "not saved yet" in page.text and "Rust Dogs" not in load(tmp_path).campaign.gangs
    assert "not saved yet" not in desk.fill(page, {"do": "save"}).text
    assert load(tmp_path).campaign.gangs["Rust Dogs"].house == "Orlock"


def test_a_setting_that_moves_the_dates_of_played_cycles_is_shown_first(tmp_path):
    desk = Visitor(campaign(tmp_path, cycles=3, settings="starts: 2026-01-07"))
    page = desk.fill("settings", {"a/cycle_days": "14", "do": "save"})
    assert "changes the date of cycles 2–3" in page.text and load(tmp_path).campaign.settings.cycle_days == 7
    desk.fill(page, {"do": "save"})
    assert load(tmp_path).campaign.settings.cycle_days == 14


def test_income_can_be_rolled_where_the_money_is_a_counter_of_the_clubs_own(tmp_path):
    held = "- {name: Pit, zone: Sprawl, income: D6x10, holder: Iron Eels}"
    desk = Visitor(campaign(tmp_path, {"rules.yaml": "counters: {cash: Credits}", "territories.yaml": held}))
    assert "Roll what each gang collects" in desk.get("advance").text


def test_the_notice_links_no_territory_and_a_season_says_where_it_holds(tmp_path):
    log = "- {challenge: Brawl, gangs: [Gutter Choir, Iron Eels], briefing: In the Ash Wastes.}"
    files = {"territories.yaml": "- Workshop", 1: log}
    front = build(campaign(tmp_path / "club", files, rules="dominion"), tmp_path / "out") / "index.html"
    footer = front.read_text("utf-8").partition("<footer")[2]
    assert "Workshop" in footer and "territories/" not in footer
    assert "Season of Ash (in the Ash Wastes)" in Document(front).main


def test_a_captives_fate_can_be_corrected_although_they_are_free_by_now(tmp_path):
    taken = BATTLE.replace("}", ", captives: [{fighter: Vex, of: Gutter Choir}]}")
    desk = Visitor(campaign(tmp_path, {1: f"{taken}\n- {{captive: Vex, fate: rescued}}"}))
    assert desk.form("correct?entry=1.2")[1]["a/captive"] == "Vex"
    desk.fill(desk.fill("correct?entry=1.2", {"a/fate": "sold", "do": "save"}), {"do": "save"})
    fate = load(tmp_path).now.entries[1].event
    assert (fate.captive, fate.fate) == ("Vex", "sold")


def test_a_campaign_that_has_ended_announces_no_later_cycle(tmp_path):
    def front(name, log):
        club = campaign(tmp_path / name, {1: log}, settings="starts: 2026-01-07")
        return Document(build(club, tmp_path / f"{name}-out") / "index.html").main

    holiday = "- {opens: 2026-02-04, for_cycle: 2}\n"
    assert "Cycle 2 opens on" in front("running", holiday)
    assert "Cycle 2 opens on" not in front("ended", f"{holiday}- end: Over.")
