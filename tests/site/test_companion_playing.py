"""Games in the companion that leave the straight path, and their dice and score."""

import re

import pytest
from playwright.sync_api import expect

from chats import discord
from command_support import CHOIR, EELS, WIDOWS, record, refused
from phones import CHECK, DUEL, ODD, PLAY, WHICH, WON, pick_up
from sumptide.load import load
from support import campaign, write


def test_a_gang_that_is_ticked_after_a_draw_draws(at_the_table):
    me = at_the_table(log="")
    pick_up(me, "table.html#new")
    me.tap(WON, "A draw")
    me.tap(PLAY, WIDOWS)
    assert me.file().battles[0].event.tied == (CHOIR, EELS, WIDOWS)


def test_a_no_show_is_left_out_and_the_challenge_is_settled(at_the_table):
    me = at_the_table()
    me.play()
    me.page.get_by_text("somebody missing").click()
    me.tap(PLAY, WIDOWS)
    me.tap(WON, EELS)
    now = me.file()
    assert (now.battles[0].event.gangs, len(now.challenges)) == ((CHOIR, EELS), 1)


@pytest.mark.parametrize(("answer", "left"), [("No, an extra game", 1), ("Yes: ", 0)])
def test_gangs_that_have_a_challenge_are_asked_whether_this_is_it(at_the_table, answer, left):
    me = at_the_table(log=DUEL)
    pick_up(me, "table.html#at-cable-orchard")
    me.tap(WON, EELS)
    expect(me.card("send")).to_contain_text("whether this is their challenge")
    me.page.get_by_label(answer).check()
    assert len(me.file().challenges) == left


def test_a_pick_up_at_a_nest_skips_the_first_roll_and_allies_can_win_it(at_the_table):
    log = f"- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: draw, at: Cable Orchard, scars: [5, 1]}}"
    me = at_the_table(1, log)
    pick_up(me, "table.html#at-cable-orchard", "Two: against one", (CHOIR, EELS, WIDOWS))
    expect(me.card("before").get_by_role("group")).to_have_count(1)
    me.press("Roll D6")
    me.tap(WON, "Allies, together")
    me.tap("Which of them?", EELS)
    expect(me.card("send")).to_contain_text("Tick the allies")
    me.tap("Which of them?", WIDOWS)
    battle = me.file().battles[-1].event
    assert (battle.scenario, battle.winners, bool(battle.hazard)) == ("Two: against one", (EELS, WIDOWS), True)


def test_a_second_tap_on_roll_rolls_nothing_and_a_correction_leaves_a_trace(at_the_table):
    me = at_the_table(script="let n = 0; Math.random = () => (n++ % 6) / 6 + 0.01")
    me.play()
    roller = me.group(CHECK).get_by_role("button")
    roller.click()
    rolled = roller.inner_text()
    roller.click(force=True)
    assert re.fullmatch(r"Rolled \d", rolled) and roller.inner_text() == rolled
    other = "1" if rolled.endswith("6") else "6"
    me.tap(CHECK, other)
    expect(roller).to_have_text(f"{rolled}, changed to {other}")


def test_what_is_missing_gets_a_nudge_and_late_rounds_keep_their_reminders(at_the_table):
    me = at_the_table()
    me.play()
    me.tap(WON, EELS)
    expect(me.card("send")).to_contain_text("Hazard: not rolled.")
    expect(me.card("send")).to_contain_text("Iron Eels have not rolled.")
    expect(me.card("before").get_by_text("Roll for Priority first")).to_be_visible()
    me.tap(CHECK, "1")
    me.tap(WHICH, "5")
    me.press("Next round", 6)
    expect(me.card("round")).to_contain_text('Rising sludge 28"')
    expect(me.card("round")).to_contain_text(re.compile("Since round 3.*dangerous ground", re.DOTALL))


def test_a_link_to_a_settled_game_says_how_it_ended(at_the_table):
    me = at_the_table(log=DUEL)
    link = me.open("index.html").page.get_by_role("link", name="Play it").get_attribute("href")
    record(me.root, "battle", "--winner", EELS)
    me.publish()
    expect(me.open(link).card("companion")).to_contain_text("That game has been played: Iron Eels beat Gutter Choir")
    expect(me.open("table.html#game-00000000").card("companion")).to_contain_text("no longer open")


def test_at_the_peak_the_table_tab_offers_the_climax_which_ends_with_round_8(at_the_table):
    me = at_the_table(26, "")
    me.open("index.html").page.get_by_role("link", name="Table", exact=True).click()
    me.page.get_by_text("Sealing the Seep").click()
    me.tap(PLAY, CHOIR, EELS, WIDOWS)
    me.press("Next round", 7)
    expect(me.page.get_by_label("Next round")).to_be_disabled()
    me.press(f"Points held, {EELS}: one more")
    me.press(f"Points held, {CHOIR}: one more")
    expect(me.card("score")).to_contain_text("nobody wins")
    me.press(f"Standing, {EELS}: one more")
    me.press("By the score, Iron Eels win")
    me.page.get_by_label("Victor's zone").select_option("The Sump")
    me.page.get_by_label("Seep-Wright").fill("Big Yun")
    me.press("Roll and fill in")
    me.press("Add a captive")
    me.page.get_by_label("Fighter", exact=True).fill("Vex")
    me.page.get_by_label("Belongs to").select_option(CHOIR)
    expect(me.card("send")).to_contain_text("Say who took Vex.")
    me.page.get_by_label("Taken by").select_option(WIDOWS)
    me.page.get_by_label("Value").fill("120")
    now = me.file(discord)
    climax = now.battles[0].event
    assert (now.phase, climax.pick, now.gangs[EELS].titles) == (
        "The Receding",
        "The Sump",
        (("Seep-Wright", "Big Yun"),),
    )
    assert climax.gains[EELS]["credits"] in range(10, 61, 10) and list(climax.gains) == [EELS]
    assert [(each.fighter, each.of, each.by, each.value) for each in climax.captives] == [("Vex", CHOIR, WIDOWS, 120)]


def test_the_score_suggests_the_winner_and_the_rewards_and_leaves_what_was_typed(at_the_table):
    me = at_the_table()
    me.play(1)
    me.press(f"Caskets out, {CHOIR}: one more", 2)
    me.press(f"Escaped, {CHOIR}: one more")
    me.press(f"Escaped, {ODD}: one more", 3)
    me.press("By the score, Gutter Choir win")
    expect(me.card("rewards")).to_contain_text("Credits +D3×10, 2 times; Reputation +3.")
    me.page.get_by_label("Reputation").nth(1).fill("7")
    me.press("Roll and fill in")
    credits = me.page.get_by_label("Credits").first.input_value()
    me.press("Roll and fill in", 5)
    assert int(credits) in range(20, 61, 10)
    assert me.file().battles[0].event.gains == {
        CHOIR: {"reputation": 3, "credits": int(credits)},
        ODD: {"reputation": 7},
    }


def test_a_house_rule_that_changes_a_reward_ends_the_suggestions_and_a_mistyped_tally_is_an_error(tmp_path):
    rules = "scenarios:\n  The Sludge Flood: {rewards: {Reputation: None at all.}, tallies: {Fallen: 20}}"
    scenarios = load(campaign(tmp_path, {"rules.yaml": rules})).now.rules.scenarios
    assert not scenarios["The Sludge Flood"].score.gains and scenarios["Escape the Pit!"].score.gains
    write(tmp_path, {"scenarios/race.yaml": "name: Race\ntallies: {Laps: 3}\nscore:\n  wins: {Lapz: most}"})
    assert 'scenarios/race.yaml:4: no tally is called "Lapz"; type "Laps"' in refused(tmp_path, "check", tmp_path)
