"""Checks a campaign as a build would, with its pages and links, but without making a picture or a PDF."""

from pathlib import Path

from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, settle
from sumptide.reading.club import read_club
from sumptide.reading.files import Source
from sumptide.render.checking import follow_links
from sumptide.render.context import BuildContext, make_context
from sumptide.writing.played import emptied_cycles
from sumptide.writing.store import Store


def check(campaign: Path) -> tuple[Loaded, list[Problem]]:
    """Load and check a campaign, and return it with its warnings. Raise `Refused` on any error."""
    loaded = load_with_problems(campaign)
    return loaded, settle(problems_of(loaded))


def problems_of(loaded: Loaded) -> list[Problem]:
    """Return every problem that a build would report.

    A change to YAML alone can cause no error in a page, so while one is being tried out the pages are not checked.
    """
    edited = loaded.folder.edited
    only_yaml = bool(edited) and all(name.endswith((".yaml", ".yml")) for name in edited)
    return problems_in_context(loaded, context_for(loaded), in_pages=not only_yaml)


def context_for(
    loaded: Loaded, *, paper: str | None = None, ink: str | None = None, secrets: bool = False
) -> BuildContext:
    """Make a build's context for work that writes nothing, such as a check or a preview."""
    club = read_club(loaded.folder, loaded.campaign.settings, secrets=secrets)
    return make_context(loaded, club, Store(), paper=paper, ink=ink, secrets=secrets)


def problems_in_context(loaded: Loaded, context: BuildContext, *, in_pages: bool = True) -> list[Problem]:
    """Follow every link, and return the problems of that with all that were found while reading."""
    link_problems = follow_links(context, context.club.pages if in_pages else [])
    if context.links.promises and all(problem.warning for problem in loaded.problems):
        # These imports are slow, and few campaigns link to a page or handout that Sumptide makes.
        from sumptide.handouts.paper.catalogue import catalogue
        from sumptide.site.promises import withdraw_broken

        withdraw_broken(context, [handout.address for handout in catalogue(context)])
    emptied = emptied_cycles(loaded.folder, loaded.campaign)
    return [*loaded.problems, *emptied, *context.club.problems, *link_problems, *context.links.problems]


def inputs_of(loaded: Loaded, context: BuildContext) -> list[str | bytes]:
    """Return all that a build reads, so that it can be digested. Check the campaign first, which finds the files."""
    read = (part for folder in (loaded.folder, loaded.pack) for file in sorted(folder.seen.items()) for part in file)
    targets = [*context.links.targets.values(), context.club.logo or "", context.club.map or "", *context.club.css]
    found = (each.name if isinstance(each, Source) else each for each in targets)
    contents = context.assets.digests(each for each in targets if isinstance(each, Source))
    return [*read, *(repr(page) for page in context.club.pages if page.private), *found, *contents]
