"""Noticing that a cycle's entries have vanished, as they may when a cloud drive fails to sync.

Whenever a cycle's file is saved by a command or published, a copy goes into `.sumptide/played/`. A copy whose cycle
has no entries any more earns a warning, and lets the user put the entries back.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from sumptide.model.campaign import Campaign
from sumptide.model.problem import Place, Problem
from sumptide.reading.folder import Folder
from sumptide.reading.log import cycle_file
from sumptide.writing.gitignore import ignore_all
from sumptide.writing.lock import WORK

_COPIES = f"{WORK}/played"
_CYCLE = re.compile(r"cycles/([0-9]+)\.ya?ml", re.IGNORECASE)
_ENTRY = re.compile(rb"^[^#\n]*\w", re.MULTILINE)


def keep_copies(root: Path, files: Mapping[str, bytes | None]) -> None:
    """Copy each of these files that is a cycle with entries, and drop the copy of each cycle that has none.

    The copies are only a safety net, so failing to write one stops nothing.
    """
    folder = root / _COPIES
    if folder.is_symlink() or folder.parent.is_symlink():
        return
    for name, data in files.items():
        if not (cycle := _CYCLE.fullmatch(name)):
            continue
        copy = root / _copy_of(int(cycle[1]))
        with suppress(OSError):
            if copy.is_file() and copy.read_bytes() == data:
                continue
            copy.unlink(missing_ok=True)
            if data and _ENTRY.search(data):
                folder.mkdir(parents=True, exist_ok=True)
                ignore_all(folder.parent)
                copy.write_bytes(data)


def keep_published(folder: Folder, campaign: Campaign) -> None:
    """Bring the copies into line with what has been published. Only a wholly blank file keeps its older copy."""
    files: dict[str, bytes | None] = {cycle_file(number): None for number in _copied(folder.root)}
    for cycle in campaign.cycles:
        if cycle.file and (data := folder.seen.get(cycle.file, b"")).strip():
            files[cycle_file(cycle.number)] = data
        elif cycle.file:
            files.pop(cycle_file(cycle.number), None)
    keep_copies(folder.root, files)


def emptied_cycles(folder: Folder, campaign: Campaign) -> Iterator[Problem]:
    """Yield a warning for each cycle that had entries when it was last saved or published, and has none now."""
    files = {cycle.number: cycle.file for cycle in campaign.cycles}
    for number in _copied(folder.root):
        name, copy = files.get(number) or cycle_file(number), _copy_of(number)
        if name in folder.edited or number < campaign.settings.first_cycle:
            continue
        if not _ENTRY.search(folder.seen.get(name, b"")):
            what = "has no entries" if files.get(number) else "is missing"
            message = (
                f"this file {what}, but it had entries when it was last saved or published. To get them back, "
                f"copy {copy} here. If you removed them on purpose, delete that copy"
            )
            yield Problem(Place(name, 0), message, warning=True)


def _copied(root: Path) -> list[int]:
    return sorted(int(path.stem) for path in (root / _COPIES).glob("*.yaml") if path.stem.isdecimal())


def _copy_of(number: int) -> str:
    return f"{_COPIES}/{Path(cycle_file(number)).name}"
