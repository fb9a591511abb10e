"""Running git."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from sumptide.model.problem import Refused

BRANCH = "gh-pages"


class Git:
    """Runs it in one folder. Unless somebody is `attending` a terminal, it fails where it would ask for a password."""

    def __init__(self, folder: Path, *, attending: bool = False) -> None:
        self.folder = folder
        self._attending = attending
        self.env = dict(os.environ) if attending else os.environ | {"GIT_TERMINAL_PROMPT": "0"}

    def run(self, *args: str, stdin: str = "") -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run(
            ["git", "-C", str(self.folder), *args],
            input=os.fsencode(stdin),
            capture_output=True,
            env=self.env,
            # ssh asks on the terminal that started us, whatever its input is. A session of its own has none.
            start_new_session=not self._attending,
            check=False,
        )

    def __call__(self, *args: str, stdin: str = "", failure: str = "git could not prepare the site") -> str:
        """What it printed. Raises Refused."""
        done = self.run(*args, stdin=stdin)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().splitlines()
            raise Refused.because("\n  ".join([f"{failure}. Nothing was published. Git says:", *said]))
        return _text(done.stdout)

    def ask(self, *args: str) -> str:
        """What it printed, or nothing if it failed."""
        done = self.run(*args)
        return "" if done.returncode else _text(done.stdout)

    def holds(self, *args: str) -> bool:
        return not self.run(*args).returncode

    def names(self, verb: str, *args: str) -> list[str]:
        """The files that it lists, whatever letters are in their names."""
        return [name for name in self.ask(verb, "-z", *args).split("\0") if name]

    def ever_in(self, *commits: str) -> set[str]:
        """The folder's files in those commits, or in any before them."""
        return set(self.names("log", "--format=", "--name-only", "--no-renames", "--relative", *commits, "--", "."))

    def online(self, *args: str, failure: str) -> str:
        """For a command that reaches a remote."""
        if self._attending:
            return self(*args, failure=failure)
        # Windows has no sessions, so there ssh must be told, unless the user has chosen their own.
        if sys.platform == "win32" and "GIT_SSH" not in self.env and not self.ask("config", "core.sshCommand"):
            self.env.setdefault("GIT_SSH_COMMAND", "ssh -o BatchMode=yes")
        return self(*args, failure=f"{failure}. If git needs a password, run this once in a terminal")

    def commit(self, tree: str, parent: str | None, message: str) -> str:
        for role in ("AUTHOR", "COMMITTER"):
            # A new computer, or GitHub's own, has no name to sign with.
            if not self.holds("var", f"GIT_{role}_IDENT"):
                self.env |= {f"GIT_{role}_NAME": "Sumptide", f"GIT_{role}_EMAIL": "sumptide@localhost"}
        return self("commit-tree", tree, *(("-p", parent) if parent else ()), stdin=f"{message}\n")

    @contextmanager
    def aside(self) -> Iterator["Git"]:
        """With an empty index of its own, to make a tree in."""
        with TemporaryDirectory(prefix="sumptide-") as scratch:
            other = Git(self.folder)
            other.env["GIT_INDEX_FILE"] = str(Path(scratch, "index"))
            yield other

    def own_path(self, name: str) -> Path:
        """Where the repository keeps a file of its own, such as info/exclude."""
        return (self.folder / self("rev-parse", "--git-path", name)).resolve()

    @cached_property
    def prefix(self) -> str:
        """The way from the top of the repository to the folder: nothing, or a path that ends in a slash."""
        return self("rev-parse", "--show-prefix")

    @cached_property
    def top(self) -> Path:
        return Path(self("rev-parse", "--show-toplevel"))

    def campaigns(self) -> list[Path]:
        """The folder of each campaign in the repository."""
        found = self.names("ls-files", "--cached", "--others", "--exclude-standard", "--full-name", *_SETTINGS)
        return sorted({(self.top / name).parent for name in found if (self.top / name).is_file()})


_SETTINGS = (":(top,glob)**/campaign.yaml", ":(top,glob)**/campaign.yml")


def _text(printed: bytes) -> str:
    return os.fsdecode(printed).rstrip("\r\n")
