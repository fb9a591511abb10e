"""Putting the public site on a repository's gh-pages branch.

The commit is made beside the user's work: their files, index and commits stay as they are.
"""

import shutil
from pathlib import Path
from typing import NamedTuple

from sumptide.build import Options, build
from sumptide.handouts.pdf.press import Press
from sumptide.model.problem import Place, Problem, Refused
from sumptide.publishing.exposure import exposures, photos_in_history
from sumptide.publishing.live import DOMAIN, NO_JEKYLL, STATUS, Live, Summary, commit_message
from sumptide.publishing.remote import Remote, pages_url
from sumptide.render.handout import Progress
from sumptide.repository.git import BRANCH, Git
from sumptide.repository.guard import guard
from sumptide.writing.lock import locked


class Published(NamedTuple):
    what: str
    remote: str
    changed: bool
    first: bool
    hides: str | None
    """The campaign's branch, if the site's is the repository's default in its place."""
    url: str | None
    warnings: list[Problem]


def publish(
    campaign: Path,
    progress: Progress,
    *,
    pdfs: bool = True,
    replace: bool = False,
    forget: bool = False,
    attending: bool = False,
) -> Published:
    """`replace` whatever is there; `forget` the branch's history; git may ask a user who is `attending` a terminal."""
    git = _repository(campaign, attending)
    warnings = guard(git)
    remote = Remote(git)
    # Inside .git, where no commit can take it, and where the next publish finds its PDFs and pictures made.
    home = git.own_path("sumptide")
    with Press() as press, locked(home):
        if pdfs:
            # Its workers get ready while git is at work.
            press.start()
        tip = remote.fetch(BRANCH)
        site = home / "site"
        built = build(campaign, Options(site, pdfs="make" if pdfs else "none"), progress, press=press)
        if built.no_press:
            raise Refused([built.no_press])
        warnings += built.warnings + exposures(git)
        if tip:
            live = Live(git, remote, tip)
            if not replace:
                live.refuse_to_lose(Summary.of((site / STATUS).read_bytes()))
            if not forget:
                warnings += live.removals(set(built.written.files)) + photos_in_history(live)
        tree = _tree(git, site, built.written.files, tip)

    now = built.loaded.now
    what = f"{now.campaign.settings.name}, {now.rules.words.cycle} {now.cycle}"
    branch = git("branch", "--show-current")
    default = remote.default if remote.branches else _start(git, remote, branch)
    changed = forget or not tip or tree != git("rev-parse", f"{tip}^{{tree}}")
    if changed:
        commit = git.commit(tree, None if forget else tip, commit_message(git, what))
        remote.push(commit, BRANCH, over=tip if forget else None)
    hides = branch if default == BRANCH and (branch in remote.branches or not tip) else None
    url = now.campaign.settings.url or pages_url(remote.url)
    return Published(what, remote.name, changed, not tip, hides, url, warnings)


def _repository(campaign: Path, attending: bool) -> Git:
    here = Place(str(campaign.resolve()), 0)
    if not campaign.is_dir():
        raise Refused.because("there is no such folder; name the one that holds campaign.yaml", here)
    if not shutil.which("git"):
        raise Refused.because("publishing needs git, which is not installed; get it from https://git-scm.com/downloads")
    git = Git(campaign.resolve(), attending=attending)
    git("rev-parse", "--git-dir", failure=f"{here} is not in a git repository; run `git init` in that folder")
    return git


def _start(git: Git, remote: Remote, branch: str) -> str:
    """Gives an empty repository its first branch, which GitHub makes the default, and returns its name.

    That should be the campaign's and not the site's. An empty commit starts it, and makes no file public.
    Where the user has commits already, they are theirs to send.
    """
    if git.holds("rev-parse", "--verify", "--quiet", "HEAD"):
        return BRANCH
    commit = git.commit(git("mktree"), None, "Start the campaign's repository")
    remote.push(commit, branch)
    git("update-ref", f"refs/heads/{branch}", commit, "")
    git("config", f"branch.{branch}.remote", remote.name)
    git("config", f"branch.{branch}.merge", f"refs/heads/{branch}")
    return branch


def _tree(git: Git, site: Path, files: list[str], parent: str | None) -> str:
    paths = "".join(f"{(site / address).as_posix()}\n" for address in files)
    # The user's settings for line endings and large files must not rewrite what was built.
    blobs = git("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=paths).split()
    entries = [f"100644 blob {blob}\t{address}" for blob, address in zip(blobs, files, strict=True)]
    # Without it, GitHub would run the site through Jekyll.
    entries.append(f"100644 blob {git('hash-object', '-w', '--stdin')}\t{NO_JEKYLL}")
    entries += git("ls-tree", "--full-tree", parent, DOMAIN).splitlines() if parent else ()
    with git.aside() as aside:
        aside("update-index", "--add", "--index-info", stdin="".join(f"{entry}\n" for entry in entries))
        return aside("write-tree")
