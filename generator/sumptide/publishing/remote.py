"""The repository that a site is published to, and waiting for it to answer."""

import os
import re
import sys
import time

from sumptide.model.problem import Place, Refused
from sumptide.publishing import gh
from sumptide.publishing.waiting import Waiting, started
from sumptide.repository.git import BRANCH, NEW_REPOSITORY, Git, refusal

SENDING = "Sending the site"

# Git writes these words in the reflog, so they also show what an earlier release pushed.
_PUSHED = "update by push"
_TIMEOUT = "sumptide.timeout"
_SILENT_SECONDS = 60
# Somebody may be signing in, at a prompt in the terminal or in a window that git opens for a push.
_SIGNING_IN_SECONDS = 300
_PROGRESS = re.compile(rb"^.*(?:\d+% \(|, done\.|objects: \d|Delta compression|Total \d).*\n?", re.MULTILINE)
# Git ends in the same way whatever has gone wrong, so only its words tell the causes apart.
_NOT_SIGNED_IN = rb"terminal prompts disabled|Authentication failed|Permission denied \(|Host key verification"
_CAUSES = {
    rb"[Rr]epository.* not found|does not appear to be a git repository": (
        "cannot be reached, as there is no repository at its address; check the address"
    ),
    rb"Could not resolve|Failed to connect|Connection (?:refused|timed out|reset)": (
        "cannot be reached; check your internet connection, then publish again"
    ),
    rb"SSL certificate|certificate verif": (
        "has a certificate that was not accepted; check this computer's date, or try another network"
    ),
    rb"Empty reply|error: 5\d\d": "is out of order; publish again in a few minutes",
    rb"\[rejected\]": "was published to from elsewhere just now; publish again",
    rb"\[remote rejected\]|Permission to .* denied|error: 403": (
        "did not take the site; check that the account you are signed in with may write to it, then publish again"
    ),
}
_OTHER_CAUSE = "cannot be reached; check its address"
_LET_GIT_ASK = "run `sumptide publish` once in a terminal, where git can ask"


class Remote:
    """A remote, and the branches that it has. Git may ask a user to sign in only if one is `attending` a terminal."""

    def __init__(self, git: Git, waiting: Waiting, *, attending: bool) -> None:
        self._git, self._waiting, self._attending = git, waiting, attending
        self.name = _name(git)
        self._sign_in = gh.git_settings(self.url)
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
        usual = _SIGNING_IN_SECONDS if (pushing or self._attending) and not self._sign_in else _SILENT_SECONDS
        seconds = int(self._git.ask("config", "--type=int", _TIMEOUT) or usual)
        with started(self._git.command(*args), self._environment(), attending=self._attending) as running:
            size, heard = 0, time.monotonic()
            while True:
                self._waiting(SENDING if pushing else "Asking the repository what it has")
                if running.has_ended():
                    break
                if size < (size := len(running.stderr())):
                    heard = time.monotonic()
                elif time.monotonic() - heard > seconds:
                    raise self._timed_out(seconds, pushing)
            if running.failed:
                raise self._failure(_PROGRESS.sub(b"", running.stderr().replace(b"\r", b"\n")))
            return os.fsdecode(running.stdout())

    def _environment(self) -> dict[str, str]:
        env = self._git.env | {"LANGUAGE": "en"}
        # Settings that are given in the environment are in no file, and no other user can see them.
        for n, (key, value) in enumerate(self._sign_in.items(), int(env.get("GIT_CONFIG_COUNT") or 0)):
            env |= {f"GIT_CONFIG_KEY_{n}": key, f"GIT_CONFIG_VALUE_{n}": value, "GIT_CONFIG_COUNT": str(n + 1)}
        if self._sign_in:
            return env | {"GIT_TERMINAL_PROMPT": "0", "GIT_ASKPASS": ""}
        if self._attending:
            return env
        # Windows has no sessions, so there ssh must be told not to ask, unless the user has chosen their own ssh.
        if sys.platform == "win32" and "GIT_SSH" not in env and not self._git.ask("config", "core.sshCommand"):
            env.setdefault("GIT_SSH_COMMAND", "ssh -o BatchMode=yes")
        return env | {"GIT_TERMINAL_PROMPT": "0"}

    def _timed_out(self, seconds: int, pushing: bool) -> Refused:
        outcome = "The site may not have arrived" if pushing else "Nothing was published"
        return Refused.because(
            f'"{self.name}" has not answered for {seconds} seconds; check your internet connection, then publish '
            f"again. {outcome}",
            in_terminal=f"`git config {_TIMEOUT} {seconds * 2}` makes it wait longer",
        )

    def _failure(self, said: bytes) -> Refused:
        if re.search(_NOT_SIGNED_IN, said):
            if self.url.startswith(gh.website()) and gh.is_installed():
                cause = "GitHub no longer accepts your sign-in" if self._sign_in else "you are not signed in"
                return gh.signed_out(f"nothing was published, because {cause}")
            message = f'"{self.name}" needs you to sign in, and git has no way to ask. Nothing was published'
            return refusal(message, said, in_terminal=_LET_GIT_ASK)
        cause = next((text for words, text in _CAUSES.items() if re.search(words, said)), _OTHER_CAUSE)
        advice = f"if git needs you to sign in, {_LET_GIT_ASK}" if cause is _OTHER_CAUSE else ""
        return refusal(f'"{self.name}" {cause}. Nothing was published', said, in_terminal=advice)


def github_repository(remote_url: str) -> tuple[str, str] | None:
    """Return the owner and the name of a repository on GitHub, or None for any other address."""
    match = re.search(rf"(?:^|[/@]){re.escape(gh.host())}[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$", remote_url)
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
        advice = f"{NEW_REPOSITORY}, or `git remote add origin ADDRESS` uses one that you have made"
        raise Refused.because("this campaign has no repository online to publish to", here, in_terminal=advice)
    if "origin" not in remotes and len(remotes) > 1:
        message = 'this repository has several remotes and none is "origin"; give that name to the one to publish to'
        raise Refused.because(message, here, in_terminal=f"for example, `git remote rename {remotes[0]} origin`")
    if git("branch", "--show-current") == BRANCH:
        message = f"the campaign is on the branch {BRANCH}, which the site would replace; give yours another name"
        raise Refused.because(message, here, in_terminal="for example, `git branch -m main`")
    return "origin" if "origin" in remotes else remotes[0]
