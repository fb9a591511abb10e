"""Install or upgrade Sumptide in one folder of the user's, and open the desk.

The start scripts run this with a small Python of its own, the starter. A copy is kept for the shortcuts, so the zip can
be deleted. It is one file and imports nothing of Sumptide, because it has to work when Sumptide does not.

| In the folder | Is |
|---|---|
| micromamba, downloads/ | The installer, and the packages that it has fetched |
| starter/ | The Python that runs this file |
| versions/ | Sumptide with its own Python, Pango, git and gh. Each upgrade is a new folder beside the old one |
| installed.json | The versions that were installed, oldest first. The last is in use |
"""

import contextlib
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

WINDOWS = sys.platform == "win32"
PROGRAMS = ("python=3.13", "pip", "pango", "git", "gh")
SOURCES = (
    "generator",
    "content",
    "templates",
    "pyproject.toml",
    "setup.py",
    "requirements.lock",
    "README.md",
    "LICENSE",
)
MICROMAMBA = "micromamba.exe" if WINDOWS else "micromamba"
OUR_FOLDERS = ("versions", "downloads", "starter")
OUR_FILES = (MICROMAMBA, "installed.json", "install.log", "install.lock", "launcher.py")
ATTEMPTS = 3


class Failed(Exception):
    """A step that could not be done. The message is for the user."""


class Version(NamedTuple):
    """One zip's Sumptide. The digest tells apart two zips that have the same number."""

    number: str
    digest: str

    @property
    def order(self) -> list[int]:
        return [int(part) for part in re.findall(r"\d+", self.number)]


def source_files(source: Path) -> Iterator[Path]:
    """List the files that an install is made from, as paths inside the unpacked zip."""
    for name in SOURCES:
        for path in sorted((source / name).rglob("*")) or [source / name]:
            inside = path.relative_to(source)
            if path.is_file() and "__pycache__" not in inside.parts and path.name != ".DS_Store":
                yield inside


def version_in(source: Path) -> Version | None:
    """Say which Sumptide a folder holds, if it is an unpacked zip."""
    first = source / "generator/sumptide/__init__.py"
    number = first.is_file() and re.search(r'__version__ = "(.+)"', first.read_text("utf-8"))
    if not number:
        return None
    digest = hashlib.sha256()
    for path in source_files(source):
        digest.update(path.as_posix().encode() + b"\0" + (source / path).read_bytes())
    # Windows limits a path to 260 characters, so the folder's name is short.
    return Version(number[1], digest.hexdigest()[:8])


def is_upgrade(offered: Version, installed: list[Version]) -> bool:
    """Say whether to install a zip. An old zip that is started by mistake never replaces a newer Sumptide."""
    return not installed or (offered not in installed and offered.order >= installed[-1].order)


def python_in(prefix: Path) -> str:
    return str(prefix / ("python.exe" if WINDOWS else "bin/python"))


def environment_of(prefix: Path) -> dict[str, str]:
    """Put a version's git and gh first on the PATH.

    Elsewhere than on Windows only those two are added, so that its other programs do not hide those of the desktop.
    """
    folders = [prefix, prefix / "Library/bin"] if WINDOWS else [prefix / "tools"]
    return {**os.environ, "PATH": os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])}


def _shortcut(name: str, description: str, command: list[str], *, on_desktop: bool) -> dict[str, object]:
    """Describe a shortcut for menuinst. It opens a window, since closing that is how the desk is stopped."""
    return {
        "name": name,
        "description": description,
        "command": command,
        "terminal": True,
        "activate": False,
        "platforms": {"linux": {}, "osx": {}, "win": {"desktop": on_desktop, "quicklaunch": False}},
    }


class Home:
    """The folder that holds everything which the launcher installs."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.log = root / "install.log"

    def installed(self) -> list[Version]:
        """List the versions installed so far. The list is empty if the one in use has been deleted."""
        try:
            versions = [Version(*each) for each in json.loads((self.root / "installed.json").read_bytes())]
        except (FileNotFoundError, ValueError):
            return []
        return versions if Path(python_in(self.prefix(versions[-1]))).exists() else []

    def prefix(self, version: Version) -> Path:
        return self.root / "versions" / version.digest

    def install(self, source: Path, version: Version) -> None:
        """Install a version beside the one in use, and change over only once it has built an example."""
        prefix, before = self.prefix(version), self.installed()
        print(f"Installing Sumptide {version.number} in {self.root}\nThis takes a few minutes, and only this once.")
        self.log.write_bytes(b"")
        try:
            self._fill(prefix, source)
        except BaseException:
            shutil.rmtree(prefix, ignore_errors=True)
            raise
        self._write("launcher.py", (source / "launcher/launcher.py").read_bytes())
        self._write("installed.json", json.dumps([*before, version]).encode())
        # The version before this one stays, since a desk may still be open in it.
        for folder in set(prefix.parent.iterdir()) - {prefix, *map(self.prefix, before[-1:])}:
            shutil.rmtree(folder, ignore_errors=True)

    def _fill(self, prefix: Path, source: Path) -> None:
        python = [python_in(prefix), "-I", "-X", "utf8"]
        create = [self.root / MICROMAMBA, "create", "--yes", "--root-prefix", self.root / "downloads"]
        create += ["--prefix", prefix, "--no-shortcuts", "--override-channels", "--channel", "conda-forge", *PROGRAMS]
        shutil.rmtree(prefix, ignore_errors=True)
        self._step("Getting Python, Pango (for PDFs), git and gh (for publishing)", create, prefix, ATTEMPTS)
        if not WINDOWS:
            (prefix / "tools").mkdir()
            for name in ("git", "gh"):
                (prefix / "tools" / name).symlink_to(prefix / "bin" / name)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            # pip writes into the folder that it installs from, so it gets a copy.
            for path in source_files(source):
                Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source / path, Path(scratch, path))
            pip = [*python, "-m", "pip", "install", "--no-cache-dir", "--constraint", "requirements.lock", "."]
            self._step("Getting Sumptide's libraries", pip, prefix, ATTEMPTS, scratch)
            for doing, arguments in (
                ("Trying it on an example", ["new", "example", "--example"]),
                ("Building the example's site", ["build", "example", "--no-pdf"]),
            ):
                self._step(doing, [*python, "-m", "sumptide", *arguments], prefix, 1, scratch)

    def _step(self, doing: str, command: list[Any], prefix: Path, attempts: int, folder: str | None = None) -> None:
        """Run one step with its output in the log. A step that downloads gets several attempts."""
        environment = environment_of(prefix)
        if command[0] == self.root / MICROMAMBA:
            # micromamba would otherwise keep lists of its own in the user's home folder.
            environment |= dict.fromkeys(("HOME", "USERPROFILE"), str(self.root / "downloads"))
        for attempt in range(attempts):
            print("  That failed. Trying again..." if attempt else f"{doing}...", flush=True)
            with self.log.open("ab") as log:
                done = subprocess.run(
                    command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
                )
            if not done.returncode:
                return
        advice = "Check your internet connection and that the disk has 2 GB free, and start Sumptide again. "
        raise Failed(f"This step failed: {doing}.\n{advice if attempts > 1 else ''}The details are in {self.log}")

    def _write(self, name: str, content: bytes) -> None:
        part = self.root / f"{name}.part"
        part.write_bytes(content)
        part.replace(self.root / name)

    def shortcuts(self, *, wanted: bool) -> None:
        """Make or remove the shortcuts. Old ones are removed first either way, since a Mac does not overwrite them."""
        # menuinst's `install` would make them for every user when an administrator runs it.
        from menuinst.platforms import Menu, MenuItem

        starter = self.root / "starter"
        menu = Menu("Sumptide", str(starter), str(starter), "user")
        start = [python_in(starter), "-I", str(self.root / "launcher.py")]
        items = [
            MenuItem(menu, _shortcut("Sumptide", "Run your campaign", start, on_desktop=True)),
            MenuItem(menu, _shortcut("Remove Sumptide", "Your campaigns stay", [*start, "--remove"], on_desktop=False)),
        ]
        for each in (*items, menu):
            each.remove()
        if not wanted:
            return
        if WINDOWS:
            # `create` would also look for the Quick Launch folder, and fail where there is none.
            menu.start_menu_location.mkdir(parents=True, exist_ok=True)
        else:
            menu.create()
        for each in items:
            each.create()

    def delete(self) -> None:
        """Delete what the launcher installed, by name, so that nothing else in the folder can be lost."""
        for name in OUR_FOLDERS:
            shutil.rmtree(self.root / name, ignore_errors=True)
        for name in OUR_FILES:
            (self.root / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            self.root.rmdir()


def bring_up_to_date(home: Home, source: Path) -> Version:
    """Install the zip that this was started from if it is new, and return the version to run."""
    offered = version_in(source)
    if offered and is_upgrade(offered, home.installed()):
        try:
            with FileLock(home.root / "install.lock", timeout=0):
                home.install(source, offered)
        except Timeout:
            raise Failed("Sumptide is being installed in another window. The desk opens when that is done.") from None
        except (Failed, OSError) as failure:
            if not home.installed():
                raise
            print(f"\n{failure}\nThe upgrade was not made, so this is the Sumptide that you had before.\n")
        else:
            try:
                home.shortcuts(wanted=True)
                print('From now on, start it with the shortcut "Sumptide". You can delete the zip and its folder.')
            except Exception as error:
                # menuinst fails in many ways where a system lacks a usual folder, and the desk must still open.
                print(f"No shortcut could be made ({error}). Keep this folder, and start Sumptide from it.")
    if not (installed := home.installed()):
        raise Failed("Sumptide is not installed. Download and unpack its zip, and start it from that folder.")
    return installed[-1]


def open_desk(prefix: Path, options: list[str]) -> int:
    from platformdirs import user_documents_path

    campaigns = user_documents_path() / "Sumptide campaigns"
    campaigns.mkdir(parents=True, exist_ok=True)
    print(f"Your campaigns are kept in {campaigns}", flush=True)
    command = [python_in(prefix), "-I", "-m", "sumptide", "desk", *options]
    with subprocess.Popen(command, cwd=campaigns, env=environment_of(prefix)) as desk:
        signal.signal(signal.SIGTERM, lambda *_: desk.terminate())
        # Ctrl+C and a closing window reach the desk too, which then stops by itself.
        with contextlib.suppress(KeyboardInterrupt):
            desk.wait()
        return desk.wait()


def remove(home: Home) -> None:
    if input("Remove Sumptide from this computer? Your campaigns stay. Type yes or no: ").strip().lower() == "yes":
        home.shortcuts(wanted=False)
        home.delete()
        # Windows does not let a program delete its own files.
        print(f"To finish, close this window and delete {home.root}" if home.root.exists() else "Sumptide is removed.")


def wait_for_reader() -> None:
    """Keep the window open until its message has been read."""
    if sys.stdin.isatty():
        input("Press Enter to close this window.")


def main(options: list[str]) -> int:
    home = Home(Path(sys.prefix).parent)
    try:
        if options == ["--remove"]:
            remove(home)
            wait_for_reader()
            return 0
        status = open_desk(home.prefix(bring_up_to_date(home, Path(__file__).resolve().parents[1])), options)
    except (Failed, OSError) as failure:
        print(f"\n{failure}", file=sys.stderr)
        status = 1
    if status:
        wait_for_reader()
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
