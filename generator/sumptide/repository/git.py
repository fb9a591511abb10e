"""Running git, and saying why when it cannot run."""

import os
import shutil
import subprocess
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from sumptide.model.problem import Place, Refused

BRANCH = "gh-pages"
"""The branch that holds the published site."""
NEW_REPOSITORY = "`sumptide publish --new-repository NAME` makes one on GitHub"
_SETTINGS = (":(top,glob)**/campaign.yaml", ":(top,glob)**/campaign.yml")
_DOWNLOAD = "https://git-scm.com/downloads"


class Git:
    """Git, run in one folder. Calling it returns what git printed, or raises Refused with what git said."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = dict(os.environ)

    def command(self, *args: str) -> list[str]:
        return ["git", "-C", str(self.folder), *args]

    def run(self, *args: str, stdin: str = "") -> "subprocess.CompletedProcess[bytes]":
        typed = os.fsencode(stdin)
        return subprocess.run(self.command(*args), input=typed, capture_output=True, env=self.env, check=False)

    def __call__(self, *args: str, stdin: str = "", failure: str = "") -> str:
        return os.fsdecode(self._output(args, stdin, failure)).rstrip("\r\n")

    def _output(self, args: tuple[str, ...], stdin: str, failure: str = "") -> bytes:
        done = self.run(*args, stdin=stdin)
        if done.returncode:
            verb = next(arg for arg in args if not arg.startswith("-"))
            raise refusal(failure or f'the step "{verb}" of git failed in {self.folder}', done.stderr)
        return done.stdout

    def ask(self, *args: str) -> str:
        """Return what git printed, or nothing if it failed. Use this where failing is git's way to say "none"."""
        done = self.run(*args)
        return "" if done.returncode else os.fsdecode(done.stdout).rstrip("\r\n")

    def succeeds(self, *args: str) -> bool:
        return not self.run(*args).returncode

    def names(self, verb: str, *args: str) -> list[str]:
        """Return the files that a command lists, whatever letters are in their names."""
        return [name for name in self("--literal-pathspecs", verb, "-z", *args).split("\0") if name]

    def blobs(self, ids: Iterable[str]) -> dict[str, bytes]:
        """Return the content of each of these objects that the repository has, by its id."""
        printed = BytesIO(self._output(("cat-file", "--batch"), "".join(f"{each}\n" for each in set(ids))))
        found = {}
        while header := printed.readline().decode().split():
            if header[-1].isdecimal():
                found[header[0]] = printed.read(int(header[-1]) + 1)[:-1]
        return found

    @property
    def head(self) -> str:
        """The commit that is checked out, or "" in a repository that has none yet."""
        return self.ask("rev-parse", "--verify", "--quiet", "HEAD")

    def ever_in(self, *commits: str) -> set[str]:
        """Return the folder's files that are in those commits, or in any commit before them."""
        options = ("--format=", "--name-only", "--no-renames", "--no-show-signature", "--relative", "--ignore-missing")
        return set(self.names("log", *options, *commits, "--", "."))

    def commit(self, tree: str, parent: str | None, message: str) -> str:
        """Make a commit that is on no branch yet, and return its id."""
        for role in ("AUTHOR", "COMMITTER"):
            # On a new computer, or in GitHub's workflows, git has no name to sign with.
            if not self.succeeds("var", f"GIT_{role}_IDENT"):
                self.env |= {f"GIT_{role}_NAME": "Sumptide", f"GIT_{role}_EMAIL": "sumptide@localhost"}
        return self("commit-tree", tree, *(("-p", parent) if parent else ()), stdin=f"{message}\n")

    @contextmanager
    def with_empty_index(self) -> Iterator["Git"]:
        """Yield a Git with an empty index of its own, so that making a tree leaves the user's index alone."""
        with TemporaryDirectory(prefix="sumptide-") as scratch:
            other = Git(self.folder)
            other.env["GIT_INDEX_FILE"] = str(Path(scratch, "index"))
            yield other

    def own_path(self, name: str) -> Path:
        """Return where the repository keeps a file of its own, such as info/exclude."""
        return (self.folder / self("rev-parse", "--git-path", name)).resolve()

    @cached_property
    def prefix(self) -> str:
        """The path from the top of the repository to the folder. It ends in a slash, unless it is empty."""
        return self("rev-parse", "--show-prefix")

    @cached_property
    def top(self) -> Path:
        return Path(self("rev-parse", "--show-toplevel"))

    def campaigns(self) -> list[Path]:
        """Return the folder of each campaign in the repository."""
        found = self("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--full-name", *_SETTINGS)
        return sorted({(self.top / name).parent for name in found.split("\0") if (self.top / name).is_file()})


def refusal(message: str, said: bytes, *, in_terminal: str = "") -> Refused:
    """Make a refusal that gives our own message, and then git's words."""
    # Git's hints are commands to type, which mean nothing at the desk and are seldom right for what we ran.
    lines = [line for line in said.decode(errors="replace").strip().splitlines() if not line.startswith("hint:")]
    told = "\n  ".join([f"{message}. Git says:", *lines]) if lines else message
    return Refused.because(told, in_terminal=in_terminal)


def is_in_repository(folder: Path) -> bool:
    """Tell whether a folder, or one above it, has a .git. This does not run git."""
    return any(os.path.lexists(each / ".git") for each in (folder, *folder.parents))


def require_git(folder: Path) -> None:
    """Refuse, with the cause, if git is not installed or does not start."""
    if not shutil.which("git"):
        raise Refused.because(f"publishing needs git, which is not installed; get it from {_DOWNLOAD}")
    if (done := Git(folder).run("--version")).returncode:
        # A Mac without Apple's developer tools has a stub in git's place, which names the program that installs them.
        is_stub = b"xcode-select" in done.stderr or b"xcrun" in done.stderr
        if is_stub:
            message = "publishing needs git, which this Mac has yet to install; Sumptide's launcher brings its own"
            raise Refused.because(message, in_terminal="or run `xcode-select --install`, and try again")
        raise refusal(f"git is installed but does not start; install it again from {_DOWNLOAD}", done.stderr)


def repository_of(folder: Path) -> Git:
    """Return git for a folder in a repository. Refuse, with the cause, if git cannot work there."""
    require_git(folder)
    git, here = Git(folder), Place(str(folder), 0)
    if not (done := git.run("rev-parse", "--git-dir")).returncode:
        return git
    if b"safe.directory" in done.stderr:
        top = next(each for each in (folder, *folder.parents) if os.path.lexists(each / ".git"))
        cause = "git will not work here, because the folder belongs to another user or is on a drive that has no owners"
        advice = f'or, if you trust it, run `git config --global --add safe.directory "{top.as_posix()}"`'
        message = f"{cause}; copy it into your own Documents folder, and open the copy"
        raise Refused.because(message, here, in_terminal=advice)
    if not is_in_repository(folder):
        advice = f"{NEW_REPOSITORY}, or `git init` starts one by hand"
        raise Refused.because("this campaign has no repository yet", here, in_terminal=advice)
    raise refusal(f"git cannot read the repository that holds {folder}", done.stderr)


def composed(name: str) -> str:
    """Return a name in the Unicode form in which we compare names. A Mac may store "é" as "e" and an accent."""
    return unicodedata.normalize("NFC", name)


def both_forms(name: str) -> list[str]:
    """Return each way in which git may spell a name: as it is, composed and decomposed."""
    return list(dict.fromkeys((name, composed(name), unicodedata.normalize("NFD", name))))
