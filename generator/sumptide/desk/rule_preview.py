"""What a house rule will look like to players, and what else speaks of the rule that it changes."""

from dataclasses import replace
from textwrap import shorten
from typing import NamedTuple

from flask import url_for

from sumptide.checking import context_for
from sumptide.commands.plan import Plan
from sumptide.commands.setup.trial import Trial, sentence_about
from sumptide.desk.opened import opened
from sumptide.desk.pages import picture_url
from sumptide.desk.rule_pages import Link, Pages
from sumptide.load import load_with_problems
from sumptide.model.keys import Path, thing_at
from sumptide.model.names import node_at
from sumptide.model.nodes import items_of
from sumptide.model.rule import Passage, Rule, Table
from sumptide.model.scenario import Scenario
from sumptide.render.medium import Medium
from sumptide.views.cycle import CycleView
from sumptide.views.house_rules import changes_in


class Preview(NamedTuple):
    html: str
    """The rule as the site will show it. It goes into a frame in which nothing can run."""
    mentions: list[Link]
    outdated: list[str]
    """The names of the passages that go by themselves, because they would no longer be true."""


def _spelled_out(pages: Pages, path: Path) -> list[Path]:
    """Return the rules that a text only puts into words. Rewording the text does not change them."""
    return [tuple(str(each).split("/")) for each in items_of(node_at(pages.trees.now, (*path, "rests_on")))]


def preview(pages: Pages, trial: Trial, plan: Plan, path: Path, cycle: int | None) -> Preview:
    after, draft = plan.after, plan.draft
    if cycle and cycle > after.now.cycle:
        coming = {draft.cycle_file(n): b"" for n in range(after.now.cycle + 1, cycle + 1)}
        after = load_with_problems(draft.root, draft.files | coming)
    context = replace(context_for(after, secrets=True), assets=opened().assets())
    thing = thing_at(after.now.rules, path) if path else None
    kind = next((each.__name__ for each in (Scenario, Table, Rule, Passage) if isinstance(thing, each)), "")
    changes = changes_in(trial.in_force.changes, trial.in_force.rules or pages.rules, pages.rules)
    html = Medium(context, picture_url).render(
        "desk/as_players_read.html",
        thing=thing,
        kind=kind,
        cycle=CycleView(after.now),
        changes=[each for each in changes if not (kind and each.was is None and each.path == path)],
    )
    mentions: dict[str, Link] = {}
    for place, said in trial.mentions(pages.rules.words.placeholders()):
        if not any(place[: len(own)] == own for own in (*(each.path for each in changes), *[path] * bool(path))):
            link = pages.link(place, shorten(said, 160, placeholder=" …"))
            mentions[link.title] = link
    for place in _spelled_out(pages, path):
        link = pages.link(place, "The rule itself is set here.")
        mentions[link.title] = link
    for page in (*context.pages, *context.secret_pages):
        if said := sentence_about(trial.names(), "\n\n".join(each.text for each in page.marked.sections)):
            address = url_for("pages.edit", file=page.file)
            mentions[page.file] = Link(page.title, address, shorten(said, 160, placeholder=" …"))
    return Preview(html, list(mentions.values()), [pages.name(each) for each in trial.outdated()])
