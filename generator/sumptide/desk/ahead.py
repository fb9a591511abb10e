"""Laying tonight's pack out while the desk is idle, so that it comes at once when it is asked for."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sumptide.desk.campaign_list import CampaignList
from sumptide.handouts.pdf.pango import is_findable

# A campaign's files must stay as they are for this long. So a run of saves is not chased by a layout for each.
_QUIET_SECONDS = 1.0


@contextmanager
def working_ahead(campaigns: CampaignList) -> Iterator[None]:
    """Keep the pack of each open campaign laid out."""
    closed = threading.Event()
    thread = threading.Thread(target=_follow_changes, args=(campaigns, closed), daemon=True)
    thread.start()
    try:
        yield
    finally:
        closed.set()
        thread.join()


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
