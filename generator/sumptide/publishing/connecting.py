"""Giving a campaign a repository to publish to, for somebody who has never used git."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from sumptide.model.problem import Problem, Refused
from sumptide.publishing import gh
from sumptide.publishing.remote import github_repository
from sumptide.repository.git import BRANCH, Git, is_in_repository, repository_of, require_git
from sumptide.repository.guard import guard

_ADDRESS = re.compile(r"(?:https://|ssh://|\w[\w.-]*@)\w[^\s\0]*")
_FAILURE = "git could not set the repository up"


class Connection(NamedTuple):
    """Where a campaign is published, as far as this computer knows."""

    problem: Problem | None = None
    """Why git cannot work in the campaign's folder, if it cannot."""
    address: str = ""
    """The repository's address, without any user name or token."""
    online: Collection[str] = ()
    """The site's files, as they were when it was last published or fetched here."""

    @property
    def settings_page(self) -> str | None:
        """The page where GitHub Pages is switched on."""
        found = github_repository(self.address)
        return found and f"{gh.website()}{'/'.join(found)}/settings/pages"


def connection(campaign: Path) -> Connection:
    """Find out where a campaign is published, without going online."""
    try:
        if not is_in_repository(campaign):
            require_git(campaign)
            return Connection()
        git = repository_of(campaign)
    except Refused as refusal:
        return Connection(refusal.problems[0])
    if not (remotes := git("remote").splitlines()):
        return Connection()
    name = "origin" if "origin" in remotes else remotes[0]
    address = re.sub(r"(?<=https://)[^/]*@", "", git("remote", "get-url", name))
    online = git.ask("ls-tree", "-r", "--full-tree", "--name-only", f"refs/remotes/{name}/{BRANCH}")
    return Connection(None, address, set(online.splitlines()))


def connect(campaign: Path, typed: str) -> None:
    """Make the campaign's own folder a repository with this remote. A repository around the folder is left alone."""
    address = typed.strip()
    if on_github := re.match(rf"(?:https?://)?(?:www\.)?{re.escape(gh.host())}/([\w-]+/[\w.-]+)", address):
        address = gh.website() + on_github[1]
    elif not (_ADDRESS.fullmatch(address) or ("\0" not in address and Path(address).is_absolute())):
        raise Refused.because("this is not a repository's address; paste one like https://github.com/you/our-campaign")
    git = own_repository(campaign)
    verb = "set-url" if "origin" in git("remote", failure=_FAILURE).splitlines() else "add"
    git("remote", verb, "origin", address, failure=_FAILURE)
    guard(git)


def own_repository(campaign: Path) -> Git:
    """Return git for the campaign's own folder, after making that a repository if it is not one."""
    require_git(campaign)
    if not (campaign / ".git").exists():
        Git(campaign)("init", "--initial-branch=main", failure=_FAILURE)
    return repository_of(campaign)
