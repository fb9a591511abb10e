"""The companion in a game whose scenario is made from dice tables."""

from playwright.sync_api import expect

from command_support import CHOIR, EELS
from phones import WON

LAND = {"territories.yaml": "- name: Bounty Den"}
DUEL = f"- {{challenge: Skirmish, gangs: [{CHOIR}, {EELS}], at: Bounty Den, rolled: {{Objective: 6}}}}\n"
RATINGS = f"- stats: {{{CHOIR}: {{rating: 1000}}, {EELS}: {{rating: 1450}}}}\n"


def test_a_phone_rolls_the_rest_scores_the_game_and_sends_it_all(at_the_table):
    me = at_the_table(1, RATINGS + DUEL, LAND, rules="skirmish")
    me.play()
    expect(me.card("before")).to_contain_text("They get 2 extra Gang Tactics")
    expect(me.card("round")).to_contain_text("Burn it")
    me.tap("Deployment", "5")
    expect(me.card("before").locator("svg.board")).to_have_count(2)
    me.press("Roll the rest")
    for job in me.group("tap when done").get_by_label(CHOIR).all():
        job.click()
    me.press(f"Kills, {EELS}: one more", 3)
    me.press(f"Victory points, {EELS}: one more")
    expect(me.card("score")).not_to_contain_text("On this score")
    me.press(f"Victory points, {CHOIR}: one more", 2)
    expect(me.card("score")).to_contain_text(f"{CHOIR} win")
    me.press(f"Victory points, {EELS}: one more")
    expect(me.card("score")).to_contain_text("it is a draw")
    me.tap(WON, "A draw")
    battle = me.file().battles[-1].event
    assert (battle.rolled["Deployment"], battle.rolled["Objective"]) == ("Free For All", "Burn Them Out")
    assert [len(set(battle.rolled_for[gang])) for gang in (CHOIR, EELS)] == [2, 2]
    assert (battle.gains, battle.claims) == ({EELS: {"kills": 3}}, {CHOIR: ("Side Job", "Side Job")})
