"""Freeing memory in a process that may run all evening. The other commands leave their garbage to the exit."""

import gc
import sys

from sumptide.handouts.paper.catalogue import forget_catalogue
from sumptide.model.memo import forget_earlier_results

# This is about 15 MB, or one replay of a long log. The usual log takes many saves to grow by so much.
_WORTH_COLLECTING = 150_000
_blocks_left = 0


def tidy() -> None:
    """Free the earlier copies of a campaign.

    A copy's states refer to each other, so only a full collection frees them. That holds up every thread.
    """
    global _blocks_left
    forget_earlier_results()
    forget_catalogue()
    gc.collect()
    _blocks_left = sys.getallocatedblocks()


def tidy_if_grown() -> None:
    if sys.getallocatedblocks() > _blocks_left + _WORTH_COLLECTING:
        tidy()
