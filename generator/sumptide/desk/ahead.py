"""Laying tonight's pack out while the desk is idle, so that it comes at once when it is asked for."""

import threading
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path

from sumptide.desk.campaign_list import CampaignList
from sumptide.handouts.pdf.pango import is_findable
from sumptide.publishing.background import in_the_background

# A campaign's files must stay as they are for this long. So a run of saves is not chased by a layout for each.
_QUIET_SECONDS = 1.0


def working_ahead(campaigns: CampaignList) -> AbstractContextManager[None]:
    """Keep the pack of each open campaign laid out."""
    return in_the_background(partial(_follow_changes, campaigns))


def _follow_changes(campaigns: CampaignList, closed: threading.Event) -> None:
    seen: dict[Path, str] = {}
    tried: dict[Path, str] = {}
    while not closed.wait(_QUIET_SECONDS) and is_findable():
        for campaign in list(campaigns.opened.values()):
            # Nobody has asked for this work. Whatever goes wrong happens again when somebody does, and is told then.
            with suppress(Exception):
                root, version = campaign.root, campaign.version()
                is_quiet, seen[root] = seen.get(root) == version, version
                if is_quiet and tried.get(root) != version:
                    tried[root] = version
                    campaigns.printer.pack(root)
