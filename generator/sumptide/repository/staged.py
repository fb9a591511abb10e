"""Judging the files that are staged for a commit. All names here start at the top of the repository."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from sumptide.repository.git import Git, composed
from sumptide.repository.public import PublicFiles, is_page

Verdict = Literal["take", "forced", "hold back", "keep old", "untrack"]


class Campaigns:
    """The campaigns in a repository, with the public files of each."""

    def __init__(self, git: Git, folders: Iterable[Path]) -> None:
        self.git = git
        """Git, run at the top of the repository."""
        starts = ("".join(f"{part}/" for part in folder.relative_to(git.top).parts) for folder in folders)
        self.public = {composed(start): PublicFiles(git.top / start) for start in sorted(starts)}
        """Each campaign's public files, by the path to its folder. One that lies inside another comes after it."""

    def find(self, name: str) -> tuple[str, str] | None:
        """Return the path to the campaign that a file lies in, and the file's name inside that campaign."""
        start = next((each for each in reversed(self.public) if composed(name).startswith(each)), None)
        return None if start is None else (start, name.split("/", start.count("/"))[-1])

    def holds_back(self, name: str) -> bool:
        """Tell whether a file lies in a campaign and is not on its list of what may go."""
        found = self.find(name)
        return found is not None and not self.public[found[0]].allows(found[1])

    def is_draft(self, name: str) -> bool:
        found = self.find(name)
        return found is not None and self.public[found[0]].is_draft(found[1])


class Staged(NamedTuple):
    """A file of a campaign that is new or changed in the index."""

    name: str
    blob: str
    verdict: Verdict
    is_draft: bool


def judge(campaigns: Campaigns, git: Git) -> Iterator[Staged]:
    """Say what should become of each of the campaigns' files that is staged in the index that `git` uses."""
    listed = git.names("diff", "--cached", "--raw", "--no-abbrev", "--no-renames", "--ita-visible-in-index")
    changes = {name: about.split()[3:] for about, name in zip(listed[::2], listed[1::2], strict=True)}
    staged = {name: found for name, (_, how) in changes.items() if how != "D" and (found := campaigns.find(name))}
    if not staged:
        return
    # A page is judged by the text that would be committed, which may not be the text that is on the disk now.
    pages = {name: changes[name][0] for name, (_, inside) in staged.items() if is_page(inside)}
    texts, edits = git.blobs(pages.values()), {start: dict[str, bytes]() for start in campaigns.public}
    for name, blob in pages.items():
        edits[staged[name][0]][staged[name][1]] = texts.get(blob, b"\0")
    public = {start: PublicFiles(each.folder.root, edits[start]) for start, each in campaigns.public.items()}
    # `git mv` puts a file past the ignore list just as `git add -f` does, and may be how a page is made a draft.
    moved = any(how == "D" for _, how in changes.values())
    forced = _ignored_in_index(git)

    for name, (start, inside) in staged.items():
        (blob, how), is_draft = changes[name], public[start].is_draft(inside)
        verdict: Verdict
        if public[start].allows(inside):
            verdict = "take"
        elif how == "A":
            verdict = "forced" if name in forced and not (is_draft and moved) else "hold back"
        else:
            verdict = "untrack" if is_draft else "keep old" if name in pages else "forced"
        yield Staged(name, blob, verdict, is_draft)


def _ignored_in_index(git: Git) -> set[str]:
    """Return the files in the index that only `git add -f` could have put there.

    A .gitignore alone does not show that, because it may be newer than the `git add`. Our own list does, because it
    never covers a file that is waiting in the index.
    """
    exclude, ignored = git.own_path("info/exclude"), ("ls-files", "--cached", "--ignored")
    ours = git.names(*ignored, f"--exclude-from={exclude}") if exclude.is_file() else []
    return set(ours).intersection(git.names(*ignored, "--exclude-standard"))
