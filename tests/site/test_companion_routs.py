"""A game on a phone, while a rout at another table is published."""

from playwright.sync_api import expect

from phones import WON
from support import campaign
from trials import WIDOWS, challenge
from uprising_support import FILES, UPRISING, rout

GANGS = {"gangs.yaml": FILES["gangs.yaml"] + "\n- name: Odd"}


def test_only_a_change_to_what_its_own_gangs_can_lose_is_told(at_the_table, tmp_path):
    booked = challenge(gangs=(WIDOWS, "Odd"))
    me = at_the_table(root=campaign(tmp_path / "club", FILES | GANGS | {1: booked}, **UPRISING), host=True)
    me.play()
    me.tap(WON, WIDOWS)
    elsewhere = booked + rout(seizes="Gate")
    me.publish({1: elsewhere})
    expect(me.card("head")).to_contain_text(WIDOWS)
    expect(me.card("head")).not_to_contain_text("has changed")
    me.publish({1: elsewhere + f"- {{grant: Block, to: {WIDOWS}}}"})
    expect(me.card("head")).to_contain_text("has changed")
