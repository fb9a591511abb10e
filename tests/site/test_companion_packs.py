"""The companion under every pack."""

import shutil

import pytest
from playwright.sync_api import expect

import uprising_support
from command_support import CHOIR, EELS, WIDOWS
from phones import CHECK, WON, pick_up
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import EXAMPLES, FIXTURES


def test_in_the_underhells_a_pick_up_shows_camps_and_new_opponents_and_asks_for_points_and_sides(at_the_table):
    log = f"- camps: {{{CHOIR}: Fallen Crane}}\n- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: draw}}"
    me = at_the_table(1, log, rules="underhells")
    pick_up(me, "table.html#scenario-sludge-flood", None, (CHOIR, EELS, WIDOWS))
    expect(me.card("before")).to_contain_text("Fallen Crane")
    expect(me.card("rules")).to_contain_text("Heavy Skies")
    expect(me.card("rewards")).to_contain_text("Gutter Choir: D3 Reputation or D3+1 XP, for Ash Widows.")
    me.tap(WON, EELS)
    expect(me.card("send")).to_contain_text("Exploration points: none entered")
    me.page.get_by_label("Exploration points").first.fill("-2")
    expect(me.card("send")).to_contain_text("0 or more")
    me.page.get_by_label("Exploration points").first.fill("2")
    me.group(EELS).get_by_label("Side").select_option("Malstrain")
    battle = me.file().battles[-1].event
    assert (battle.gains, battle.sides) == ({CHOIR: {"exploration": 2}}, {EELS: "Malstrain"})


def test_a_side_battle_offers_no_stake_gains_or_captives(at_the_table):
    me = at_the_table(4, "", {"territories.yaml": "- name: Old Ruins"}, rules="dominion")
    pick_up(me, "table.html#at-old-ruins")
    for absent in (me.page.get_by_label("Reputation"), me.page.get_by_label("Territory"), me.card("captives")):
        expect(absent).to_be_hidden()
    me.tap(WON, "A draw")
    assert not me.file().battles[0].counts


def test_in_dominion_the_scenario_is_rolled_and_the_stake_is_taken(at_the_table):
    log = f"- {{challenge: Battle, gangs: [{CHOIR}, {EELS}], at: Old Ruins}}"
    places = f"- name: Old Ruins\n- {{name: Loft, type: Settlement, home: {CHOIR}}}"
    me = at_the_table(1, log, {"territories.yaml": places}, rules="dominion")
    me.play()
    expect(me.card("before").get_by_text("The season of the phase's first")).to_be_hidden()
    me.tap(CHECK, "8")
    me.press("Play Cargo Run")
    me.tap(WON, EELS)
    expect(me.card("rewards")).to_contain_text("D6×10 from Loft")
    now = me.file()
    assert (now.battles[0].event.scenario, now.challenges, now.holdings(EELS)[0].name) == ("Cargo Run", (), "Old Ruins")


def test_a_scenario_that_the_draw_has_left_to_a_gang_is_chosen_and_not_rolled_again(at_the_table):
    briefing = f"{EELS} pick the scenario."
    log = f"- {{challenge: Free choice, gangs: [{CHOIR}, {EELS}], briefing: {briefing}}}"
    me = at_the_table(1, log, rules="dominion")
    me.play()
    expect(me.page.get_by_text(briefing)).to_be_visible()
    expect(me.page.get_by_text(CHECK)).to_be_hidden()
    me.page.get_by_label("Scenario").select_option("Cargo Run")
    me.tap(WON, EELS)
    assert me.file().battles[0].event.scenario == "Cargo Run"


def test_in_uprising_the_ascendant_table_is_rolled_and_only_a_rout_draws_a_territory(at_the_table):
    log = f"- {{challenge: Scavenge, gangs: [{WIDOWS}, {CHOIR}]}}"
    me = at_the_table(1, log, uprising_support.FILES, rules="uprising")
    me.play()
    expect(me.card("before")).to_contain_text("Order is Ascendant: roll D6 on Bonds of Order.")
    me.card("before").get_by_text("2", exact=True).click()
    me.tap(WON, WIDOWS)
    expect(me.card("rewards")).to_contain_text("Win with 3 times the loser's Kills")
    me.group(WIDOWS).get_by_label("Kills").fill("3")
    me.group(CHOIR).get_by_label("Kills").fill("2")
    expect(me.card("seizing")).to_be_hidden()
    me.group(CHOIR).get_by_label("Kills").fill("1")
    expect(me.card("send")).to_contain_text("Territory seized: not drawn.")
    me.press("Draw one")
    now = me.file()
    battle = now.battles[0].event
    assert (battle.hazard, battle.sides, now.due) == ("Head Hunters", {WIDOWS: "Chaos"}, [])
    assert battle.seizes in ("Block", "Gate")


def test_a_club_s_own_pack_rolls_its_tables_in_its_own_words(at_the_table, tmp_path):
    me = at_the_table(root=shutil.copytree(FIXTURES / "league", tmp_path / "league"))
    me.open("table.html#new").page.get_by_label("Scenario").select_option("Cup Tie")
    me.tap("Which teams play?", "Rovers", "Athletic")
    me.page.get_by_text("Weather").click()
    me.page.get_by_label("Your own roll").select_option("11")
    me.press("Roll 2D6 again")
    me.page.reload()
    expect(me.card("dice").locator(".rule")).to_have_count(2)
    expect(me.card("dice").locator(".rule").last).to_contain_text("Nobody can catch.")
    me.page.get_by_label("an extra game").check()
    me.tap(WON, "Rovers")
    me.page.get_by_label("Goals").first.fill("2")
    assert me.file().battles[-1].event.gains == {"Rovers": {"goals": 2}}


@pytest.mark.parametrize("root", EXAMPLES, ids=lambda path: path.name)
def test_each_challenge_shows_the_facts_of_its_view_and_no_others(at_the_table, root):
    me, cycle = at_the_table(root=root), CycleView(load(root).now)
    assert cycle.games
    for n, game in enumerate(cycle.games):
        me.play(n)
        labels = me.card("before").locator(".card > dl dt").all_text_contents()
        assert sorted(set(labels) - {"A win also earns"}) == sorted({each.label for each in game.details})
        for player, shown in zip(game.players, me.page.locator(".players li").all_text_contents(), strict=True):
            assert all(each in shown for each in (player.gang, player.stake, player.rating, *player.titles))
            assert ("Underdog" in shown) == player.underdog
        assert me.card("before").locator(".flavour").count() == bool(game.briefing)


def test_a_pick_up_s_stake_is_what_the_engine_would_give_each_gang(at_the_table):
    held = "".join(f"- {{name: Lock {n}, zone: District, holder: {CHOIR}}}\n" for n in range(3))
    places = f"{held}- {{name: Free, zone: District}}\n- {{name: Theirs, zone: District, holder: {EELS}}}"
    me = at_the_table(1, "", {"territories.yaml": places})
    cycle, seen = CycleView(load(me.root).now), set()
    for gangs in ((CHOIR, EELS), (CHOIR, WIDOWS)):
        pick_up(me, "table.html#new", gangs=gangs)
        for at in ("Lock 0", "Free", "Theirs"):
            me.page.get_by_label("Territory").select_option(at)
            stakes = [f"With a win, they {each.stake}." for each in cycle.game("", at, gangs).players]
            assert me.page.get_by_text("With a win").all_text_contents() == stakes
            seen |= set(stakes)
    assert all(any(word in each for each in seen) for word in ("keep", "the cap", "hold it", "they take"))
