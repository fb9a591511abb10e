"""Setting a repository up so that a plain `git add .` takes only what is known to be public.

The set-up is all in .git, so it holds on this computer only, and tells nobody else the name of a draft.

| Piece | Job |
|---|---|
| info/exclude | Git ignores everything in a campaign's folder but the list of what may go |
| A pre-commit hook | Takes anything else back out of the commit, and brings that list up to date |
| A clean filter | Git stores a photo without its metadata, while the file stays as it is |
"""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.folder import PRIVATE
from sumptide.repository.git import BRANCH, Git, is_in_repository
from sumptide.repository.patterns import campaign_in, filter_list, ignore_list
from sumptide.repository.staged import Campaigns
from sumptide.writing.gitignore import keep_secrets_from_git

SWITCH = "sumptide.guard"
COMMAND = shlex.join([Path(sys.executable).as_posix(), "-P", "-m", "sumptide.publishing.hooks"])
"""The command that git's hooks and filter run."""
_BEGIN, _END = "# Sumptide writes from here", "# Sumptide writes to here"
_BLOCK = re.compile(f"{_BEGIN}\n(.*?){_END}\n", re.DOTALL)
_KEPT_BY = f"# This list is kept by {COMMAND}"
_OUR_HOOK = "#!/bin/sh\n# Written by `sumptide publish`: "
_PRE_COMMIT = f"""keeps all that is not public out of commits.
{COMMAND} commit && exit
echo 'If Sumptide has moved, `sumptide publish` mends this. If it is gone, delete' "$0" >&2
exit 1
"""


def is_guarded(git: Git) -> bool:
    return git.ask("config", "--type=bool", SWITCH) != "false"


def guard(git: Git) -> list[Problem]:
    """Set the guard up for the campaign that `git` runs in. Return a warning for each piece that could not be."""
    if not is_guarded(git):
        _write_block(git.own_path("info/exclude"), [])
        _write_block(git.own_path("info/attributes"), [])
        return []
    keep_secrets_from_git(git.folder)
    warnings = update_lists(Campaigns(Git(git.top), {*guarded_campaigns(git), git.top / git.prefix}))
    hook = git.own_path("hooks/pre-commit")
    if not (install_hook(git, hook.name, _PRE_COMMIT) or b"sumptide.publishing.hooks" in _content(hook)):
        message = "the hooks here are yours, so a new draft could be committed"
        advice = f"add the line `{COMMAND} commit`"
        warnings.append(Problem(Place(str(hook), 0), message, warning=True, in_terminal=advice))
    return warnings


def guard_if_in_git(campaign: Path) -> None:
    """Set the guard up if the campaign's repository has been published and lacks it, as a new clone does.

    This is for commands whose job is something else, so it is quick when there is nothing to do, and it never fails.
    """
    root = campaign.resolve()
    if not is_in_repository(root):
        return
    git = Git(root)
    with suppress(Refused, OSError):
        present = _read_block(git.own_path("info/exclude"))[0]
        if _KEPT_BY in present and git.prefix in map(campaign_in, present):
            return
        if present or git("rev-list", "-1", "--grep=^Publish ", f"--remotes=*/{BRANCH}"):
            guard(git)
        elif is_guarded(git) and not git("ls-files", "--", PRIVATE):
            keep_secrets_from_git(root)


def guarded_campaigns(git: Git) -> set[Path]:
    """Return the folder of each campaign in the repository, and of any that was one when the list was last written.

    A campaign whose campaign.yaml has been lost or misnamed still has its secrets. One that lies inside another may
    be an unpacked backup, so it counts only once it has been committed, or a command has been run in it.
    """
    lines = _read_block(git.own_path("info/exclude"))[0]
    listed = (git.top / start for line in lines if (start := campaign_in(line)) is not None)
    found = set(git.campaigns())
    inner = {folder for folder in found if not found.isdisjoint(folder.parents)}
    uncommitted = {folder for folder in inner if not Git(folder).ask("ls-tree", "HEAD", ".")}
    return found - uncommitted | set(filter(Path.is_dir, listed))


def update_lists(campaigns: Campaigns) -> list[Problem]:
    """Write what git is to ignore and to clean. Return a warning if the user's own filter is in the way."""
    git = campaigns.git
    _write_block(git.own_path("info/exclude"), [_KEPT_BY, *ignore_list(campaigns)])
    for own in (git.top / start / ".gitattributes" for start in ("", *campaigns.public)):
        if b"filter=" in _content(own):
            message = "git has a filter of yours here, so Sumptide cannot have it clean photos; those that you commit"
            return [Problem(Place(str(own), 0), f"{message} still say where they were taken", warning=True)]
    # Without `required`, git would store the original whenever the cleaning failed.
    for key, value in {"clean": f"{COMMAND} photo", "smudge": "cat", "required": "true"}.items():
        if git.ask("config", "--local", f"filter.sumptide.{key}") != value:
            git("config", f"filter.sumptide.{key}", value)
    _write_block(git.own_path("info/attributes"), filter_list(campaigns))
    return []


def install_hook(git: Git, name: str, text: str) -> bool:
    """Write one of our hooks, unless the user has their own, and tell whether it is in place.

    `text` starts with the rest of the comment that says what the hook is for.
    """
    path = git.own_path(f"hooks/{name}")
    present = _content(path)
    # A folder of hooks that the user chose may serve other repositories, or be committed.
    if git.ask("config", "core.hooksPath") or (present and not present.startswith(_OUR_HOOK.encode())):
        return False
    if present != (script := os.fsencode(_OUR_HOOK + text)):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(script)
        path.chmod(0o755)
    return True


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _read_block(path: Path) -> tuple[list[str], str]:
    """Return our lines in a file that may also have the user's, and the rest of its text."""
    text = os.fsdecode(_content(path)).replace("\r\n", "\n")
    found = _BLOCK.search(text)
    return found[1].split("\n")[:-1] if found else [], _BLOCK.sub("", text)


def _write_block(path: Path, lines: list[str]) -> None:
    """Replace our lines in a file. They come first, so that the user's own lines overrule them."""
    before, theirs = _read_block(path)
    if before != lines:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(os.fsencode("\n".join([_BEGIN, *lines, _END, theirs])))
