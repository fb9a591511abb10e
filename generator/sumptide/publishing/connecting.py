"""Giving a campaign a repository to publish to, for somebody who has never used git."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from sumptide.model.problem import Refused
from sumptide.publishing.remote import github_repository
from sumptide.repository.git import BRANCH, Git
from sumptide.repository.guard import guard

_ADDRESS = re.compile(r"(?:https://|ssh://|\w[\w.-]*@)\w[^\s\0]*")


class Connection(NamedTuple):
    has_git: bool
    address: str = ""
    """Without any password that it holds."""
    published: bool = False

    @property
    def settings_page(self) -> str | None:
        """Where GitHub Pages is switched on."""
        found = github_repository(self.address)
        return found and f"https://github.com/{'/'.join(found)}/settings/pages"


def connection(campaign: Path) -> Connection:
    """It asks nothing of the network."""
    if not shutil.which("git"):
        return Connection(has_git=False)
    git = Git(campaign)
    remotes = git.ask("remote").splitlines()
    if not remotes:
        return Connection(has_git=True)
    name = "origin" if "origin" in remotes else remotes[0]
    address = re.sub(r"(?<=https://)[^/]*@", "", git.ask("remote", "get-url", name))
    return Connection(True, address, bool(git.ask("for-each-ref", f"refs/remotes/{name}/{BRANCH}")))


def connect(campaign: Path, typed: str) -> None:
    """The repository is the campaign's own folder, so that one which only surrounds it is never changed."""
    address = typed.strip()
    if on_github := re.match(r"(?:https?://)?(?:www\.)?github\.com/([\w-]+/[\w.-]+)", address):
        address = f"https://github.com/{on_github[1]}"
    if not (_ADDRESS.fullmatch(address) or ("\0" not in address and Path(address).is_absolute())):
        raise Refused.because("this is no repository's address; paste the like of https://github.com/you/our-campaign")
    git, failure = Git(campaign), "git could not set the repository up"
    if not (campaign / ".git").exists():
        git("init", "--initial-branch=main", failure=failure)
    verb = "set-url" if "origin" in git("remote", failure=failure).splitlines() else "add"
    git("remote", verb, "origin", address, failure=failure)
    guard(git)
