"""A played cycle whose entries have vanished is pointed out, and can be put back."""

import shutil

import pytest

from support import campaign, run, write


@pytest.fixture
def club(tmp_path):
    root = campaign(tmp_path / "club")
    assert run("record", "note", "Kept", "--campaign", root).exit_code == 0
    return root


def is_quiet(club):
    return run("check", club, "--strict").exit_code == 0


@pytest.mark.parametrize("left", [b"", b"\r\n", b"# Only a comment\n", None])
def test_an_emptied_cycle_is_a_warning_that_says_how_to_get_the_entries_back(club, tmp_path, left):
    (club / "cycles/001.yaml").unlink() if left is None else write(club, {1: left, 2: ""})
    for command in (["check"], ["build", "--no-pdf", "--out", tmp_path / "out"]):
        done = run(*command, club)
        assert done.exit_code == 0 and "cycles/001.yaml: warning" in done.stderr
        assert "copy .sumptide/played/001.yaml here" in done.stderr
    shutil.copy(club / ".sumptide/played/001.yaml", club / "cycles")
    assert is_quiet(club) and "Kept" in (club / "cycles/001.yaml").read_text()


def test_deleting_the_copy_says_that_it_was_meant(club):
    assert not is_quiet(write(club, {1: ""}))
    (club / ".sumptide/played/001.yaml").unlink()
    assert is_quiet(club)


def test_removing_or_undoing_the_only_entry_is_no_loss(club):
    done = run("remove", "1.1", "--campaign", club, "--yes")
    assert done.exit_code == 0 and "warning" not in done.output and is_quiet(club)
    for verb in ("undo", "undo", "redo"):
        assert run(verb, club).exit_code == 0 and is_quiet(club)
    assert not is_quiet(write(club, {1: ""}))
