"""Naming the handouts that have to be printed again."""

from sumptide.checking import context_for
from sumptide.editing.draft import Draft
from sumptide.handouts.paper import catalogue
from sumptide.load import Loaded


def reprints(loaded: Loaded) -> list[str]:
    """Return the titles of what to print again in this cycle, with each changed thing once."""
    return [handout.title for handout in catalogue.to_print(context_for(loaded).sketched())]


def outdated_by_edit(before: Loaded, after: Loaded) -> list[str]:
    """Return the titles of the handouts that players keep, and that an edit puts out of date in this cycle."""
    return [each.title for each in catalogue.outdated_by_edit(context_for(after).sketched(), before.now)]


def with_reprints_noted(draft: Draft, before: Loaded, after: Loaded) -> Draft:
    """Note in campaign.yaml which cards and handouts a change to rules.yaml has put out of date.

    The changed rules hold for the whole campaign, so nothing else in the files would show that players were ever given
    other ones. Once this cycle's games have begun, the next cycle's list asks for the reprints too.
    """
    now = after.now
    played = now.first_result < len(now.entries)
    if now.is_first and not played:
        return draft
    if not (names := catalogue.names_outdated_by_edit(context_for(after).sketched(), before.now)):
        return draft
    noted = {cycle: list(each) for cycle, each in now.campaign.settings.reprint.items() if cycle >= now.cycle}
    for cycle in range(now.cycle, now.cycle + 1 + played):
        noted[cycle] = list(dict.fromkeys((*noted.get(cycle, ()), *names)))
    reprint = {str(cycle): each for cycle, each in sorted(noted.items())}
    return draft.with_values(before.folder.yaml_name("campaign"), 0, {"reprint": reprint})
