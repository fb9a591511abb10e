import pytest

from command_support import BATTLE, CHOIR, EELS, WIDOWS, done, log, named, record, refused, snapshot, status, typed_part
from support import campaign, write

CHALLENGE = f"- challenge: Turf War\n  at: Lock Nine\n  gangs: [{CHOIR}, {EELS}]\n"


def points(amount):
    return f"- award: Finds\n  gains: {{{CHOIR}: {{exploration: {amount}}}}}\n"


def test_what_is_due_is_listed_and_nothing_moves_without_a_yes(tmp_path):
    root = campaign(tmp_path, {1: CHALLENGE})
    before = snapshot(root)
    assert "A result for Gutter Choir v Iron Eels, Turf War at Lock Nine" in done("advance", root, stdin="\n")
    assert snapshot(root) == before
    assert "add --yes" in refused(root, "advance", root)


@pytest.mark.parametrize(
    ("args", "answers", "carried"),
    [((), "y\ny\n", True), ((), "y\nn\n", False), (("--yes",), "", True), (("--yes", "--no-carry"), "", False)],
)
def test_open_challenges_are_carried_over_if_wanted(tmp_path, args, answers, carried):
    root = campaign(tmp_path, {1: f"{CHALLENGE}  date: 2026-03-07\n"})
    done("advance", root, *args, stdin=answers)
    assert typed_part(log(root, 2)) == CHALLENGE * carried


def test_it_says_what_each_gang_collects(tmp_path):
    root = campaign(tmp_path)
    record(root, *BATTLE, "--at", "Black Weir", "--winner", EELS, "--scars", 6)
    record(root, "grant", "Lock Nine", "--to", CHOIR)
    said = done("advance", root, "--yes")
    assert f"  {CHOIR}:\n    Lock Nine: 38 credits\n" in said
    assert f"  {EELS}:\n    Black Weir: 2D6×10 × 2 credits (40 to 240), and a find of D6×10\n" in said
    assert f"  {WIDOWS}: nothing\n" in said


def test_it_reports_the_change_of_tide_and_what_to_reprint(tmp_path):
    root = campaign(tmp_path, cycles=4, settings="starts: 2026-03-07")
    assert "The Sump" not in done("advance", root, "--yes")
    said, _, reprints = done("advance", root, "--yes").partition("To reprint:")
    assert said.startswith("Cycle 6 opens on 11 April 2026: The Deepening\n")
    assert "The Sump rises to level 2: it gains Unstable Ground." in said
    assert "The Sump" in reprints


def test_new_files_start_with_the_line_that_helps_an_editor(tmp_path):
    line = "# yaml-language-server: $schema=../.schemas/cycle.json\n"
    root = campaign(tmp_path, {".schemas/cycle.json": "{}"}, cycles=0)
    record(root, "note", "Hello")
    done("advance", root, "--yes")
    assert (log(root), log(root, 2)) == (f"{line}- note: Hello\n", line)


def test_a_first_cycle_without_a_file_leaves_no_gap(tmp_path):
    root = campaign(tmp_path, cycles=0, settings="first_cycle: 8")
    done("advance", root, "--yes")
    assert sorted(path.name for path in (root / "cycles").iterdir()) == ["008.yaml", "009.yaml"]


def test_the_phase_that_it_opens_is_fixed_against_results_typed_in_later(tmp_path):
    root = campaign(tmp_path, rules="underhells")
    done("advance", root, "--yes")
    write(root, {1: points(9)})
    assert (status(root)["phase"], status(root)["due"]) == ("Incursion", [])


def test_camps_are_dealt_to_all_but_a_gang_that_chose_its_own(tmp_path):
    root = campaign(tmp_path, {1: points(9)}, rules="underhells")
    assert "Incursion is over, and Downtime begins." in done("advance", root, "--yes")
    assert log(root, 2) == "- phase: Downtime\n"
    record(root, "spend", CHOIR, "--buy", "chosen camp", "--camp", "Gutted Rig")
    assert f"{CHOIR}: Gutted Rig" in done("advance", root, "--yes")
    assert CHOIR not in log(root, 3)
    assert [len(gang["camps"]) for gang in status(root)["gangs"]] == [1, 1, 1]


def test_the_arbitrator_may_prolong_a_phase_but_not_skip_one(tmp_path):
    root = campaign(tmp_path, {1: points(9)}, rules="underhells")
    assert "cannot come here" in refused(root, "advance", root, "--yes", "--phase", "Survival")
    done("advance", root, "--yes", "--phase", "Incursion")
    assert (status(root)["phase"], status(root)["due"]) == ("Incursion", [])


def test_it_refuses_after_the_end(tmp_path):
    root = campaign(tmp_path, {1: "- end: Over\n"})
    assert "has ended" in refused(root, "advance", root, "--yes")


def test_a_whole_tide_is_played_through_commands_alone(tmp_path):
    root = tmp_path / "tide"
    start(root, "deepening")
    for name, zone in (("Hab One", "Sprawl"), ("Hab Two", "Sprawl"), ("Lock", "District"), ("Weir", "Sump")):
        record(root, "territory", name, "--zone", zone, "--income", "D6x10")
    levels, battles = {}, 0
    for cycle in range(1, 51):
        now = status(root)
        due = {each["kind"] for each in now["due"]}
        levels[cycle] = [zone["level"] for zone in now["zones"]]
        if "designate" in due:
            record(root, "designate", "--roll", "--seed", cycle)
        if "climax" in due:
            record(root, "climax", "--gangs", CHOIR, "--gangs", EELS, "--winner", EELS)
            record(root, "pick", "Sprawl")
        if cycle % 5 == 2:
            done("pair", root, "--yes", "--seed", cycle)
            record(root, "battle", "--winner", (CHOIR, EELS)[cycle % 2], "--roll", "--seed", cycle)
            battles += 1
        assert "Still due" not in done("advance", root, "--yes")
    assert [levels[cycle] for cycle in (1, 21, 26, 27, 31, 50)] == [
        *([0, 0, 1], [3, 4, 5], [4, 5, 5]),
        *([4, 4, 4], [2, 3, 3], [0, 0, 1]),
    ]
    now = status(root)
    assert (now["cycle"], now["tide"], now["phase"]) == (51, 2, "The Deepening")
    assert named(now["gangs"], EELS)["played"] == battles + 1
    done("check", root, "--strict")


def test_a_whole_underhells_campaign_is_played_through_commands_alone(tmp_path):
    root = tmp_path / "underhells"
    start(root, "underhells", "--side", "Malstrain")
    record(root, "camps", "--roll")
    phases = []
    while (phase := status(root)["phase"]) != "Ended":
        phases.append(phase)
        if phase == "Downtime":
            record(root, "spend", CHOIR, "--buy", "extra camp", "--roll")
            record(
                root, "spend", EELS, "--buy", "chosen camp", "--camp", ("Gutted Rig", "Haunted Halls")[len(phases) > 3]
            )
        else:
            done("pair", root, "--yes")
            record(root, "battle", "--winner", CHOIR)
            record(root, "points", f"{CHOIR}=3", f"{EELS}=1")
        said = done("advance", root, "--yes")
        assert "Still due" not in said
    assert phases == [*["Incursion"] * 2, "Downtime", *["Delving"] * 2, "Downtime", *["Survival"] * 2]
    assert f"Explorator: {CHOIR}." in said
    assert "has ended" in refused(root, "advance", root, "--yes")
    done("check", root, "--strict")


def start(root, rules, *more):
    done("new", root, "--rules", rules)
    for gang in (CHOIR, EELS):
        record(root, "gang", gang, *more)


def test_a_whole_dominion_campaign_is_played_through_commands_alone(tmp_path):
    root = tmp_path / "dominion"
    start(root, "dominion", "--house", "Goliath")
    done("deal", root, "--yes")
    phases = []
    while (phase := status(root)["phase"]) != "Ended":
        phases.append(phase)
        done("pair", root, "--yes")
        record(root, "battle", "--winner", CHOIR, "--roll")
        said = done("advance", root, "--yes")
    assert phases == [*["Occupation"] * 3, "Downtime", *["Takeover"] * 3]
    assert f"Dominator: {CHOIR}." in said and named(status(root)["gangs"], CHOIR)["counters"]["credits"] > 0
    done("check", root, "--strict")


def test_a_challenge_keeps_its_briefing_and_one_with_a_stake_lapses_at_a_downtime(tmp_path):
    root = campaign(
        tmp_path, {"territories.yaml": "- name: Lock Nine", 2: f"{CHALLENGE}  briefing: Uphill.\n"}, rules="dominion"
    )
    done("advance", root, "--yes")
    assert typed_part(log(root, 3)).endswith("  briefing: Uphill.\n")
    assert "Lapsed:" in done("advance", root, "--yes")


def test_a_tide_and_phases_move_on_together_and_so_does_a_pack_with_neither(tmp_path):
    phases = "phases: {Spring: {cycles: 5}, Autumn: {cycles: 5}}"
    said = done("advance", campaign(tmp_path / "both", {"rules.yaml": phases}, cycles=5), "--yes")
    assert said.startswith("Cycle 6 opens: Autumn") and "The Sump rises to level 2" in said
    bare = campaign(tmp_path / "bare", {"own/pack.yaml": "name: Bare"}, rules="own")
    done("pair", bare, "--yes")
    assert "Turn 2 opens\n" in done("advance", bare, "--yes", "--roll")
