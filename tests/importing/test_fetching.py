"""Fetching an export, from a stand-in for Munda Manager."""

import time
from email.utils import formatdate
from itertools import repeat

import pytest

import support
from munda_exports import export
from stand_ins import HANG_UP, SILENCE, Reply, Service
from sumptide.commands.transaction import version_of
from sumptide.importing import munda_fetch

ID = "00000000-0000-4000-8000-000000000007"
DATA = f"GET /api/campaigns/{ID}/data"
EMPTY = export() | {"members": []}


@pytest.fixture
def root(tmp_path):
    return support.campaign(tmp_path / "club")


def sync(root, *args):
    return support.run("sync", *args, "--campaign", root)


def refusal(root, *args):
    before, done = version_of(root), sync(root, *args)
    assert done.exit_code and version_of(root) == before
    return done.stderr


def test_only_the_id_is_taken_from_an_address_and_it_is_remembered(munda, root):
    munda.instead[DATA] = Reply(200, EMPTY)
    assert "give the address" in refusal(root)
    with Service().serving() as other:
        typed = (f"{other.address}/campaigns/{ID}?tab=battles#x", f"{other.address}/api/campaigns/{ID}/data", ID)
        for address in typed:
            assert sync(root, address).exit_code == 0
        assert "nothing new" in sync(root).stdout
        for address in (
            "",
            "/gang/7",
            "/campaigns/",
            "/campaigns/../admin",
            "/campaigns/a%2Fb",
            f"/?x=/campaigns/{ID}",
        ):
            assert "not a campaign's address" in refusal(root, other.address + address)
        for line in (f"campaign: {other.address}/x", "campaign: ../../x", "gangs: [3]", "- a"):
            assert "munda.yaml:1: this line is not as" in refusal(support.write(root, {"munda.yaml": line}))
    assert munda.asked == [DATA] * 4 and other.asked == []


def test_no_other_command_goes_online(munda, root):
    munda.instead[DATA] = Reply(200, EMPTY)
    sync(root, ID)
    for command in (("build", root, "--no-pdf"), ("check", root), ("status", root)):
        assert support.run(*command).exit_code == 0
    assert munda.asked == [DATA]
    assert not [path for path in (root / "output").rglob("*") if path.is_file() and ID.encode() in path.read_bytes()]


def trickle():
    while True:
        time.sleep(0.05)
        yield b" "


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(404, {"error": "Campaign not found"}), "has no such campaign"),
        (Reply(403, {}), "refused to give the campaign (error 403)"),
        (Reply(503, b"<html>"), "out of order (error 503)"),
        (Reply(200, b""), "was empty"),
        (Reply(204, b""), "was empty"),
        (Reply(200, b"<html>Log in to the wifi"), "not JSON"),
        (Reply(200, b"\xff\xfe\xfd"), "not JSON"),
        (Reply(200, b'{"campaign": {', {"Content-Length": 900}), "cut short"),
        (Reply(200, {"error": "Oops"}), "not a campaign's export"),
        (Reply(200, b"{}", {"Content-Length": 25_000_001}), "past the limit of 25 MB"),
        (Reply(200, repeat(b" " * 2**20)), "past the limit of 25 MB"),
        (Reply(302, b"", {"Location": f"/api/campaigns/{ID}/data"}), "not followed"),
        (HANG_UP, "cannot be reached"),
        (SILENCE, "has not answered"),
        (Reply(200, trickle()), "has not answered"),
    ],
)
def test_each_failure_says_its_cause_and_writes_nothing(munda, root, monkeypatch, reply, cause):
    monkeypatch.setattr(munda_fetch, "SECONDS", 0.4 if "answered" in cause else 30)
    munda.instead[DATA] = reply
    assert cause in refusal(root, ID)


def test_a_redirect_is_followed_only_within_the_site(munda, root):
    with Service().serving() as other:
        munda.instead[DATA] = Reply(302, b"", {"Location": f"{other.address}/data"})
        assert "not followed" in refusal(root, ID) and other.asked == []
    munda.instead = {DATA: Reply(308, b"", {"Location": "/moved"}), "GET /moved": Reply(200, EMPTY)}
    assert sync(root, ID).exit_code == 0


@pytest.mark.parametrize(("header", "told"), [("42", "42 seconds"), (3570, "60 minutes"), ("soon", "60 seconds")])
def test_after_a_429_nothing_is_asked_until_its_time_is_up(munda, root, monkeypatch, header, told):
    header = header if isinstance(header, str) else formatdate(time.time() + header, usegmt=True)
    munda.instead[DATA] = [Reply(429, {"error": "Too many"}, {"Retry-After": header}), Reply(200, EMPTY)]
    assert f"try again in {told}" in refusal(root, ID)
    assert "try again in" in refusal(root, ID) and munda.asked == [DATA]
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert sync(root, ID).exit_code == 0
