"""A draw that the desk shows is legal, and is what is kept."""

from html import unescape

import pytest
from playwright.sync_api import expect

from desk_support import Visitor, at_the_desk, go, press, settle
from sumptide.load import load
from support import campaign

GANGS = "".join(f"- {{name: G{n}, player: {player}}}\n" for n, player in enumerate("abcd"))
LAND = "- name: Old Ruins\n- name: Tunnels\n- name: Corpse Farm\n"


def club(root, files=None, rules="skirmish"):
    return campaign(root, {"gangs.yaml": GANGS, "territories.yaml": LAND} | (files or {}), rules=rules)


def drawn(root):
    visitor = Visitor(root)
    return visitor, visitor.form("pair")


def test_two_games_on_one_stake_are_neither_offered_nor_kept(tmp_path):
    visitor, form = drawn(root := club(tmp_path))
    stake = form[1]["game0/at"]
    page = visitor.send(form, {"do": "refresh"})
    assert page.text.count(f'<option value="{stake}"') == 1
    page = visitor.send(form, {"game1/at": stake, "do": "save"})
    assert f"are both for {stake}" in page.text and not load(root).now.challenges


def test_a_rescue_that_loses_its_captor_becomes_an_ordinary_game(tmp_path):
    taken = "- {battle: X, gangs: [G0, G1], winner: G1, captives: [{fighter: Vex, of: G0}]}"
    visitor, form = drawn(root := club(tmp_path, {1: taken, 2: ""}, "dominion"))
    rescue = form[1]["game0/challenge"]
    assert "Vex" in form[1]["game0/briefing"]
    swapped = visitor.form(visitor.send(form, {"one": "G1", "other": "G2", "do": "swap"}))
    visitor.send(swapped, {"do": "save"})
    kept = load(root).now.challenges
    assert len(kept) == 2 and not any(each.scenario == rescue or "Vex" in each.briefing for each in kept)


def test_keeping_a_draw_that_a_typed_scenario_has_changed_says_so(tmp_path):
    visitor, form = drawn(root := club(tmp_path))
    page = visitor.send(form, {"a/scenario": "Brawl", "do": "save"})
    assert "Nothing is kept yet" in page.text and not load(root).now.challenges
    visitor.send(visitor.form(page), {"do": "save"})
    assert [each.scenario for each in load(root).now.challenges] == ["Brawl", "Brawl"]


def test_an_unticked_game_stays_in_view_after_a_swap_and_the_rolls_follow_the_gangs(tmp_path):
    visitor, form = drawn(root := club(tmp_path))
    one, other = form[1]["game0/gangs"], form[1]["game1/gangs"]
    after = visitor.form(visitor.send(form, {"game": ["0"], "one": one, "other": other, "do": "swap"}))
    assert after[1].getlist("game") == ["0"] and one in after[1].getlist("game1/gangs")
    visitor.send(after, {"game": ["0", "1"], "do": "save"})
    kept = load(root).now.challenges
    assert [set(each.rolled_for) for each in kept] == [set(each.gangs) for each in kept]
    assert kept[0].rolled["Objective"] == form[1]["game0/rolled/Objective"] and kept[0].at != kept[1].at


def test_a_swap_cannot_set_a_player_against_themselves(tmp_path):
    visitor, form = drawn(root := club(tmp_path, {"gangs.yaml": GANGS.replace("player: b", "player: a")}))
    games = [form[1].getlist(f"game{n}/gangs") for n in (0, 1)]
    [rival] = (gang for game in games if "G0" in game for gang in game if gang != "G0")
    after = visitor.form(visitor.send(form, {"one": rival, "other": "G1", "do": "swap"}))
    assert "have the same player" in visitor.send(after, {"do": "save"}).text and not load(root).now.challenges


@pytest.mark.parametrize(
    ("opponent", "offered"), [("G1", ["Tunnels"]), ("G2", ["Corpse Farm", "Tunnels: not allowed"])]
)
def test_a_challenge_offers_only_what_its_gangs_can_stake_and_marks_an_earlier_choice(tmp_path, opponent, offered):
    held = "".join(f"- {{name: {n}, holder: G{i}}}\n" for i, n in enumerate(("Old Ruins", "Tunnels", "Corpse Farm")))
    visitor = Visitor(club(tmp_path, {"territories.yaml": held}))
    typed = {"a/gangs/0": "G0", "a/gangs/1": opponent, "a/at": "Tunnels", "do": "refresh"}
    page = unescape(visitor.fill("record/challenge", typed).text)
    options = page.split('name="a/at"')[1].split("</select>")[0]
    assert [text for each in options.split("<option")[1:] if (text := each.split(">")[1].split("<")[0])] == [
        "Old Ruins",
        *offered,
    ]


def test_in_a_browser_what_is_changed_in_a_draw_is_what_is_kept(browser, tmp_path):
    with at_the_desk(browser, root := club(tmp_path)) as page:
        go(page, "This cycle")
        press(page, "Pair the gangs")
        first, second = (page.locator(".drawn").nth(n) for n in (0, 1))
        spare = first.get_by_label("Territory at stake").locator("option:not([selected])").last.inner_text()
        first.get_by_label("Territory at stake").select_option(spare)
        settle(page)
        expect(second.get_by_label("Territory at stake")).not_to_contain_text(spare)
        first.get_by_label("Deployment").select_option("Ambush")
        second.get_by_label("Scenario").fill("Brawl")
        press(page, "Keep this draw")
    one, other = load(root).now.challenges
    assert (one.at, one.rolled["Deployment"], other.scenario, other.rolled) == (spare, "Ambush", "Brawl", {})


def test_where_each_gang_has_two_side_jobs_a_result_can_claim_both(tmp_path):
    log = "- {challenge: Skirmish, gangs: [G0, G1], at: Bounty Den}"
    visitor = Visitor(root := club(tmp_path, {"territories.yaml": "- Bounty Den", "cycles/001.yaml": log}))
    page = visitor.get("record/battle?settles=1.1")
    assert 'name="a/claims/G0/0"' in page.text
    page = visitor.send(visitor.form(page), {"a/winner": "G0", "a/claims/G0/0": "Side Job", "do": "refresh"})
    assert 'name="a/claims/G0/1"' in page.text
    visitor.send(visitor.form(page), {"a/claims/G0/1": "Side Job", "do": "save"})
    assert load(root).now.battles[0].event.claims == {"G0": ("Side Job", "Side Job")}


@pytest.mark.parametrize("result", ["", "- {battle: X, gangs: [G0, G1], winner: G1}"])
def test_a_carried_over_game_leaves_the_job_of_pairing_the_others(tmp_path, result):
    carried = "- {challenge: X, gangs: [G0, G1], game: g1}\n"
    visitor = Visitor(club(tmp_path, {1: carried, 2: carried + result}))
    home = visitor.get().text
    assert "2 gangs have no game yet" in home and "Every result is in" not in home
    visitor.send(visitor.form("pair"), {"do": "save"})
    assert "no game yet" not in visitor.get().text


@pytest.mark.parametrize(("rules", "has_threes"), [("deepening", True), ("skirmish", False)])
def test_sitting_out_is_a_choice_only_where_three_can_play_and_is_never_hidden(tmp_path, rules, has_threes):
    gangs = "".join(f"- {{name: G{n}, player: P{n}}}\n" for n in range(3))
    desk = Visitor(campaign(tmp_path, {"gangs.yaml": gangs, "territories.yaml": ""}, rules=rules))
    page = desk.get("pair").text
    assert ("does one sit out" in page) == has_threes
    assert has_threes or page.index("Sitting out") < page.index('class="job drawn"')
    assert ("Without a game: G" in desk.fill("pair", {"do": "save"}).text) != has_threes
