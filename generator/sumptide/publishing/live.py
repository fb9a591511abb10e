"""What is published now, and whether a new site may take its place: not if it is another's, nor if it is newer."""

import json
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sumptide.model.names import child, listed
from sumptide.model.problem import NOWHERE, Place, Problem, Refused
from sumptide.publishing.remote import Remote
from sumptide.reading.folder import FILES, FOLDERS, Folder
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.repository.git import BRANCH, Git
from sumptide.writing.ownership import has_signature

STATUS = "status.json"
REPLACEABLE = "replaceable"
"""The kind of a refusal that the user may overrule."""
DOMAIN = "CNAME"
NO_JEKYLL = ".nojekyll"
_FOLDER, _LOG, _SOURCE = "Campaign-Folder", "Campaign-Log", "Campaign-Commit"
_SOURCES = (*(f"{stem}.y*ml" for stem in FILES), *FOLDERS, "pack")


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


def commit_message(git: Git, what: str) -> str:
    """Says where the site came from, for whoever publishes next. It names a commit only if the files are just that."""
    head = git.ask("rev-parse", "--verify", "--quiet", "HEAD")
    committed = head and not git("--no-optional-locks", "status", "--porcelain", "-unormal", "--", *_SOURCES)
    with git.aside() as aside:
        aside.run("add", "--", "cycles")
        log = aside.ask("write-tree", f"--prefix={git.prefix}cycles/")
    notes = {_FOLDER: f"./{git.prefix}", _LOG: log, _SOURCE: head if committed else ""}
    return f"Publish {what}\n\n" + "\n".join(f"{key}: {value}" for key, value in notes.items() if value)


class Live:
    """The branch, as of its last commit, `tip`."""

    def __init__(self, git: Git, remote: Remote, tip: str) -> None:
        self._git, self._remote, self.tip = git, remote, tip
        self.files = set(git.names("ls-tree", "-r", "--full-tree", "--name-only", tip)) - {DOMAIN, NO_JEKYLL}
        # Others may have added to it since, as GitHub does for a domain.
        self._published = git.ask("rev-list", "-1", "--grep=^Publish ", tip, "--") or tip

    def read(self, address: str) -> bytes:
        return self._git.run("cat-file", "blob", f"{self.tip}:{address}").stdout

    @property
    def is_from_first_release(self) -> bool:
        return bool(self._summary) and not self._note(_FOLDER)

    def refuse_to_lose(self, new: Summary) -> None:
        if not self.files:
            return
        old = self._summary
        if old is None:
            raise self._not_ours(f"a site that Sumptide did not make ({_some(self.files)})")
        if others := {address for address in self._added if address.endswith("/index.html")}:
            raise self._not_ours(f"another site beside this campaign's ({_some(others)})")
        if self._is_another_campaign(old, new):
            raise self._not_ours(f'the site of another campaign, "{old.name}"')
        if not self._ours_is_as_new:
            self._refuse_if_stale(old, new)

    def removals(self, kept: set[str]) -> list[Problem]:
        """A warning, if files that somebody put on the branch by hand are to go."""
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
        """Since it was last published."""
        return self.files - set(self._git.names("ls-tree", "-r", "--full-tree", "--name-only", self._published))

    def _note(self, key: str) -> str:
        return self._git.ask("log", "-1", f"--format=%(trailers:key={key},valueonly)", self._published, "--")

    @cached_property
    def _ours_is_as_new(self) -> bool:
        """The site came from this very clone, or from a commit that it has taken in."""
        if self._remote.was_pushed_from_here(self._published):
            return True
        self._remote.deepen()
        source = self._note(_SOURCE)
        return source.isalnum() and self._git.holds("merge-base", "--is-ancestor", source, "HEAD")

    def _is_another_campaign(self, old: Summary, new: Summary) -> bool:
        renamed = old.name != new.name
        recast = bool(old.gangs) and old.gangs.isdisjoint(new.gangs)
        neighbours = [folder for folder in self._git.campaigns() if not folder.samefile(self._git.folder)]
        if folder := self._note(_FOLDER):
            if self._git.top / folder in neighbours:
                return True
        elif renamed and old.name in map(_name, neighbours):
            return True
        if not (renamed or recast):
            return False
        # One campaign changes in one of these ways at a time. Next season's, in the same folder, changes in more.
        if renamed + recast + (new.progress < old.progress) > 1:
            return True
        return not (self._ours_is_as_new or (renamed and old.name in self._former_names()))

    def _former_names(self) -> set[str | None]:
        file = Folder(self._git.folder).yaml_name("campaign")
        commits = self._git.ask("rev-list", "HEAD", "--", file).split()
        texts = (self._git.ask("cat-file", "blob", f"{commit}:./{file}") for commit in commits)
        return {_name(self._git.folder, {file: text}) for text in texts}

    def _refuse_if_stale(self, old: Summary, new: Summary) -> None:
        git, remote = self._git, self._remote
        current = git("branch", "--show-current")
        upstream = git.ask("config", f"branch.{current}.merge").removeprefix("refs/heads/")
        have = ["--not", "HEAD"] if git.holds("rev-parse", "--verify", "--quiet", "HEAD") else []
        for branch in dict.fromkeys((upstream, current, remote.default or "")):
            tip = branch != BRANCH and remote.fetch(branch)
            if tip and git("rev-list", "-1", tip, *have, "--", *_SOURCES):
                raise Refused.because(
                    f'"{remote.name}" has changes to the campaign that this computer lacks, so the site could go back; '
                    f"run `git pull {remote.name} {branch}`, then publish again. Nothing was published"
                )
        # If our own history has had the log that was published, then what we lack was taken out on purpose.
        log = self._note(_LOG)
        if new.progress < old.progress and not (
            log and git.ask("log", "-1", "-t", f"--find-object={log}", "HEAD", "--")
        ):
            lacks = "games" if new.progress[0] == old.progress[0] else f"cycle {old.progress[0]}"
            raise _replaceable(
                f"the site was published from elsewhere, and has {lacks} that these files lack. Commit and push the "
                "files there, run `git pull` here, then publish again, unless you mean the site to go back"
            )

    def _not_ours(self, what: str) -> Refused:
        return _replaceable(
            f'the {BRANCH} branch of "{self._remote.name}" holds {what}, which publishing would delete. Give this '
            "campaign a repository of its own, unless you mean to replace what is there"
        )


def _replaceable(message: str) -> Refused:
    advice = "`sumptide publish --replace` publishes all the same"
    return Refused([Problem(NOWHERE, f"{message}. Nothing was published", kind=REPLACEABLE, in_terminal=advice)])


def _name(campaign: Path, edits: dict[str, str] | None = None) -> str | None:
    try:
        name = child(read_yaml(Folder(campaign, edits), "campaign", []), "name")
    except Refused:
        return None
    return " ".join(name.split()) if isinstance(name, str) else None


def _some(names: set[str], most: int = 3) -> str:
    return listed([*sorted(names)[:most], *([f"{len(names) - most} more"] if len(names) > most else ())])
