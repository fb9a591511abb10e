"""The companion loses nothing: not to Back, a second tab, a new cycle or a full storage."""

import re

import pytest
from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS
from phones import CHECK, DUEL, WHICH, WON, pick_up
from sumptide.load import load

CLIMAX = f"- {{climax: Sealing the Seep, gangs: [{CHOIR}, {WIDOWS}], winner: nobody}}"


def test_going_back_to_a_page_that_the_browser_kept_loses_nothing(at_the_table):
    me = at_the_table(host=True)
    me.play()
    me.press("Next round")
    me.page.evaluate("window.kept = true")
    me.page.get_by_role("link", name="Rules", exact=True).click()
    me.page.get_by_role("link", name="Table", exact=True).click()
    me.press("Next round", 2)
    me.tap(WON, EELS)
    # Playwright loses track of a page that comes back from that cache.
    session = me.page.context.new_cdp_session(me.page)

    def value(script):
        return session.send("Runtime.evaluate", {"expression": script})["result"].get("value")

    value("history.go(-2)")
    for _ in range(100):
        me.page.wait_for_timeout(50)
        if value("window.kept && !document.hidden"):
            break
    assert value("window.kept && document.querySelector('#round h2').textContent") == "Round 4"
    value("document.querySelector('[aria-label=\"Next round\"]').click()")
    other = me.second_tab("table.html")
    expect(other.card("round")).to_contain_text("Round 5")
    expect(other.group(WON).get_by_label(EELS)).to_be_checked()


@pytest.mark.parametrize("asleep", [False, True])
def test_a_tap_in_an_older_tab_adds_to_the_game_and_overwrites_nothing(at_the_table, asleep):
    deaf = """for (const type of ["storage", "visibilitychange"])
        addEventListener(type, (event) => event.stopImmediatePropagation(), true)"""
    old = at_the_table(host=True, script=deaf if asleep else None)
    old.play()
    new = old.second_tab("index.html")
    new.play()
    new.press("Next round", 3)
    new.tap(CHECK, "6")
    new.page.get_by_label("What happened?").fill("So far so good")
    expect(old.card("round")).to_contain_text("Round 1" if asleep else "Round 4")
    old.group(CHECK).get_by_role("button").click(force=True)
    old.tap(WON, EELS)
    expect(old.card("round")).to_contain_text("Round 4")
    expect(old.group(CHECK)).to_contain_text("You rolled 6")
    assert old.file().battles[0].event.report == "So far so good"


def test_an_unsent_result_outlives_its_cycle_and_goes_only_once_it_is_sent_and_on_the_site(at_the_table):
    me = at_the_table(host=True)
    me.play()
    me.tap(WON, EELS)
    me.publish({17: DUEL})
    expect(me.card("head")).to_contain_text("counts for Cycle 16, as a late result")
    me.open("index.html").page.get_by_text("has not been sent").click()
    me.page.get_by_text("Not sent yet").click()
    me.press("Send anyway")
    expect(me.card("send")).to_contain_text("Copied.")
    assert me.page.evaluate("navigator.clipboard.readText()") == me.message
    assert not me.file().battles and load(me.root).states[15].battles
    me.publish()
    expect(me.card("companion")).to_contain_text("Your game is on the site: Iron Eels beat")
    assert me.stored_games == []


def test_a_sent_result_stays_while_the_site_lacks_it_or_names_another_winner(at_the_table):
    me = at_the_table(log=DUEL, host=True)
    me.play()
    me.tap(WON, EELS)
    me.press("Send anyway")
    expect(me.card("send")).to_contain_text("Send again")
    me.publish({17: ""})
    expect(me.card("send")).to_contain_text("Send again")
    me.publish({16: f"{DUEL}- {{battle: Turf War, gangs: [{CHOIR}, {EELS}], at: Lock Nine, winner: {CHOIR}}}"})
    expect(me.card("head")).to_contain_text("Gutter Choir beat Iron Eels")
    me.tap(f"{EELS} roll", "1")
    expect(me.card("send")).not_to_contain_text("Send again")
    me.page.once("dialog", lambda dialog: dialog.accept())
    me.press("Throw this game away")
    expect(me.card("companion")).not_to_contain_text("Turf War")


def test_a_game_keeps_its_setting_when_the_climax_is_published_in_the_middle_of_it(at_the_table):
    me = at_the_table(26, DUEL, host=True)
    me.play()
    me.tap(CHECK, "5")
    me.tap(WHICH, "1")
    me.publish({26: DUEL + CLIMAX})
    expect(me.card("head")).to_contain_text("level 5")
    expect(me.card("head")).to_contain_text("keeps its own setting")
    expect(me.card("round")).to_contain_text("Toxic Downpour")
    me.tap(WON, EELS)
    expect(me.card("send")).to_contain_text("The Sump Hungers applies")
    me.page.get_by_label("Nobody was taken").check()
    entry = me.file().battles[0]
    assert (entry.level, entry.event.hazard, entry.event.captives) == (5, "Toxic Downpour", ())
    me.press("Use today's")
    expect(me.card("head")).to_contain_text("level 4")


def test_a_tab_that_was_left_open_begins_its_next_game_by_the_site_as_it_is_now(at_the_table):
    me = at_the_table(log="", host=True).open("table.html#new")
    me.publish({17: ""}, reload=False)
    expect(me.card("head")).to_contain_text("Cycle 16")
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(me.card("head")).to_contain_text("Cycle 17")


def test_a_result_can_still_be_sent_once_the_campaign_has_ended(at_the_table):
    me = at_the_table(log=DUEL)
    me.play()
    me.tap(WON, EELS)
    me.publish({16: f"{DUEL}- end: That is all."})
    assert me.file().gangs[EELS].won == 1


def test_a_second_pick_up_is_a_new_game_and_a_corrected_place_keeps_what_was_entered(at_the_table):
    me = at_the_table(log="")
    pick_up(me, "table.html#at-cable-orchard")
    me.press("Next round")
    me.tap(WON, EELS)
    me.page.get_by_label("Territory").select_option("Lock Nine")
    expect(me.card("send")).to_contain_text("Brawl at Lock Nine. Iron Eels won.")
    expect(me.card("round")).to_contain_text("Round 2")
    me.open("territories/lock-nine.html").page.get_by_text("Play here").click()
    expect(me.card("round")).to_contain_text("Round 1")
    expect(me.card("send")).to_contain_text("Choose the scenario")
    expect(me.card("head")).to_contain_text("1 more to send")


def test_of_two_like_games_only_one_goes_when_the_site_has_one(at_the_table):
    me = at_the_table(log="", host=True)
    for _ in range(2):
        pick_up(me, "table.html#new")
        me.tap(WON, EELS)
        me.press(re.compile("^Send$"))
        expect(me.card("send")).to_contain_text("Send again")
    me.file()
    for _ in range(2):
        me.open("table.html#games").publish()
        expect(me.page.locator(".games .tag", has_text="Sent")).to_have_count(1)


def test_a_rematch_is_a_game_of_its_own(at_the_table):
    me = at_the_table(log=DUEL * 2)
    me.play()
    me.tap(WON, EELS)
    me.file()
    me.publish()
    me.play()
    expect(me.card("send")).to_contain_text("Say who won.")
    me.tap(WON, EELS)
    assert me.file().gangs[EELS].won == 2


@pytest.mark.parametrize("begun", [False, True])
def test_play_it_on_the_scenario_s_page_leads_back_to_the_running_game(at_the_table, begun):
    me = at_the_table()
    me.play()
    me.press("Next round", begun)
    me.open("scenarios/sludge-flood.html").page.get_by_text("Play it").click()
    expect(me.card("round")).to_contain_text(f"Round {1 + begun}")
    expect(me.card("round")).to_contain_text("Bad Air")


def test_a_browser_that_stores_nothing_says_so_and_still_sends(at_the_table):
    me = at_the_table(script="Storage.prototype.setItem = () => { throw new DOMException('full') }")
    me.play()
    me.tap(WON, EELS)
    expect(me.card("head")).to_contain_text("will not store the game")
    assert me.file().gangs[EELS].won == 1
