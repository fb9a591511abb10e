"""Following every link and picture in a campaign's texts, whether or not a page happens to show them."""

import re
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from pydantic import BaseModel

from sumptide.engine.state import State
from sumptide.model import limits
from sumptide.model.nodes import Scalar
from sumptide.model.problem import Place, Problem
from sumptide.model.scalars import parse_text
from sumptide.model.signs import has_any
from sumptide.reading.files import Source
from sumptide.reading.pages import Page
from sumptide.render.context import BuildContext
from sumptide.render.markdown.marked import BLOCK, PAGE, PICTURE, Marked
from sumptide.render.pictures.assets import Use
from sumptide.render.pictures.icons import icon_problems

_DEEP = re.compile(rf"\n[\s>*+0-9.)-]{{{limits.NESTING}}}")
_ICON = "icon"
_SIGNS = ("](", "]:", "[[", "<", "|", "%%", "&lt;!", "{", ":::")
_new_texts: WeakKeyDictionary[State, list[tuple[str, Scalar]]] = WeakKeyDictionary()


def follow_links(context: BuildContext, pages: Sequence[Page]) -> list[Problem]:
    """Follow every link, and return the problems of the texts. Those of the links are left in `context.links`."""
    typed = [each for state in context.states for each in _new_in(state)]
    texts = [(context.prose.marked(text, BLOCK), text.place) for key, text in typed if key != _ICON]
    pages = [page for page in pages if _is_worth_checking(page.text)]
    texts += zip(
        context.prose.many([page.text for page in pages], PAGE), (Place(page.file) for page in pages), strict=True
    )
    icons = {(text, text.place): text for key, text in typed if key == _ICON and text}
    problems = [problem for text in icons.values() for problem in icon_problems(text, context.links, context.store)]
    for marked, place in texts:
        for link in marked.links:
            context.links.target(link, place)
        problems += text_problems(marked, place)
    return problems


def text_problems(marked: Marked, start: Place) -> Iterator[Problem]:
    """Give the problems that converting a text has found their places in its file."""
    for each in marked.problems:
        place = start._replace(line=start.line + each.line)
        yield Problem(place, each.message, warning=each.warning, shared=True, note=each.note)


def _new_in(state: State) -> list[tuple[str, Scalar]]:
    """List the texts that come into the campaign with this cycle."""
    if state not in _new_texts:
        campaign = state.campaign
        rosters = (campaign.settings, campaign.gangs, campaign.territories) if state.is_first else ()
        rules = state.rules if state.is_first or (state.before and state.rules is not state.before.rules) else None
        _new_texts[state] = list(_to_check((*rosters, rules, *(entry.event for entry in state.entries))))
    return _new_texts[state]


def files_in_use(context: BuildContext, *, perhaps: bool = False) -> Iterator[Use]:
    """Give the files that the pages and the log use, which are sure to be published.

    `perhaps` adds the files of other texts, such as that of a gang which has yet to join.
    """
    certain = {page.file for page in context.club.pages} | {cycle.file for cycle in context.campaign.cycles}
    for (kind, _, file), target in context.links.targets.items():
        if isinstance(target, Source) and (perhaps or file in certain):
            yield target, kind != PICTURE or not target.is_picture
    if perhaps and context.club.map:
        yield context.club.map, False


def _to_check(thing: object) -> Iterator[tuple[str, Scalar]]:
    """Find the icons and the Markdown worth checking in and under a model, each with its key."""
    if isinstance(thing, BaseModel):
        for key, value in thing.__dict__.items():
            if not isinstance(value, Scalar):
                yield from _to_check(value) if isinstance(value, BaseModel | dict | tuple) else ()
            elif key == _ICON or (_is_worth_checking(value) and _is_markdown(type(thing), key)):
                yield key, value
    elif isinstance(thing, dict | tuple):
        for value in thing.values() if isinstance(thing, dict) else thing:
            yield from _to_check(value)


def _is_worth_checking(text: str) -> bool:
    """Tell whether a text could hold a link, a table, a box, a comment or a deep list. Others cannot be wrong."""
    return has_any(text, _SIGNS) or bool(_DEEP.search(f"\n{text}"))


def _is_markdown(model: type[BaseModel], key: str) -> bool:
    return any(getattr(mark, "parse", None) is parse_text for mark in model.model_fields[key].metadata)
