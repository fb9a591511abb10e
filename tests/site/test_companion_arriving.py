"""A game stays one game, from its challenge on the phone to its result on the site."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from command_support import CHOIR, EELS, WIDOWS, record
from phones import CHECK, DUEL, WON, pick_up
from sumptide.load import load
from support import run

THEIRS = f"- {{battle: Turf War, gangs: [{CHOIR}, {EELS}], at: Lock Nine, winner: {EELS}, scars: [1]}}\n"
UNSENT = "has not been sent"


def send(me, reputation):
    me.group(EELS).get_by_label("Reputation").fill(reputation)
    me.press(re.compile("^Send( anyway)?$"))
    expect(me.card("send")).to_contain_text("Send again")
    return me.message


def finished(me):
    me.play()
    me.tap(WON, EELS)
    return me


def test_a_game_stays_until_its_own_message_is_filed_and_not_only_the_opponent_s(at_the_table):
    me = finished(at_the_table(log=DUEL, host=True))
    mine = send(me, "2")
    opponent = finished(at_the_table(root=me.root))
    opponent.group(CHOIR).get_by_label("Reputation").fill("1")
    opponent.file()
    me.publish()
    expect(me.card("head")).to_contain_text("What you sent is not in it yet")
    record(me.root, stdin=mine)
    [battle] = me.checked().battles
    assert battle.event.gains == {CHOIR: {"reputation": 1}, EELS: {"reputation": 2}}
    me.publish()
    expect(me.card("companion")).to_contain_text("Your game is on the site")
    assert me.stored_games == []


def test_a_game_stays_while_only_an_earlier_message_of_its_own_is_filed(at_the_table):
    me = finished(at_the_table(log=DUEL, host=True))
    first = send(me, "2")
    me.press("Send again")
    assert me.message == first
    record(me.root, stdin=first)
    me.group(EELS).get_by_label("Reputation").fill("3")
    me.publish()
    expect(me.card("head")).to_contain_text("Your latest changes are not in it yet. Send it again.")
    me.open("index.html").page.get_by_text(UNSENT).click()
    me.page.get_by_text("Changed since it was sent").click()
    assert me.file().battles[0].event.gains == {EELS: {"reputation": 3}}
    me.publish()
    assert me.stored_games == []


@pytest.mark.parametrize("log", [DUEL, ""])
def test_nothing_is_asked_for_once_the_opponent_s_result_is_on_the_site(at_the_table, log):
    me = at_the_table(log=log, host=True)
    me.play() if log else pick_up(me, "table.html#at-lock-nine", "Turf War")
    me.tap(WON, EELS)
    expect(me.open("index.html").card("my-gang")).to_contain_text(UNSENT)
    me.publish({16: log + THEIRS})
    expect(me.card("my-gang")).not_to_contain_text(UNSENT)
    me.open("table.html").page.get_by_text("The site has a result").click()
    expect(me.card("head")).to_contain_text("There is no need to send yours.")
    me.open("index.html").publish(dict.fromkeys(range(17, 26), ""))
    expect(me.card("my-gang")).not_to_contain_text(UNSENT)


def carry_over(me):
    assert run("advance", me.root, "--carry", "--yes").exit_code == 0


def correct(me, *words):
    assert run("correct", *words, "--campaign", me.root, "--yes").exit_code == 0


@pytest.mark.parametrize(
    ("change", "today"),
    [
        (carry_over, "Cycle 17"),
        (lambda me: me.publish({17: DUEL}), "Cycle 17"),
        (lambda me: record(me.root, "rename", EELS, "Tin Eels"), "Gutter Choir v Tin Eels"),
        (lambda me: correct(me, "16.1", "--at", "Black Weir"), "Turf War · Black Weir"),
        (lambda me: me.publish({16: DUEL.replace(EELS, f"{EELS}, {WIDOWS}")}), "v Ash Widows"),
    ],
    ids=["carried over", "typed again", "renamed", "corrected", "joined"],
)
def test_play_opens_the_game_in_progress_whatever_became_of_its_challenge(at_the_table, change, today):
    me = at_the_table(log=DUEL, host=True)
    me.play()
    me.press("Next round", 2)
    me.group(EELS).get_by_label("Reputation").fill("4")
    change(me)
    me.publish()
    me.play()
    expect(me.card("round")).to_contain_text("Round 3")
    expect(me.card("head").locator(".where")).to_contain_text(re.compile("Lock Nine.*Cycle 16"))
    me.press("Use today's")
    expect(me.card("head")).to_contain_text(today)
    expect(me.card("head").locator(".notice")).to_have_count(0)
    me.group(WON).get_by_label("Eels").click()
    now = me.file()
    assert (list(now.battles[0].event.gains.values()), now.challenges) == ([{"reputation": 4}], ())


def test_a_game_that_was_carried_over_meanwhile_is_filed_once_in_its_own_cycle(at_the_table):
    me = finished(at_the_table(log=DUEL, host=True))
    carry_over(me)
    me.publish()
    me.play()
    expect(me.card("head")).to_contain_text("carried over to Cycle 17")
    assert not me.file().challenges and len(load(me.root).states[15].battles) == 1
    me.publish()
    expect(me.card("companion")).to_contain_text("Your game is on the site")


def test_challenges_that_were_typed_with_one_id_are_still_two_games(at_the_table):
    first = DUEL.replace("}", ", game: Grand Final}")
    me = at_the_table(log=first + first.replace(EELS, WIDOWS))
    me.play(1)
    me.tap(WON, WIDOWS)
    assert [each.gangs for each in me.file().challenges] == [(CHOIR, EELS)]
    me.publish()
    me.play()
    expect(me.card("head")).to_contain_text("Gutter Choir v Iron Eels")


@pytest.mark.parametrize("tab_is_open", [False, True])
def test_play_fetches_newer_tables_from_a_host_that_lets_pages_be_kept(at_the_table, tab_is_open):
    me = at_the_table(log="", host=True, kept_for=600)
    # The host tells a file's age to the second, so the page that the phone keeps has to be older than that.
    os.utime(me.out / "table.html", (1e9, 1e9))
    me.open("table.html")
    me.publish({16: DUEL}, reload=False, past_the_cache=False)
    link = re.search(r'href="(table.html#game-[^"]+)"', (me.out / "index.html").read_text("utf-8"))[1]
    if not tab_is_open:
        me.open("standings.html")
    expect(me.open(link).card("head")).to_contain_text("Turf War")
    expect(me.open("table.html#game-gone").card("companion")).to_contain_text("no longer open")


def test_games_that_release_0_2_stored_can_be_played_on_and_sent(at_the_table):
    me = at_the_table(log=DUEL, host=True).open("index.html")
    stored = json.loads(Path(__file__).with_name("phone-0.2.json").read_text("utf-8"))
    me.page.evaluate(
        "stored => { Object.assign(localStorage, stored) }",
        {f"{me.base}:{key}": json.dumps(value) for key, value in stored.items()},
    )
    me.play()
    expect(me.card("round")).to_contain_text("Round 3")
    expect(me.group(CHECK)).to_contain_text("You rolled 6")
    me.tap(WON, EELS)
    assert not me.file().challenges
    me.open("table.html#games").publish()
    expect(me.card("companion")).to_contain_text("Your game is on the site")
    me.page.get_by_text("Brawl").click()
    expect(me.card("send")).to_contain_text("Send again")
    me.file()
    me.publish()
    assert me.stored_games == []


def test_the_yaml_ties_the_figures_to_the_game_when_it_is_pasted_into_the_file(at_the_table):
    me = finished(at_the_table(log=DUEL))
    me.group(EELS).get_by_label("Rating now").fill("1200")
    me.publish({16: DUEL + me.page.get_by_label("The entry").input_value()})
    assert len({entry.event.game for entry in me.checked().entries}) == 1
    expect(me.card("companion")).to_contain_text("Your game is on the site")
