"""Setting a repository up so that a plain `git add .` takes no secret.

All of it is in .git, so it holds on this computer only, and names no draft to anyone else.

| Part | Job |
|---|---|
| info/exclude | Git passes over private/ and the drafts that we have seen |
| A pre-commit hook | Brings that list up to date, and takes any secret back out of the commit |
| A clean filter | Git stores a photo without its metadata, while the file stays as it is |
"""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.folder import PRIVATE
from sumptide.repository.git import BRANCH, Git
from sumptide.repository.private import PHOTO_ENDINGS, drafts
from sumptide.writing.gitignore import keep_secrets_from_git
from sumptide.writing.lock import WORK

SWITCH = "sumptide.guard"
_BEGIN, _END = "# Sumptide writes from here", "# Sumptide writes to here"
_BLOCK = re.compile(f"{_BEGIN}\n(.*?){_END}\n", re.DOTALL)
_COMMAND = shlex.join([Path(sys.executable).as_posix(), "-P", "-m", "sumptide.publishing.hooks"])
_CLEANER = f"{_COMMAND} photo"
_HOOK = f"""#!/bin/sh
# Written by `sumptide publish`: keeps private/ and drafts out of commits.
{_COMMAND} commit && exit
echo 'If Sumptide has moved, `sumptide publish` mends this. If it is gone, delete' "$0" >&2
exit 1
"""


def is_guarded(git: Git) -> bool:
    return git.ask("config", "--type=bool", SWITCH) != "false"


def guard(git: Git) -> list[Problem]:
    """Returns a warning for each part that could not be set up."""
    if not is_guarded(git):
        _write_block(git.own_path("info/exclude"), [])
        _write_block(git.own_path("info/attributes"), [])
        return []
    keep_secrets_from_git(git.folder)
    campaigns = sorted({*git.campaigns(), git.top / git.prefix})
    exclude(git, campaigns)
    return _filter_photos(git, campaigns) + _hook(git)


def guard_if_in_git(campaign: Path) -> None:
    """For commands that only read a campaign, and so do no more to a repository than they must. It never fails."""
    root = campaign.resolve()
    if not any(os.path.lexists(folder / ".git") for folder in (root, *root.parents)) or not shutil.which("git"):
        return
    git = Git(root)
    with suppress(Refused, OSError):
        if git.ask("config", "--local", "filter.sumptide.clean") == _CLEANER:
            return
        if git("for-each-ref", f"refs/remotes/*/{BRANCH}") and _was_ever_published(git):
            guard(git)
        elif is_guarded(git) and not git("ls-files", "--", PRIVATE):
            keep_secrets_from_git(root)


def _was_ever_published(git: Git) -> bool:
    return bool(git("rev-list", "-1", "--grep=^Publish ", f"--remotes=*/{BRANCH}"))


def exclude(git: Git, campaigns: Iterable[Path]) -> list[str]:
    """Brings the list up to date. Returns the files that have come off it, from the top of the repository."""
    lines = []
    for campaign in campaigns:
        start = _start(git, campaign)
        lines += [f"{start}{_any_case(PRIVATE)}/", f"{start}**/{WORK}/"]
        # Git overwrites an ignored file with any version that it has, as in a rebase. The hook alone guards those.
        known = Git(campaign).ever_in("HEAD")
        lines += [start + _literal(name) for name in drafts(campaign) if name not in known]
    before = _write_block(git.own_path("info/exclude"), lines)
    return [re.sub(r"\\(.)", r"\1", line[1:]) for line in before if line not in lines and not line.endswith("/")]


def _filter_photos(git: Git, campaigns: list[Path]) -> list[Problem]:
    own = (folder / ".gitattributes" for folder in (git.top, *campaigns))
    if taken := next((path for path in own if path.is_file() and b"filter=" in path.read_bytes()), None):
        message = "git has a filter of yours here, so Sumptide cannot have it clean photos; those that you commit"
        return [Problem(Place(str(taken), 0), f"{message} still say where they were taken", warning=True)]
    # `required`, or git would store the original whenever the cleaning failed.
    for key, value in {"clean": _CLEANER, "smudge": "cat", "required": "true"}.items():
        if git.ask("config", "--local", f"filter.sumptide.{key}") != value:
            git("config", f"filter.sumptide.{key}", value)
    patterns = (f"{_start(git, each)}**/*{_any_case(ending)}" for each in campaigns for ending in PHOTO_ENDINGS)
    quoted = (re.sub(r'["\\]', r"\\\g<0>", pattern) for pattern in patterns)
    _write_block(git.own_path("info/attributes"), [f'"{pattern}" filter=sumptide' for pattern in quoted])
    return []


def _hook(git: Git) -> list[Problem]:
    path = git.own_path("hooks/pre-commit")
    present = path.read_bytes() if path.is_file() else b""
    # A folder of hooks that the user chose may serve other repositories, or be committed.
    if git.ask("config", "core.hooksPath") or (present and _HOOK.splitlines()[1].encode() not in present):
        message = f"the hooks here are yours, so a new draft could be committed; add the line `{_COMMAND} commit`"
        return [] if b"sumptide.publishing.hooks" in present else [Problem(Place(str(path), 0), message, warning=True)]
    if present != (script := os.fsencode(_HOOK)):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(script)
        path.chmod(0o755)
    return []


def _start(git: Git, campaign: Path) -> str:
    return "/" + "".join(f"{_literal(part)}/" for part in campaign.relative_to(git.top).parts)


def _literal(name: str) -> str:
    return re.sub(r"[\\*?\[\] ]", r"\\\g<0>", name).replace("\n", "?")


def _any_case(word: str) -> str:
    return "".join(f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in word)


def _write_block(path: Path, lines: list[str]) -> list[str]:
    """Replaces our lines in a file that may have the user's too, and returns what they were."""
    text = os.fsdecode(path.read_bytes()).replace("\r\n", "\n") if path.is_file() else ""
    before = found[1].splitlines() if (found := _BLOCK.search(text)) else []
    if before != lines:
        path.parent.mkdir(exist_ok=True)
        theirs = _BLOCK.sub("", text).splitlines()
        path.write_bytes(os.fsencode("\n".join([*theirs, _BEGIN, *lines, _END, ""])))
    return before
