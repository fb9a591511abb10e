"""Install whichever of the named system packages are missing, or say how to: python -m scripts.require pango git"""

import ctypes.util
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scripts.chromium import find_chromium


@dataclass(frozen=True)
class Need:
    title: str
    present: Callable[[], object]
    apt: tuple[str, ...]
    brew: tuple[str, ...]


def has_library(name: str) -> bool:
    if ctypes.util.find_library(name):
        return True
    # On Apple silicon, Homebrew's folder is not one that the loader searches.
    brew = shutil.which("brew")
    return brew is not None and any((Path(brew).parent.parent / "lib").glob(f"lib{name}.*"))


PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
NEEDS = {
    "venv": Need(
        "Python's venv module",
        # Debian ships venv itself, but leaves out the part that puts pip into a new environment.
        lambda: importlib.util.find_spec("ensurepip"),
        apt=(f"python{PYTHON_VERSION}-venv",),
        brew=(f"python@{PYTHON_VERSION}",),
    ),
    "pango": Need(
        "Pango with the HarfBuzz subset library",
        lambda: all(map(has_library, ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"))),
        apt=("libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"),
        brew=("pango",),
    ),
    "chromium": Need("Chromium", find_chromium, apt=("chromium",), brew=("google-chrome",)),
    "firefox": Need(
        "Firefox",
        lambda: shutil.which("firefox-esr") or shutil.which("firefox"),
        apt=("firefox-esr",),
        brew=("firefox",),
    ),
    "git": Need("git", lambda: shutil.which("git"), apt=("git",), brew=("git",)),
    "gh": Need("gh", lambda: shutil.which("gh"), apt=("gh",), brew=("gh",)),
}


def install_commands(needs: list[Need]) -> list[list[str]]:
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        packages = [package for need in needs for package in need.apt]
        return [[*apt, "update", "-qq"], [*apt, "install", "-y", "-qq", "--no-install-recommends", *packages]]
    if shutil.which("brew") or sys.platform == "darwin":
        return [["brew", "install", *(package for need in needs for package in need.brew)]]
    return []


def can_run(program: str) -> bool:
    if not shutil.which(program):
        return False
    if program != "sudo":
        return True
    # Ask for a password only where somebody is there to type it.
    probe = ["sudo", "true"] if sys.stdin.isatty() else ["sudo", "-n", "true"]
    return subprocess.run(probe, stderr=subprocess.DEVNULL).returncode == 0


def titles(needs: list[Need]) -> str:
    return ", ".join(need.title for need in needs)


def require(needs: list[Need]) -> None:
    missing = [need for need in needs if not need.present()]
    if not missing:
        return
    commands = install_commands(missing)
    if not commands:
        sys.exit(f"Missing: {titles(missing)}. Use this system's package manager to install that, then run make again.")
    if can_run(commands[0][0]):
        print(f"Installing {titles(missing)}", file=sys.stderr)
        # No exit code is checked: one broken source fails apt's update, yet the install may still work.
        for command in commands:
            subprocess.run(command, stdout=sys.stderr, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        importlib.invalidate_caches()
    if missing := [need for need in missing if not need.present()]:
        line = " && ".join(map(shlex.join, install_commands(missing)))
        sys.exit(f"Could not install {titles(missing)}. Run this, then run make again:\n\n    {line}\n")


if __name__ == "__main__":
    require([NEEDS[name] for name in sys.argv[1:]])
