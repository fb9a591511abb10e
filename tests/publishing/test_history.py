"""Two computers publish one campaign, and neither wipes out what the other has put on the site."""

import shutil

import pytest

from git_support import clone, connect, git, publish, published, send
from photos import photo
from support import campaign, run, write

WON = "- {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels}\n"
CORRECTED = WON.replace("winner: Iron Eels", "winner: Gutter Choir")
ANOTHER = "- {battle: Raid, gangs: [Ash Widows, Iron Eels], winner: Ash Widows}\n"
NEWS = "# News\n\n![Map](map.svg)"
MAP = "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='9'/>"


@pytest.fixture
def first(tmp_path, remote):
    files = {1: WON, 2: "", "pages/news.md": NEWS, "assets/map.svg": MAP.format(9)}
    club = connect(campaign(tmp_path / "first", files), remote)
    git(club, "add", ".")
    git(club, "commit", "-m", "Start")
    git(club, "push", "-u", "origin", "HEAD")
    return club


@pytest.fixture
def second(first, remote):
    return clone(remote, "second")


@pytest.mark.parametrize(
    "change",
    [
        {"cycles/001.yaml": CORRECTED},
        {"cycles/001.yaml": ""},
        {"pages/news.md": f"{NEWS}\n\nMore"},
        {"assets/map.svg": MAP.format(10)},
        {"campaign.yaml": "name: Trial\nrules: deepening\nstarts: 2026-01-01\n"},
        {"pages/news.md": f"---\ndraft: true\n---\n{NEWS}"},
    ],
    ids=["correction", "removal", "page", "picture", "setting", "draft"],
)
def test_a_clone_that_lacks_a_published_change_is_refused_even_with_more_games(first, second, remote, change):
    published(first)
    published(write(first, change))
    before = git(remote, "rev-parse", "gh-pages")
    done = publish(write(second, {2: ANOTHER * 2}))
    assert done.exit_code == 1 and min(change) in done.stderr and "--replace" in done.stderr
    assert git(remote, "rev-parse", "gh-pages") == before


def test_what_was_overwritten_on_request_can_be_published_again_after_a_pull(first, second):
    published(write(first, {1: CORRECTED}))
    published(write(second, {2: ANOTHER}), "--replace")
    send(second)
    assert "`git pull origin main`" in publish(first).stderr
    git(first, "pull", "--ff-only")
    published(first)


@pytest.mark.parametrize("then", [CORRECTED + ANOTHER, WON, ""], ids=["corrected", "undone", "removed"])
def test_a_change_to_what_was_published_but_never_committed_goes_out_from_a_clone_that_pulls_it(first, second, then):
    published(write(first, {1: WON + ANOTHER.replace("Raid", "Ambush")}))
    send(write(first, {1: then, 2: "- note: Hello"}))
    git(second, "pull", "--ff-only")
    published(second)


def test_a_commit_of_something_else_does_not_vouch_for_a_published_correction(first, second):
    published(write(first, {1: CORRECTED}))
    git(write(first, {"README.md": "Hello"}), "add", "README.md")
    git(first, "commit", "-m", "Only this")
    git(first, "push")
    git(second, "pull", "--ff-only")
    assert publish(second).exit_code == 1 and git(first, "log", "-1", "--format=%B") == "Only this"


def test_a_second_clone_may_correct_remove_and_put_back_what_it_has_pulled(first, second):
    published(write(first, {2: ANOTHER}))
    send(first)
    git(second, "pull", "--ff-only")
    published(write(second, {1: CORRECTED, 2: ""}))
    send(second)
    git(first, "pull", "--ff-only")
    published(write(first, {1: WON, 2: ANOTHER}))


def test_a_copy_without_git_history_may_remove_by_a_command_what_it_has_had(first, remote, tmp_path):
    published(write(first, {2: ANOTHER}))
    copy = connect(shutil.copytree(first, tmp_path / "copy", ignore=shutil.ignore_patterns(".*")), remote)
    assert run("remove", "2.1", "--campaign", copy, "--yes").exit_code == 0
    published(copy)


def test_comments_line_endings_and_a_cleaned_photo_are_no_changes(first, second):
    published(write(first, {"pages/news.md": "![Photo](a.jpg) <!-- Later -->", "assets/a.jpg": photo()}))
    send(first)
    git(second, "pull", "--ff-only")
    published(write(second, {1: f"# Checked\n{WON}".replace("\n", "\r\n").encode(), 2: ANOTHER}))
    published(write(first, {2: ANOTHER * 2}))


def test_a_site_from_the_last_release_holds_no_clone_up(first, second, remote):
    published(first)
    message = "Publish Trial, cycle 2\n\nCampaign-Folder: ./\nCampaign-Log: " + git(first, "rev-parse", "HEAD:cycles")
    git(remote, "update-ref", "refs/heads/gh-pages", git(remote, "commit-tree", "gh-pages^{tree}", "-m", message))
    published(write(second, {1: ""}))
    assert "Campaign-Contents" in git(remote, "log", "-1", "gh-pages")
