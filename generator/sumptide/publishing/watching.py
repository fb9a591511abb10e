"""Noticing each change to a campaign's files, or to its pack's."""

import os
from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

from sumptide.model.names import child
from sumptide.model.problem import Place, Refused
from sumptide.reading.folder import Folder
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.writing.lock import WORK


def saves(campaign: Path) -> Iterator[None]:
    """Yield once as soon as the files are being watched, and then after each change."""
    campaign = campaign.resolve()
    while True:
        pack = _pack(campaign)
        folders = _watchable(campaign, pack)
        batches = watch(
            *folders,
            watch_filter=lambda _, path: _matters(campaign, Path(path)),
            step=10,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for n, changes in enumerate(batches):
            if changes or not n:
                yield
                pack = _pack(campaign)
            if not campaign.is_dir():
                raise Refused.because(
                    "this folder has been moved or deleted; start the preview again where it is now",
                    Place(str(campaign), 0),
                )
            if folders != _watchable(campaign, pack):
                break


def _watchable(campaign: Path, pack: Path) -> list[Path]:
    # A half-typed path may name the whole disk, so an outside folder is watched only if it holds a pack.
    outside = not pack.is_relative_to(campaign) and Folder(pack).has_yaml("pack")
    return [campaign, pack] if outside else [campaign]


def _pack(campaign: Path) -> Path:
    """Return the folder that the campaign names as its pack, even if one of them is too broken to load."""
    try:
        rules = child(read_yaml(Folder(campaign), "campaign", []), "rules")
    except Refused:
        rules = None
    typed = rules.replace("\\", "/") if isinstance(rules, str) else ""
    return Path(os.path.realpath(campaign / typed.replace("\0", "")))


def _matters(campaign: Path, path: Path) -> bool:
    """Tell whether a change is to the campaign, rather than to a hidden file or a build's output."""
    if not path.is_relative_to(campaign):
        return not path.name.startswith(".")
    parts = path.relative_to(campaign).parts
    return not any(part.startswith(".") for part in parts) and not campaign.joinpath(*parts[:1], WORK).exists()
