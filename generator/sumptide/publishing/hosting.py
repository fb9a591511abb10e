"""GitHub's part in publishing: making a repository, turning Pages on, and telling when the site is live."""

import re
import time
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path

from sumptide.checking import check
from sumptide.commands.setup.settings import SETTINGS, settings_form
from sumptide.commands.transaction import Transaction
from sumptide.load import load
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.publishing import gh
from sumptide.publishing.connecting import connect, own_repository
from sumptide.publishing.gh import Gh
from sumptide.publishing.publish import Published
from sumptide.publishing.remote import github_repository, pages_url
from sumptide.publishing.waiting import TICK_SECONDS, Waiting
from sumptide.render.links.slugs import slug
from sumptide.repository.git import BRANCH, Git

NAME_TAKEN = "name taken"
LIVE_SECONDS = 600
PAUSE_SECONDS = 5.0
_NAME = re.compile(r"(?!.*\.(?:git|wiki)$)\w[\w.-]{0,99}", re.ASCII | re.IGNORECASE)
# This setting of the campaign's repository has the address of the remote that we made for it.
_MADE = "sumptide.made"


def suggested_name(campaign_name: str) -> str:
    return slug(campaign_name)[:60].strip("-")


def require_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise Refused.because("GitHub does not take that name; use letters, digits and hyphens, like our-campaign")


def make_repository(campaign: Path, name: str, waiting: Waiting) -> None:
    """Make a new public repository for a campaign, and set the site's address. The user must have agreed to that.

    The address is set before the site is first built, so that the first handouts have their QR codes.
    """
    require_name(name)
    if not gh.account():
        raise gh.signed_out("you are not signed in")
    # Whatever can fail on this computer does so before there is anything on GitHub.
    check(campaign)
    git, step = own_repository(campaign), "Making the repository"
    fields = ("--raw-field", f"name={name}", "--field", "private=false")
    answer = Gh(waiting).api(step, "POST", "user/repos", *fields, expected=(HTTPStatus.UNPROCESSABLE_ENTITY,))
    if answer.status == HTTPStatus.UNPROCESSABLE_ENTITY:
        if "already exists" not in str(answer.body):
            raise gh.turned_down(step, answer)
        taken = f'you have a repository called "{name}" already, and it was left as it is; choose another name'
        raise Refused([Problem(NOWHERE, taken, kind=NAME_TAKEN)])
    address = f"{gh.website()}{answer.body.get('full_name')}"
    if not (url := pages_url(address)):
        raise Refused.because(gh.UNREADABLE)
    connect(campaign, address)
    git("config", _MADE, address)
    Transaction(campaign).save(settings_form(SETTINGS, load(campaign)).with_answers({"url": url}).plan())


def going_live(campaign: Path, published: Published, waiting: Waiting) -> Iterator[Published]:
    """Follow a site that has been sent, and yield each new state of it. The last is live, or as far as can be told.

    Pages is turned on only in a repository that we made. That is tried on every publish, as the first may be cut off.
    """
    git = Git(campaign)
    address = git("config", f"remote.{published.remote}.url")
    if not (gh.account() and (found := github_repository(address))):
        yield published
        return
    github, pages = Gh(waiting), f"repos/{'/'.join(found)}/pages"
    yield (published := published._replace(pages_off=False))
    if github.api("Asking GitHub about Pages", "GET", pages, expected=(HTTPStatus.NOT_FOUND,)).status != HTTPStatus.OK:
        if git.ask("config", _MADE) != address:
            yield published._replace(pages_off=True)
            return
        source = ("--raw-field", f"source[branch]={BRANCH}", "--raw-field", "source[path]=/")
        # GitHub may have turned it on by itself in the meantime.
        github.api("Turning Pages on", "POST", pages, *source, expected=(HTTPStatus.CONFLICT,))
    yield published._replace(watched=True)
    yield published._replace(watched=True, live=_is_built(github, pages, published.commit, waiting))


def _is_built(github: Gh, pages: str, commit: str, waiting: Waiting) -> bool:
    """Wait until GitHub has put a commit online. Return False if that takes longer than it should."""
    step, deadline = "Waiting for GitHub to put the site online", time.monotonic() + LIVE_SECONDS
    while time.monotonic() < deadline:
        build = github.api(step, "GET", f"{pages}/builds/latest", expected=(HTTPStatus.NOT_FOUND,)).body
        status = build.get("status") if build.get("commit") == commit else None
        if status == "built":
            return True
        if status == "errored":
            error = build.get("error")
            said = error.get("message") if isinstance(error, dict) else None
            raise Refused.because(f"GitHub has the site, but could not put it online. It says:\n  {said or 'nothing'}")
        for _ in range(round(PAUSE_SECONDS / TICK_SECONDS)):
            waiting(step)
            time.sleep(TICK_SECONDS)
    return False
