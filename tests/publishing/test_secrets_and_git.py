"""What a repository takes from a campaign, and what the user is told once it has taken too much."""

import pytest

import git_support
from git_support import clone, connect, every_byte, git, published, script, send, shipped
from photos import PLANTED, photo
from sites import build, tree
from support import campaign, run, write

DRAFT = "---\ndraft: true\n---\n# Hushword"
FILES = {
    "private/plot.md": "# Hushword",
    "pages/next [week].md": DRAFT,
    "pages/private/traitor.md": "# Hushword",
    "pages/_idea.md": "# Hushword",
    "cycles/_002.yaml": "- note: Hushword",
    "pages/night.md": "# Night\n\n![The table](assets/IMG_1.JPG)",
    "assets/IMG_1.JPG": photo(),
}


@pytest.fixture(autouse=True)
def new_computer(monkeypatch, tmp_path):
    git_support.new_computer(monkeypatch, tmp_path)


@pytest.fixture
def remote(tmp_path):
    return git_support.empty_remote(tmp_path)


@pytest.fixture
def club(tmp_path, remote):
    """Made by hand, so it has no .gitignore."""
    return connect(campaign(tmp_path / "club", FILES), remote)


def leaks(data):
    return [word for word in (b"Hushword", b"hushword", PLANTED) if word in data]


@pytest.mark.parametrize("folder", ["", "Żelazne [1] club"])
def test_the_documented_route_sends_no_secret_and_still_builds_in_the_workflow(tmp_path, remote, folder):
    club = campaign(tmp_path / "repo" / folder, FILES)
    connect(tmp_path / "repo", remote)
    assert "warning" not in published(club).stderr
    send(club)
    assert (club / "assets/IMG_1.JPG").read_bytes() == FILES["assets/IMG_1.JPG"]
    # No command of ours runs between these and git.
    later = {"pages/new.md": DRAFT, "Private/more.md": "Hushword", 2: "- note: Hello"}
    later |= {"pages/two.png": photo("PNG"), "assets/three.HEIC": photo("HEIF")}
    send(write(club, later))
    assert not git(club, "status", "--porcelain")

    assert "warning" not in published(clone(remote, "workflow", "--depth=1") / folder).stderr
    assert "<img" in git(remote, "show", "gh-pages:pages/night.html") and "cycles/2.html" in shipped(remote)
    assert not leaks(every_byte(remote))
    assert not leaks(b"".join(tree(tmp_path / "repo/.git/sumptide").values()))


def test_a_page_leaves_the_repository_as_a_draft_and_comes_back_when_it_is_done(club, remote):
    published(club)
    send(club)
    send(write(club, {"pages/night.md": DRAFT}))
    assert "pages/night.md" not in shipped(remote, "main") and (club / "pages/night.md").is_file()
    send(write(club, {"pages/night.md": "# Night", 2: ""}))
    with pytest.raises(AssertionError, match="once more"):
        send(write(club, {"pages/next [week].md": "# Done"}))
    send(club)
    assert {"pages/night.md", "pages/next [week].md"} < shipped(remote, "main")
    assert not leaks(every_byte(remote))


def test_a_rebase_does_not_overwrite_a_page_that_has_become_a_draft(club, remote):
    published(club)
    send(club)
    send(write(clone(remote, "phone"), {2: ""}))
    git(write(club, {"pages/night.md": DRAFT}), "commit", "-am", "Hide it")
    published(club)
    with pytest.raises(AssertionError, match="would be overwritten"):
        git(club, "pull", "--rebase")
    git(club, "pull", "--no-rebase", "--no-edit")
    assert (club / "pages/night.md").read_text() == DRAFT


@pytest.mark.parametrize("how", [["-a"], ["pages/night.md", "gangs.yaml"]])
def test_other_ways_to_commit_take_no_draft(club, how):
    published(club)
    send(club)
    git(write(club, {"pages/night.md": DRAFT, "gangs.yaml": "- name: Lamplighters"}), "commit", "-m", "Edit", *how)
    assert not leaks(every_byte(club))


def test_a_build_is_enough_to_keep_private_out(club, tmp_path):
    build(club, tmp_path / "out")
    git(club, "add", ".")
    assert not git(club, "ls-files", "private")


def test_a_build_is_enough_to_guard_a_new_clone(club, remote, tmp_path):
    published(club)
    send(club)
    other = clone(remote, "other")
    build(other, tmp_path / "out")
    send(write(other, FILES | {"assets/2.webp": photo("WEBP")}))
    assert "assets/2.webp" in shipped(remote, "main") and not leaks(every_byte(remote))


def test_the_warning_says_how_far_a_secret_has_gone(club):
    def warning(about):
        return next(line for line in published(club).stderr.splitlines() if line.startswith(about))

    git(club, "add", ".")
    git(club, "commit", "-m", "Everything")
    assert "history on this computer holds it" in warning("private/")
    git(club, "push", "origin", "HEAD")
    assert all("has been pushed" in warning(about) for about in ("private/", "pages/_idea.md", "assets/IMG_1.JPG"))
    assert "`git rm -r --cached private`" in warning("private/")
    git(club, "rm", "-r", "--cached", "private")
    git(club, "add", "--renormalize", ".")
    git(club, "commit", "-m", "Less")
    assert "history holds it" in warning("private/") and "git rm" not in warning("private/")
    assert PLANTED not in every_byte(club, "HEAD:assets")


def test_secrets_that_are_only_staged_never_reach_a_commit(club):
    git(club, "add", ".")
    assert "about to commit it" in published(club).stderr
    git(club, "commit", "-m", "Everything")
    assert not leaks(every_byte(club))


def test_photos_that_the_first_release_published_are_pointed_out(club, remote, tmp_path):
    old = connect(write(build(club, tmp_path / "old"), {"assets/img.0123456789.jpg": photo()}), remote)
    git(old, "add", ".", ":!.sumptide")
    git(old, "commit", "-m", "Publish Trial, cycle 1")
    git(old, "push", "origin", "HEAD:gh-pages")
    assert "--forget-history" in published(club).stderr
    published(club, "--forget-history")
    assert not leaks(every_byte(remote))


def test_the_users_own_hook_filter_and_list_stay(club):
    theirs = {".git/info/exclude": b"mine.txt\n", ".gitattributes": b"*.JPG filter=lfs\n"}
    hook = script(write(club, theirs) / ".git/hooks/pre-commit", "#!/bin/sh\nexit 0\n")
    said = published(club).stderr
    assert "a new draft could be committed" in said and "cannot have it clean photos" in said
    assert hook.read_text() == "#!/bin/sh\nexit 0\n" and git(club, "check-ignore", "mine.txt", "pages/_idea.md")


def test_a_private_repository_may_hold_everything(club, remote):
    published(club)
    git(club, "config", "sumptide.guard", "false")
    (club / "private/.gitignore").unlink()
    published(club)
    assert run("build", club, "--no-pdf", "--out", club.parent / "out").exit_code == 0
    send(club)
    assert FILES.keys() < shipped(remote, "main") and PLANTED in every_byte(remote, "main")
    assert "warning" not in published(club).stderr and not leaks(every_byte(remote, "gh-pages"))
