"""The whole campaign as a book: how it stands, its story cycle by cycle, each gang's saga, and the honours."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeVar

from sumptide.handouts.paper.book import Book, BookPart
from sumptide.handouts.paper.hooks import Edition, Sheet
from sumptide.handouts.paper.sheets import awards, honours
from sumptide.model.dates import long_date
from sumptide.model.events import Note, Story
from sumptide.render.eras import Eras
from sumptide.render.reports import recap
from sumptide.views.cycle import CycleView
from sumptide.views.entry import EntryView
from sumptide.views.gang import GangView, gang_view
from sumptide.views.history import History, Series
from sumptide.views.phrases import ordinal, stopped

Item = TypeVar("Item")

_STORY = "The story"
# A part of the book is full once it has this many cycles, gangs, or lines of their sagas. Parts share the cores, a
# small one takes little memory to lay out, and a new result changes only the story's last part.
_CYCLES, _GANGS, _LINES = 12, 12, 1000
# A chapter with more cycles than this goes on in another part.
_LONGEST_CHAPTER = 30
# A chart's box is this large, in the chart's own units.
_WIDTH, _HEIGHT = 100, 30


class Episode(NamedTuple):
    """A result or a piece of news, with what followed from it."""

    headline: str
    followed: str
    prose: str
    """Its report or text, in Markdown."""


class CycleStory(NamedTuple):
    """What happened in one cycle."""

    name: str
    address: str
    line: str
    changes: list[str]
    episodes: list[Episode]


class ChronicleChapter(NamedTuple):
    title: str
    cycles: list[CycleStory]
    continued: bool = False
    """Whether it goes on from the part before, and so has no heading."""


class Trend(NamedTuple):
    name: str
    said: str
    path: str
    """A stepped line as an SVG path, in a box of 100 by 30."""


class SagaLine(NamedTuple):
    """One line of a gang's saga."""

    cycle: int
    outcome: str
    text: str


class Saga(NamedTuple):
    """One gang's pages of the chronicle."""

    gang: GangView
    address: str
    place: str
    honours: list[str]
    trends: list[Trend]
    lines: list[SagaLine]


class Chronicle(Book):
    kind = "Chronicle"

    @cached_property
    def _history(self) -> History:
        return History(self._context.states)

    @cached_property
    def _eras(self) -> Eras:
        return Eras(self._context)

    @cached_property
    def _inside(self) -> set[str]:
        sitemap = self._context.sitemap
        return {*sitemap.gangs.values(), *filter(None, (sitemap.cycle(each.number) for each in self._history.cycles))}

    @cached_property
    def parts(self) -> list[BookPart]:
        now, sitemap = self._history.now, self._context.sitemap
        edition = Edition(now, sitemap)
        sections, won = edition.sections(Sheet.CHRONICLE), awards(edition)
        parts = [BookPart(self._job("chronicle/standing", cycle=now, sections=sections), sitemap.standings, "")]
        for run in _runs(self._chapters(), lambda run: sum(len(each.cycles) for each in run) >= _CYCLES):
            parts.append(BookPart(self._job("chronicle/story", chapters=run, group=_STORY), "", _STORY))
        group = f"The {now.words.gang.s}"
        every = (self._saga(key, [a.title for a in won if a.gang == key]) for key in now.ranks)
        for sagas in _runs(every, lambda run: len(run) >= _GANGS or sum(len(each.lines) for each in run) >= _LINES):
            parts.append(BookPart(self._job("chronicle/sagas", sagas=sagas, group=group), "", group))
        # A preview keeps the book for its key alone, and the views of a long log would take 20 MB.
        del self._history
        return parts + (
            [BookPart(self._job("chronicle/honours", awards=honours(edition)), "honours", "")] if won else []
        )

    def _chapters(self) -> Iterator[ChronicleChapter]:
        """Make a chapter of each named story or, failing that, of each phase."""

        def title(cycle: CycleView) -> str:
            # The cycle in which the campaign ends belongs with the one before it.
            if cycle.ended and cycle.last:
                return title(cycle.last)
            return cycle.chapter.story.story if cycle.chapter else cycle.phase

        for name, cycles in groupby(self._history.cycles, key=title):
            told = [each for each in map(self._story_of, cycles) if each.changes or each.episodes]
            for first in range(0, len(told), _LONGEST_CHAPTER):
                yield ChronicleChapter(name, told[first : first + _LONGEST_CHAPTER], continued=first > 0)

    def _story_of(self, present: CycleView) -> CycleStory:
        """Tell one cycle, under the names that gangs and territories had in it."""
        states = self._eras.context_in(present.number).states
        cycle = CycleView(states[present.number - states[0].cycle])
        line = " · ".join(
            filter(None, ("" if cycle.ended else cycle.phase, long_date(cycle.date) if cycle.date else ""))
        )
        episodes = [_episode(each) for each in cycle.entries if each.is_result or each.is_news]
        episodes = [each for each in episodes if any(each)]
        changes = [each.text for each in recap.changes(cycle.shifts)]
        return CycleStory(cycle.name, self._context.sitemap.cycle(cycle.number) or "", line, changes, episodes)

    def _saga(self, key: str, won: list[str]) -> Saga:
        gang, entries = gang_view(self._history.now, key), reversed(self._history.by_gang.get(key, []))
        lines = [SagaLine(each.cycle, each.outcome(key), recap.happening(each).text) for each in entries]
        trends = [_trend(each, self._history.now) for each in self._history.gang_series(key)]
        place = f"{ordinal(gang.rank)} in the standings" if gang.rank else "Left the campaign"
        return Saga(
            gang, self._context.sitemap.gangs[key], place, list(dict.fromkeys((*won, *gang.titles))), trends, lines
        )


def _episode(entry: EntryView) -> Episode:
    followed = entry.followed_but_income + ([] if entry.is_result else entry.amounts)
    # A note needs no heading, and a story already has its chapter's.
    headline = "" if isinstance(entry.event, Note | Story) else stopped(entry.headline)
    return Episode(headline, " ".join(followed), entry.fight.report if entry.fight else entry.prose)


def _trend(series: Series, now: CycleView) -> Trend:
    values = series.values
    low, high = min(0, *values), max(0, *values)
    step = _WIDTH / len(values)
    path = "".join(f"V{_HEIGHT - _HEIGHT * (each - low) / (high - low):.1f}h{step:.2f}" for each in values)
    said = f"{values[0]} in {now.words.cycle} {series.first}, {values[-1]} now; at best {max(values)}"
    return Trend(series.name, said, f"M0 {_HEIGHT}{path}V{_HEIGHT}z")


def _runs(items: Iterable[Item], is_full: Callable[[list[Item]], bool]) -> Iterator[list[Item]]:
    """Gather chapters or sagas into parts of the book."""
    run: list[Item] = []
    for item in items:
        run.append(item)
        if is_full(run):
            yield run
            run = []
    if run:
        yield run
