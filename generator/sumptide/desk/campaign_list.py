"""The campaigns that one run of the desk has open. Each has addresses of its own, so no tab can write to another's."""

import threading
from contextlib import ExitStack, closing
from pathlib import Path

from flask import current_app, g

from sumptide.desk.opened import OpenCampaign, Recent
from sumptide.publishing.printer import Printer
from sumptide.reading.finding import campaign_folder, is_campaign
from sumptide.render.links.slugs import distinct_slugs
from sumptide.repository.guard import guard_if_in_git


class CampaignList:
    def __init__(self, folder: Path, lifetime: ExitStack) -> None:
        folder = campaign_folder(folder.resolve())
        self.opened: dict[str, OpenCampaign] = {}
        self.turn = threading.Lock()
        self.started = Recent[str](20)
        """The address that each form of the start screen led to, so that a double click starts only one campaign."""
        self.printer = lifetime.enter_context(closing(Printer()))
        """The one process that lays out the PDFs of every campaign's pack, jobs and preview."""
        self._lifetime = lifetime
        self._named = folder
        self.first = self.open(folder) if is_campaign(folder) else None
        self.home = folder if folder.is_dir() and not self.first else folder.parent
        """The folder in which campaigns are looked for, and new ones are made."""

    @property
    def unmade(self) -> Path | None:
        """The folder that the command named, if it does not exist yet."""
        return None if self._named.exists() else self._named

    def open(self, root: Path) -> str:
        """Open a campaign unless it is open already, and return the key that stands for it in addresses."""
        root = root.resolve()
        if key := next((key for key, each in self.opened.items() if each.root == root), None):
            return key
        guard_if_in_git(root)
        key = distinct_slugs([root.name], self.opened)[root.name]
        self.opened[key] = OpenCampaign(root, self._lifetime)
        return key

    def choose(self, root: Path) -> str:
        """Open a campaign, and make it the one that this request is about."""
        key = g.key = self.open(root)
        g.opened = self.opened[key]
        return key


def campaign_list() -> CampaignList:
    found: CampaignList = current_app.extensions["campaigns"]
    return found
