"""Signing in to GitHub, and asking things of it, through GitHub's own program, gh.

Our gh has a folder of its own for its settings and its token, so the user's own gh is neither used nor changed.
"""

import json
import os
import re
import shutil
import subprocess
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from click import get_app_dir

from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.publishing.waiting import Waiting, started

SIGNED_OUT = "signed out"
"""The kind of a refusal that signing in may cure."""
SIGN_IN_COMMAND = "`sumptide publish --sign-in` does that"
ANSWER_SECONDS = 60
# GitHub's codes last a quarter of an hour.
_CODE_SECONDS = 16 * 60
_STAND_IN = "github.localhost"
_LOGIN = "login.txt"
_CODE = re.compile(rb"\b([A-Z0-9]{4}-[A-Z0-9]{4})\b.*/login/device", re.DOTALL)
_TOKEN = re.compile(r"\b(?:gh[a-z]|github_pat)_\w+")
_THEIRS = re.compile(r"GH_.*|GITHUB_.*TOKEN|DEBUG|CLICOLOR_FORCE")
# gh ends in the same way whatever has gone wrong, so only its words tell the causes apart.
_CAUSES = {
    rb"access_denied": "the sign-in was turned down on GitHub's page; sign in again, and press Authorize there",
    rb"expired_token|authentication timed out|deadline exceeded": "the code ran out; sign in again for a new one",
    rb"x509|certificate": "GitHub's certificate was not accepted; check this computer's date, or try another network",
    rb'dial tcp|error connecting|no such host|connection (?:refused|reset)|": (?:unexpected )?EOF': (
        "GitHub cannot be reached; check your internet connection, and try again"
    ),
}
UNREADABLE = "GitHub's answer was empty or could not be read; try again in a few minutes"


class Code(NamedTuple):
    """A one-time code, and the page on GitHub where the user types it."""

    code: str
    address: str


class Account(NamedTuple):
    """The GitHub account that Sumptide is signed in to."""

    login: str


class Answer(NamedTuple):
    """What GitHub's API has answered."""

    status: int
    body: dict[str, Any]


def host() -> str:
    """Return GitHub's host name. Tests set the variable to github.localhost, to which gh speaks plain HTTP."""
    return os.environ.get("SUMPTIDE_GITHUB_HOST") or "github.com"


def website() -> str:
    return f"{'http' if host() == _STAND_IN else 'https'}://{host()}/"


def folder() -> Path:
    """Return the folder that holds the sign-in. It is the user's, and no campaign's."""
    return Path(get_app_dir("sumptide", roaming=False), "github")


def is_installed() -> bool:
    return bool(shutil.which("gh"))


def account() -> Account | None:
    """Return the account that is signed in, without going online."""
    note = folder() / host() / _LOGIN
    return Account(note.read_text("utf-8")) if note.is_file() and is_installed() else None


def sign_in(waiting: Waiting) -> Iterator[Code | Account]:
    """Sign in. Yield the code that the user must type at GitHub, and then the account."""
    if not is_installed():
        raise Refused.because("signing in needs GitHub's program gh; get it from https://cli.github.com")
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    # A sign-in that fails or is cancelled leaves no token behind, and the one before it stays.
    with TemporaryDirectory(dir=folder(), ignore_cleanup_errors=True) as scratch:
        gh = Gh(waiting, Path(scratch, "gh"))
        gh.home.mkdir(mode=0o700)
        if not (login := gh.login_in_system_store()):
            yield from gh.ask_for_code()
            login = gh.login()
        (gh.home / _LOGIN).write_text(login, "utf-8")
        shutil.rmtree(folder() / host(), ignore_errors=True)
        gh.home.rename(folder() / host())
    yield Account(login)


def sign_out() -> None:
    """Delete the token. gh's own `auth logout` is not used, as it would delete the user's from the system's store."""
    with suppress(FileNotFoundError):
        shutil.rmtree(folder())


def git_settings(remote_url: str) -> dict[str, str]:
    """Return the settings that let one run of git sign in to a remote, if that is on GitHub and we are signed in."""
    if not (remote_url.startswith(website()) and account() and (token := Gh(lambda _: None).token())):
        return {}
    secret = b64encode(f"x-access-token:{token}".encode()).decode()
    # An empty value sets the user's own aside, so that none of their helpers stores our token or erases theirs.
    return {f"credential.{website()}.helper": "", f"http.{website()}.extraHeader": f"Authorization: Basic {secret}"}


def signed_out(cause: str) -> Refused:
    return Refused([Problem(NOWHERE, f"{cause}; sign in to GitHub", kind=SIGNED_OUT, in_terminal=SIGN_IN_COMMAND)])


class Gh:
    """gh, with its settings in `home`."""

    def __init__(self, waiting: Waiting, home: Path | None = None) -> None:
        self._waiting, self.home = waiting, home or folder() / host()
        self._env = {name: value for name, value in os.environ.items() if not _THEIRS.fullmatch(name)}
        self._env |= dict.fromkeys(("GH_CONFIG_DIR", "XDG_STATE_HOME", "XDG_CACHE_HOME"), str(self.home))
        self._env |= dict.fromkeys(("GH_NO_UPDATE_NOTIFIER", "GH_PROMPT_DISABLED", "NO_COLOR", "DO_NOT_TRACK"), "1")
        # Linux reaches the system's store over this bus.
        self._env |= {"GH_HOST": host(), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def token(self) -> str:
        return self._offline("auth", "token", "--hostname", host()).strip()

    def login_in_system_store(self) -> str | None:
        """Return the account of the user's own gh, if its token is in the system's store and still works.

        On Windows and macOS, every gh shares that store, and any new sign-in rewrites it, even one that is kept in a
        file. So a sign-in that is there already is only read, and none is made.
        """
        try:
            return self.login() if self.token() else None
        except Refused as refusal:
            if refusal.problems[0].kind != SIGNED_OUT:
                raise
            return None

    def ask_for_code(self) -> Iterator[Code]:
        """Yield a code, and wait until the user has typed it at GitHub."""
        # A gh from before this option never uses the system's store.
        in_a_file = re.findall("--insecure-storage", self._offline("auth", "login", "--help"))[:1]
        command = ["gh", "auth", "login", "--web", "--hostname", host(), "--git-protocol", "https", *in_a_file]
        with started(command, self._env) as running:
            began, shown, ended = time.monotonic(), False, False
            while not ended:
                ended = running.has_ended()
                self._waiting("Waiting for you to type the code" if shown else "Asking GitHub for a code")
                if not shown and (code := _CODE.search(running.stderr())):
                    shown = True
                    yield Code(code[1].decode(), f"{website()}login/device")
                if not ended and time.monotonic() - began > (_CODE_SECONDS if shown else ANSWER_SECONDS):
                    raise _failure(b"expired_token") if shown else _timed_out()
            if running.failed:
                raise _failure(running.stderr())

    def login(self) -> str:
        login = self.api("Asking GitHub who you are", "GET", "user").body.get("login")
        if not (isinstance(login, str) and re.fullmatch(r"[\w-]+", login)):
            raise Refused.because(UNREADABLE)
        return login

    def api(self, step: str, method: str, path: str, *fields: str, expected: tuple[int, ...] = ()) -> Answer:
        """Make one request. Refuse, with the cause, unless it succeeds or fails with an `expected` status."""
        self._waiting(step)
        with started(["gh", "api", "--include", "--method", method, path, *fields], self._env) as running:
            began = time.monotonic()
            while not running.has_ended():
                self._waiting(step)
                if time.monotonic() - began > ANSWER_SECONDS:
                    raise _timed_out()
            if not (reply := re.fullmatch(rb"HTTP/\S+ (\d+).*?\n\r?\n(.*)", running.stdout(), re.DOTALL)):
                raise _failure(running.stderr()) if self.token() else signed_out("you are not signed in")
        try:
            body = json.loads(reply[2])
        except ValueError:
            body = None
        answer = Answer(int(reply[1]), body if isinstance(body, dict) else {})
        if answer.status >= HTTPStatus.MULTIPLE_CHOICES and answer.status not in expected:
            raise turned_down(step, answer)
        return answer

    def _offline(self, *args: str) -> str:
        """Run a command that needs no network. It prints into a pipe, so a token reaches no temporary file."""
        try:
            done = subprocess.run(
                ["gh", *args], input=b"", capture_output=True, env=self._env, timeout=ANSWER_SECONDS, check=False
            )
        except subprocess.TimeoutExpired:
            raise Refused.because("gh did not answer; unlock this computer's keychain, and try again") from None
        return "" if done.returncode else done.stdout.decode(errors="replace")


def turned_down(step: str, answer: Answer) -> Refused:
    """Make the refusal for a request that GitHub has answered with an error."""
    errors = answer.body.get("errors")
    parts = [answer.body, *(errors if isinstance(errors, list) else ())]
    said = " ".join(str(each["message"]) for each in parts if isinstance(each, dict) and "message" in each)
    if answer.status == HTTPStatus.UNAUTHORIZED:
        return signed_out("GitHub no longer accepts your sign-in")
    if answer.status == HTTPStatus.TOO_MANY_REQUESTS or "rate limit" in said:
        return Refused.because("GitHub has had too many requests from you; try again in an hour")
    if answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Refused.because(f"GitHub is out of order (error {answer.status}); try again in a few minutes")
    return _quoting(f"GitHub refused this step: {step}", "GitHub", said or f"error {answer.status}")


def _timed_out() -> Refused:
    advice = "check your internet connection, and try again"
    return Refused.because(f"GitHub has not answered for {ANSWER_SECONDS} seconds; {advice}")


def _failure(said: bytes) -> Refused:
    if cause := next((text for words, text in _CAUSES.items() if re.search(words, said)), None):
        return Refused.because(cause)
    last = said.decode(errors="replace").strip().splitlines()[-1:]
    if not last or re.search(rb"HTTP \d|JSON|EOF|unsupported", said):
        return _quoting(UNREADABLE, "gh", "".join(last) or "nothing")
    return _quoting("gh could not do this; try again, or install its newest version", "gh", last[0])


def _quoting(message: str, who: str, said: str) -> Refused:
    return Refused.because(f"{message}. {who} says:\n  {_TOKEN.sub('…', said)[:300]}")
