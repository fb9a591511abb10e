"""The companion catches a mistake where it is typed, and keeps the rewards in step with the score."""

import pytest
from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS
from phones import DUEL, ODD, WON


def test_rewards_that_were_filled_in_follow_a_corrected_score_and_typed_ones_are_pointed_out(at_the_table):
    me = at_the_table()
    me.play(1)
    me.press(f"Caskets out, {CHOIR}: one more", 2)
    me.press(f"Escaped, {CHOIR}: one more")
    me.press("By the score, Gutter Choir win")
    me.press("Roll and fill in")
    me.group(CHOIR).get_by_label("Reputation").fill("9")
    me.press(f"Caskets out, {CHOIR}: one fewer", 2)
    me.press(f"Caskets out, {ODD}: one more")
    expect(me.card("send")).to_contain_text(f"By the score, {ODD} win.")
    me.press("By the score,")
    expect(me.card("send")).to_contain_text("Reputation for Gutter Choir: the score has changed since you typed 9.")
    me.group(CHOIR).get_by_label("Reputation").fill("1")
    expect(me.card("send")).not_to_contain_text("score")
    gains = me.file().battles[0].event.gains
    assert gains[CHOIR] == {"reputation": 1} and gains[ODD]["credits"] in (10, 20, 30)


def test_a_change_typed_for_a_total_and_a_captive_who_is_held_are_caught_at_their_fields(at_the_table):
    taken = (
        f"- {{battle: Brawl, gangs: [{WIDOWS}, {EELS}], winner: {EELS}, captives: [{{fighter: Vex, of: {EELS}}}]}}\n"
    )
    me = at_the_table(log=f"{taken}- stats: {{{EELS}: {{rating: 1200}}}}\n{DUEL}")
    me.play()
    rating = me.group(EELS).get_by_label("Rating now")
    for typed, total in (("+50", 1250), ("−50", 1150)):
        rating.fill(typed)
        expect(rating).to_have_accessible_description(
            f"Rating for {EELS} needs the new total, without + or −. It was 1200, so {typed} would make it {total}."
        )
    me.tap(WON, EELS)
    expect(me.card("send")).to_contain_text("needs the new total")
    rating.fill("1250")
    me.press("Add a captive")
    me.page.get_by_label("Belongs to").select_option(EELS)
    fighter = me.page.get_by_label("Fighter", exact=True)
    fighter.fill("the  VEX")
    expect(me.card("captives")).to_contain_text("Vex is held by Ash Widows already.")
    fighter.fill("Vex again")
    expect(me.page.locator(".mistake")).to_have_count(0)
    assert me.file().measure(EELS, "rating") == 1250


@pytest.mark.parametrize("how", ["The message", "The entry"])
def test_no_story_costs_a_player_their_result(at_the_table, how):
    story = "We met [the boss](again) ![](x.png) [[Nowhere]] [^1] <!-- x --> $oops {{ 7 }} `%% a %%`"
    story += "\n---\n# Cycle 3\n- end: now"
    me = at_the_table(log=DUEL)
    me.play()
    me.tap(WON, EELS)
    me.page.get_by_label("What happened?").fill(story)
    now = me.file(lambda _: me.page.get_by_label(how).input_value())
    assert "the boss" in now.battles[0].event.report and not now.ended
