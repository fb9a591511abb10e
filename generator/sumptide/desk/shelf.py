"""The campaigns that one run of the desk has open. Each has addresses of its own, so no tab can write to another's."""

import threading
from contextlib import ExitStack
from pathlib import Path

from flask import current_app, g

from sumptide.desk.opened import OpenCampaign, Recent
from sumptide.publishing.guard import guard_if_in_git
from sumptide.reading.campaign import is_campaign
from sumptide.render.links.slugs import distinct_slugs


class CampaignShelf:
    def __init__(self, folder: Path, lifetime: ExitStack) -> None:
        folder = folder.resolve()
        self.opened: dict[str, OpenCampaign] = {}
        self.turn = threading.Lock()
        self.started = Recent[str](20)
        """Where each form of the start screen has led, for a double click."""
        self._lifetime = lifetime
        self._named = folder
        self.first = self.open(folder) if is_campaign(folder) else None
        self.home = folder if folder.is_dir() and not self.first else folder.parent
        """Where campaigns are looked for, and new ones go."""

    @property
    def unmade(self) -> Path | None:
        """The folder that the command named, while there is no such folder."""
        return None if self._named.exists() else self._named

    def open(self, root: Path) -> str:
        """Returns its part of an address."""
        root = root.resolve()
        if key := next((key for key, each in self.opened.items() if each.root == root), None):
            return key
        guard_if_in_git(root)
        key = distinct_slugs([root.name], self.opened)[root.name]
        self.opened[key] = OpenCampaign(root, self._lifetime)
        return key

    def choose(self, root: Path) -> str:
        """Makes it the one that this request is about."""
        key = g.key = self.open(root)
        g.opened = self.opened[key]
        return key


def shelf() -> CampaignShelf:
    found: CampaignShelf = current_app.extensions["shelf"]
    return found
