"""The companion offers only legal stakes, and tells what each gang collects after the result as it stands."""

from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS
from phones import WON, pick_up

LAND = f"""
    - name: Old Ruins
    - {{name: Narco Den, holder: {EELS}}}
    - {{name: Synth Still, holder: {CHOIR}}}
    - {{name: Bone Shrine, holder: {WIDOWS}}}
"""
GANGS = f"- {{name: {CHOIR}, house: Escher}}\n- {EELS}\n- {WIDOWS}"


def test_in_takeover_only_what_a_gang_at_the_table_holds_can_be_the_stake(at_the_table):
    me = at_the_table(5, "", {"territories.yaml": LAND}, rules="dominion")
    pick_up(me, "table.html#at-old-ruins")
    stakes = me.page.get_by_label("Territory")
    offered = ["None", "Old Ruins: not allowed", f"Narco Den ({EELS})", f"Synth Still ({CHOIR})"]
    expect(stakes.locator("option")).to_have_text(offered)
    expect(me.card("before")).not_to_contain_text("With a win")
    me.tap(WON, CHOIR)
    expect(me.card("send")).to_contain_text("Old Ruins cannot be the stake")
    stakes.select_option("Narco Den")
    assert me.file().battles[0].event.at == "Narco Den"


def test_the_income_is_that_after_this_result_and_what_was_rolled_is_filed(at_the_table):
    log = f"- {{challenge: Brawl, gangs: [{CHOIR}, {EELS}], at: Narco Den}}"
    me = at_the_table(5, log, {"territories.yaml": LAND, "gangs.yaml": GANGS}, rules="dominion")
    me.play()
    choir, eels = (me.card("rewards").get_by_role("group", name=gang) for gang in (CHOIR, EELS))
    me.tap(WON, EELS)
    expect(eels).to_contain_text("To collect: D6×5 from Narco Den.")
    me.tap(WON, CHOIR)
    expect(choir).to_contain_text("To collect: 2D6×10 from Narco Den.")
    expect(eels).not_to_contain_text("To collect")
    choir.get_by_label("Income rolled").fill("70")
    assert me.file().measure(CHOIR, "credits") == 70


def test_in_skirmish_a_result_is_the_winner_the_kills_and_the_side_jobs(at_the_table):
    me = at_the_table(1, f"- {{challenge: Brawl, gangs: [{CHOIR}, {EELS}]}}", rules="skirmish")
    me.play()
    me.tap(WON, CHOIR)
    choir, eels = (me.card("rewards").get_by_role("group", name=gang) for gang in (CHOIR, EELS))
    expect(me.page.get_by_label("Reputation")).to_be_hidden()
    expect(choir).to_contain_text("Added for them: 1 Reputation for Victory.")
    expect(eels.get_by_label("Side Job").locator("option")).to_have_text(["No", "Yes"])
    eels.get_by_label("Side Job").select_option("Yes")
    expect(eels).to_contain_text("To collect: D3×10 for Battle reward; D3×10 for Side Job.")
    state = me.file()
    assert (state.battles[0].event.claims, state.measure(CHOIR, "reputation")) == ({EELS: ("Side Job",)}, 2)


def test_what_a_stake_adds_to_the_rewards_is_listed_with_them(at_the_table):
    log = f"- {{challenge: Brawl, gangs: [{CHOIR}, {EELS}], at: Fence Hangout}}"
    me = at_the_table(1, log, {"territories.yaml": "- Fence Hangout\n- Corpse Farm"}, rules="skirmish")
    me.play()
    me.tap(WON, CHOIR)
    eels = me.card("rewards").get_by_role("group", name=EELS)
    expect(eels).to_contain_text("To collect: D3×10 for Battle reward.")
    eels.get_by_label("Side Job").select_option("Yes")
    expect(eels).to_contain_text("D3×10 for Side Job; D3×10 for Scrapper's Delight.")
    me.page.get_by_text("Another scenario or stake?").click()
    me.page.get_by_label("Territory").select_option("Corpse Farm")
    expect(eels).to_contain_text("10 × Kills for Paid in Kind.")
