"""Putting the public site on a repository's gh-pages branch.

The commit is made beside the user's work, so their files, index and commits stay as they are.
"""

from collections.abc import Callable, Container
from pathlib import Path
from typing import NamedTuple

from sumptide.build import build
from sumptide.checking import context_for
from sumptide.handouts.job import Job, Pdf
from sumptide.handouts.pdf.press import Press
from sumptide.load import Loaded
from sumptide.making import Options
from sumptide.model.problem import Place, Problem, Refused
from sumptide.publishing import exposure
from sumptide.publishing.contents import Contents
from sumptide.publishing.history import remember_publishing
from sumptide.publishing.live import DOMAIN, NO_JEKYLL, STATUS, Live, Summary, commit_message
from sumptide.publishing.remote import Remote, pages_url
from sumptide.publishing.waiting import Waiting
from sumptide.render.handout import Progress
from sumptide.repository.git import BRANCH, Git, repository_of
from sumptide.repository.guard import guard
from sumptide.repository.public import PublicFiles
from sumptide.writing.lock import locked
from sumptide.writing.played import keep_published


class Published(NamedTuple):
    """What publishing did."""

    what: str
    """The campaign's name and its cycle."""
    remote: str
    changed: bool
    pages_off: bool
    """Whether the user has yet to turn Pages on. Without a sign-in, that is assumed of a repository's first site."""
    hides: str | None
    """The campaign's branch, if GitHub will show the site's branch in its place."""
    url: str | None
    new_pages: list[str]
    """The files of the club's pages that the site did not have before."""
    warnings: list[Problem]
    commit: str
    """The site's commit."""
    watched: bool = False
    """Whether GitHub is being asked, or was, when the site is live."""
    live: bool = False


def publish(
    campaign: Path,
    progress: Progress,
    *,
    pdfs: bool = True,
    replace: bool = False,
    forget: bool = False,
    attending: bool = False,
    waiting: Waiting = lambda _: None,
    lay_out: Callable[[Job], Pdf] | None = None,
) -> Published:
    """Build the public site and push it.

    `replace` overwrites whatever site is there, and `forget` erases the branch's history. Git may ask the user to sign
    in if one is `attending` a terminal. `lay_out` takes over the PDFs that this process would lay out itself.
    """
    if not campaign.is_dir():
        here = Place(str(campaign.resolve()), 0)
        raise Refused.because("there is no such folder; name the one that holds campaign.yaml", here)
    git = repository_of(campaign.resolve())
    warnings = guard(git)
    remote = Remote(git, waiting, attending=attending)
    # The site is built inside .git, where no commit can take it, and where its PDFs can wait for the next time.
    home = git.own_path("sumptide")
    with Press(lay_out) as press:
        if pdfs:
            # The workers get ready while git fetches.
            press.start()
        tip = remote.fetch(BRANCH)
        with locked(home):
            built = build(campaign, Options(home / "site", pdfs="make" if pdfs else "none"), progress, press=press)
            if built.no_press:
                raise Refused([built.no_press])
            public = PublicFiles(campaign)
            contents, summary = Contents.of(public), Summary.of((home / "site" / STATUS).read_bytes())
            tree = _tree(git, home / "site", built.written.files, tip)
    loaded, files = built.loaded, set(built.written.files)
    warnings += built.warnings + exposure.in_commits(git, public)

    if live := Live(git, remote, tip) if tip else None:
        unknown = live.unknown_to(contents)
        if not replace:
            live.refuse_to_lose(summary, unknown)
        contents = contents.following(live.contents, unknown) if live.contents else contents
        warned = {each.place for each in warnings}
        warnings += (each for each in live.emptied_cycles() if each.place not in warned)
        if not forget:
            warnings += [*live.lost_by_hand(files), *exposure.in_site_history(git, live, loaded, public, files)]

    now = loaded.now
    what = f"{now.campaign.settings.name}, {now.rules.words.cycle} {now.cycle}"
    branch = git("branch", "--show-current")
    default = remote.default if remote.branches else _start(git, remote, branch)
    changed = forget or not tip or tree != git("rev-parse", f"{tip}^{{tree}}")
    commit = tip or ""
    if changed:
        commit = git.commit(tree, None if forget else tip, commit_message(git, what, contents))
        # This comes first, because a push that is cancelled may arrive all the same.
        remember_publishing(git, commit)
        remote.push(commit, BRANCH, over=tip if forget else None)
    elif live and live.contents:
        remember_publishing(git, live.published)
    keep_published(loaded.folder, loaded.campaign)
    hides = branch if default == BRANCH and (branch in remote.branches or not tip) else None
    url = now.campaign.settings.url or pages_url(remote.url)
    fresh = new_pages(loaded, live.files if live else ())
    return Published(what, remote.name, changed, not tip, hides, url, fresh, warnings, commit)


def new_pages(loaded: Loaded, online: Container[str]) -> list[str]:
    """Return the files of the public pages whose addresses are not among those that are `online`."""
    return [file for file, address in context_for(loaded).sitemap.pages.items() if address not in online]


def _start(git: Git, remote: Remote, branch: str) -> str:
    """Start the campaign's branch in an empty remote, and return the name of the branch that will be its default.

    GitHub makes the first branch the default, and that should be the campaign's rather than the site's. An empty
    commit starts it without making any file public. If the user has commits already, pushing them is left to the user.
    """
    # Our own empty commit is there already if the campaign has been published to another repository.
    if git.head and git("rev-list", "-1", "--format=%P%T", "HEAD").split()[-1] != git("mktree"):
        return BRANCH
    commit = git.head or git.commit(git("mktree"), None, "Start the campaign's repository")
    remote.push(commit, branch)
    git("update-ref", f"refs/heads/{branch}", commit, git.head)
    git("config", f"branch.{branch}.remote", remote.name)
    git("config", f"branch.{branch}.merge", f"refs/heads/{branch}")
    return branch


def _tree(git: Git, site: Path, files: list[str], parent: str | None) -> str:
    """Store the built site in git, with the domain file of the last one, and return the id of its tree."""
    paths = "".join(f"{(site / address).as_posix()}\n" for address in files)
    # The user's settings for line endings and large files must not rewrite what was built.
    blobs = git("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=paths).split()
    lines = [f"100644 blob {blob}\t{address}" for blob, address in zip(blobs, files, strict=True)]
    # Without this file, GitHub would run the site through Jekyll.
    lines.append(f"100644 blob {git('hash-object', '-w', '--stdin')}\t{NO_JEKYLL}")
    lines += git("ls-tree", "--full-tree", parent, DOMAIN).splitlines() if parent else ()
    with git.with_empty_index() as aside:
        aside("update-index", "--add", "--index-info", stdin="".join(f"{line}\n" for line in lines))
        return aside("write-tree")
