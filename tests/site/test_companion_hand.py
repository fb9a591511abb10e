"""A hidden hand on a phone: it stays hidden, and what is claimed reaches the result."""

import pytest
from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS
from phones import WON

GANGS = f"- {{name: {CHOIR}, side: Law Abiding}}\n- {{name: {EELS}, side: Outlaw}}\n- {WIDOWS}"
# With no luck in it, each draw takes the first card that is left.
FROM_THE_TOP = "Math.random = () => 0"
FIRST, SECOND = (
    ["Wreck the Place", "Seed the Rebellion", "Burn It Down!"],
    ["Blow It Up!", "Make Them Bleed!", "Clear the Smuggling Routes"],
)


@pytest.fixture
def game(at_the_table):
    def start(gangs=(CHOIR, EELS), cycle=1):
        log = f"- {{challenge: Brawl, gangs: [{', '.join(gangs)}]}}"
        me = at_the_table(cycle, log, {"gangs.yaml": GANGS}, rules="misrule", script=FROM_THE_TOP)
        me.play()
        return me

    return start


def seat(me, gang):
    return me.card("hand").get_by_role("group", name=gang)


def look(me, gang, label="Look"):
    seat(me, gang).get_by_role("button", name=label).click()
    me.press("Show my cards")
    return me.page.locator("dialog .rule > b")


def claim_by_name(me, gang, name):
    seat(me, gang).get_by_label("Claim an Intrigue that was drawn elsewhere").select_option(name)


def on_the_page(me):
    """Return all the page's text, hidden or not, but for the tables, which have the whole deck."""
    return " ".join(me.page.locator("#companion, dialog").all_text_contents())


def test_two_hands_come_from_one_deck_and_each_is_on_the_page_only_while_it_is_open(game):
    me = game()
    expect(look(me, CHOIR, "Draw 3 Intrigues")).to_have_text(FIRST)
    me.press("Hide my cards")
    expect(look(me, EELS, "Draw 3 Intrigues")).to_have_text(SECOND)
    assert not any(name in on_the_page(me) for name in FIRST)
    for shut in (lambda: me.page.keyboard.press("Escape"), me.page.reload):
        shut()
        expect(seat(me, EELS)).to_contain_text("3 hidden")
        assert not any(name in on_the_page(me) for name in FIRST + SECOND)
        expect(look(me, CHOIR)).to_have_text(FIRST)
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    seat(me, EELS).get_by_role("button", name="Look").click()
    expect(me.page.get_by_role("dialog")).to_contain_text(f"For {EELS} only")
    assert not any(name in on_the_page(me) for name in FIRST + SECOND)


def test_a_claim_is_added_to_what_is_typed_and_no_card_is_sent(game):
    me = game()
    look(me, CHOIR, "Draw")
    me.press("Claim Seed the Rebellion")
    expect(me.page.get_by_role("dialog")).to_be_hidden()
    expect(seat(me, CHOIR)).to_contain_text("2 hidden")
    expect(seat(me, CHOIR)).to_contain_text("Alignment check: roll D6")
    seat(me, CHOIR).get_by_label("Which reward?").select_option("+2 Reputation if you did it four times")
    look(me, EELS, "Draw")
    me.press("Claim Make Them Bleed!")
    expect(seat(me, EELS)).not_to_contain_text("Alignment check")
    me.tap(WON, EELS)
    eels = me.card("rewards").get_by_role("group", name=EELS)
    expect(eels).to_contain_text("Intrigues: +4 Reputation.")
    eels.get_by_label("Reputation").fill("1")
    state = me.file()
    assert state.battles[0].event.gains == {EELS: {"reputation": 5}}
    logged = (me.root / "cycles" / "001.yaml").read_text("utf-8")
    assert not any(name in logged for name in FIRST + SECOND)


def test_a_card_is_redrawn_only_if_it_says_so_and_everybody_can_see_that_one_was(game):
    me = game()
    held = look(me, CHOIR, "Draw")
    expect(me.page.get_by_role("button", name="Redraw")).to_have_count(2)
    me.press("Redraw Wreck the Place")
    expect(held).to_have_text([*FIRST[1:], SECOND[0]])
    me.press("Hide my cards")
    expect(seat(me, CHOIR)).to_contain_text("3 hidden, 1 redrawn")


def test_a_printed_card_can_be_claimed_counted_aimed_and_taken_back(game):
    me = game((CHOIR, EELS, WIDOWS))
    claim_by_name(me, CHOIR, "Bring Them In Dead or Alive")
    seat(me, CHOIR).get_by_label("How many?").select_option("4")
    claim_by_name(me, CHOIR, "Break Their Will")
    seat(me, CHOIR).get_by_label("Against whom?").select_option(WIDOWS)
    claim_by_name(me, EELS, "Collect a Debt")
    me.press("Collect a Debt was claimed by mistake")
    me.tap(WON, CHOIR)
    assert me.file().battles[0].event.gains == {CHOIR: {"reputation": 4, "credits": 200}, WIDOWS: {"reputation": -2}}


def test_a_side_battle_has_no_hand(game):
    me = game(cycle=4)
    expect(me.card("hand")).to_be_hidden()
    assert "Intrigue" not in on_the_page(me)
