import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sites import build, tree
from support import COMMAND, campaign, run, write

THEIRS = {"CNAME": b"club.example.org", ".git/config": b"[core]", "pages/mine.html": b"mine", "assets/a.png": b"png"}
SECRET = "Zanzibar"


@pytest.fixture
def club(tmp_path):
    files = {"pages/old.md": "# Old\n\n![m](map.png)", "assets/map.png": "<svg/>", "private/plot.md": f"# {SECRET}"}
    return campaign(tmp_path / "club", files, settings="starts: 2026-01-01")


@pytest.fixture
def out(club, tmp_path):
    return build(club, tmp_path / "out")


def edit(club):
    (club / "pages/old.md").unlink()
    write(club, {"pages/new.md": "# New", 2: "- note: Hello"})


def public(folder):
    return {name: data for name, data in tree(folder).items() if not name.startswith(".sumptide")}


def test_stale_pages_go_and_the_users_files_stay(club, out, tmp_path):
    write(out, THEIRS)
    edit(club)
    assert tree(build(club, out)) == tree(build(club, tmp_path / "cold")) | THEIRS


@pytest.mark.parametrize("damage", [b"", b"\xff\x00junk", b"CNAME\n../club/gangs.yaml", None])
def test_a_damaged_manifest_or_cache_costs_only_a_rebuild(club, out, tmp_path, damage):
    theirs = THEIRS | {"copy.html": (out / "index.html").read_bytes()}
    write(out, theirs)
    for path in [path for path in (out / ".sumptide").rglob("*") if path.is_file() and path.name != "lock"]:
        path.unlink() if damage is None else path.write_bytes(path.read_bytes()[:33] + damage)
    edit(club)
    assert tree(build(club, out)) == tree(build(club, tmp_path / "cold")) | theirs


def test_a_page_that_was_damaged_or_deleted_is_mended(club, out):
    whole = tree(out)
    (out / "index.html").write_text("half")
    (out / "pages/old.html").unlink()
    assert tree(build(club, out)) == whole


def test_a_file_of_the_users_is_never_overwritten(club, tmp_path):
    out = write(tmp_path / "out", {"index.html": b"my own page"})
    result = run("build", club, "--out", out, "--no-pdf")
    assert (result.exit_code, public(out)) == (1, {"index.html": b"my own page"})
    assert "index.html: this file is yours" in result.stderr


def test_a_calendar_of_the_users_is_not_taken_for_ours(tmp_path):
    club = campaign(tmp_path / "club")
    out = write(build(club, tmp_path / "out"), {"calendar.ics": b"BEGIN:VCALENDAR"})
    (out / ".sumptide/manifest").unlink()
    build(club, out)
    assert run("build", campaign(club, settings="starts: 2026-01-01"), "--out", out, "--no-pdf").exit_code == 1
    assert (out / "calendar.ics").read_bytes() == b"BEGIN:VCALENDAR"


def test_a_link_in_the_output_is_not_written_through(club, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/cycles").symlink_to(club / "cycles")
    before = tree(club)
    assert run("build", club, "--out", tmp_path / "out", "--no-pdf").exit_code == 1
    assert tree(club) == before


@pytest.mark.parametrize("where", [".", "..", "cycles", "pages/site", "assets", "private", "gangs.yaml"])
def test_building_over_the_campaigns_own_files_is_refused(club, where):
    before = tree(club.parent)
    result = run("build", club, "--out", club / where, "--no-pdf")
    assert (result.exit_code, tree(club.parent)) == (1, before)
    assert "--out" in result.stderr


def test_a_build_with_an_error_changes_nothing(club, out):
    before = tree(out)
    edit(club)
    write(club, {3: "- join: Strangers"})
    assert run("build", club, "--out", out).exit_code == 1
    assert tree(out) == before


@pytest.mark.parametrize(
    ("call", "error", "said"),
    [("replace", errno.EACCES, "open in another program"), ("write_bytes", errno.ENOSPC, "No space left")],
)
def test_a_file_that_cannot_be_written_is_named_and_the_site_stays_whole(club, out, monkeypatch, call, error, said):
    before, real, calls = public(out), getattr(Path, call), []

    def failing(path, *args):
        calls.append(path)
        if calls[5:6] == [path]:
            raise OSError(error, os.strerror(error))
        return real(path, *args)

    edit(club)
    monkeypatch.setattr(Path, call, failing)
    result = run("build", club, "--out", out, "--no-pdf")
    assert (result.exit_code, public(out)) == (1, before)
    assert result.stderr.startswith(str(out)) and ".html: " in result.stderr and said in result.stderr


KILLED = """
import os, sys
from sumptide.cli import main
moves = []
def count(event, _):
    if event == "os.rename":
        moves.append(event)
        if len(moves) == int(os.environ["MOVES"]):
            os._exit(9)
sys.addaudithook(count)
main()
"""


@pytest.mark.parametrize("moves", [1, 3, 20])
def test_a_build_killed_midway_leaves_whole_files_and_the_next_mends_it(club, out, tmp_path, moves):
    old = public(out)
    edit(club)
    new = public(build(club, tmp_path / "new"))
    command = [sys.executable, "-B", "-c", KILLED, "build", club, "--out", out, "--no-pdf"]
    assert subprocess.run(command, env=os.environ | {"MOVES": str(moves)}).returncode == 9
    assert all(data in (old.get(name), new.get(name)) for name, data in public(out).items())
    (club / "cycles/002.yaml").unlink()
    assert tree(build(club, out)) == tree(build(club, tmp_path / "cold"))


def test_builds_at_once_leave_one_whole_site(tmp_path):
    clubs = [campaign(tmp_path / f"club{n}", {f"pages/{n}.md": "Hi"}, cycles=20 + n) for n in range(4)]
    builds = [subprocess.Popen([*COMMAND, "build", club, "--out", tmp_path / "out", "--no-pdf"]) for club in clubs]
    assert [each.wait() for each in builds] == [0] * 4
    assert public(tmp_path / "out") in [public(build(club, club / "output")) for club in clubs]


def test_secrets_are_built_into_a_folder_of_their_own(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(club, {1: "- {challenge: Brawl, gangs: [Gutter Choir, Iron Eels]}"})
    assert [run("build", club, "--no-pdf", *more).exit_code for more in (["--arbitrator"], [])] == [0, 0]
    secret = tree(tmp_path / "output-arbitrator")
    assert SECRET.encode() in secret["private/plot.html"]
    assert b"A result for" in secret["private.html"]
    assert secret[".gitignore"] == b"*\n"
    assert not any(SECRET.encode() in data or "private" in name for name, data in tree(tmp_path / "output").items())

    before = tree(tmp_path)
    for options in (
        ["--arbitrator", "--out", "output"],
        ["--arbitrator", "--out", "output/gm"],
        ["--out", "output-arbitrator"],
    ):
        assert run("build", club, "--no-pdf", *options).exit_code == 1
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("secret", "public"), [("www/gm", "www"), ("www/a/.b/gm", "www"), ("www", "www/players"), ("www", "www")]
)
@pytest.mark.parametrize("secret_first", [True, False])
def test_secrets_and_the_public_site_never_lie_in_each_other(club, tmp_path, secret, public, secret_first):
    builds = [(tmp_path / secret, "--arbitrator"), (tmp_path / public,)]
    first, second = builds if secret_first else reversed(builds)
    build(club, *first)
    before = tree(tmp_path)
    result = run("build", club, "--no-pdf", "--out", *second)
    assert (result.exit_code, tree(tmp_path)) == (1, before) and "secrets" in result.stderr


@pytest.mark.parametrize("how", ["copied", "linked"])
def test_secrets_that_were_put_into_the_public_folder_by_hand_are_noticed(club, out, tmp_path, how):
    secret = build(club, tmp_path / "secret", "--arbitrator")
    if how == "linked":
        (out / "gm").symlink_to(secret)
    else:
        shutil.copytree(secret, out / "gm", ignore=shutil.ignore_patterns(".*"))
    assert str(out / "gm") in run("build", club, "--no-pdf", "--out", out).stderr
