"""The repository that a site is published to."""

import re

from sumptide.model.problem import Place, Refused
from sumptide.repository.git import BRANCH, Git

# Git's own words in the reflog, so they also tell what an earlier release pushed.
_PUSHED = "update by push"


class Remote:
    def __init__(self, git: Git) -> None:
        self._git = git
        self.name = _name(git)
        listed = self._reach("ls-remote", "--symref", self.name, "HEAD", "refs/heads/*")
        self.branches: list[str] = re.findall(r"^\w+\trefs/heads/(.+)", listed, re.MULTILINE)
        default = re.search(r"^ref: refs/heads/(.+)\tHEAD", listed, re.MULTILINE)
        self.default = default[1] if default else None
        """The branch that a clone starts on, and that GitHub shows."""

    @property
    def url(self) -> str:
        return self._git("remote", "get-url", self.name)

    def fetch(self, branch: str) -> str | None:
        """Its last commit, if there is such a branch."""
        if branch not in self.branches:
            return None
        self._reach("fetch", "--no-tags", self.name, f"+refs/heads/{branch}:{self._tracking(branch)}")
        return self._git("rev-parse", self._tracking(branch))

    def deepen(self) -> None:
        """A workflow's clone has only its last commit."""
        if self._git("rev-parse", "--is-shallow-repository") == "true":
            self._reach("fetch", "--no-tags", "--unshallow", self.name)

    def push(self, commit: str, branch: str, *, over: str | None = None) -> None:
        """`over` is a last commit that may be lost, with its history."""
        lease = [f"--force-with-lease=refs/heads/{branch}:{over}"] if over else []
        failure = f'"{self.name}" did not take the site; check that you may push to it, then publish again'
        self._git.online("push", *lease, self.name, f"{commit}:refs/heads/{branch}", failure=failure)
        # A clone of a single branch would keep no note of it.
        self._git("update-ref", "--create-reflog", "-m", _PUSHED, self._tracking(branch), commit)

    def was_pushed_from_here(self, commit: str) -> bool:
        reflog = self._git.ask("log", "--walk-reflogs", "--format=%H %gs", self._tracking(BRANCH), "--")
        return f"{commit} {_PUSHED}" in reflog.splitlines()

    def _tracking(self, branch: str) -> str:
        return f"refs/remotes/{self.name}/{branch}"

    def _reach(self, *args: str) -> str:
        advice = "check your connection, and the address that `git remote -v` shows"
        return self._git.online(*args, failure=f'"{self.name}" cannot be reached; {advice}')


def github_repository(remote_url: str) -> tuple[str, str] | None:
    """Its owner and its name."""
    match = re.search(r"(?:^|[/@])github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$", remote_url)
    return (match[1], match[2]) if match else None


def pages_url(remote_url: str) -> str | None:
    """Where GitHub serves a repository's site."""
    if not (found := github_repository(remote_url)):
        return None
    host, name = f"{found[0].lower()}.github.io", found[1]
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def _name(git: Git) -> str:
    here = Place(str(git.folder), 0)
    remotes = git("remote").splitlines()
    if not remotes:
        advice = "make an empty repository on GitHub, then run `git remote add origin ADDRESS` with its address"
        raise Refused.because(f"this repository has no remote to publish to; {advice}", here)
    if "origin" not in remotes and len(remotes) > 1:
        advice = f"name the one to publish to with the like of `git remote rename {remotes[0]} origin`"
        raise Refused.because(f'this repository has several remotes and none is "origin"; {advice}', here)
    if git("branch", "--show-current") == BRANCH:
        advice = "give yours another name with `git branch -m main`"
        raise Refused.because(f"the campaign is on the branch {BRANCH}, which the site would replace; {advice}", here)
    return "origin" if "origin" in remotes else remotes[0]
