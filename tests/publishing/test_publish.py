"""`publish`, against a bare repository on this disk."""

import os
import shutil
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pexpect
import pytest

import git_support
import support
from git_support import clone, connect, every_byte, git, publish, published, script, send, shipped
from sites import build
from sumptide.publishing.remote import pages_url

BATTLE = "- {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels}\n"
RENAMED = {"campaign.yaml": "name: Trial Two\nrules: deepening\n"}
STRANGERS = {"gangs.yaml": "- name: Lamplighters\n"}


@pytest.fixture
def club(tmp_path, remote):
    """In a folder of a repository that has no commit yet."""
    root = support.campaign(tmp_path / "repo" / "our club", {"private/plot.md": "# Plot\n\nHushword."})
    connect(root.parent, remote)
    return root


def refused(club, remote):
    before = git(remote, "for-each-ref")
    done = publish(club)
    assert done.exit_code == 1 and git(remote, "for-each-ref") == before
    return done.stderr


def put_on_branch(remote, files):
    other = connect(support.write(remote.parent / "by hand", files), remote)
    git(other, "switch", "-c", "gh-pages")
    if "gh-pages" in git(remote, "branch"):
        git(other, "pull", "origin", "gh-pages")
    send(other)


def publish_as_the_first_release(club, tmp_path):
    """Its commit had no notes."""
    index = f"--work-tree={build(club, tmp_path / 'first release')}"
    git(club, index, "add", "--", ":/", ":(top,exclude).sumptide")
    commit = git(club, "commit-tree", git(club, "write-tree"), "-m", "Publish Trial, cycle 1")
    git(club, "read-tree", "--empty")
    git(club, "push", "origin", f"{commit}:refs/heads/gh-pages")


def test_it_ships_exactly_a_public_build_byte_for_byte(club, remote, tmp_path, monkeypatch):
    monkeypatch.chdir(club)
    support.write(club, {"output/stray.html": "mine", ".gitattributes": "* text eol=crlf\n"})
    done = support.run("publish")
    assert done.exit_code == 0 and "Published Trial, cycle 1" in done.stdout and "Settings" in done.stdout
    out = tmp_path / "out"
    support.run("build", "--out", out)
    built = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    built = {name: path for name, path in built.items() if not name.startswith(".sumptide/")}
    assert shipped(remote) == {*built, ".nojekyll"} and "handouts/rulebook.pdf" in built
    git(tmp_path, "clone", "--branch", "gh-pages", str(remote), "live")
    assert [name for name, path in built.items() if (tmp_path / "live" / name).read_bytes() != path.read_bytes()] == []
    assert not any(b"hushword" in path.read_bytes().lower() for path in built.values())


def test_it_builds_on_what_others_published_and_keeps_their_cname(club, remote, tmp_path):
    support.write(club, {"pages/old.md": "# Old"})
    publish(club)
    git(tmp_path, "clone", "--branch", "gh-pages", str(remote), "other")
    other = support.write(tmp_path / "other", {"CNAME": "club.example.org"})
    git(other, "add", "CNAME")
    git(other, "commit", "-m", "Name the domain")
    git(other, "push")
    (club / "pages" / "old.md").unlink()
    assert publish(club).exit_code == 0
    assert git(remote, "show", "gh-pages:CNAME") == "club.example.org"
    assert git(remote, "log", "--format=%s", "gh-pages").splitlines()[1] == "Name the domain"
    assert "pages/old.html" not in shipped(remote)


def test_it_leaves_the_users_work_alone_and_makes_no_empty_commit(club, remote):
    git(club, "add", "campaign.yaml")
    git(club, "commit", "-m", "Mine")
    git(club, "add", "gangs.yaml")
    before = git(club, "status", "--porcelain=2", "--branch", "--", ".", ":!private")
    assert "Push main, then make it the Default branch" in published(club).stdout
    assert "nothing has changed" in published(club).stdout
    assert git(remote, "rev-list", "--count", "--all") == "1"
    assert git(club, "status", "--porcelain=2", "--branch") == before


def test_the_first_publish_leaves_the_default_branch_to_the_campaign_and_sends_none_of_it(club, remote):
    assert "Default branch" not in published(club).stdout
    assert git(remote, "symbolic-ref", "--short", "HEAD") == "main" and not shipped(remote, "main")
    send(club)
    assert (clone(remote, "phone") / "our club/campaign.yaml").is_file()


@pytest.mark.parametrize(
    "files", [{"index.html": "<h1>Our club</h1>"}, {"index.md": "# Blog", "status.json": "[]"}, {"army.pdf": "%PDF"}]
)
def test_somebody_elses_site_is_replaced_only_on_request(club, remote, files):
    put_on_branch(remote, files)
    said = refused(club, remote)
    assert min(files) in said and "--replace" in said
    published(club, "--replace")
    assert git(remote, "rev-list", "--count", "gh-pages") == "2" and "standings.html" in shipped(remote)
    published(club)


def test_a_branch_with_only_a_domain_is_no_site(club, remote):
    put_on_branch(remote, {"CNAME": "club.example.org"})
    published(club)
    assert {"CNAME", "index.html"} < shipped(remote)


def test_a_site_in_a_folder_beside_ours_is_not_deleted(club, remote):
    published(club)
    put_on_branch(remote, {"blog/index.html": "News"})
    assert "blog/index.html" in refused(club, remote)


def test_a_stray_file_is_named_as_it_goes(club, remote):
    published(club)
    put_on_branch(remote, {"army.pdf": "%PDF"})
    assert "army.pdf" in published(club).stderr and "army.pdf" not in shipped(remote)


@pytest.mark.parametrize("first_release", [False, True])
def test_another_campaign_is_refused_but_a_renamed_one_is_not(club, remote, tmp_path, first_release):
    publish_as_the_first_release(club, tmp_path) if first_release else published(club)
    others = [
        connect(support.campaign(tmp_path / "same gangs", RENAMED), remote),
        connect(support.campaign(tmp_path / "same name", STRANGERS), remote),
        support.campaign(club.parent / "neighbour", RENAMED),
    ]
    for other in others:
        assert 'another campaign, "Trial"' in refused(other, remote)
    assert "Published Trial Two" in published(support.write(club, RENAMED)).stdout


def test_what_the_first_release_published_is_known_from_a_new_computer(club, remote, tmp_path):
    publish_as_the_first_release(club, tmp_path)
    published(connect(support.campaign(tmp_path / "copy", {1: BATTLE}), remote))


def test_next_season_in_the_same_folder_is_another_campaign(club, remote):
    published(support.write(club, {1: BATTLE}))
    assert "another campaign" in refused(support.write(club, RENAMED | {1: ""}), remote)


def test_a_workflows_shallow_clone_publishes_a_new_name_and_a_result_taken_back(club, remote):
    published(support.write(club, {1: BATTLE}))
    send(club)
    for n, change in enumerate(({1: ""}, RENAMED)):
        send(support.write(club, change))
        published(clone(remote, f"run {n}", "--depth=1") / club.name)
    assert "Trial Two" in git(remote, "show", "gh-pages:index.html")


@pytest.mark.parametrize("change", [{2: ""}, {1: BATTLE}, {"pages/news.md": "# News"}])
def test_a_clone_that_lacks_what_another_pushed_and_published_is_refused(club, remote, change):
    published(club)
    send(club)
    other = support.write(clone(remote, "other") / club.name, change)
    published(other)
    send(other)
    assert "`git pull origin main`" in refused(club, remote)
    git(club, "pull", "origin", "main")
    assert "nothing has changed" in published(club).stdout


@pytest.mark.parametrize(("change", "lacks"), [({2: ""}, "has cycle 2"), ({1: BATTLE}, "has games")])
def test_a_copy_that_lacks_what_another_only_published_is_refused(club, remote, tmp_path, change, lacks):
    published(club)
    published(connect(support.write(shutil.copytree(club, tmp_path / "other"), change), remote))
    assert lacks in refused(club, remote)
    published(club, "--replace")


def test_the_computer_that_published_a_result_may_take_it_back(club):
    published(support.write(club, {1: BATTLE, 2: ""}))
    (club / "cycles/002.yaml").unlink()
    assert "cycle 1" in published(support.write(club, {1: ""})).stdout


def test_a_change_on_github_to_another_file_holds_nothing_up(club, remote):
    published(club)
    send(club)
    other = clone(remote, "other")
    published(support.write(other / club.name, {"pages/news.md": "# News"}))
    (other / club.name / "pages/news.md").unlink()
    send(support.write(other, {"README.md": "Hello"}))
    published(club)


@pytest.mark.parametrize("draft", ["pages/hushword.md", "pages/_hushword.md", "private/lore/hushword.md"])
def test_a_published_page_that_is_made_a_draft_is_pointed_out_until_the_history_is_forgotten(club, remote, draft):
    published(support.write(club, {"pages/hushword.md": "# Hushword"}))
    put_on_branch(remote, {"CNAME": "club.example.org"})
    (club / "pages/hushword.md").unlink()
    support.write(club, {draft: "---\ndraft: true\n---\n# Hushword"})
    for _ in range(2):
        said = published(club).stderr
        assert f"{draft}: warning" in said and "--forget-history" in said and b"Hushword" in every_byte(remote)
    assert "warning" not in published(club, "--forget-history").stderr + published(club).stderr
    assert b"hushword" not in every_byte(remote).lower() and "CNAME" in shipped(remote)


def test_only_the_pages_that_go_out_for_the_first_time_are_listed(club):
    def listed(files):
        return published(support.write(club, files)).stdout.partition("for the first time:")[2].split("Once")[0].split()

    assert listed({"pages/a.md": "# A", "pages/b.md": "---\ndraft: true\n---\n# B"}) == ["pages/a.md"]
    assert listed({"pages/a.md": "# A, edited", "pages/b.md": "# B"}) == ["pages/b.md"]
    assert listed({"pages/b.md": "# B, edited"}) == []


def test_a_cycle_that_was_published_and_is_empty_now_is_a_warning_here_and_in_a_new_clone(club, remote):
    published(support.write(club, {1: BATTLE, 2: ""}))
    send(support.write(club, {1: ""}))
    assert "cycles/001.yaml: warning" in support.run("check", club).stderr
    assert "cycles/001.yaml: warning" in published(clone(remote, "workflow") / club.name).stderr


class WantsPassword(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(401)
        self.send_header("WWW-Authenticate", 'Basic realm="club"')
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.mark.needs("terminal")
def test_git_asks_for_a_password_only_where_it_can_be_seen(club, tmp_path):
    def first_of(redirect):
        command = ["-c", f'"$@" {redirect}', "sh", *support.COMMAND, "publish", str(club)]
        env = {name: value for name, value in os.environ.items() if "ASKPASS" not in name} | {"no_proxy": "*"}
        with pexpect.spawn("sh", command, env=env, timeout=60) as terminal:
            return ["asked", "failed"][terminal.expect(["Username for 'http[^']*': $|Passphrase:", "in a terminal"])]

    with HTTPServer(("127.0.0.1", 0), WantsPassword) as server:
        Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            git(club, "remote", "set-url", "origin", f"http://127.0.0.1:{server.server_port}/club.git")
            assert (first_of(""), first_of("</dev/null")) == ("asked", "failed")
        finally:
            server.shutdown()
    # It stands in for ssh, which asks on the terminal itself.
    ssh = script(tmp_path / "ssh", "#!/bin/sh\nprintf Passphrase: >/dev/tty && read answer </dev/tty\nexit 255\n")
    git(club, "config", "core.sshCommand", str(ssh))
    git(club, "remote", "set-url", "origin", "git@club.invalid:club.git")
    assert (first_of(""), first_of("</dev/null")) == ("asked", "failed")


def test_a_mistake_in_the_campaign_publishes_nothing(club, remote):
    done = publish(support.write(club, {1: "- join: Nobody Known\n"}))
    assert done.exit_code == 1 and "cycles/001.yaml:1:" in done.stderr
    assert not git(remote, "branch")


@pytest.mark.needs("git")
def test_it_says_what_is_missing(tmp_path, monkeypatch):
    def refusal(folder):
        done = publish(folder)
        assert done.exit_code == 1
        return done.stderr

    club = support.campaign(tmp_path / "club")
    assert "no such folder" in refusal(tmp_path / "nowhere")
    assert "`git init`" in refusal(club)
    git(club, "init")
    assert "git remote add origin" in refusal(club)
    git(club, "remote", "add", "home", str(tmp_path / "gone.git"))
    assert '"home" cannot be reached' in refusal(club)
    git(club, "switch", "--orphan", "gh-pages")
    assert "git branch -m main" in refusal(club)
    git(club, "remote", "add", "work", str(tmp_path / "gone.git"))
    assert "several remotes" in refusal(club)
    monkeypatch.setenv("PATH", "")
    assert "needs git" in refusal(club)


@pytest.mark.needs("git")
def test_each_failure_of_git_says_its_own_cause(club, tmp_path, monkeypatch):
    def cause():
        done = publish(club)
        assert done.exit_code == 1 and "git init" not in done.stderr
        return done.stderr

    with monkeypatch.context() as patch:
        patch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
        assert f'`git config --global --add safe.directory "{club.parent.as_posix()}"`' in cause()
    for said, advice in (
        ("xcode-select: note: No developer tools", "`xcode-select --install`"),
        ("Bad CPU", "Bad CPU"),
    ):
        with monkeypatch.context() as patch:
            patch.setenv("PATH", str(script(tmp_path / "bin/git", f"#!/bin/sh\necho {said} >&2\nexit 1\n").parent))
            assert advice in cause()
    with git_support.silent_remote(monkeypatch) as (address, _):
        git(club, "remote", "set-url", "origin", address)
    assert "check your internet connection" in cause()
    support.write(club.parent, {".git/config": "[broken"})
    assert "cannot read the repository" in cause() and "bad config" in cause()


def test_a_remote_that_accepts_and_never_answers_times_out_and_is_hung_up_on(club, monkeypatch):
    with git_support.silent_remote(monkeypatch) as (address, listener):
        git(club, "remote", "set-url", "origin", address)
        git(club, "config", "sumptide.timeout", "1")
        done = publish(club)
        assert done.exit_code == 1 and "has not answered" in done.stderr and "Nothing was published" in done.stderr
        git_support.wait_for_hang_up(listener.accept()[0])


def test_a_refused_push_is_reported_with_its_reason(club, remote):
    script(remote / "hooks/pre-receive", "#!/bin/sh\necho Members only\nexit 1\n")
    done = publish(club)
    assert done.exit_code == 1 and "Nothing was published" in done.stderr and "Members only" in done.stderr


@pytest.mark.parametrize(
    ("address", "site"),
    [
        ("git@github.com:Club/sink.17.git", "https://club.github.io/sink.17/"),
        ("https://token@github.com/club/sink", "https://club.github.io/sink/"),
        ("https://github.com/Club/club.github.io.git", "https://club.github.io/"),
        ("https://notgithub.com/club/sink.git", None),
    ],
)
def test_a_github_repository_tells_where_its_site_is(address, site):
    assert pages_url(address) == site
