"""The start script's download of micromamba, from a stand-in on this computer."""

import hashlib
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "Start on Linux.sh"
# This stand-in says that it was run and then fails, so nothing is installed.
MICROMAMBA = b"#!/bin/sh\necho micromamba was run\nexit 1\n"
PROGRAMS = ("chmod", "cut", "dirname", "mkdir", "mv", "rm", "sha256sum", "uname")

pytestmark = [pytest.mark.needs("shell"), pytest.mark.parametrize("fetcher", ["curl", "wget"])]


@pytest.fixture
def start(tmp_path, fetcher):
    """Run the script against a server that gives these replies to its requests for the program, one each."""
    replies, over = [], threading.Event()

    class Releases(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = "digest" if self.path.endswith(".sha256") else replies.pop(0)
            if reply == "silent":
                over.wait()
                return
            bodies = {"digest": hashlib.sha256(MICROMAMBA).hexdigest().encode(), "empty": b"", "portal": b"<html>"}
            body = bodies.get(reply, MICROMAMBA)
            self.send_response(403 if reply == "refused" else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[:9] if reply == "cut" else body)

        def log_message(self, *args):
            pass

    (tmp_path / "bin").mkdir()
    for name in (*PROGRAMS, "shasum", fetcher):
        if found := shutil.which(name):
            (tmp_path / "bin" / name).symlink_to(found)
    if not shutil.which(fetcher):
        pytest.skip(f"this system downloads without {fetcher}")

    def run(*given):
        replies.extend(given)
        env = {"PATH": str(tmp_path / "bin"), "SUMPTIDE_HOME": str(tmp_path / "Zoë’s home"), "SUMPTIDE_PATIENCE": "1"}
        env["SUMPTIDE_MICROMAMBA_URL"] = f"http://127.0.0.1:{server.server_port}"
        done = subprocess.run([SCRIPT], env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert not replies
        return done.stdout + done.stderr, sorted(path.name for path in (tmp_path / "Zoë’s home").iterdir())

    with ThreadingHTTPServer(("127.0.0.1", 0), Releases) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield run
        over.set()
        server.shutdown()


@pytest.mark.parametrize("first", ["refused", "empty", "cut", "portal", "silent"])
def test_a_broken_download_is_tried_again(start, first):
    said, files = start(first, "whole")
    assert "try 2 of 3" in said and "micromamba was run" in said and files == ["micromamba"]


def test_a_download_that_keeps_failing_is_never_run_or_kept_and_the_next_start_tries_again(start):
    said, files = start("portal", "empty", "refused")
    assert "Check your internet connection" in said and "micromamba was run" not in said and files == []
    assert "micromamba was run" in start("whole")[0]


def test_micromamba_is_downloaded_only_once(start):
    assert "Python could not be fetched" in start("whole")[0]
    assert "Downloading" not in start()[0]
