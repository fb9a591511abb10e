"""My gang, on the front page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS
from phones import DUEL


def test_my_gang_leads_the_front_page_once_it_is_picked(at_the_table):
    captive = f"captives: [{{fighter: Vex, of: {EELS}}}]"
    log = f"- {{battle: Brawl, gangs: [{WIDOWS}, {EELS}], winner: {EELS}, at: Black Weir, scars: [1], {captive}}}\n"
    me = at_the_table(1, log + DUEL)
    me.open("index.html").page.get_by_role("combobox", name="My gang").select_option(EELS)
    panel = me.open("standings.html").open("index.html").card("my-gang")
    for text in ("v Gutter Choir", "Black Weir: 2D6×10 × 2", "Vex (by Ash Widows)", "Rescue"):
        expect(panel).to_contain_text(text)
    assert panel.get_by_role("link", name="Play").bounding_box()["y"] < 600
    assert Axe().run(me.page, options={"preload": False}).response["violations"] == []
    panel.get_by_role("link", name="Play").click()
    expect(me.card("head")).to_contain_text("Turf War")


def test_my_gang_says_what_can_be_bought_in_a_downtime(at_the_table):
    earned = f"- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: {EELS}, gains: {{{EELS}: {{exploration: 12}}}}}}"
    me = at_the_table(2, "", {1: earned}, rules="underhells")
    me.open("index.html").card("my-gang").get_by_role("combobox").select_option(EELS)
    for text in ("Exploration points to spend now", "12, on Equipment (1–5)", "Extra camp", "Triumphs"):
        expect(me.card("my-gang")).to_contain_text(text)
