"""The one thing that pip cannot install for us."""

import platform
import sys
from contextlib import suppress

from sumptide.model.problem import NOWHERE, Problem

_BY_SYSTEM = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from https://www.msys2.org)",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}


def missing_pango() -> Problem:
    names = [sys.platform]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += (release["ID"], *release.get("ID_LIKE", "").split())
    line = next((_BY_SYSTEM[name] for name in names if name in _BY_SYSTEM), "your system's package manager")
    return Problem(NOWHERE, f"PDFs need the Pango library; add --no-pdf to do without them, or install it with: {line}")
