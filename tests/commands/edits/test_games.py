"""Which game a result is of."""

import pytest

from command_support import (
    BATTLE,
    BOTH,
    CHOIR,
    EELS,
    WIDOWS,
    done,
    holder,
    log,
    record,
    refused_record,
    snapshot,
    status,
)
from support import campaign

AT = ("--at", "Cable Orchard")
WIN = (*BATTLE, *AT, "--winner", EELS)
FIXTURE = f"- challenge: Turf War\n  at: Cable Orchard\n  gangs: [{CHOIR}, {EELS}]\n"
SENT = f"- battle: Turf War\n  at: Cable Orchard\n  gangs: [{EELS}, {CHOIR}]\n  winner: {EELS}\n  level: 0\n"


def test_a_result_that_both_players_send_goes_in_once(tmp_path):
    root = campaign(tmp_path, {1: FIXTURE})
    assert "recorded once" in record(root, "--roll", stdin=SENT * 2)
    before = snapshot(root)
    assert "In the log already, as 1.2" in record(root, "--roll", stdin=SENT)
    assert "(--duplicate add)" in record(root, *WIN)
    assert snapshot(root) == before
    record(root, *WIN, "--duplicate", "add")
    assert log(root).count("- battle") == 2


def test_two_versions_of_one_game_in_one_text_are_refused(tmp_path):
    other = SENT.replace(f"winner: {EELS}", "winner: draw")
    assert 'differ in "winner"' in refused_record(campaign(tmp_path), stdin=SENT + other)


@pytest.mark.parametrize("again", [(*BATTLE, *AT), BATTLE, ("battle",)])
def test_an_old_result_that_is_recorded_again_is_offered_as_a_correction(tmp_path, again):
    root = campaign(tmp_path, cycles=2)
    record(root, *WIN, "--scars", 3, "--cycle", 1)
    args = (*again, "--winner", CHOIR, "--cycle", 1, "--roll")
    assert "--duplicate: this game seems to be in the log already, as 1.1" in refused_record(root, *args, code=2)
    record(root, *args, "--duplicate", "skip")
    assert holder(root) == EELS
    assert "is held by Gutter Choir instead of Iron Eels" in record(root, *args, "--duplicate", "correct")
    assert (log(root).count("- battle"), "scars: [3]" in log(root)) == (1, True)


@pytest.mark.parametrize(("more", "args"), [(FIXTURE * 2, ()), ("", ("--date", "2026-03-08"))])
def test_a_rematch_is_no_duplicate(tmp_path, more, args):
    root = campaign(tmp_path, {1: more})
    record(root, *WIN, "--date", "2026-03-07")
    record(root, *WIN, *args)
    assert log(root).count("- battle") == 2


@pytest.mark.parametrize("scenario", ["Turf War", "Brawl"])
@pytest.mark.parametrize(
    ("answer", "settled"), [(("--pick-up",), False), (("--settles", "none"), False), (("--settles", "1.1"), True)]
)
def test_a_game_that_may_be_a_pick_up_is_asked_about(tmp_path, scenario, answer, settled):
    root, args = campaign(tmp_path, {1: FIXTURE}), ("battle", scenario, *BOTH, "--winner", EELS)
    assert "--settles: say which game this is: 1.1 for Gutter Choir v" in refused_record(root, *args, code=2)
    record(root, *args, *answer)
    assert (not status(root)["challenges"], holder(root)) == (settled, EELS if settled else None)


def test_a_pick_up_like_the_fixture_that_was_played_is_another_game(tmp_path):
    root = campaign(tmp_path, {1: FIXTURE})
    record(root, *WIN)
    record(root, *WIN, "--pick-up")
    assert "as 1.3" in record(root, *WIN, "--pick-up", "--stats", "eels: rating=900")
    assert (log(root).count("- battle"), log(root).count("- stats")) == (2, 1)


def test_another_scenario_alone_is_not_taken_for_the_one_open_challenge(tmp_path):
    root = campaign(tmp_path, {1: FIXTURE})
    assert "say which game" in refused_record(root, "battle", "Brawl", "--winner", "draw", code=2)
    assert "This settles the challenge" in record(root, "battle", "Turf War", "--winner", "draw")


def test_another_scenario_for_the_same_stake_is_the_fixture(tmp_path):
    root = campaign(tmp_path, {1: FIXTURE})
    assert "This settles the challenge" in record(root, "battle", "Brawl", *BOTH, *AT, "--winner", EELS)


@pytest.mark.parametrize("hint", [("--gangs", "eels"), AT, ("--settles", "1.1")])
def test_a_draw_needs_only_a_hint_of_its_challenge(tmp_path, hint):
    root = campaign(tmp_path, {1: f"{FIXTURE}- {{challenge: X, gangs: [{CHOIR}, {WIDOWS}]}}\n"})
    assert "say which game" in refused_record(root, "battle", "--winner", "draw", code=2)
    assert "not an open challenge" in refused_record(root, "battle", "--winner", "draw", "--settles", "1.3")
    record(root, "battle", "--winner", "draw", *hint)
    assert [each["scenario"] for each in status(root)["challenges"]] == ["X"]


@pytest.mark.parametrize(("kind", "scenario"), [("battle", "The Sludge Flood"), ("climax", "Sealing the Seep")])
def test_a_game_of_those_who_came_settles_the_challenge(tmp_path, kind, scenario):
    root = campaign(tmp_path, {26: f"- {{challenge: {scenario}, gangs: [{CHOIR}, {EELS}, {WIDOWS}]}}\n"}, cycles=26)
    assert "This settles the challenge" in record(root, kind, scenario, *BOTH, "--winner", EELS)
    assert "Wrote 1 challenge" in done("pair", root, "--yes")


@pytest.mark.parametrize("args", [(), ("--to", EELS)])
def test_a_forfeit_gives_up_the_stake_of_its_challenge(tmp_path, args):
    root = campaign(tmp_path, {1: FIXTURE})
    record(root, "forfeit", CHOIR, *args)
    assert (holder(root), status(root)["challenges"]) == (EELS, [])


def test_where_the_rules_say_so_a_second_challenge_is_declined_at_no_cost(tmp_path):
    games = "".join(
        f"- {{challenge: X, at: {at}, gangs: [{gang}, {EELS}]}}\n" for at, gang in (("A", CHOIR), ("B", WIDOWS))
    )
    root = campaign(tmp_path, {"territories.yaml": "[{name: A}, {name: B}]", 1: games}, rules="dominion")
    record(root, "forfeit", EELS, "--to", WIDOWS)
    record(root, "forfeit", EELS)
    assert (holder(root, "A"), holder(root, "B"), status(root)["challenges"]) == (CHOIR, None, [])
