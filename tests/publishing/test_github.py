"""Signing in and going online, with the real gh and git, against a stand-in for GitHub."""

import re
import shutil
import socket
import time
from base64 import b64encode

import pytest

import stand_ins
import support
from desk_support import Visitor
from git_support import connect, every_byte, git, publish, published, script, shipped
from stand_ins import CODE, HANG_UP, SILENCE, TOKEN, Reply, form_reply
from sumptide.load import load
from sumptide.publishing import gh, hosting
from sumptide.publishing.archives import backup_zip

SECRET = "The butler did it"
NEW = ("--new-repository", "sink", "--yes")
SITE = "https://ada.github.io/sink/"
ASK_CODE, ASK_TOKEN, MAKE = "POST /login/device/code", "POST /login/oauth/access_token", "POST /user/repos"
PAGES_ON, BUILD = "POST /repos/Ada/sink/pages", "GET /repos/Ada/sink/pages/builds/latest"


@pytest.fixture
def github(monkeypatch, tmp_path):
    monkeypatch.setattr(hosting, "PAUSE_SECONDS", 0.1)
    with stand_ins.github(monkeypatch, tmp_path) as service:
        yield service


@pytest.fixture
def club(tmp_path):
    return support.campaign(tmp_path / "club", {"private/plot.md": SECRET})


@pytest.fixture
def signed_in(github):
    assert support.run("publish", "--sign-in").exit_code == 0
    return github


def files_in(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


def with_token(*folders):
    spellings = (TOKEN.encode(), b64encode(f"x-access-token:{TOKEN}".encode()))
    return {path for path, data in files_in(*folders).items() if any(each in data for each in spellings)}


def test_one_command_signs_in_makes_a_repository_and_waits_until_the_site_is_live(github, club, tmp_path):
    github.instead[BUILD] = [Reply(404, {}), Reply(200, {"status": "built", "commit": "older"}), Reply(200, b"")]
    done = published(club, *NEW)
    assert CODE in done.stdout and "keeps a token" in done.stdout and f"is live at {SITE}" in done.stdout
    assert "Once only" not in done.stdout and github.asked.count(BUILD) == 4
    assert github.made == [{"name": "sink", "private": False}]
    assert github.pages == {"sink": {"branch": "gh-pages", "path": "/"}}
    remote = github.repository("sink")
    assert load(club).campaign.settings.url == SITE and SITE in git(remote, "show", "gh-pages:index.html")
    assert shipped(remote, "main") == set() and SECRET.encode() not in every_byte(remote)
    assert {path.parent.parent for path in with_token(tmp_path)} == {gh.folder()}
    assert TOKEN not in done.output and TOKEN.encode() not in backup_zip(club) + every_byte(remote)


def test_nothing_is_made_unless_the_user_agrees_and_the_campaign_is_sound(signed_in, club):
    done = support.run("publish", club, "--new-repository", "sink", stdin="n\n")
    assert "public repository Ada/sink" in done.stderr and "Nothing was made" in done.stdout
    for name in ("", "our campaign", "../x", "sink.git", "-x", "Żel"):
        assert "does not take that name" in publish(club, f"--new-repository={name}", "--yes").stderr
    assert "cycles/001.yaml:1:" in publish(support.write(club, {1: "- join: Nobody Known\n"}), *NEW).stderr
    assert MAKE not in signed_in.asked


def test_a_repository_that_is_there_already_is_never_taken_over(signed_in, club):
    signed_in.add_repository("sink")
    assert 'called "sink" already' in publish(club, *NEW).stderr
    assert not git(signed_in.repository("sink"), "branch") and not git(club, "remote")
    assert load(club).campaign.settings.url is None


def test_a_pasted_address_is_published_to_with_the_sign_in_and_its_settings_stay(signed_in, club):
    signed_in.add_repository("sink")
    assert "Once only" in published(connect(club, "http://github.localhost/Ada/sink")).stdout
    assert "index.html" in shipped(signed_in.repository("sink")) and signed_in.pages == {}


def test_the_users_own_gh_and_git_stay_as_they_are_and_the_systems_store_is_not_reached(
    github, club, tmp_path, monkeypatch
):
    own = support.write(tmp_path / "own", {"hosts.yml": "github.localhost:\n  user: Me\n  oauth_token: gho_Mine\n"})
    helper = script(own / "helper", f'#!/bin/sh\ncat >> "{own.as_posix()}/asked"\n')
    git(club, "config", "--global", "credential.helper", helper.as_posix())
    before = files_in(own), (tmp_path / "gitconfig").read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"tcp:host=127.0.0.1,port={bus.getsockname()[1]}")
        for name, value in {"GH_CONFIG_DIR": own, "GH_TOKEN": "gho_Mine", "GITHUB_TOKEN": "gho_Mine"}.items():
            monkeypatch.setenv(name, str(value))
        published(club, *NEW)
        github.token = "gho_Another"
        assert "no longer accepts your sign-in" in publish(club).stderr
        assert support.run("publish", "--sign-out").exit_code == 0
        bus.setblocking(False)
        with pytest.raises(BlockingIOError):
            bus.accept()
    assert (files_in(own), (tmp_path / "gitconfig").read_bytes()) == before
    assert not with_token(tmp_path) and not files_in(tmp_path / "user") and not gh.account()
    assert "not signed in; sign in to GitHub; `sumptide publish --sign-in`" in publish(club).stderr


@pytest.mark.needs("shell")
def test_a_sign_in_that_every_gh_shares_is_read_and_not_made_anew(github, club, tmp_path, monkeypatch):
    # This gh finds a token whatever its folder is, as on Windows and macOS it finds one in the system's store.
    wrapper = script(tmp_path / "bin/gh", f'#!/bin/sh\nGH_TOKEN={TOKEN} exec "{shutil.which("gh")}" "$@"\n')
    monkeypatch.setenv("PATH", str(wrapper.parent), prepend=":")
    assert "is live" in published(club, *NEW).stdout
    assert ASK_CODE not in github.asked and with_token(tmp_path) == {wrapper}


@pytest.mark.parametrize(
    ("request_", "reply", "cause"),
    [
        (ASK_TOKEN, form_reply("error=access_denied"), "turned down on GitHub's page"),
        (ASK_TOKEN, form_reply("error=expired_token"), "the code ran out"),
        (ASK_TOKEN, Reply(200, b""), "empty or could not be read"),
        (ASK_CODE, Reply(500, b""), "empty or could not be read"),
        (ASK_CODE, HANG_UP, "cannot be reached"),
        (ASK_CODE, SILENCE, "has not answered"),
        ("GET /user", Reply(200, b""), "empty or could not be read"),
    ],
)
def test_a_sign_in_that_fails_says_why_and_leaves_no_token(github, tmp_path, monkeypatch, request_, reply, cause):
    github.instead[request_] = reply
    monkeypatch.setattr(gh, "ANSWER_SECONDS", 2 if reply == SILENCE else 60)
    done = support.run("publish", "--sign-in")
    assert done.exit_code == 1 and cause in done.stderr
    assert not gh.account() and not with_token(tmp_path)


def test_each_failure_to_make_the_repository_says_its_own_cause(signed_in, club, monkeypatch):
    for reply, cause in (
        (Reply(401, {"message": "Bad credentials"}), "no longer accepts your sign-in"),
        (Reply(403, {"message": "API rate limit exceeded"}), "too many requests"),
        (Reply(403, {"message": f"Verify your email, {TOKEN}"}), "Verify your email"),
        (Reply(422, {"message": "Failed.", "errors": [{"message": "name is reserved"}]}), "name is reserved"),
        (Reply(502, b"<html>", {"Content-Type": "text/html"}), "out of order"),
        (Reply(201, b""), "empty or could not be read"),
        (HANG_UP, "cannot be reached"),
        (SILENCE, "has not answered"),
    ):
        signed_in.instead[MAKE] = reply
        monkeypatch.setattr(gh, "ANSWER_SECONDS", 1 if reply == SILENCE else 60)
        done = publish(club, *NEW)
        assert done.exit_code == 1 and cause in done.stderr and TOKEN not in done.output
    assert not git(club, "remote") and load(club).campaign.settings.url is None


def test_publishing_again_finishes_what_a_failure_cut_off(signed_in, club):
    signed_in.instead = {"POST /Ada/sink/git-receive-pack": [Reply(500)], PAGES_ON: [Reply(503)]}
    assert "out of order; publish again" in publish(club, *NEW).stderr
    assert "GitHub is out of order" in publish(club).stderr
    assert "Once only" not in published(club).stdout
    assert len(signed_in.made) == 1 and "sink" in signed_in.pages


def test_a_site_that_github_fails_to_build_or_is_slow_with_is_not_called_live(signed_in, club, monkeypatch):
    monkeypatch.setattr(hosting, "LIVE_SECONDS", 0.01)
    signed_in.instead[BUILD] = Reply(200, {"status": "building"})
    assert "is live" not in published(club, *NEW).stdout
    commit = git(signed_in.repository("sink"), "rev-parse", "gh-pages")
    signed_in.instead[BUILD] = Reply(200, {"status": "errored", "commit": commit, "error": {"message": "Too large"}})
    desk = Visitor(club)
    page = until(desk, desk.fill("publish", {"do": "publish", "site_alone": "on"}), "Too large").text
    assert "could not put it online" in page and "Live:" not in page


def test_a_second_repository_starts_like_the_first(signed_in, club):
    published(club, *NEW)
    assert "Default branch" not in published(club, "--new-repository", "again", "--yes").stdout
    assert git(signed_in.repository("again"), "symbolic-ref", "HEAD") == "refs/heads/main"
    assert load(club).campaign.settings.url == "https://ada.github.io/again/"


def until(desk, page, wanted):
    """Load a job's page until it shows something, and check that it never shows the token or a command."""
    address, deadline = page.request.path, time.monotonic() + 60
    while wanted not in page.text:
        assert time.monotonic() < deadline and 'id="job"' in page.text, page.text
        time.sleep(0.1)
        page = desk.client.get(address, follow_redirects=True)
        assert TOKEN not in page.text and not re.search(r"<code>(git|gh|sumptide) ", page.text)
    return page


def test_the_desk_goes_from_a_code_to_a_live_site_and_signs_out(github, club, tmp_path):
    desk, github.typed = Visitor(club), False
    page = until(desk, desk.fill("publish", {"do": "sign-in"}), CODE)
    assert desk.get(f"{page.request.path}/progress?shown=0").json["running"] is False
    assert desk.get(f"{page.request.path}/progress?shown=1").json["running"] is True
    assert desk.fill("publish", {"do": "sign-in"}).request.path == page.request.path
    github.typed = True
    assert "keeps a token" in until(desk, page, "Signed in as <b>Ada</b>").text
    make = {"do": "make", "name": "sink", "site_alone": "on"}
    assert "tick the box" in desk.fill("publish", make).text and not github.made
    assert SITE in until(desk, desk.fill("publish", make | {"public": "on"}), "Live:").text
    assert "signed out" in desk.fill("publish", {"do": "sign-out"}).text and not with_token(tmp_path)
    page = until(desk, desk.fill("publish", {"do": "publish", "site_alone": "on"}), "not signed in")
    assert 'value="sign-in"' in page.text


def test_a_cancelled_sign_in_stops_gh(github, club, tmp_path):
    desk, github.typed = Visitor(club), False
    page = until(desk, desk.fill("publish", {"do": "sign-in"}), CODE)
    page = desk.send(desk.form(page, to=f"{page.request.path.removeprefix(desk.home)}/cancel"))
    page = until(desk, page, "Cancelled")
    assert CODE not in page.text and 'value="sign-in"' in page.text
    assert list(gh.folder().iterdir()) == []


def test_the_desk_asks_for_another_name_where_it_says_that_one_is_taken(github, club):
    desk = Visitor(club)
    github.add_repository("taken")
    until(desk, desk.fill("publish", {"do": "sign-in"}), "Signed in as")
    make = {"do": "make", "name": "taken", "site_alone": "on", "public": "on"}
    page = until(desk, desk.fill("publish", make), "choose another name")
    page = desk.send(desk.form(page, to="publish"), {"do": "make", "name": "sink"})
    assert SITE in until(desk, page, "Live:").text and [each["name"] for each in github.made] == ["sink"]


def test_without_gh_the_desk_offers_a_pasted_address_and_the_command_says_where_to_get_it(club, monkeypatch):
    monkeypatch.setattr(gh, "is_installed", lambda: False)
    page = Visitor(club).get("publish").text
    assert 'value="connect"' in page and 'value="sign-in"' not in page
    assert "cli.github.com" in publish(club, *NEW).stderr
