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
    status,
    typed_part,
)
from support import campaign, run, write

WIN = (*BATTLE, "--at", "Cable Orchard", "--winner", EELS)
RIVALS = ("battle", "Turf War", "--at", "Cable Orchard", "--gangs", CHOIR, "--gangs", WIDOWS, "--winner", WIDOWS)
CLIMAX = f"- climax: Sealing the Seep\n  gangs: [{CHOIR}, {EELS}]\n  winner: nobody\n  date: 2026-03-07\n"


def test_a_late_result_says_which_later_holdings_it_alters(tmp_path):
    root = campaign(tmp_path, cycles=4)
    said = record(root, *WIN, "--cycle", 2)
    assert "In cycles 2–4, Cable Orchard is held by Iron Eels instead of nobody" in said


def test_a_late_result_changes_no_game_that_was_recorded(tmp_path):
    root = campaign(tmp_path, cycles=2)
    record(root, *RIVALS)
    played = typed_part(log(root, 2))
    assert "holdings" not in record(root, *WIN, "--scars", 4, "--cycle", 1)
    assert (status(root)["battles"][0]["level"], holder(root), typed_part(log(root, 2))) == (0, WIDOWS, played)


def test_a_defender_that_won_keeps_the_place_through_a_late_result(tmp_path):
    root = campaign(tmp_path, {1: f"- grant: Cable Orchard\n  to: {WIDOWS}\n"}, cycles=3)
    record(root, *RIVALS)
    record(root, "forfeit", WIDOWS, "--to", EELS, "--at", "Cable Orchard", "--cycle", 2)
    assert holder(root) == WIDOWS


def test_only_the_hand_typed_games_that_would_change_get_pins(tmp_path):
    game = "- battle: X # by hand\n  at: {}\n  gangs: [Gutter Choir, Ash Widows]\n  winner: Ash Widows\n"
    root = campaign(tmp_path, {2: game.format("Cable Orchard") + game.format("Lock Nine")})
    assert "now written down in cycle 2." in record(root, *WIN, "--scars", 4, "--cycle", 1)
    assert typed_part(log(root, 2)) == game.format("Cable Orchard") + game.format("Lock Nine")
    assert log(root, 2).count("as_played") == 1 and f"held_by: {EELS}, takes: {WIDOWS}, level: 0" in log(root, 2)
    done("undo", root)
    assert (log(root, 1), "level" in log(root, 2)) == ("", False)


def test_late_points_move_no_phase_that_has_been_opened(tmp_path):
    root = campaign(tmp_path, rules="underhells", cycles=3)
    record(root, *BATTLE, "--winner", EELS, "--gains", f"{EELS}: exploration=9", "--cycle", 1)
    assert [status(root, "--cycle", n)["phase"] for n in (1, 2, 3)] == ["Incursion"] * 3
    write(root, {4: ""})
    assert status(root)["phase"] == "Downtime"


def test_a_late_result_goes_ahead_of_its_gang_leaving(tmp_path):
    root = campaign(tmp_path, {1: f"- leave: {WIDOWS}\n# moved away\n- leave: {EELS}\n"})
    assert "--cycle: if it was played earlier in this cycle" in refused_record(root, *WIN)
    assert "It goes ahead of: Iron Eels leave" in record(root, *WIN, "--cycle", 1)
    assert log(root).startswith(f"- leave: {WIDOWS}\n- battle:")
    assert typed_part(log(root)).endswith(f"winner: {EELS}\n# moved away\n- leave: {EELS}\n")
    assert holder(root) is None


def test_a_late_result_stays_behind_its_gang_joining(tmp_path):
    root = campaign(tmp_path, {26: f"{CLIMAX}- join: {WIDOWS}\n- end: Over\n"}, cycles=26)
    record(root, *RIVALS, "--cycle", 26)
    assert [line.split()[1] for line in log(root, 26).splitlines() if line[0] == "-"] == [
        "climax:",
        "join:",
        "battle:",
        "end:",
    ]


@pytest.mark.parametrize(
    ("more", "args", "level"),
    [
        ("", ("--cycle", 26), 5),
        ("", (), 4),
        ("", ("--cycle", 26, "--date", "2026-03-08"), 4),
        (f"- challenge: X\n  gangs: [{EELS}, {CHOIR}]\n", ("--cycle", 26), 4),
    ],
)
def test_a_late_result_goes_ahead_of_the_climax_unless_it_came_after(tmp_path, more, args, level):
    root = campaign(tmp_path, {26: CLIMAX + more}, cycles=26)
    record(root, "battle", "X", *BOTH, "--at", "Black Weir", "--winner", EELS, *args)
    assert status(root)["battles"][0]["level"] == level
    assert log(root, 26).startswith("- battle:") == (level == 5)


def test_a_late_result_warns_of_a_later_challenge_that_is_no_copy(tmp_path):
    root = campaign(tmp_path, {2: f"- {{challenge: X, gangs: [{EELS}, {CHOIR}]}}\n"})
    result = run("record", *WIN, "--cycle", 1, "--campaign", root)
    assert result.stderr.startswith("cycles/002.yaml:1: warning: this challenge stays open")


def test_a_gang_that_played_from_the_start_cannot_join(tmp_path):
    root = campaign(tmp_path, cycles=3)
    record(root, *WIN, "--cycle", 1)
    assert "in the campaign already, as cycle 1 shows" in refused_record(root, "join", EELS)


def test_a_first_join_moves_no_earlier_phase_and_says_what_it_does_to_the_past(tmp_path):
    root = campaign(
        tmp_path, {1: f"- {{award: X, gains: {{{EELS}: {{exploration: 6}}}}}}"}, rules="underhells", cycles=3
    )
    assert "In cycles 1–2, Ash Widows are no longer in the campaign." in record(root, "join", WIDOWS)
    assert [status(root, "--cycle", n)["phase"] for n in (1, 2, 3)] == ["Incursion"] * 3


def test_a_late_result_removes_every_copy_of_its_challenge_and_nothing_else(tmp_path):
    root = campaign(tmp_path)
    record(root, "challenge", "Turf War", *BOTH, "--at", "Cable Orchard")
    done("advance", root, "--yes")
    done("advance", root, "--yes")
    kept = f"# Rematch\n- challenge: Ambush\n  gangs: [{WIDOWS}, {EELS}]\n"
    write(root, {3: f"# Week three\n{log(root, 3)}{kept}"})
    carried = log(root, 3)
    result = run("record", "battle", "--winner", EELS, "--cycle", 1, "--campaign", root)
    assert "gone from cycles/003.yaml: Gutter Choir v Iron Eels" in result.stdout
    assert (result.stderr, log(root, 2), log(root, 3)) == ("", "", f"# Week three\n{kept}")
    done("undo", root)
    assert log(root, 3) == carried


def test_a_late_result_says_who_is_owed_what_for_the_closed_cycles(tmp_path):
    root = campaign(tmp_path, {1: f"- grant: Cable Orchard\n  to: {CHOIR}\n"}, cycles=5)
    said = record(root, *WIN, "--scars", 6, "--cycle", 2)
    assert [line for line in said.splitlines() if line.startswith("For ")] == [
        "For each of cycles 2–4, Gutter Choir give back D6×10 credits from Cable Orchard.",
        "For cycle 2, Iron Eels are owed D6×10 credits from Cable Orchard and a find of D6×10 at Cable Orchard.",
        "For each of cycles 3–4, Iron Eels are owed D6×10 credits from Cable Orchard.",
    ]
    assert "owed" not in record(root, *RIVALS, "--cycle", 5)


def test_a_pasted_entry_is_filed_in_the_cycle_of_its_heading(tmp_path):
    def entry(heading):
        return f"```yaml\n# Trial, {heading}\n- note: {heading}\n```\n"

    root = campaign(tmp_path, cycles=3)
    assert "add --yes" in refused_record(root, stdin=entry("Cycle 2"))
    record(root, "--yes", stdin=entry("Cycle 2") + entry("Cycle 3"))
    record(root, stdin=entry("round 2"))
    record(root, "-", "--yes", "--cycle", 1, stdin=entry("Cycle 1").replace("Trial, Cycle 1", "Trial, Cycle 2"))
    assert [log(root, n).count("note") for n in (1, 2, 3)] == [1, 1, 2]
    assert "headed cycle 9" in refused_record(root, stdin=entry("Cycle 9"))


def test_a_late_entry_that_breaks_a_later_one_is_refused_at_that_line(tmp_path):
    root = campaign(tmp_path, cycles=2)
    record(root, *WIN)
    assert refused_record(root, "leave", EELS, "--cycle", 1).startswith('cycles/002.yaml:3: "Iron Eels" has left')
