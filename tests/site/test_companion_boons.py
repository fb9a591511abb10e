"""The companion shows the boons of the gangs at the table, each at its step."""

from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS

LAND = f"""
    - {{name: Needle Ways, holder: {CHOIR}}}
    - {{name: Generatorium, holder: {EELS}}}
    - {{name: Stinger Mould Sprawl, holder: {EELS}}}
    - {{name: Tunnels, holder: {WIDOWS}}}
"""


def test_each_boon_shows_at_its_step_and_only_for_a_gang_that_plays(at_the_table):
    log = f"- {{challenge: Brawl, gangs: [{CHOIR}, {EELS}]}}"
    me = at_the_table(1, log, {"territories.yaml": LAND}, rules="dominion")
    me.play()
    expect(me.card("before")).to_contain_text(f"Needle Ways ({CHOIR})")
    expect(me.card("before")).not_to_contain_text("entrances")
    expect(me.card("round")).to_contain_text("Pitch Black")
    expect(me.card("result")).to_contain_text("Memorable Death")
