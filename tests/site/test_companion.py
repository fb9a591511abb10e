"""A game in the companion, from its challenge into the log."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chats import CHATS, discord
from command_support import CHOIR, EELS, WIDOWS, record
from phones import CHECK, ODD, WHICH, WON


@pytest.mark.parametrize(("width", "host", "chat"), [(360, False, CHATS[0]), (1280, True, CHATS[1])])
def test_a_challenge_is_played_through_a_reload_and_a_chat_into_the_log(at_the_table, width, host, chat):
    me = at_the_table(host=host, width=width)
    me.play()
    expect(me.card("head")).to_contain_text("Lock Nine · The Drowned District · level 3")
    me.tap(CHECK, "4")
    expect(me.card("before")).to_contain_text("All clear")
    me.tap(CHECK, "3")
    me.tap(WHICH, "5")
    expect(me.card("round")).not_to_contain_text("Fog")
    me.press("Next round", 2)
    me.tap(WON, "A draw")
    me.tap("Who drew?", WIDOWS)
    me.tap(f"{CHOIR} roll", "4")
    me.group(f"{EELS} roll").get_by_role("button").click()
    me.page.get_by_label("Reputation").first.fill("-1")
    me.page.get_by_label("Rating now").nth(1).fill("1,250")
    me.page.get_by_label("What happened?").fill('Round 2: the "roof" fell #ouch 🐀\nAll *gone*.')

    me.page.reload()
    for reminder in ("Round 3", "The Fog Rolls In New", "Structural Collapse New", 'Rising sludge 6"'):
        expect(me.card("round")).to_contain_text(reminder)
    assert Axe().run(me.page, options={"preload": False}).response["violations"] == []
    assert not me.page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert re.fullmatch(r"Trial, Cycle 16: Gutter Choir v .* drew\.\nsumptide1[0-9A-Za-z]+", me.message)
    now = me.file(chat)
    [entry] = now.battles
    battle = entry.event
    assert (battle.tied, battle.hazard, entry.level) == ((CHOIR, EELS), "Structural Collapse", 3)
    assert (battle.scars[0], len(battle.scars), battle.level, battle.takes) == ("Toxic Spill", 2, None, None)
    assert battle.report == 'Round 2: the "roof" fell #ouch 🐀\nAll *gone*.'
    assert (now.gangs[CHOIR].counters, now.gangs[EELS].counters) == ({"reputation": -1}, {"rating": 1250})
    assert [challenge.at for challenge in now.challenges] == ["Cable Orchard"]


@pytest.mark.parametrize("by_hand", [True, False])
def test_the_yaml_goes_into_a_file_or_through_a_chat_with_awkward_names(at_the_table, by_hand):
    me = at_the_table()
    me.play(1)
    me.tap(WON, ODD)
    me.page.get_by_label("Wealth now").nth(1).fill("70")
    me.page.get_by_label("What happened?").fill('They said "no": twice.\nOnce more.')
    text = me.page.get_by_label("The entry").input_value()
    assert "@Ż" not in me.message
    if by_hand:
        with (me.root / "cycles/016.yaml").open("a", encoding="utf-8") as file:
            file.write(text)
    else:
        record(me.root, stdin=discord(f"```\n{text}```"))
    now = me.checked()
    assert ([each.name for each in now.holdings(ODD)], now.gangs[ODD].counters) == (["Cable Orchard"], {"wealth": 70})
    assert now.battles[0].event.report == 'They said "no": twice.\nOnce more.'
