"""Sending a result from the companion, on old phones too."""

import json
import re

from playwright.sync_api import expect

from chats import discord
from command_support import EELS
from phones import DUEL, WON


def test_send_shares_a_link_that_shows_the_result_as_text_and_keeps_none_of_it(at_the_table):
    sharing = """let asked = 0; navigator.share = async ({text}) => {
        if (!asked++) throw new DOMException("The sheet was put away.", "AbortError"); window.shared = text }"""
    me = at_the_table(log=DUEL, settings="url: https://club.example/sink/", script=sharing)
    me.play()
    me.tap(WON, EELS)
    me.page.get_by_label("What happened?").fill("<img src=x onerror=alert(1)> **so** close")
    me.press("Send anyway", 2)
    expect(me.card("send")).to_contain_text("Sent.")
    sentence, link = me.page.evaluate("shared").split("\n")
    assert sentence == "Trial, Cycle 16: Gutter Choir v Iron Eels, Turf War at Lock Nine. Iron Eels won."
    me.page.evaluate("localStorage.clear()")
    address = link.removeprefix("https://club.example/sink/")
    shown = me.open(address).card("companion")
    for text in ("Not yet confirmed.", "Iron Eels won.", "<img src=x onerror=alert(1)> **so** close"):
        expect(shown).to_contain_text(text)
    assert not [key for key in me.page.evaluate("Object.keys(localStorage)") if ":game:" in key]
    expect(me.open(address[:-20]).card("companion")).to_contain_text("cut short or damaged")


def test_a_climax_of_eight_with_twenty_captives_fits_one_message_and_no_story_is_cut(at_the_table):
    gangs = [
        f"The {word} Brotherhood of {n}"
        for n, word in enumerate(["Ash", "Bilge", "Coal", "Dust", "Eel", "Fog", "Grit", "Hab"])
    ]
    log = f"- {{challenge: Sealing the Seep, gangs: [{', '.join(gangs)}]}}"
    me = at_the_table(26, log, {"gangs.yaml": "".join(f"- {gang}\n" for gang in gangs)})
    me.play()
    me.tap(WON, gangs[3])
    captives = [
        {"fighter": f"Fighter {n * 7919}", "of": gangs[n % 8], "by": gangs[(n + 3) % 8], "value": f"{n * 35}"}
        for n in range(20)
    ]
    answers = {
        f"{key}/{gang}": f"{n * 137 + 11}" for n, gang in enumerate(gangs) for key in ("stats/rating", "stats/wealth")
    }
    [key] = (key for key in me.page.evaluate("Object.keys(localStorage)") if ":game:" in key)
    game = json.loads(me.page.evaluate("key => localStorage[key]", key)) | {"captives": captives, "answers": answers}
    me.page.evaluate("([key, game]) => { localStorage[key] = game }", [key, json.dumps(game)])
    me.page.reload()
    assert len(me.file(discord).battles[0].event.captives) == 20
    story = " ".join(str(n * 7919) for n in range(300))
    me.page.get_by_label("What happened?").fill(story)
    expect(me.card("send")).to_contain_text("too long for one chat message")
    expect(me.page.get_by_label("The entry")).to_be_visible()
    assert story in me.page.get_by_label("The entry").input_value()


def test_the_screen_stays_awake_until_the_result_is_sent(at_the_table):
    script = "window.locks = 0; WakeLock.prototype.request = async () => (locks++, {release: () => locks--})"
    me = at_the_table(log=DUEL, host=True, script=script)
    assert me.open("table.html").page.evaluate("locks") == 0
    me.page.get_by_text("Turf War").click()
    me.tap(WON, EELS)
    assert me.page.evaluate("locks") == 1
    me.press("Send anyway")
    me.page.wait_for_function("locks === 0")


def test_it_works_without_what_safari_lacks_in_ios_16_0(at_the_table):
    lacking = """for (const [owner, names] of [
        [String.prototype, "toWellFormed isWellFormed"], [Navigator.prototype, "wakeLock"],
        [HTMLElement.prototype, "popover showPopover"], [Object, "groupBy"], [Array, "fromAsync"],
        [Set.prototype, "union intersection difference"], [URL, "canParse"], [Promise, "withResolvers"],
        [window, "CompressionStream DecompressionStream"]]) for (const name of names.split(" ")) delete owner[name]"""
    me = at_the_table(log=DUEL, script=lacking)
    me.play()
    me.tap(WON, EELS)
    me.page.get_by_label("What happened?").evaluate("box => { box.value = 'half \\ud83d of one'; box.oninput() }")
    assert me.file().battles[0].event.report == "half   of one"
    me.press("Menu")
    expect(me.page.locator("#_menu")).to_have_class(re.compile(r"\bopen\b"))
    # A regular expression that looks behind stops the whole script from being read.
    assert not any(re.search(r"\(\?<[=!]", path.read_text("utf-8")) for path in me.root.parent.glob("www/**/*.js"))
