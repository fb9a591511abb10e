"""Stand-ins on 127.0.0.1 for the services that Sumptide talks to."""

import json
import os
import subprocess
from base64 import b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

import abilities
import git_support

SILENCE, HANG_UP = "silence", "hang up"
TOKEN, CODE = "gho_StandInToken0123456789", "WXYZ-1234"


class Reply(NamedTuple):
    status: int = 200
    body: object = b""
    """Bytes, something to send as JSON, or a generator of pieces, which are sent with no length."""
    headers: dict | None = None


class Service:
    """A server that notes each request. `instead` has replies for some paths, or lists of replies to give in turn."""

    def __init__(self):
        self.asked, self.instead, self.closing = [], {}, Event()

    def answer(self, request, path, body):
        return Reply(404, {"message": "Not Found"})

    @contextmanager
    def serving(self):
        with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
            server.service, self.address = self, f"http://127.0.0.1:{server.server_port}"
            Thread(target=server.serve_forever, args=(0.02,)).start()
            try:
                yield self
            finally:
                self.closing.set()
                server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        service, path = self.server.service, urlsplit(self.path).path
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        service.asked.append(key := f"{self.command} {path}")
        reply = service.instead.get(key)
        if isinstance(reply, list):
            reply = reply.pop(0) if reply else None
        reply = reply or service.answer(self, path, body)
        if reply == SILENCE:
            service.closing.wait()
        elif reply != HANG_UP:
            with suppress(OSError):
                self._send(reply)

    do_POST = do_GET

    def _send(self, reply):
        data = json.dumps(reply.body).encode() if isinstance(reply.body, dict | list) else reply.body
        whole = {"Content-Length": len(data)} if isinstance(data, bytes) else {}
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", **whole, **(reply.headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [data] if whole else data:
            self.wfile.write(piece)

    def log_message(self, *_):
        pass


def form_reply(text):
    return Reply(200, text.encode(), {"Content-Type": "application/x-www-form-urlencoded"})


class GitHub(Service):
    """GitHub's sign-in, its API and its git, for one user, Ada. The real gh and git reach it as their proxy."""

    def __init__(self, home):
        super().__init__()
        self.home, self.token, self.typed, self.pages, self.made = home, TOKEN, True, {}, []

    def repository(self, name):
        return self.home / "Ada" / name

    def add_repository(self, name):
        git_support.empty_remote(self.home).rename(self.repository(name))

    def answer(self, request, path, body):
        if path == "/login/device/code":
            page = "http://github.localhost/login/device"
            return form_reply(f"device_code=d&user_code={CODE}&verification_uri={page}&interval=0&expires_in=900")
        if path == "/login/oauth/access_token":
            self.closing.wait(0 if self.typed else 0.2)
            return form_reply(f"access_token={self.token}&scope=repo" if self.typed else "error=authorization_pending")
        basic = b64encode(f"x-access-token:{self.token}".encode()).decode()
        if request.headers.get("Authorization") not in (f"token {self.token}", f"Basic {basic}"):
            return Reply(401, {"message": "Bad credentials"}, {"WWW-Authenticate": 'Basic realm="GitHub"'})
        match request.command, path.split("/")[1:]:
            case _, ["graphql"]:
                return Reply(200, {"data": {"viewer": {"login": "Ada"}}})
            case "GET", ["user"]:
                return Reply(200, {"login": "Ada"})
            case "POST", ["user", "repos"]:
                return self._make(json.loads(body))
            case "POST", ["repos", "Ada", name, "pages"]:
                self.pages[name] = json.loads(body)["source"]
                return Reply(201, {"status": None})
            case "GET", ["repos", "Ada", name, "pages", *rest] if name in self.pages:
                commit = git_support.git(self.repository(name), "rev-parse", self.pages[name]["branch"])
                return Reply(200, {"status": "built", "commit": commit} if rest else {"status": "built"})
            case _, ["Ada", *_]:
                return self._git(request, path, body)
        return super().answer(request, path, body)

    def _make(self, wanted):
        if self.repository(wanted["name"]).exists():
            errors = [{"field": "name", "message": "name already exists on this account"}]
            return Reply(422, {"message": "Repository creation failed.", "errors": errors})
        self.made.append(wanted)
        self.add_repository(wanted["name"])
        return Reply(201, {"full_name": f"Ada/{wanted['name']}"})

    def _git(self, request, path, body):
        env = os.environ | {
            "GIT_PROJECT_ROOT": str(self.home),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REMOTE_USER": "Ada",
            "PATH_INFO": path,
            "QUERY_STRING": urlsplit(request.path).query,
            "REQUEST_METHOD": request.command,
            "CONTENT_TYPE": request.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": request.headers.get("Content-Encoding", ""),
        }
        printed = subprocess.run(["git", "http-backend"], input=body, env=env, capture_output=True).stdout
        head, _, data = printed.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return Reply(int(headers.pop("Status", "200")[:3]), data, headers)


@contextmanager
def github(monkeypatch, home):
    """Yield a GitHub for gh and git to go to. Every proxy is the stand-in, so nothing else is reached."""
    abilities.require("git", "gh")
    git_support.new_computer(monkeypatch, home)
    # With this buffer, git sends a site in one piece.
    git_support.git(home, "config", "--global", "http.postBuffer", "50m")
    (home / "github/Ada").mkdir(parents=True)
    with GitHub(home / "github").serving() as service:
        monkeypatch.setenv("SUMPTIDE_GITHUB_HOST", "github.localhost")
        for name, value in (("http_proxy", service.address), ("https_proxy", service.address), ("no_proxy", "")):
            monkeypatch.setenv(name, value)
            monkeypatch.setenv(name.upper(), value)
        yield service
