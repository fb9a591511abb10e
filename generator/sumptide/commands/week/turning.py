"""Telling what the turn of a cycle brings: its news, and everything else in which the two states differ."""

from collections.abc import Iterator

from sumptide.checking import context_for
from sumptide.commands import telling
from sumptide.commands.plan import Consequence, section
from sumptide.commands.reprints import reprints
from sumptide.engine.state import State
from sumptide.handouts.paper import catalogue
from sumptide.load import Loaded
from sumptide.model.dates import long_date
from sumptide.views.cycle import CycleView
from sumptide.views.differences import changes_at_the_turn, figure_lines

_KEEPSAKES = ("certificates", catalogue.CHRONICLE)


def title_of(closing: State, opening: State) -> str:
    word = opening.rules.words.cycle
    if opening.ended:
        return f"The campaign ends with {word} {closing.cycle}"
    date = f" on {long_date(opening.date)}" if opening.date else ""
    return f"{word.cap} {opening.cycle} opens{date}" + (f": {opening.phase}" if opening.phase else "")


def news(closing: State, opening: State) -> Iterator[Consequence]:
    """Tell what the new cycle's page leads with. If the campaign ends instead, the title says all there is to say."""
    yield Consequence("ending" if opening.ended else "opening", title_of(closing, opening))
    if not opening.ended:
        view = CycleView(opening)
        yield Consequence("headline", view.headline)
        yield from (Consequence("change", line) for shift in view.shifts for line in shift.changes)


def to_print(after: Loaded) -> Iterator[Consequence]:
    """Name the handouts that have changed or, once the campaign has ended, those that mark its end."""
    if not after.now.ended:
        return section("reprint", "To reprint", reprints(after))
    handouts = catalogue.catalogue(context_for(after).sketched())
    return section("reprint", "To print", (each.title for each in handouts if each.name in _KEEPSAKES))


def differences(closing: State, opening: State) -> Iterator[Consequence]:
    """Tell every difference that the news does not."""
    found, heading = changes_at_the_turn(closing, opening), "What else changes"
    for each in (each for each in found if each.heading):
        yield Consequence(each.path, f"{each.about}: {each.text}", each.heading, about=each.about)
    for each in (each for each in found if not each.is_figure):
        is_typed = each.about in opening.gangs or each.about in opening.campaign.territories
        yield Consequence(each.path, telling.sentence(each.text, each.about * is_typed), heading, about=each.about)
    for about, line in figure_lines(each for each in found if each.is_figure and not each.heading):
        yield Consequence("figures", telling.sentence(line, about), heading, about=about)
