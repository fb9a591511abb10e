"""Naming the handouts that have to be printed again."""

from sumptide.checking import context_for
from sumptide.handouts.paper import catalogue
from sumptide.load import Loaded


def reprints(loaded: Loaded) -> list[str]:
    """Return the titles of the handouts that differ from the last cycle's."""
    return [handout.title for handout in catalogue.reprints(context_for(loaded).sketched())]


def outdated_by_edit(before: Loaded, after: Loaded) -> list[str]:
    """Return the titles of the handouts that players keep, and that an edit puts out of date in this cycle."""
    return [each.title for each in catalogue.outdated_by_edit(context_for(after).sketched(), before.now)]
