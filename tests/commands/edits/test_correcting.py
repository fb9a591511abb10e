"""`log`, `correct` and `remove`."""

import pytest

from command_support import (
    BATTLE,
    CHOIR,
    EELS,
    WIDOWS,
    correct,
    done,
    holder,
    log,
    named,
    own_files,
    record,
    refused,
    remove,
    status,
    typed_part,
)
from support import campaign, run, write

AT = ("--at", "Cable Orchard")
WIN = (*BATTLE, *AT, "--winner", EELS)
AS_RELEASED = (
    "- battle: X\n  at: Cable Orchard\n  gangs: [Gutter Choir, Iron Eels]\n  winner: {}\n  takes: {}\n  level: {}\n"
)


def refused_correction(root, *args, code=1):
    return refused(root, "correct", *args, "--campaign", root, "--yes", code=code)


def test_the_log_gives_each_entry_a_reference_and_says_what_came_of_it(tmp_path):
    root = campaign(tmp_path, {1: "- note: Welcome, **all**\n"}, cycles=3)
    record(root, *WIN, "--cycle", 1)
    record(root, "leave", WIDOWS)
    assert done("log", root).splitlines() == [
        "Cycle 1",
        "  1.1  News: Welcome, **all**",
        "  1.2  Iron Eels beat Gutter Choir in Turf War at Cable Orchard",
        "Cycle 3",
        "  3.1  Ash Widows leave the campaign",
    ]
    assert done("log", root, "--cycle", 1).endswith("Orchard\n         Iron Eels take Cable Orchard.\n")
    assert done("log", root, "--cycle", 2) == "Nothing has been recorded in cycle 2.\n"


def test_a_correction_says_what_follows_before_it_asks_and_writes_only_on_a_yes(tmp_path):
    root = campaign(tmp_path, cycles=3)
    record(root, *WIN, "--cycle", 1)
    before, args = own_files(root), ("correct", "1.1", "--winner", "choir", "--campaign", root)
    said = done(*args, stdin="n\n")
    assert "add --yes" in refused(root, *args)
    assert own_files(root) == before
    for line in (
        "  winner: Gutter Choir (was Iron Eels)",
        "In cycles 1–3, Cable Orchard is held by Gutter Choir instead of Iron Eels.",
        "For each of cycles 1–2, Iron Eels give back D6×10 credits from Cable Orchard.",
        "For each of cycles 1–2, Gutter Choir are owed D6×10 credits from Cable Orchard.",
        "Gutter Choir: Won 1 (was 0), Lost 0 (was 1), Income 10–60 (was 0).",
    ):
        assert line in said.splitlines()
    done(*args, stdin="y\n")
    assert holder(root) == CHOIR


def test_comments_layout_and_spellings_survive(tmp_path):
    typed = "\ufeff# Week one\r\n- Battle: X   # late start\r\n"
    typed += "  gangs: [gutter choir, iron eels]\r\n  winner: iron eels # just\r\n"
    root = campaign(tmp_path, {1: f"{typed}\r\n# quiet\r\n".encode()})
    correct(root, "1.1", "--winner", CHOIR)
    expected = typed.replace("winner: iron eels", f"winner: {CHOIR}") + "\r\n# quiet\r\n"
    assert (root / "cycles/001.yaml").read_bytes() == expected.encode()


def test_a_later_game_for_the_same_stake_stays_as_played_and_is_named(tmp_path):
    root = campaign(tmp_path, cycles=2)
    record(root, *WIN, "--cycle", 1)
    record(root, "battle", "X", *AT, "--gangs", EELS, "--gangs", WIDOWS, "--winner", WIDOWS)
    said = correct(root, "1.1", "--winner", CHOIR)
    assert "2.1 stays as it was played, so Ash Widows now take Cable Orchard from Gutter Choir, who were not in" in said
    assert holder(root) == WIDOWS
    done("check", root, "--strict")
    done("undo", root)
    write(root, {1: log(root).replace(f"winner: {EELS}", f"winner: {CHOIR}")})
    assert run("check", root, "--strict").stderr.startswith("cycles/002.yaml:1: warning: ")
    correct(root, "2.1", "--unset", "as_played")
    assert holder(root) == CHOIR


@pytest.mark.parametrize(
    ("entry", "kept"),
    [
        (("draw", "nobody", 0), ""),
        ((EELS, EELS, 0), ""),
        ((EELS, EELS, 3), "  level: 3\n"),
        ((EELS, "nobody", 0), "  takes: nobody\n"),
    ],
)
def test_an_override_that_only_repeated_the_rules_is_dropped(tmp_path, entry, kept):
    root = campaign(tmp_path, {1: AS_RELEASED.format(*entry)})
    correct(root, "1.1", "--winner", CHOIR)
    assert typed_part(log(root)).endswith(f"  winner: {CHOIR}\n{kept}")
    assert holder(root) == (None if "takes" in kept else CHOIR)


def test_one_kind_of_result_replaces_the_other_and_keys_can_be_unset(tmp_path):
    root = campaign(tmp_path)
    record(root, *WIN, "--gangs", WIDOWS, "--hazard", 2)
    correct(root, "1.1", "Brawl", "--draw", "eels, widows", "--unset", "hazard", "--unset", "--at")
    assert "as_played" not in log(root)
    assert (
        typed_part(log(root)) == f"- battle: Brawl\n  gangs: [{CHOIR}, {EELS}, {WIDOWS}]\n  draw: [{EELS}, {WIDOWS}]\n"
    )
    assert "Nothing would change" in correct(root, "1.1", "--draw", "eels, widows")


def test_an_entry_moves_to_another_cycle_with_its_comments_and_takes_that_one_s_level(tmp_path):
    root = campaign(tmp_path, cycles=11)
    record(root, *WIN)
    write(root, {11: log(root, 11).replace("Turf War", "Turf War # ours")})
    correct(root, "11.1", "--cycle", 10)
    assert (log(root, 11), status(root, "--cycle", 10)["battles"][0]["level"]) == ("", 0)
    assert log(root, 10).startswith("- battle: Turf War # ours\n")


def test_a_no_show_s_challenge_can_be_changed_or_removed(tmp_path):
    root = campaign(tmp_path)
    done("pair", root, "--yes")
    correct(root, "1.1", "--gangs", "choir, eels")
    assert status(root)["challenges"][0]["gangs"] == [CHOIR, EELS]
    record(root, "battle", "--winner", EELS)
    assert "This challenge is open again" in remove(root, "1.2")
    remove(root, "1.1")
    assert log(root) == ""


def test_removing_a_decree_moves_levels_but_no_game(tmp_path):
    game = f"- {{battle: X, at: Black Weir, gangs: [{CHOIR}, {EELS}], winner: draw}}\n"
    root = campaign(tmp_path, {1: "- {decree: Rain, levels: {Sump: 4}}\n", 2: game})
    assert "In cycles 1–2, The Sump is at level 1 instead of 4." in remove(root, "1.1")
    assert status(root)["battles"][0]["level"] == 4


def test_corrected_points_move_no_phase_that_has_been_played_but_a_corrected_phase_does(tmp_path):
    root = campaign(
        tmp_path, {1: f"- {{award: X, gains: {{{EELS}: {{exploration: 9}}}}}}\n"}, rules="underhells", cycles=3
    )
    said = correct(root, "1.1", "--gains", "eels: exploration=2")
    assert "the pool has 2 of 9 Exploration points (was 9 of 9 Exploration points, enough to end" in said
    assert [status(root, "--cycle", n)["phase"] for n in (2, 3)] == ["Downtime", "Delving"]
    remove(root, "3.1")
    assert "In cycle 2, the phase is Incursion instead of Downtime." in remove(root, "2.1")


def test_a_gang_s_or_territory_s_details_are_corrected_by_name(tmp_path):
    root = campaign(tmp_path, {"gangs.yaml": f"- {CHOIR}\n- name: {EELS} # Bo's\n  player: Bo\n"}, cycles=11)
    record(root, *WIN)
    correct(root, "eels", "Rust Eels", "--player", "Cy", "--start", "reputation=2")
    correct(root, CHOIR, "--npc")
    said = correct(root, "orchard", "--zone", "Sump", "--unset", "income")
    assert "Rust Eels # Bo's\n  player: Cy\n" in (root / "gangs.yaml").read_text()
    now = status(root)
    assert "zone: The Sump (was Sprawl)" in said
    assert (holder(root), named(now["territories"], "Cable Orchard")["level"], now["battles"][0]["level"]) == (
        "Rust Eels",
        3,
        1,
    )


@pytest.mark.parametrize(
    "args", [("correct", EELS, "Rust Eels", "--player", "Cy", "--yes"), ("record", "rename", EELS, "Rust Eels")]
)
def test_a_new_name_alters_nothing_in_a_log_that_was_typed_by_hand(tmp_path, args):
    typed = f"- {{battle: X, at: Lock Nine, gangs: [{CHOIR}, {EELS}], winner: {EELS}}}\n"
    root = campaign(tmp_path, {1: typed}, cycles=3)
    assert "instead" not in done(*args, "--campaign", root)
    assert (log(root), holder(root, "Lock Nine")) == (typed, "Rust Eels")


def test_gains_that_stay_although_the_result_changes_are_pointed_out(tmp_path):
    root = campaign(tmp_path)
    record(root, *WIN, "--gains", "eels: reputation=2")
    assert "Its gains stay as they are" in correct(root, "1.1", "--winner", CHOIR)
    assert "Its gains stay" not in correct(root, "1.1", "--winner", EELS, "--gains", "eels: reputation=3")


def test_a_gang_goes_with_its_joining_unless_the_log_needs_it(tmp_path):
    root = campaign(tmp_path, cycles=2)
    record(root, *WIN)
    before = own_files(root)
    record(root, "gang", "Typo")
    remove(root, "Typo")
    assert own_files(root) == before
    assert refused(root, "remove", EELS, "--campaign", root, "--yes").startswith("cycles/002.yaml:")


def test_a_campaign_with_mistakes_is_listed_and_mended_one_at_a_time(tmp_path):
    root = campaign(tmp_path, {1: "- leave: Nemo\n- note: Fine\n- what: ever\n"})
    broken = own_files(root)
    assert done("log", root).splitlines()[1:3] == ["  1.1  With a mistake: {leave: Nemo}", "  1.2  News: Fine"]
    assert "Dory" in refused_correction(root, "1.1", "Dory")
    correct(root, "1.1", EELS)
    remove(root, "1.3")
    done("check", root, "--strict")
    done("undo", root)
    done("undo", root)
    assert own_files(root) == broken


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        (("1.2", "--winner", EELS), 1, "cycle 1 has no entry 2"),
        (("7.1", "--winner", EELS), 1, "there is no cycle 7"),
        (("1", "--winner", EELS), 1, "type one like 12.3"),
        (("1.1", "--winner", WIDOWS), 1, '--winner: "Ash Widows" took no part'),
        (("1.1", "--winner", EELS), 1, "--scars: this result gives one roll"),
        (("1.1", "--cycle", 9), 1, "--cycle: there is no cycle 9"),
        (("1.1", "--unset", "winner"), 1, "--winner: this needs an answer"),
        (("1.1", "--unset", "hazard"), 2, '1.1 has no "hazard"'),
        (("1.1", "--stats", "eels: rating=1"), 2, "battle has no --stats"),
        (("1.1", "--player", "Bo"), 2, "battle has no --player"),
        (("1.1", "Turf", "War"), 2, "put words in quotes"),
        (("1.1",), 2, "say what to change"),
    ],
)
def test_a_refused_correction_says_why_and_touches_nothing(tmp_path, args, code, said):
    record(campaign(tmp_path), *BATTLE, *AT, "--winner", "draw", "--scars", "1, 2")
    assert said in refused_correction(tmp_path, *args, code=code)


def test_a_correction_shows_the_very_figure_row_and_words_that_change(tmp_path):
    story = "It was a long night, and the water rose by the hour, until at last the {} ran away."
    entry = f"""
        - battle: Turf War
          gangs: [{CHOIR}, {EELS}]
          winner: {EELS}
          gains: {{{EELS}: {{reputation: 4, credits: 120}}, {CHOIR}: {{reputation: 1, credits: 30}}}}
          captives: [{{fighter: Old Meg the Unwashed, of: {EELS}}}, {{fighter: Vex, of: {CHOIR}}}]
          report: {story.format("Eels")}
    """
    gains = ("--gains", f"{EELS}: reputation=4, credits=120", "--gains", f"{CHOIR}: credits=35")
    captives = ("--captives", f"fighter=Old Meg the Unwashed, of={EELS}")
    said = correct(campaign(tmp_path, {1: entry}), "1.1", *gains, *captives, "--report", story.format("Choir"))
    assert said.splitlines()[1:5] == [
        f"  gains › {CHOIR} › reputation: removed (was 1)",
        f"  gains › {CHOIR} › credits: 35 (was 30)",
        f"  captives: removed {{fighter: Vex, of: {CHOIR}}}",
        "  report: … hour, until at last the Choir ran away. (was … hour, until at last the Eels ran away.)",
    ]


def test_a_game_that_moves_with_its_challenge_gets_no_warning_that_the_challenge_is_settled(tmp_path):
    root = campaign(tmp_path, {2: f"- {{challenge: Turf War, gangs: [{CHOIR}, {EELS}]}}"})
    record(root, "battle", "--winner", EELS)
    said = done("correct", "2.2", "--cycle", 1, "--yes", "--campaign", root)
    assert "This moves with it: 2.1" in said and "already settles" not in said


def test_a_row_that_is_half_emptied_is_refused_with_the_column_and_the_way_out(tmp_path):
    root = campaign(tmp_path)
    record(root, *WIN)
    said = refused(root, "correct", "1.1", "--captives", f"of={EELS}", "--yes", "--campaign", root)
    assert 'a row has nothing for "Fighter taken captive"; fill that in, or take out all of that row' in said
