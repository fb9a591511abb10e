"""Keeping private/ out of git, even in a campaign that was made by hand and has no repository yet."""

import contextlib
from pathlib import Path

from sumptide.reading.folder import PRIVATE


def ignore_all(folder: Path) -> None:
    """Make git ignore a folder, wherever it is moved. A .gitignore that is there already is left as it is."""
    with contextlib.suppress(FileExistsError), (folder / ".gitignore").open("xb") as ignore:
        ignore.write(b"*\n")


def keep_secrets_from_git(root: Path) -> None:
    """Put a .gitignore in private/, unless the campaign's own one names that folder or nothing can be written."""
    with contextlib.suppress(OSError):
        own = root / ".gitignore"
        named = {line.strip(b"/") for line in own.read_bytes().splitlines()} if own.is_file() else set()
        for folder in root.iterdir():
            if folder.name.lower() == PRIVATE and folder.name.encode() not in named and not folder.is_symlink():
                ignore_all(folder)
