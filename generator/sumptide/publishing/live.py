"""The site that is published now, and whether a new one may take its place.

It may not if the site is somebody else's, or if it holds anything that the campaign's files here have never had.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sumptide.model.names import child, listed
from sumptide.model.problem import NOWHERE, Place, Problem, Refused
from sumptide.publishing import history
from sumptide.publishing.contents import Contents
from sumptide.publishing.history import CONTENTS, FOLDER
from sumptide.publishing.remote import Remote
from sumptide.reading.folder import FOLDERS, OWN_FILES, Folder
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.repository.git import BRANCH, Git
from sumptide.writing.ownership import has_signature

STATUS = "status.json"
REPLACEABLE = "replaceable"
"""The kind of a refusal that the user may overrule."""
DOMAIN = "CNAME"
NO_JEKYLL = ".nojekyll"
_LOG, _SOURCE = "Campaign-Log", "Campaign-Commit"
_SOURCES = (*OWN_FILES, *FOLDERS, "pack")


class Summary(NamedTuple):
    """What a site says of its campaign."""

    name: str
    gangs: frozenset[str]
    progress: tuple[int, int]
    """The cycle, and how many games its gangs have played."""

    @classmethod
    def of(cls, status: bytes) -> "Summary":
        facts = json.loads(status)
        played = sum(int(gang["played"]) for gang in facts["gangs"])
        return cls(str(facts["name"]), frozenset(gang["key"] for gang in facts["gangs"]), (int(facts["cycle"]), played))


def commit_message(git: Git, what: str, contents: Contents) -> str:
    """Write the message of a site's commit, with notes on what it was made from for whoever publishes next."""
    head = git.head
    # The campaign's commit is named only if the files are exactly as it has them.
    committed = head and not git("--no-optional-locks", "status", "--porcelain", "-unormal", "--", *_SOURCES)
    notes = {FOLDER: f"./{git.prefix}", _SOURCE: head if committed else "", CONTENTS: contents.dumped()}
    return f"Publish {what}\n\n" + "\n".join(f"{key}: {value}" for key, value in notes.items() if value)


class Live:
    """The site's branch, as of its last commit, `tip`."""

    def __init__(self, git: Git, remote: Remote, tip: str) -> None:
        self._git, self._remote, self.tip = git, remote, tip
        self.files = set(git.names("ls-tree", "-r", "--full-tree", "--name-only", tip)) - {DOMAIN, NO_JEKYLL}
        # Others may have committed to the branch since we last published, as GitHub does for a domain.
        self.published = git.ask("rev-list", "-1", "--grep=^Publish ", tip, "--") or tip
        """The last commit that publishing made."""

    def read(self, address: str) -> bytes:
        return self._git.run("cat-file", "blob", f"{self.tip}:{address}").stdout

    @property
    def is_from_first_release(self) -> bool:
        return bool(self._summary) and not self._note(FOLDER)

    @cached_property
    def contents(self) -> Contents | None:
        """What the site was made from. A site that an earlier release published does not say."""
        return Contents.loaded(self._note(CONTENTS))

    def unknown_to(self, new: Contents) -> dict[str, str]:
        """Return what the new site would undo although these files have never had it, with the file of each item."""
        if not self.contents:
            return {}
        git, published_at = self._git, int(self._git("rev-list", "-1", "--timestamp", self.published).split()[0])
        left = history.not_published_from_here(git, self.contents.undone_by(new))
        if left := history.not_in_journal(git.folder, left, published_at + 1):
            self._remote.deepen()
        return history.not_in_commits(git, left, published_at)

    def refuse_to_lose(self, new: Summary, unknown: Mapping[str, str]) -> None:
        """Refuse to replace somebody else's site, or one that holds the `unknown` items."""
        if not self.files:
            return
        old = self._summary
        if old is None:
            raise self._not_ours(f"a site that Sumptide did not make ({_some(self.files)})")
        if others := {address for address in self._added if address.endswith("/index.html")}:
            raise self._not_ours(f"another site beside this campaign's ({_some(others)})")
        if self._is_another_campaign(old, new):
            raise self._not_ours(f'the site of another campaign, "{old.name}"')
        if unknown:
            tips = self._refuse_if_behind()
            if unknown := history.not_superseded(self._git, unknown, *tips) if tips else unknown:
                raise _from_elsewhere(old, new, set(unknown.values()))
        elif not (self.contents or self._ours_is_as_new):
            self._refuse_if_behind()
            # An earlier release noted only the log's digest. If our history has had that log, games went on purpose.
            log = self._note(_LOG)
            had_log = log and self._git.ask("log", "-1", "-t", f"--find-object={log}", "HEAD", "--")
            if new.progress < old.progress and not had_log:
                raise _from_elsewhere(old, new, set())

    def emptied_cycles(self) -> Iterator[Problem]:
        """Yield a warning for each blank cycle file that had entries when another computer published it.

        This computer's own copies show that for its own publishing, but a new clone has none.
        """
        files = self.contents.files if self.contents else {}
        for name in (name for name, items in files.items() if name.startswith("cycles/") and items[1:]):
            path = self._git.folder / name
            is_blank = path.is_file() and not path.read_bytes().strip()
            if is_blank and not self._remote.was_pushed_from_here(self.published):
                message = "this file is empty, but it had entries when it was last published; if that is not meant"
                yield Problem(Place(name, 0), f"{message}, put them back from git or a backup", warning=True)

    def lost_by_hand(self, kept: set[str]) -> list[Problem]:
        """Return a warning if files that somebody put on the branch by hand are about to be removed."""
        lost = self._added - kept
        advice = "to offer a file, put it in assets/ and link to it from a page"
        message = f"what was added by hand is removed ({_some(lost)}), and stays in the branch's history; {advice}"
        return [Problem(Place(BRANCH, 0), message, warning=True)] if lost else []

    @cached_property
    def _summary(self) -> Summary | None:
        try:
            return Summary.of(self.read(STATUS)) if has_signature("index.html", self.read("index.html")) else None
        except (ValueError, LookupError, TypeError):
            return None

    @cached_property
    def _added(self) -> set[str]:
        """The files that have been added to the branch since the site was last published."""
        return self.files - set(self._git.names("ls-tree", "-r", "--full-tree", "--name-only", self.published))

    def _note(self, key: str) -> str:
        return "".join(history.notes(self._git, key, "-1", self.published))

    @cached_property
    def _ours_is_as_new(self) -> bool:
        """Whether the site came from this very clone, or from a commit that this clone has."""
        if self._remote.was_pushed_from_here(self.published):
            return True
        self._remote.deepen()
        source = self._note(_SOURCE)
        return source.isalnum() and self._git.succeeds("merge-base", "--is-ancestor", source, "HEAD")

    def _is_another_campaign(self, old: Summary, new: Summary) -> bool:
        renamed = old.name != new.name
        has_other_gangs = bool(old.gangs) and old.gangs.isdisjoint(new.gangs)
        neighbours = [folder for folder in self._git.campaigns() if not folder.samefile(self._git.folder)]
        if folder := self._note(FOLDER):
            if self._git.top / folder in neighbours:
                return True
        elif renamed and old.name in map(_name, neighbours):
            return True
        if not (renamed or has_other_gangs):
            return False
        # A campaign changes in one of these ways at a time. Next season's, in the same folder, differs in several.
        if renamed + has_other_gangs + (new.progress < old.progress) > 1:
            return True
        return not (self._ours_is_as_new or (renamed and old.name in self._former_names()))

    def _former_names(self) -> set[str | None]:
        """Return every name that this campaign has had in its commits."""
        file = Folder(self._git.folder).yaml_name("campaign")
        commits = self._git.ask("rev-list", "HEAD", "--", file).split()
        texts = (self._git.ask("cat-file", "blob", f"{commit}:./{file}") for commit in commits)
        return {_name(self._git.folder, {file: text}) for text in texts}

    def _refuse_if_behind(self) -> list[str]:
        """Refuse if the remote has commits to the campaign that we lack. Return its last commit of each branch."""
        git, remote = self._git, self._remote
        current = git("branch", "--show-current")
        upstream = git.ask("config", f"branch.{current}.merge").removeprefix("refs/heads/")
        have, tips = ["--not", "HEAD"] if git.head else [], []
        for branch in dict.fromkeys((upstream, current, remote.default or "")):
            if branch == BRANCH or not (tip := remote.fetch(branch)):
                continue
            if git("rev-list", "-1", tip, *have, "--", *_SOURCES):
                raise Refused.because(
                    f'"{remote.name}" has changes to the campaign that this computer lacks, so the site could go back; '
                    "fetch them, then publish again. Nothing was published",
                    in_terminal=f"`git pull {remote.name} {branch}` fetches them",
                )
            tips.append(tip)
        return tips

    def _not_ours(self, what: str) -> Refused:
        return _replaceable(
            f'the {BRANCH} branch of "{self._remote.name}" holds {what}, which publishing would delete. Give this '
            "campaign a repository of its own, unless you mean to replace what is there"
        )


def _from_elsewhere(old: Summary, new: Summary, files: set[str]) -> Refused:
    lacks = "changes"
    if new.progress < old.progress:
        lacks = "games" if new.progress[0] == old.progress[0] else f"cycle {old.progress[0]}"
    where = f" (in {_some(files)})" if files else ""
    return _replaceable(
        f"the site was published from another computer, and has {lacks} that these files lack{where}. Copy the "
        "campaign's files over from there, or push and pull them with git. Then publish again"
    )


def _replaceable(message: str) -> Refused:
    advice = "`sumptide publish --replace` publishes all the same"
    return Refused([Problem(NOWHERE, f"{message}. Nothing was published", kind=REPLACEABLE, in_terminal=advice)])


def _name(campaign: Path, edits: dict[str, str] | None = None) -> str | None:
    """Return a campaign's name, even if the rest of it cannot be read."""
    try:
        name = child(read_yaml(Folder(campaign, edits), "campaign", []), "name")
    except Refused:
        return None
    return " ".join(name.split()) if isinstance(name, str) else None


def _some(names: set[str], most: int = 3) -> str:
    return listed([*sorted(names)[:most], *([f"{len(names) - most} more"] if len(names) > most else ())])
