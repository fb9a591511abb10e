"""Telling whether a folder holds a campaign. Every command asks this first, so it imports nothing that is slow."""

from pathlib import Path

from sumptide.reading.folder import Folder

BACKUP_NOTICE = "THIS HOLDS YOUR SECRETS.txt"
"""The file that lies beside the campaign's folder in a backup."""


def is_campaign(root: Path) -> bool:
    return Folder(root).has_yaml("campaign")


def campaign_folder(named: Path) -> Path:
    """Return the campaign inside the folder that a backup was unpacked into. Any other folder stands for itself."""
    if not (named / BACKUP_NOTICE).is_file() or is_campaign(named):
        return named
    inside = [each for each in named.iterdir() if each.is_dir() and is_campaign(each)]
    return inside[0] if len(inside) == 1 else named
