"""The cycle's newssheet."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from sumptide.handouts.paper.columns import in_columns
from sumptide.handouts.paper.headline import lead_story
from sumptide.handouts.paper.hooks import TONIGHT, Edition, LeadStory, Section, Sheet
from sumptide.handouts.paper.measure import DISPLAY, REGULAR, height
from sumptide.handouts.paper.sheets import honours
from sumptide.model.dates import long_date
from sumptide.model.names import listed
from sumptide.render.handout import Handout
from sumptide.render.reports import recap
from sumptide.views.cycle import CycleView
from sumptide.views.entry import EntryView
from sumptide.views.game import GameView
from sumptide.views.phrases import stopped, versus
from sumptide.views.standings import Standings

# These millimetres go with print/bulletin.html. The first two are widths, and the rest are heights.
_HEADLINE, _COLUMN = 170, 57
_PAGE = {"A4": 264, "Letter": 246}
_TOP, _PHOTO, _HEADING = 52, 58, 9
_COLUMNS = 3
_CONTINUED = "continued"
# A bulletin takes this many reports before it takes larger type, and up to the second number if room is still left.
_QUOTES, _MOST_QUOTES = 3, 6
_PLAIN = re.compile(r"(?!.*(!\[|<|\||%%))[^\n]+")


class Article(NamedTuple):
    lead: str
    """The opening words, which are set in bold."""
    text: str = ""


class Block(NamedTuple):
    """A heading with its articles."""

    title: str
    items: list[Article]
    note: str = ""
    form: Literal["news", "fixtures", "quotes", "ticks"] = "news"

    def heights(self, size: float) -> list[float]:
        """Estimate each article's height in type of this size."""
        more = {"fixtures": 3, "quotes": 4}.get(self.form, 0)
        return [1.2 + more + height(f"{each.lead} {each.text}", size, _COLUMN, REGULAR, 1.2) for each in self.items]

    def cut(self, items: range) -> "Block":
        """Take some of the articles, for one column."""
        return self._replace(items=self.items[items.start : items.stop], note=_CONTINUED if items.start else self.note)


class Layout(NamedTuple):
    size: float
    """The size of the news's type, in points."""
    columns: list[list[Block]]
    """The blocks in each column. If they overflow the page, there is one list, which WeasyPrint flows into columns."""

    @property
    def is_unsplit(self) -> bool:
        return all(each.note != _CONTINUED for column in self.columns for each in column)


class Bulletin(NamedTuple):
    name: str
    dateline: str
    address: str | None
    lead_story: LeadStory
    reports: list[str]
    """The reports and notes that may have a photo, in Markdown, newest first."""
    quotes: list[Article]
    """Reports of one plain paragraph, to fill the page. The lead names the game, and the text is Markdown."""
    glance: list[Section]
    standings: Standings
    final: bool
    sides: Standings | None
    fixtures: Block
    blocks: list[Block]
    extras: list[Block]
    """The lists that are not news, such as the leaders for each title. They are printed only if there is room."""
    reprints: Callable[[], list[str]]
    """The titles to reprint. Working them out is slow, so it waits until the bulletin is rendered."""
    no_reprints: str

    @property
    def lead_story_size(self) -> int:
        """The headline's size in points. It takes one line if that can be large, or else two that are well filled."""

        def lines(size: int) -> int:
            return round(
                height(self.lead_story.headline.upper(), size, _HEADLINE, DISPLAY) / height("A", size, _HEADLINE)
            )

        one = (size for size in range(32, 19, -1) if lines(size) == 1)
        return next(one, None) or next((size for size in range(27, 14, -1) if lines(size) <= 2), 14)

    def layout(self, paper: str, photo: bool) -> Layout:
        """Choose the type and the columns that are likely to fill one page. If this is wrong, the bulletin runs on."""
        reprints = [Article("", title) for title in self.reprints()]
        last = Block("To reprint", reprints or [Article("", self.no_reprints)], form="ticks" if reprints else "news")

        def blocks(quotes: int, extras: Sequence[Block] = ()) -> list[Block]:
            quoted = Block("From the front", self.quotes[:quotes], form="quotes")
            return [each for each in (*[self.fixtures] * photo, *self.blocks, *extras, quoted, last) if each.items]

        def fitted(size: float, quotes: int, extras: Sequence[Block] = ()) -> Layout | None:
            rows = 3 + len(self.standings.rows) + (len(self.sides.rows) + 1 if self.sides else 0)
            beside = _PHOTO if photo else _HEADING + sum(self.fixtures.heights(size))
            top = _TOP + sum(each.height for each in self.glance) + max(rows * (1.2 + size * 0.42), beside)
            news = blocks(quotes, extras)
            columns = in_columns([each.heights(size) for each in news], _HEADING, _COLUMNS, _PAGE[paper] - top)
            return Layout(size, [[news[n].cut(items) for n, items in runs] for runs in columns]) if columns else None

        counts = range(len(self.quotes), 0, -1)
        quotes = next((n for n in counts if fitted(9 if n <= _QUOTES else 11, n)), 0)
        extras = self.extras if fitted(10, quotes, self.extras) else ()
        # Large type is not worth splitting a list between two columns.
        large = (each for size in (12, 11.5, 11, 10.5) if (each := fitted(size, quotes, extras)) and each.is_unsplit)
        layouts = (fitted(size, quotes, extras) for size in (10, 9.5, 9, 8.5, 8.2))
        return next(filter(None, chain(large, layouts)), Layout(8.2, [blocks(0)]))


def bulletin(edition: Edition, reprints: Callable[[], list[str]]) -> Handout:
    cycle, word = edition.cycle, edition.words.cycle
    entries = [*(cycle.last.entries if cycle.last else ()), *cycle.entries]
    fights = [each.fight for each in reversed(entries) if each.fight]
    won = Block("The honours", [Article(f"{each.title}:", stopped(each.gang)) for each in honours(edition)])
    unchanged = f"What you printed for {word} {cycle.number - 1} still holds."
    idle = [Article("Without a game", listed(cycle.sitting_out))] if cycle.sitting_out else []
    view = Bulletin(
        name=edition.rules.look.newssheet,
        dateline=cycle.whereabouts,
        address=edition.sitemap.cycle(cycle.number),
        lead_story=lead_story(edition),
        reports=[text for each in reversed(entries) if (text := each.fight.report if each.fight else each.prose)],
        quotes=[Article(versus(f.gangs), f.report) for f in fights if _PLAIN.fullmatch(f.report.strip())][
            :_MOST_QUOTES
        ],
        glance=edition.sections(Sheet.BULLETIN),
        standings=cycle.standings,
        final=cycle.ended,
        sides=cycle.sides,
        fixtures=Block("Fixtures", [*map(_fixture, cycle.games), *idle], form="fixtures"),
        blocks=[each for each in (won, *_stories(cycle), *_notices(cycle)) if each.items],
        extras=[] if cycle.ended else _extras(cycle),
        reprints=reprints,
        no_reprints=unchanged if cycle.last else f"This is the first {word}, so print everything once.",
    )
    title, blurb = f"{cycle.name} bulletin", "What changed, results, income, standings, fixtures and what to reprint."
    return Handout("bulletin", title, blurb, TONIGHT, "print/bulletin.html", view, about=view.address, tagged=True)


def _fixture(game: GameView) -> Article:
    level = "" if game.level is None else f"level\N{NO-BREAK SPACE}{game.level}"
    said = (game.name + (f" at {game.at}" if game.at else ""), level, long_date(game.date) if game.date else "")
    return Article(versus(game.gangs), ", ".join(filter(None, said)))


def _stories(cycle: CycleView) -> list[Block]:
    word, last = cycle.words.cycle, cycle.last
    # The last bulletin was printed before its cycle's games.
    late = recap.changes(last.late_shifts) if last else []
    news = [_happening(each) for each in cycle.entries if each.is_result or each.is_news]
    results = [Article("", stopped(each.headline)) for each in last.results] if last else []
    return [
        Block(f"Late in {word} {cycle.number - 1}", [Article("", each.text) for each in late]),
        Block("What changed", [Article("", each.text) for each in recap.changes(cycle.shifts)]),
        Block(f"News and results of {word} {cycle.number}", news),
        Block(f"Results of {word} {cycle.number - 1}", results),
    ]


def _happening(entry: EntryView) -> Article:
    if not entry.is_result:
        return Article("", " ".join(recap.happening(entry)))
    return Article(stopped(entry.headline), " ".join(entry.followed_but_income))


def _extras(cycle: CycleView) -> list[Block]:
    news = cycle.overview(brief=True)
    others = ((title, lines) for title, lines in cycle.overview().items() if title not in news)
    return [Block(title, [Article("", line) for line in lines]) for title, lines in others]


def _notices(cycle: CycleView) -> list[Block]:
    word = cycle.words.cycle
    holidays = [Article("", f"{word.cap} {n} opens on {long_date(day)}.") for n, day in cycle.holidays]
    return [
        *(
            Block("Income", [Article(f"{each.gang}:", stopped(each.in_brief)) for each in own], when)
            for when, own in cycle.incomes.items()
        ),
        *(Block(title, [Article("", line) for line in lines]) for title, lines in cycle.overview(brief=True).items()),
        Block("Coming up", [Article(f"{each.when}.", " ".join(each.changes)) for each in cycle.coming] + holidays),
    ]
