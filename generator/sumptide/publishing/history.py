"""What a campaign's files have ever had on this computer.

Publishing may drop something from the site only if these files once had it, because then it was taken out on purpose.
The evidence is this clone's own publishing, the journal of commands, and git's history.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from sumptide.editing import journal
from sumptide.publishing.contents import Contents, items_in, removal
from sumptide.repository.git import Git, both_forms, composed
from sumptide.repository.guard import COMMAND, install_hook
from sumptide.repository.public import PublicFiles

FOLDER, CONTENTS = "Campaign-Folder", "Campaign-Contents"
"""Two of the notes in a published commit's message."""
_SUPERSEDED = "Sumptide-Superseded"
_OWN = "refs/sumptide/published"
_COMMIT_MSG = f"""notes what was published from here, and has changed before it was committed.
{COMMAND} message "$1"
exit 0
"""


def notes(git: Git, key: str, *commits: str) -> list[str]:
    """Return the note with this key from each of these commits' messages that has one."""
    printed = git.ask("log", "--no-show-signature", f"--format=%(trailers:key={key},valueonly)", *commits, "--")
    return [line for line in printed.splitlines() if line]


def remember_publishing(git: Git, commit: str) -> None:
    """Note that this commit of the site was made from these files."""
    git("update-ref", "--create-reflog", _OWN, commit)
    install_hook(git, "commit-msg", _COMMIT_MSG)


def not_published_from_here(git: Git, items: Mapping[str, str]) -> dict[str, str]:
    """Return those items, each with its file, that no site made from these files has had."""
    left = dict(items)
    # The last site nearly always settles it, and a reflog may have expired.
    for which in (("-1", _OWN), ("--walk-reflogs", _OWN)):
        for contents in map(Contents.loaded, notes(git, CONTENTS, *which)) if left else ():
            left = _without(left, contents.items if contents else ())
    return left


def not_in_journal(root: Path, items: Mapping[str, str], published_at: float) -> dict[str, str]:
    """Return those items that none of the changes in the journal of commands accounts for."""
    files = set(items.values())
    had = (
        item
        for time, step in (journal.history(root) if items else ())
        for name, (old, new) in step.files.items()
        if composed(name) in files
        for item in _shown_by(items_in(name, old), items_in(name, new), time > published_at)
    )
    return _without(items, had)


def not_in_commits(git: Git, items: Mapping[str, str], published_at: float) -> dict[str, str]:
    """Return those items that the checked-out commit and the ones before it do not account for."""
    left = not_superseded(git, items, "HEAD")
    if not left or not git.head:
        return left
    top = Git(git.top)
    paths = {os.path.normpath(git.prefix + name).replace("\\", "/"): name for name in left.values()}
    files = {
        form: name for path, name in paths.items() if not path.startswith(("../", "/")) for form in both_forms(path)
    }
    options = ("--raw", "-z", "-m", "--root", "--full-history", "--no-abbrev", "--no-renames", "--no-show-signature")
    asked = "\n".join(["HEAD", "--", *files, ""])
    printed = top("--literal-pathspecs", "log", *options, "--format=%at %P", "--stdin", stdin=asked) if files else ""
    changes, is_later = [], False
    for field in (fields := iter(printed.split("\0"))):
        if field.lstrip("\n").startswith(":"):
            old, new = field.split()[2:4]
            changes.append((files.get(next(fields), ""), old, new, is_later))
        elif header := field.split():
            # A merge only brings in what was made earlier.
            is_later = int(header[0]) > published_at and len(header) <= 2
    # The newest changes come first, and one of them usually settles it.
    for name, old, new, is_later in changes:
        if name in left.values():
            blobs = top.blobs((old, new))
            left = _without(left, _shown_by(items_in(name, blobs.get(old)), items_in(name, blobs.get(new)), is_later))
    return left


def not_superseded(git: Git, items: Mapping[str, str], *commits: str) -> dict[str, str]:
    """Return those items that no commit's message says its author published and then changed."""
    said = notes(git, _SUPERSEDED, f"--grep=^{_SUPERSEDED}: ", *commits) if items else []
    return _without(items, " ".join(said).split())


def note_superseded(top: Path, message: Path) -> None:
    """Add to a commit's message the items that were published from here, and changed before any commit had them.

    Say that a result is published, corrected, and only then committed. Without this note, a computer that pulls the
    commit could not tell that the result on the site is older than its own.
    """
    git = Git(top)
    site = Contents.loaded("".join(notes(git, CONTENTS, "-1", _OWN)))
    root = top / "".join(notes(git, FOLDER, "-1", _OWN))
    # An empty message is how a user abandons a commit, so it must stay empty.
    typed = os.fsdecode(message.read_bytes()).partition(" >8 ")[0]
    if not (site and root.is_dir() and git("stripspace", "--strip-comments", stdin=typed)):
        return
    campaign = Git(root)
    # A hook's variables hold paths that start at the top of the repository.
    campaign.env = {name: value for name, value in git.env.items() if name not in ("GIT_DIR", "GIT_INDEX_FILE")}
    if changed := not_in_commits(campaign, site.undone_by(Contents.of(PublicFiles(root))), float("inf")):
        git("interpret-trailers", "--in-place", f"--trailer={_SUPERSEDED}: {' '.join(changed)}", str(message))


def _shown_by(before: set[str], after: set[str], is_later: bool) -> Iterator[str]:
    """Yield the items and removals that one change to a file accounts for.

    An item that is added later than the site was published is a new one, even if the site has removed its twin.
    """
    yield from before | after
    yield from map(removal, before ^ after if is_later else before - after)


def _without(items: Mapping[str, str], had: Iterable[str]) -> dict[str, str]:
    known = set(had)
    return {item: name for item, name in items.items() if item not in known}
