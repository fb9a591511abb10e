"""A sheet for each gang: what its player needs tonight, and how it has fared."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sumptide.handouts.paper.hooks import GANGS, Edition, HoldingNote, slug_of
from sumptide.model.dates import long_date
from sumptide.model.names import listed
from sumptide.render.handout import Handout
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail
from sumptide.views.entry import EntryView
from sumptide.views.game import GameView
from sumptide.views.gang import GangView, gang_view
from sumptide.views.income import Collection, HoldingView
from sumptide.views.phrases import ordinal, stopped

_TEMPLATE = "print/gangs.html"
# A gang's record has this many games, from at most this many cycles back.
_RECENT, _REACH = 12, 40
# A sheet whose text takes less than about this many millimetres is set in larger type.
_AIRY = 105
# A new line counts as this many letters, and a record shorter than the second number leaves room for notes.
_LINE, _HALF = 40, 1300
# A front whose text takes more than about this many millimetres is nearly full.
_CROWDED = 150


class NextGame(NamedTuple):
    title: str
    icon: str
    where: str
    said: str


class HoldingRow(NamedTuple):
    name: str
    about: HoldingNote
    roll: str
    note: str
    """Why its income differs from what the gang holds now, like "Lost since"."""


class Result(NamedTuple):
    cycle: int
    outcome: str
    text: str


class GangSheet(NamedTuple):
    gang: GangView
    address: str
    figures: list[Detail]
    games: list[NextGame]
    holdings: list[HoldingRow]
    steps_title: str
    notes: list[Detail]
    record: list[Result]

    @property
    def has_notes(self) -> bool:
        """Whether the record leaves room for lines to write on."""
        texts = (
            self.gang.key,
            self.gang.source.text,
            listed(self.gang.strangers),
            *(each.text for each in self.record),
            *(each.text for each in self.gang.steps),
            *(each.text for each in self.notes if self.crowded),
        )
        return sum(len(text) + _LINE for text in texts) < _HALF

    @property
    def airy(self) -> bool:
        """Whether the sheet says so little that larger type is likely to fit."""
        return self._fullness < _AIRY

    @property
    def crowded(self) -> bool:
        """Whether the front may have no room for the reminders, which then go on the back if there is one."""
        return self._fullness > _CROWDED

    @property
    def _fullness(self) -> float:
        texts = [*(f"{each.title} {each.said}" for each in self.games), *(each.about.boon for each in self.holdings)]
        texts += (f"{each.label} {each.text}" for each in self.notes)
        rows = len(self.holdings) + len(self.notes) + 2 * len(self.games) + len(self.figures) / 2
        return 7 * rows + sum(map(len, texts)) / 10


class GangSheets(NamedTuple):
    sheets: list[GangSheet]
    alone: bool
    """Whether one gang has the whole sheet of paper, with its record on the other half."""


def gang_sheets(edition: Edition, *, in_pairs: bool) -> Iterator[Handout]:
    cycle = edition.cycle
    recent = _recent(cycle)
    sheets = [_sheet(edition, gang_view(cycle, key), recent) for key in cycle.state.active]
    blurb = "Its next game, what it holds and collects, and its record. Fold it in half."
    for each in sheets:
        name, title = f"gang-{slug_of(each.address)}", f"{each.gang.key}: {edition.words.gang} sheet"
        view = GangSheets([each], alone=True)
        yield Handout(name, title, blurb, GANGS, _TEMPLATE, view, cycle.name, each.address, tagged=True)
    if in_pairs and sheets:
        title, view = f"{edition.words.gang.cap} sheets", GangSheets(sheets, alone=False)
        yield Handout("gangs", title, "", GANGS, _TEMPLATE, view, cycle.name, listed=False, one_sided=True)


def _recent(cycle: CycleView) -> list[EntryView]:
    """List the latest games, newest first."""
    entries: list[EntryView] = []
    view: CycleView | None = cycle
    while view and view.number > cycle.number - _REACH:
        entries += (each for each in reversed(view.entries) if each.fight)
        view = view.last
    return entries


def _sheet(edition: Edition, gang: GangView, recent: list[EntryView]) -> GangSheet:
    cycle, key = edition.cycle, gang.key
    about = {name: each for mechanism in edition.mechanisms for name, each in mechanism.holdings(key).items()}
    notes = [
        Detail("Titles", listed(gang.titles)),
        *(Detail(each.when, f"{each.total} ({each.told(edition.words)})") for each in gang.other_income if each.paying),
        *(Detail(each.when, text, True) for each in (gang.income, *gang.other_income) for text in _unsaid(each, gang)),
        *gang.benefits,
        *(note for mechanism in edition.mechanisms for note in mechanism.gang_notes(key)),
    ]
    record = (Result(each.cycle, outcome, each.headline) for each in recent if (outcome := each.outcome(key)))
    return GangSheet(
        gang=gang,
        address=edition.sitemap.gangs[key],
        figures=[Detail("Place", ordinal(gang.rank) if gang.rank else "–"), *gang.figures],
        games=[_game(game, key) for game in gang.games],
        holdings=[
            HoldingRow(
                each.name,
                about.get(each.name, HoldingNote("")) if each.kind else HoldingNote("hand-coin"),
                _roll(each, edition),
                each.note,
            )
            for each in gang.income.holdings
        ],
        steps_title=cycle.rules.post_cycle.name,
        notes=[note for note in notes if note.text],
        record=list(islice(record, _RECENT)),
    )


def _unsaid(collection: Collection, gang: GangView) -> list[str]:
    """List what is told beside an income, unless the post-cycle steps tell it."""
    return [text for text in collection.besides if not any(text in step.text for step in gang.steps)]


def _roll(holding: HoldingView, edition: Edition) -> str:
    finds = (f"{edition.words.find.a} of {dice}" for dice in holding.income.finds)
    return listed(filter(None, (holding.income.sum, *finds)))


def _game(game: GameView, gang: str) -> NextGame:
    own = next(each for each in game.players if each.gang == gang)
    others = listed(each for each in game.gangs if each != gang)
    where = (game.place, "" if game.level is None else f"Level {game.level}", long_date(game.date) if game.date else "")
    rules = listed(rule.name + rule.proviso for rule in game.standing_rules)
    said = (
        own.stake and f"With a win: {own.stake}",
        "You are the likely Underdog" * own.underdog,
        rules and f"In force: {rules}",
    )
    return NextGame(
        f"{game.name}, against {others}",
        game.scenario.icon if game.scenario and game.scenario.icon else "sword-cross",
        " · ".join(filter(None, where)),
        " ".join(map(stopped, filter(None, said))),
    )
