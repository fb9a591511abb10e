"""What a repository takes from a campaign, and what the user is told once it has taken too much."""

import shlex
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from unicodedata import normalize
from zipfile import ZipFile

import pytest
from PIL import Image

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


def commit(club, *how):
    """Run `git add .` and commit, and return what the hook said."""
    git(club, "add", ".")
    command = ["git", "-C", club, "-c", "user.name=Trial", "-c", "user.email=trial@example.org", "commit", "-m", "More"]
    done = subprocess.run([*command, *how], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stderr


def zipped(files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tiff():
    Image.new("RGB", (8, 8)).save(data := BytesIO(), "TIFF", description=PLANTED.decode())
    return data.getvalue()


STRAYS = {
    **{f"pages/plot.md{ending}": "Hushword" for ending in ("~", ".bak", ".orig")},
    **dict.fromkeys(("pages/.plot.md.swp", ".trash/plot.md", "pages/_lore/x.docx", "notes.md"), "Hushword"),
    **dict.fromkeys(("campaign.yaml.bak", "README.md~", "assets/unlinked.pdf", "old/campaign.yaml"), "Hushword"),
    "club-secret-backup.zip": zipped({"private/plot.md": "Hushword"}),
    "assets/photos.zip": zipped({"a.jpg": photo()}),
    "assets/scan.tiff": tiff(),
    "assets/really a tiff.jpg": tiff(),
    "pages/drafts/lair.svg": "<svg xmlns='http://www.w3.org/2000/svg'><text>Hushword</text></svg>",
}
PUBLIC = {
    **dict.fromkeys(("README.md", "LICENSE", "CNAME", ".gitattributes", ".github/workflows/publish.yml"), "\n"),
    **dict.fromkeys(("rules.yaml", "cycles/002.yml", "assets/.gitkeep"), ""),
    "pages/lore/links.md": "[Lists](lists.zip), [[sheet.csv]] <!-- [Later](unlinked.pdf) --> and `unlinked.pdf`",
    "assets/lists.zip": zipped({"a.jpg": photo()}),
    "pages/lore/sheet.csv": "a,b",
    "cycles/001.yaml": "- note: See [the map](maps/sink.pdf).",
    "maps/sink.pdf": "%PDF",
}


@pytest.mark.parametrize("before_the_guard", [False, True])
def test_git_takes_only_what_is_known_to_be_public_and_the_hook_names_the_rest(club, remote, before_the_guard):
    if before_the_guard:
        git(write(club, STRAYS | PUBLIC), "add", ".")
    published(club)
    said = commit(write(club, STRAYS | PUBLIC))
    own = {"campaign.yaml", "gangs.yaml", "territories.yaml", "pages/night.md", "assets/IMG_1.JPG"}
    assert shipped(club, "HEAD") == own | set(PUBLIC) and not leaks(every_byte(club, "HEAD"))
    assert all(name in said for name in ("notes.md", ".trash/plot.md", "club-secret-backup.zip", "assets/scan.tiff"))
    assert "git add -f" in said and not git(club, "status", "--porcelain")
    git(club, "push", "origin", "HEAD")
    assert "warning" not in published(clone(remote, "workflow")).stderr


SECRET_PICTURES = {
    "pages/plot.md": f"{DRAFT}\n\n![](assets/The%20Lair.jpg) ![[Pasted image 1.png|300]] ![](assets/IMG_1.JPG)",
    "private/villain.md": '<img src="villain.jpg">',
    "pages/_idea.md": "![](idea.jpg)",
    "pages/lore.md": "Words. %% ![](later.jpg) %%",
    "cycles/_002.yaml": "- note: '![](next.jpg)'",
    **dict.fromkeys(("assets/the lair.jpg", "assets/villain.jpg", "pages/idea.jpg"), photo()),
    **dict.fromkeys(("assets/later.jpg", "assets/next.jpg", "assets/photos/c0c2b39ec5.jpg"), photo()),
    "pages/Pasted image 1.png": photo("PNG"),
}


@pytest.mark.parametrize("before_the_guard", [False, True])
def test_a_picture_stays_out_of_git_until_a_public_text_shows_it(club, before_the_guard):
    def pictures():
        return {name for name in shipped(club, "HEAD") if name.lower().endswith((".jpg", ".png"))}

    write(club, {"assets/air.jpg": photo()} | (SECRET_PICTURES if before_the_guard else {}))
    published(club)
    said = commit(write(club, SECRET_PICTURES))
    assert pictures() == {"assets/IMG_1.JPG", "assets/air.jpg"} and "assets/the lair.jpg" in said
    commit(write(club, {"pages/night.md": "![](the lair.jpg) ![](assets/photos/c0c2b39ec5.jpg)"}))
    assert pictures() == {"assets/IMG_1.JPG", "assets/air.jpg", "assets/the lair.jpg", "assets/photos/c0c2b39ec5.jpg"}
    assert not leaks(every_byte(club, "HEAD"))


def test_a_file_that_is_added_by_force_is_taken_and_stays_tracked(club):
    published(club)
    git(write(club, {"notes.md": "One"}), "add", "-f", "notes.md", "pages/next [week].md")
    assert "next [week].md is private or a draft, but you added it" in commit(club)
    assert "notes.md" not in commit(write(club, {"notes.md": "Two"}))
    assert git(club, "show", "HEAD:notes.md") == "Two" and "pages/next [week].md" in shipped(club, "HEAD")


def test_nothing_but_a_draft_is_untracked_and_nothing_outside_the_campaign_is_touched(tmp_path, remote):
    repo = connect(write(tmp_path / "repo", {"blog/_post.md": "One"}), remote)
    club = campaign(repo / "club", {"notes.txt": "One", "pages/a.md": "# A", "pages/b.md": "# B"})
    commit(repo)
    published(club)
    outside = {"private/x.md": "Two", "blog/_post.md": "Two", "blog/a.jpg": photo(), "a.bak": "Two"}
    write(club, {"notes.txt": "Two", "pages/a.md": DRAFT, "pages/b.md": b"Hushword \xe9"})
    said = commit(write(repo, outside))
    assert set(outside) < shipped(repo, "HEAD") and PLANTED in every_byte(repo, "HEAD:blog")
    assert git(repo, "show", "HEAD:club/notes.txt") == "Two" and "club/pages/a.md" not in shipped(repo, "HEAD")
    assert git(repo, "show", "HEAD:club/pages/b.md") == "# B" and "club/pages/b.md may not be public" in said


def test_the_list_is_right_while_the_campaign_has_a_mistake(club):
    published(club)
    needed = {
        "campaign.yaml": "name: [Trial\nrules: our pack\ntheme:\n  css: club.css\n: {",
        "our pack/pack.yaml": "name: {",
        "our pack/scenarios/raid.yaml": "name: Raid",
        "our pack/assets/icon.png": photo("PNG"),
        "assets/club.css": "@font-face { src: url(fonts/a.woff2) }",
        "assets/fonts/a.woff2": "font",
        "pages/links.md": "[Army](army.pdf)",
        "assets/army.pdf": "%PDF",
    }
    commit(write(club, needed | {"our pack/notes.md": "Hushword", "pages/new.md": DRAFT}))
    assert set(needed) < shipped(club, "HEAD") and not leaks(every_byte(club, "HEAD"))


@pytest.mark.parametrize("then", ["moved", "moved by git", "left out of one commit"])
def test_a_draft_that_is_staged_stays_out_whatever_happens_before_the_commit(club, then):
    published(club)
    commit(club)
    git(write(club, {"pages/new.md": DRAFT, 1: "- note: Hello"}), "add", ".")
    if then == "moved":
        (club / "pages/new.md").rename(club / "private/new.md")
    elif then == "moved by git":
        git(club, "mv", "pages/night.md", "private/night.md")
        git(write(club, {"private/night.md": "Hushword"}), "add", ".")
    else:
        git(club, "commit", "-m", "Only this", "cycles")
    git(club, "commit", "-m", "The rest")
    assert not leaks(every_byte(club, "HEAD"))


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
def test_a_name_with_an_accent_is_the_same_in_either_unicode_form(club, on_disk):
    def in_both_forms(name, text):
        """Write a file in one form and stage it in the other, as git does on a Mac."""
        path = write(club, {normalize(on_disk, name): text}) / normalize(on_disk, name)
        other = normalize({"NFC": "NFD", "NFD": "NFC"}[on_disk], name)
        git(club, "update-index", "--add", "--cacheinfo", "100644", git(club, "hash-object", "-w", path), other)
        return other

    published(club)
    draft, public = in_both_forms("pages/café.md", DRAFT), in_both_forms("assets/armée.pdf", "%PDF")
    git(write(club, {"pages/links.md": "[Army](armée.pdf)"}), "add", "pages/links.md")
    git(club, "commit", "-m", "Accents")
    assert public in shipped(club, "HEAD") and not leaks(every_byte(club, "HEAD"))
    assert git(club, "check-ignore", draft)


def test_the_hook_that_the_last_release_wrote_applies_the_new_list(club):
    python = shlex.quote(Path(sys.executable).as_posix())
    script(
        club / ".git/hooks/pre-commit", f"#!/bin/sh\n{python} -P -m sumptide.publishing.hooks commit && exit\nexit 1\n"
    )
    write(club, {".git/info/exclude": "# Sumptide writes from here\n/private/\n# Sumptide writes to here\n"} | STRAYS)
    commit(club)
    assert "pages/night.md" in shipped(club, "HEAD") and not leaks(every_byte(club, "HEAD"))


def test_a_build_is_enough_to_keep_private_out(club, tmp_path):
    build(club, tmp_path / "out")
    git(club, "add", ".")
    assert not git(club, "ls-files", "private")


@pytest.mark.parametrize("command", ["build", "record"])
def test_any_command_that_writes_guards_a_new_clone(club, remote, tmp_path, command):
    published(club)
    send(club)
    other = clone(remote, "other")
    build(other, tmp_path / "out") if command == "build" else run("record", "note", "Hello", "--campaign", other)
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


def test_git_takes_nothing_of_a_page_with_a_doubtful_draft_marker_even_if_it_was_public(club):
    published(club)
    commit(write(club, {"pages/old.md": "Words."}))
    said = commit(
        write(
            club, {"pages/old.md": "Zanzibar #draft", "pages/new.md": "---\ndrat: true\n---\nZanzibar", "README": "A"}
        )
    )
    assert "pages/old.md" in said and "pages/new.md" in said
    assert git(club, "show", "HEAD:./pages/old.md").strip() == "Words." and "pages/new.md" not in shipped(club, "HEAD")
