import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from command_support import BATTLE, CHOIR, EELS, WIDOWS, done, log, named, record, refused_record, status
from sumptide.cli import main
from support import FIXTURES, campaign, run, write


@pytest.mark.parametrize(
    "typed",
    [
        ("--gangs", "Eels, Widows", "--winner", "Eels", "--at", "orchard"),
        ("--gangs", "“Iron", "Eels”", "--gangs", "“Ash Widows”", "--winner", "‘Eels’", "--at", "Cable", "--roll"),
    ],
)
def test_names_may_be_typed_in_part_with_commas_or_in_curly_quotes(tmp_path, typed):
    record(campaign(tmp_path), "battle", "Turf War", *typed, "--gains", "Eels: reputation=2")
    assert f"  at: Cable Orchard\n  gangs: [{EELS}, {WIDOWS}]\n  winner: {EELS}\n" in log(tmp_path)
    assert named(status(tmp_path)["gangs"], EELS)["counters"]["reputation"] == 2


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Żelazne Węże", "zelazne weze"),
        ("Łódź Strøm", "lodz"),
        ("Straße 9", "strasse 9"),
        ("Rats & Co.", "rats and co"),
        ("K'tar-Vox!", "ktar vox"),
        ("Туман", "tuman"),
    ],
)
def test_a_name_may_be_typed_as_a_keyboard_makes_easy(tmp_path, name, typed):
    root = campaign(tmp_path, {"gangs.yaml": f'- "{name}"\n- {EELS}\n'})
    assert f"{name} leave" in record(root, "leave", typed)
    assert f"{name} join" in record(root, stdin=f"- join: {typed}")


def test_a_name_without_its_accents_must_fit_only_one(tmp_path):
    root = campaign(tmp_path, {"gangs.yaml": "[Rosé, Rôse, Ros]"})
    assert 'no gang is called "rose"' in refused_record(root, "leave", "rose")
    assert "Ros leave" in record(root, "leave", "ros")


def test_windows_gets_a_note_as_it_was_typed_and_the_environment_stays_as_it_was(tmp_path, monkeypatch):
    note = "~ 5 drowned, 50%% of $$5 $HOME *"
    monkeypatch.chdir(campaign(tmp_path))
    monkeypatch.setattr("sys.argv", ["sumptide", "record", "note", note])
    # All that click asks before it expands arguments.
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("sumptide.cli.gc", SimpleNamespace(set_threshold=id, freeze=list))
    environment = dict(os.environ)
    with pytest.raises(SystemExit, match="0"):
        main()
    assert note in log(tmp_path) and os.environ == environment


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(write(tmp_path / "here", {"notes.txt": ""}))
    write(tmp_path, {"result.txt": "- note: One", "pack/pack.yaml": (FIXTURES / "league/pack/pack.yaml").read_bytes()})
    done("new", "~/club", "--rules", "~/pack")
    done("record", "~/result.txt", "--campaign", "~/club")
    done("status", "~/club", "--out", "~/status.txt")
    assert "One" in log(tmp_path / "club") and (tmp_path / "status.txt").is_file() and not Path("~").exists()


def test_running_out_of_memory_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr("sumptide.cli.log.load_with_problems", lambda root: bytearray(2**62))
    result = run("log", tmp_path)
    assert (result.exit_code, result.stderr.count("\n"), "ran out of memory" in result.stderr) == (1, 1, True)


def test_a_name_is_never_guessed_at(tmp_path):
    root = campaign(tmp_path, {"gangs.yaml": "[Iron Eels, Rust Eels, Drawbridge, 'Smith, Rust']"})
    battle = ("battle", "X", "--gangs", "Smith, Rust", "--gangs", "Drawb")
    assert "Smith, Rust and Drawbridge draw" in record(root, *battle, "--winner", "draw")
    assert 'no gang is called "Eels"' in refused_record(root, "leave", "Eels")
    assert refused_record(root, "award", "X", "--gains", "Iron: credits=1", "--gains", f"{EELS}: reputation=1")


def test_points_may_be_parted_by_commas(tmp_path):
    root = campaign(tmp_path, rules="underhells")
    record(root, *BATTLE, "--winner", EELS)
    assert "9 of 9 Exploration points, enough to end the phase" in record(root, "points", f"Eels=6, {CHOIR}=3")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        (("stauts",), '"status"'),
        (("record", "batle"), '"battle"'),
        (("record", "result"), '"battle"'),
        (("record", "battle", "--territory", "X"), '"--at"'),
    ],
)
def test_an_unknown_command_kind_or_option_offers_the_likely_one(typed, offered):
    result = run(*typed)
    assert result.exit_code == 2 and f"did you mean {offered}" in result.stderr


@pytest.mark.parametrize("about", [(), ("record", "battle")])
def test_help_is_a_command_too(about):
    assert done("help", *about) == done(*about, "--help")


def test_a_file_s_slips_get_advice_that_fits(tmp_path):
    root = campaign(tmp_path, {1: f"- {{challenge: X, gangs: [{EELS}, Old Name], territory: Lock Nine}}"})
    said = run("status", root).stderr
    assert "did you mean `at`?" in said and "keep the old one as an `aka` in gangs.yaml" in said


@pytest.mark.parametrize("options", [(), ("--zone", "Sump")])
def test_rules_without_zones_refuse_a_territory_without_naming_a_file(tmp_path, options):
    said = refused_record(campaign(tmp_path, rules="underhells"), "territory", "Pit", *options)
    assert said.startswith("these rules have no `territory`")


def test_a_gang_without_a_side_is_noticed_and_can_be_given_one(tmp_path):
    root = write(campaign(tmp_path, rules="underhells"), {"gangs.yaml": f"- {CHOIR}\n"})
    assert "They have no side" in record(root, "gang", EELS)
    assert "counts toward no side's Triumph" in record(root, *BATTLE, "--winner", EELS)
    said = record(root, "gang", EELS, "--side", "Malstrain")
    assert said.startswith("Iron Eels\n  side: Malstrain\n") and "Champion of the Malstrain is led by Iron Eels" in said
    assert named(status(root)["triumphs"], "Champion of the Malstrain")["leaders"] == [EELS]
    assert "no side" not in done("status", root)
    assert refused_record(root, "gang", EELS, "--side", "Archeo-hunters").startswith("gangs.yaml:2: ")
    record(root, "gang", CHOIR, "--side", "Malstrain")
    assert "no side" not in record(root, *BATTLE, "--winner", CHOIR, "--duplicate", "add")
