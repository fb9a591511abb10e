"""What the Arbitrator is told of an entry."""

import pytest

from command_support import BATTLE, BOTH, CHOIR, EELS, done, log, record
from support import campaign, run

AT = ("--at", "Cable Orchard")
FINDS = f"- {{award: Finds, gains: {{{EELS}: {{exploration: 12}}}}}}\n"


def test_a_takes_that_names_a_loser_is_warned_of(tmp_path):
    root = campaign(
        tmp_path, {1: f"- {{battle: X, at: Lock Nine, gangs: [{CHOIR}, {EELS}], winner: {CHOIR}, takes: {EELS}}}"}
    )
    result = run("status", root)
    assert result.exit_code == 0
    assert result.stderr.startswith('cycles/001.yaml:1: warning: "Iron Eels" lost, but `takes` gives them Lock')


def test_a_win_that_takes_nothing_says_why(tmp_path):
    said = record(campaign(tmp_path), *BATTLE, *AT, "--winner", CHOIR, "--takes", "nobody")
    assert "Gutter Choir do not take Cable Orchard: the result says that nobody does." in said


@pytest.mark.parametrize(
    ("cycles", "zone", "said"),
    [
        (11, "District", "The Drowned District will stand 1 lower"),
        (11, "Sump", "Picking The Sump changes nothing: it is at its floor"),
        (1, "Sump", "Picking The Sump changes nothing: the next arc starts a new tide."),
    ],
)
def test_a_pick_is_announced_only_if_it_does_something(tmp_path, cycles, zone, said):
    root = campaign(tmp_path, cycles=cycles)
    assert said in record(root, "climax", *BOTH, "--winner", EELS, "--early", "--pick", zone)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (("leave", EELS), "This challenge lapses: Gutter Choir v Iron Eels, Ambush."),
        (("climax", *BOTH, "--winner", EELS), "This settles the challenge: Gutter Choir v Iron Eels, Ambush."),
        (("award", "Painting", "--gains", f"{EELS}: reputation=2"), "Iron Eels: +2 Reputation."),
        (("amend", "Greed", "--rules", "zones: {District: {cap: 2}}"), "The Drowned District › Cap: 2 (was 3)"),
        ((*BATTLE, *AT, "--winner", EELS, "--pick-up"), "Iron Eels get +1 XP for one fighter"),
    ],
)
def test_an_entry_says_what_it_changed(tmp_path, entry, said):
    root = campaign(tmp_path, {26: f"- {{challenge: Ambush, gangs: [{CHOIR}, {EELS}]}}"}, cycles=26)
    assert said in record(root, *entry)


def test_a_bought_camp_is_named_in_the_headline(tmp_path):
    root = campaign(tmp_path, {1: FINDS, 2: ""}, rules="underhells")
    said = record(root, "spend", EELS, "--buy", "extra camp", "--camp", "Gutted Rig")
    assert said.startswith("Cycle 2: Iron Eels buy Gutted Rig as their extra camp\nThey spend 6")


def test_a_downtime_s_challenges_lapse_rather_than_come_to_count(tmp_path):
    root = campaign(tmp_path, {1: FINDS, 2: f"- {{challenge: Brawl, gangs: [{CHOIR}, {EELS}]}}"}, rules="underhells")
    assert "Lapsed:\n  Gutter Choir v Iron Eels, Brawl" in done("advance", root, "--yes")
    assert "challenge" not in log(root, 3)


def test_a_forfeit_that_keeps_the_territory_is_warned_of(tmp_path):
    root = campaign(tmp_path, {1: f"- {{forfeit: {EELS}, to: {CHOIR}, at: Lock Nine, takes: {EELS}}}"})
    assert 'warning: "Iron Eels" lost' in run("status", root).stderr
