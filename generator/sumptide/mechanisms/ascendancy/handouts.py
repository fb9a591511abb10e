"""The Ascendancy on paper: its track, its tables and their cards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sumptide.handouts.paper.cards import Card, row_cards
from sumptide.handouts.paper.hooks import EARLY, LeadStory, MechanismHandouts, Section, Sheet
from sumptide.mechanisms.ascendancy.replay import Ascended
from sumptide.mechanisms.ascendancy.view import SideView, View
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.rule import Row
from sumptide.model.words import Word
from sumptide.views.details import Detail

# The track has room for this many cycles. Some are kept free, unless the campaign ends first.
_COLUMNS, _AHEAD = 10, 3


class Column(NamedTuple):
    """One cycle of the track."""

    cycle: int
    sides: list[SideView]
    """How each side did. The list is empty for a cycle that is filled in by hand."""
    is_open: bool = False


class SideTrack(NamedTuple):
    title: str
    note: str
    sides: list[SideView]
    columns: list[Column]


class Handouts(MechanismHandouts[View]):
    def sections(self, sheet: Sheet) -> Iterator[Section]:
        view, track = self.view, "mechanisms/ascendancy/print/track.html"
        if sheet in (Sheet.TRACKER, Sheet.BLANK_TRACKER):
            yield Section(track, self._track(blank=sheet is Sheet.BLANK_TRACKER), EARLY)
        elif sheet is Sheet.CHRONICLE:
            played = [Column(*turn) for turn in view.turns(_COLUMNS)]
            yield Section(track, SideTrack(view.contest.name, view.headline, view.sides, played), EARLY)
        elif sheet is Sheet.REFERENCE:
            passage = view.contest.model_copy(update={"text": view.contest.text or view.in_brief})
            yield Section("print/sections/passage.html", passage, EARLY)
            yield from (Section("print/sections/table.html", table, EARLY) for _, table in view.tables)

    def _track(self, *, blank: bool) -> SideTrack:
        view, now = self.view, self.cycle.number
        turns = [] if blank else view.turns(_COLUMNS - _AHEAD)
        first = turns[0].cycle if turns else self.cycle.state.campaign.settings.first_cycle
        last = first + _COLUMNS - 1
        if end := self._last_cycle(blank=blank):
            last = min(last, max(end, first))
        played = [Column(*turn, is_open=turn.cycle == now and not self.cycle.ended) for turn in turns]
        ahead = [Column(n, []) for n in range(first + len(played), last + 1) if blank or not self.cycle.ended]
        note = f"Tally each side's wins, and ring the side that is {view.contest.adjective}"
        return SideTrack(view.contest.name, note if blank else view.headline, view.sides, played + ahead)

    def _last_cycle(self, *, blank: bool) -> int | None:
        """Return the cycle with which the campaign should end, if its phases all have a set length."""
        phases = self.cycle.state.find(Phases)
        if not phases or phases.rules.points:
            return None
        lengths = {key: phase.cycles for key, phase in phases.rules.phases.items()}
        if blank or not (phases.key and phases.last_cycle):
            return sum(lengths.values())
        later = phases.rules.journey[phases.rules.journey.index(phases.key) + 1 :]
        return phases.last_cycle + sum(lengths[key] for key in later)

    def cards(self) -> Mapping[Word, list[Card]]:
        tables = [self.view.own.as_it_reads(table) for table in self.view.contest.tables.values()]
        cards = (row_cards(table, table.name, table.icon or "dice-6", n % 2) for n, table in enumerate(tables))
        return {self.words.hazard: [card for some in cards for card in some]}

    def marker_rules(self) -> list[Row]:
        return [row for table in self.view.contest.tables.values() for row in table.in_order()]

    def lead_story(self, fact: object) -> LeadStory | None:
        if isinstance(fact, Ascended):
            icon = next((each.icon for each in self.view.sides if each.name == fact.side), "")
            return LeadStory(65, f"{fact.side} is {self.view.contest.adjective}", icon)
        return None

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        return self.view.unaligned(gang)
