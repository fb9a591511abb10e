"""A scenario that is made from dice tables, from the draw to the last correction."""

import pytest

from command_support import CHOIR, EELS, WIDOWS, correct, done, log, record, refused_record
from desk_support import Visitor
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import campaign, run

LAND = "- name: Bounty Den\n- name: Old Ruins\n"
GAME = ("challenge", "--gangs", CHOIR, "--gangs", EELS)
ROLLED = f"""
    - challenge: Skirmish
      gangs: [{CHOIR}, {EELS}]
      at: Old Ruins
      rolled: {{deployment: 4, Objective: king of the hive, Crew: 4}}
      rolled_for: {{{CHOIR}: 2, {EELS}: Settle a Score}}
"""
LINES = [
    "Deployment: Ambush",
    "Objective: King of the Hive",
    f"Side Job: The Package for {CHOIR} and Settle a Score for {EELS}",
    "Crew: Surprise Attack",
]


def club(root, entries="", files=None):
    return campaign(root, {"territories.yaml": LAND, 1: entries} | (files or {}), rules="skirmish")


def now(root):
    return CycleView(load(root).now)


def test_rolls_typed_as_numbers_or_names_make_the_game(tmp_path):
    [game] = now(club(tmp_path, ROLLED)).games
    assert game.rolled == LINES
    assert list(game.scenario.diagram.features) == ["Attacker", "Defender", "Marker"]
    assert [row.rule.name for row in game.track.rows] == ["Scattered Debris", "Hold the centre", "Reinforcements"]
    assert (list(game.scenario.tallies), game.scenario.score.first_to) == (["Victory points", "Kills"], 3)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("rolled: {Deployment: 7}", "type what the D6 showed"),
        ("rolled: {Deployment: Ambsh}", "Ambush"),
        ("rolled: {Objectiv: 1}", "Objective"),
        ("rolled: {Side Job: 1}", "under `rolled_for`"),
        (f"rolled_for: {{{WIDOWS}: 1}}", "took no part"),
        (f"rolled_for: {{{EELS}: Patrol}}", "no result on the Side Job table"),
    ],
)
def test_a_mistyped_roll_is_an_error_at_its_line(tmp_path, typed, said):
    result = run("check", club(tmp_path, f"- challenge: Skirmish\n  gangs: [{CHOIR}, {EELS}]\n  {typed}\n"))
    assert result.exit_code == 1 and "001.yaml:3" in result.stderr and said in result.stderr


def test_pair_rolls_every_table_and_keeps_what_it_showed(tmp_path):
    shown = done("pair", root := club(tmp_path), "--yes")
    [game] = now(root).games
    assert all(roll.row for roll in game.rolls) and len(game.rolled) == 4
    assert all(line in shown for line in game.rolled)


def test_pair_can_leave_the_dice_to_the_players(tmp_path):
    done("pair", root := club(tmp_path), "--yes", "--no-roll")
    assert "Skirmish" in log(root) and "rolled" not in log(root)


def test_the_players_dice_are_written_by_name_and_the_rest_can_be_rolled(tmp_path):
    record(
        root := club(tmp_path), *GAME, "--at", "Bounty Den", "--rolled", "crew=3", "--rolled-for", f"{EELS}=5", "--roll"
    )
    [challenge] = load(root).now.challenges
    assert challenge.rolled["Crew"] == "Patrol" and len(challenge.rolled) == 3
    assert challenge.rolled_for[EELS][0] == "Spread Unrest"
    assert [len(set(jobs)) for jobs in challenge.rolled_for.values()] == [2, 2]


def test_a_typo_is_not_rolled_over(tmp_path):
    assert "no result on the Crew table" in refused_record(club(tmp_path), *GAME, "--rolled", "Crew=9", "--roll")


def test_the_rolls_stay_through_a_carry_over_a_result_and_a_correction(tmp_path):
    done("advance", root := club(tmp_path, ROLLED), "--yes")
    assert now(root).games[0].rolled == LINES
    record(root, "battle", "--winner", EELS, "--rolled", "Crew=5")
    assert now(root).results[0].rolled == [*LINES[:3], "Crew: Strike Force"]
    correct(root, "2.3", "--rolled", "Crew=5, Deployment=2, Objective=1")
    assert now(root).results[0].rolled == ["Deployment: Face Off", *LINES[1:3], "Crew: Strike Force"]


def test_a_correction_changes_only_its_own_roll_however_the_rest_were_typed(tmp_path):
    root = club(tmp_path, f"- {{challenge: Skirmish, gangs: [{CHOIR}, {EELS}], rolled: {{crew: 3, Deployment: 1}}}}")
    correct(root, "1.1", "--rolled", "Deployment=2, Crew=3")
    assert load(root).now.challenges[0].rolled == {"Deployment": "Face Off", "crew": "3"}


def test_a_result_typed_by_hand_shows_its_challenges_rolls_and_none_is_made_up(tmp_path):
    root = club(tmp_path, ROLLED + f"    - {{battle: Skirmish, gangs: [{CHOIR}, {EELS}], winner: draw}}")
    record(root, "battle", "Skirmish", "--gangs", WIDOWS, "--gangs", EELS, "--winner", EELS, "--roll")
    assert [each.rolled for each in now(root).results] == [LINES, []]


def test_a_result_of_another_scenario_leaves_the_rolls_behind(tmp_path):
    record(root := club(tmp_path, ROLLED), "battle", "Brawl", "--at", "Old Ruins", "--winner", EELS)
    assert not load(root).now.battles[0].event.rolled


@pytest.mark.parametrize(
    ("rating", "gets"), [(1199, ""), (1200, "1 extra Gang Tactic"), (1450, "2 extra Gang Tactics")]
)
def test_the_underdog_gets_one_for_each_full_gap(tmp_path, rating, gets):
    stats = f"    - stats: {{{CHOIR}: {{rating: 1000}}, {EELS}: {{rating: {rating}}}}}"
    [game] = now(club(tmp_path, ROLLED + stats)).games
    assert [(each.underdog, each.handicap) for each in game.players] == [(bool(gets), gets), (False, "")]


def test_a_row_for_one_gang_cannot_change_the_whole_game(tmp_path):
    table = "{die: D3, rolled_by: each gang, rows: {Odd: {roll: 1-3, tallies: {Points: 2}}}}"
    result = run("check", club(tmp_path, files={"scenarios/own.yaml": f"name: Own\nrolled:\n  Job: {table}"}))
    assert "own.yaml:3" in result.stderr and "is for one gang" in result.stderr


def test_the_two_players_messages_together_give_all_the_rolls(tmp_path):
    root = club(tmp_path, f"- {{challenge: Skirmish, gangs: [{CHOIR}, {EELS}], rolled: {{Crew: 3}}}}")
    result = f"# Trial, cycle 1\n- battle: Skirmish\n  gangs: [{CHOIR}, {EELS}]\n  winner: draw\n"
    record(root, stdin=f"{result}  rolled: {{Deployment: 4}}\n")
    record(root, stdin=f"{result}  rolled: {{Deployment: Ambush, Objective: 2}}\n  rolled_for: {{{EELS}: 2}}\n")
    [entry] = now(root).results
    assert entry.rolled == [LINES[0], "Objective: Turf War", f"Side Job: The Package for {EELS}", "Crew: Patrol"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("claim: Side Jb", "Side Job"), ("twice_with: Bounty Bord", "Bounty Board")]
)
def test_a_mistyped_reward_or_rule_of_a_table_is_warned_of(tmp_path, typed, meant):
    table = f"{{die: D3, rolled_by: each gang, {typed}, rows: {{Odd: {{roll: 1-3}}}}}}"
    result = run("check", club(tmp_path, files={"scenarios/own.yaml": f"name: Own\nrolled:\n  Job: {table}"}))
    assert result.exit_code == 0 and "own.yaml:3" in result.stderr and meant in result.stderr


def test_at_the_desk_the_roll_of_a_gang_that_is_swapped_out_stays_in_view_and_is_refused(tmp_path):
    desk = Visitor(club(tmp_path, ROLLED))
    page = desk.fill("correct?entry=1.1", {"a/gangs/1": WIDOWS, "do": "save"})
    assert "took no part" in page.text and "Settle a Score" in desk.form(page)[1].values()
