"""The repository that a site is published to, and waiting for it to answer."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile

from sumptide.model.problem import Place, Refused
from sumptide.repository.git import BRANCH, Git, refusal

Waiting = Callable[[str], None]
"""A function that is told, several times a second, what git is doing online. It cancels that by raising."""
SENDING = "Sending the site"

# Git writes these words in the reflog, so they also show what an earlier release pushed.
_PUSHED = "update by push"
_TIMEOUT = "sumptide.timeout"
_SILENT_SECONDS = 60
# Somebody may be signing in, at a prompt in the terminal or in a window that git opens for a push.
_SIGNING_IN_SECONDS = 300
_PROGRESS = re.compile(rb"^.*(?:\d+% \(|, done\.|objects: \d|Delta compression|Total \d).*\n?", re.MULTILINE)
# Git ends in the same way whatever has gone wrong, so only its words tell the causes apart.
_CAUSES = {
    rb"terminal prompts disabled|Authentication failed|Permission denied \(|Host key verification": (
        "needs you to sign in; run `sumptide publish` once in a terminal, where git can ask"
    ),
    rb"[Rr]epository.* not found|does not appear to be a git repository": (
        "cannot be reached, as there is no repository at its address; check the address that `git remote -v` shows"
    ),
    rb"Could not resolve|Failed to connect|Connection (?:refused|timed out|reset)": (
        "cannot be reached; check your internet connection, then publish again"
    ),
    rb"\[rejected\]": "was published to from elsewhere just now; publish again",
    rb"\[remote rejected\]|Permission to .* denied|error: 403": (
        "did not take the site; check that you may push to it, then publish again"
    ),
}
_OTHER_CAUSE = "cannot be reached; check its address, and if git needs you to sign in, publish once in a terminal"


class Remote:
    """A remote, and the branches that it has. Git may ask a user to sign in only if one is `attending` a terminal."""

    def __init__(self, git: Git, waiting: Waiting, *, attending: bool) -> None:
        self._git, self._waiting, self._attending = git, waiting, attending
        self.name = _name(git)
        listed = self._online("ls-remote", "--symref", self.name, "HEAD", "refs/heads/*")
        self.branches: list[str] = re.findall(r"^\w+\trefs/heads/(.+)", listed, re.MULTILINE)
        default = re.search(r"^ref: refs/heads/(.+)\tHEAD", listed, re.MULTILINE)
        self.default = default[1] if default else None
        """The branch that a clone starts on, and that GitHub shows."""

    @property
    def url(self) -> str:
        return self._git("remote", "get-url", self.name)

    def fetch(self, branch: str) -> str | None:
        """Fetch a branch and return its last commit, or None if the remote has no such branch."""
        if branch not in self.branches:
            return None
        self._online("fetch", "--progress", "--no-tags", self.name, f"+refs/heads/{branch}:{self._tracking(branch)}")
        return self._git("rev-parse", self._tracking(branch))

    def deepen(self) -> None:
        """Fetch the rest of the history, if this clone has only its last commit, as a workflow's does."""
        if self._git("rev-parse", "--is-shallow-repository") == "true":
            self._online("fetch", "--progress", "--no-tags", "--unshallow", self.name)

    def push(self, commit: str, branch: str, *, over: str | None = None) -> None:
        """Make a commit the branch's last. With `over`, discard that last commit and all its history."""
        lease = [f"--force-with-lease=refs/heads/{branch}:{over}"] if over else []
        self._online("push", "--progress", *lease, self.name, f"{commit}:refs/heads/{branch}")
        # In a clone of a single branch, git would keep no note of the push.
        self._git("update-ref", "--create-reflog", "-m", _PUSHED, self._tracking(branch), commit)

    def was_pushed_from_here(self, commit: str) -> bool:
        reflog = self._git.ask("log", "--walk-reflogs", "--format=%H %gs", self._tracking(BRANCH), "--")
        return f"{commit} {_PUSHED}" in reflog.splitlines()

    def _tracking(self, branch: str) -> str:
        return f"refs/remotes/{self.name}/{branch}"

    def _online(self, *args: str) -> str:
        """Run a command that reaches the remote, and return what it printed. Give up if it is silent for too long."""
        pushing = args[0] == "push"
        usual = _SIGNING_IN_SECONDS if pushing or self._attending else _SILENT_SECONDS
        seconds = int(self._git.ask("config", "--type=int", _TIMEOUT) or usual)
        # A pipe would stay open for as long as any program that git has started, so git prints into files.
        with TemporaryFile() as printed, TemporaryFile() as said:
            process = subprocess.Popen(
                self._git.command(*args),
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=said,
                env=self._environment(),
                # ssh asks for a passphrase on the terminal that started us. In a session of its own it has none.
                start_new_session=not self._attending,
            )
            try:
                size, heard = 0, time.monotonic()
                while process.returncode is None:
                    self._waiting(SENDING if pushing else "Asking the repository what it has")
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(0.1)
                    if size < (size := os.fstat(said.fileno()).st_size):
                        heard = time.monotonic()
                    elif process.returncode is None and time.monotonic() - heard > seconds:
                        raise self._timed_out(seconds, pushing)
            finally:
                self._stop(process)
            printed.seek(0)
            said.seek(0)
            if process.returncode:
                raise self._failure(_PROGRESS.sub(b"", said.read().replace(b"\r", b"\n")))
            return os.fsdecode(printed.read())

    def _environment(self) -> dict[str, str]:
        env = self._git.env | {"LANGUAGE": "en"}
        if self._attending:
            return env
        # Windows has no sessions, so there ssh must be told not to ask, unless the user has chosen their own ssh.
        if sys.platform == "win32" and "GIT_SSH" not in env and not self._git.ask("config", "core.sshCommand"):
            env.setdefault("GIT_SSH_COMMAND", "ssh -o BatchMode=yes")
        return env | {"GIT_TERMINAL_PROMPT": "0"}

    def _stop(self, process: "subprocess.Popen[bytes]") -> None:
        """End git if it is still running, with the programs that it has started to hold the connection."""
        if process.poll() is not None:
            return
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
        elif self._attending:
            process.terminate()
        else:
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()

    def _timed_out(self, seconds: int, pushing: bool) -> Refused:
        outcome = "The site may not have arrived" if pushing else "Nothing was published"
        return Refused.because(
            f'"{self.name}" has not answered for {seconds} seconds; check your internet connection, then publish '
            f"again. {outcome}",
            in_terminal=f"`git config {_TIMEOUT} {seconds * 2}` makes it wait longer",
        )

    def _failure(self, said: bytes) -> Refused:
        cause = next((text for words, text in _CAUSES.items() if re.search(words, said)), _OTHER_CAUSE)
        return refusal(f'"{self.name}" {cause}. Nothing was published', said)


def github_repository(remote_url: str) -> tuple[str, str] | None:
    """Return the owner and the name of a repository on GitHub, or None for any other address."""
    match = re.search(r"(?:^|[/@])github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$", remote_url)
    return (match[1], match[2]) if match else None


def pages_url(remote_url: str) -> str | None:
    """Return the address at which GitHub serves a repository's site."""
    if not (found := github_repository(remote_url)):
        return None
    host, name = f"{found[0].lower()}.github.io", found[1]
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def _name(git: Git) -> str:
    """Return the name of the remote to publish to. Refuse if there is none, or if publishing there would do harm."""
    here = Place(str(git.folder), 0)
    remotes = git("remote").splitlines()
    if not remotes:
        advice = "make an empty repository on GitHub, then run `git remote add origin ADDRESS` with its address"
        raise Refused.because(f"this repository has no remote to publish to; {advice}", here)
    if "origin" not in remotes and len(remotes) > 1:
        advice = f"give that name to the one to publish to, as in `git remote rename {remotes[0]} origin`"
        raise Refused.because(f'this repository has several remotes and none is "origin"; {advice}', here)
    if git("branch", "--show-current") == BRANCH:
        advice = "give yours another name with `git branch -m main`"
        raise Refused.because(f"the campaign is on the branch {BRANCH}, which the site would replace; {advice}", here)
    return "origin" if "origin" in remotes else remotes[0]
