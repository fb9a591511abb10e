"""Territories on paper: a card for each, the tracker's ledger and the map."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.decks import by_the_sheet, deck
from sumptide.handouts.paper.hooks import (
    LAST,
    WALL,
    HoldingNote,
    LeadStory,
    MechanismHandouts,
    Poster,
    Rows,
    Section,
    Sheet,
    TrackerColumn,
)
from sumptide.mechanisms.territories.map_poster import PosterMap, Room, map_of
from sumptide.mechanisms.territories.replay import Moved
from sumptide.mechanisms.territories.view import TerritoryView, View
from sumptide.model.names import listed
from sumptide.render.handout import Handout
from sumptide.views.details import Detail
from sumptide.views.game import GameView
from sumptide.views.phrases import stopped

# A map has this room on either paper, in millimetres: under a poster's header, and on a page of a book.
_POSTERS, _PAGE = ((255, 146), (186, 216)), (170, 205)


class Line(NamedTuple):
    """A territory's row of the ledger."""

    key: str
    icon: str
    note: str = ""
    holder: str = ""


class Ledger(NamedTuple):
    groups: dict[str, list[Line]]
    """The rows, by zone. Without zones there is one group, whose name is empty."""
    columns: list[TrackerColumn]


class Handouts(MechanismHandouts[View]):
    def handouts(self) -> Iterator[Handout]:
        yield from self._decks()
        yield from self._poster()

    def _decks(self) -> Iterator[Handout]:
        """Make a file of each sheet of cards, so that a battle means only one sheet to lay out and print again."""
        sheets = by_the_sheet(map(self._card, self.view.all.values()))
        for n, cards in enumerate(sheets, 1):
            title = f"{self.words.territory.cap} cards" + (f", sheet {n}" if len(sheets) > 1 else "")
            blurb = stopped(listed(card.name for card in cards))
            yield deck(f"deck-{n}", title, blurb, cards, self.sitemap.territory_list)

    def _icon(self, here: TerritoryView) -> str:
        suggested = (mechanism.territory_icon(here.plot) for mechanism in self.edition.mechanisms)
        return here.icon or next(filter(None, suggested), "flag-variant")

    def _card(self, here: TerritoryView) -> Card:
        levelled, state = here.level is not None, here.plot.state
        kind = here.zone or here.type or self.words.territory.cap
        said = (each for each in (*here.details, *here.effects) if each.markdown and each.text != here.boon)
        return Card(
            f"{state} · {kind}" if state else kind,
            here.key,
            self._icon(here),
            str(here.level) if levelled else "",
            "Level" if levelled else "",
            text=here.boon,
            facts=tuple((each.label, each.text) for each in here.details if not each.markdown)
            + ((("Boons of", here.plot.house),) if here.plot.house else ()),
            others=tuple((each.label, each.text) for each in (*said, *here.for_others())),
            flavour=here.text,
            gauge=(here.level, self.cycle.top_level) if here.level is not None else None,
            tone=2 if here.home else 0,
            is_turned=bool(state),
        )

    def _map(self, *rooms: Room) -> PosterMap:
        return map_of(self.view, self._icon, list(self.sitemap.places.get("zone", ())), *rooms)

    def _poster(self) -> Iterator[Handout]:
        if self.view.all:
            drawn = self._map(*_POSTERS)
            view = Poster(
                self.cycle.whereabouts,
                [Section("mechanisms/territories/print/map.html", drawn)],
                drawn.depth > drawn.width,
            )
            blurb = f"Who holds each {self.words.territory}, and what is at stake. It enlarges well."
            about = self.sitemap.territory_list
            poster = Handout("map", "Map", blurb, WALL, "print/poster.html", view, self.cycle.name, about, tagged=True)
            yield poster._replace(every_cycle=True, one_sided=True)

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.REFERENCE and self.view.land.text:
            yield Section("print/sections/passage.html", self.view.land)
        elif sheet in (Sheet.TRACKER, Sheet.BLANK_TRACKER) and self.view.all:
            yield Section("mechanisms/territories/print/ledger.html", self._ledger(sheet is Sheet.BLANK_TRACKER), LAST)
        elif sheet is Sheet.CHRONICLE and self.view.all:
            yield Section("mechanisms/territories/print/map.html", self._map(_PAGE)._replace(title="The map"), LAST)

    def lead_story(self, fact: object) -> LeadStory | None:
        if isinstance(fact, Moved) and fact.after:
            icon = self._icon(self.view.all[fact.territory]) if fact.territory in self.view.all else ""
            return LeadStory(50 if fact.before else 30, f"{fact.after} take {fact.territory}", icon)
        return None

    def holdings(self, gang: str) -> Mapping[str, HoldingNote]:
        def note(each: TerritoryView) -> str:
            level = "" if each.level is None else f"Level {each.level}"
            return " · ".join(filter(None, ("Home" if each.home else "", level, each.status, each.lends)))

        return {each.key: HoldingNote(self._icon(each), note(each), each.boon) for each in self.view.held_by(gang)}

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        if rows == "gangs" and self.view.all and not self.view.zoned:
            cells = {gang: ", ".join(each.key for each in held) for gang, held in self.view.holders}
            yield TrackerColumn("Holds", cells, prose=True, width=34)

    def _ledger(self, blank: bool) -> Ledger:
        every = self.view.all.values()
        groups: dict[str, list[Line]] = {zone: [] for zone in self.sitemap.places.get("zone", ())}
        for each in every:
            note = " · ".join(filter(None, ("Home" if each.home else "", each.status)))
            line = Line(each.key, each.icon) if blank else Line(each.key, each.icon, note, each.holder or "")
            groups.setdefault(each.zone or "", []).append(line)
        columns = self.edition.columns("territories", blank=blank)
        columns.append(TrackerColumn("Income", {each.key: each.income.sum for each in every}, prose=True))
        types = self.view.own.rules.territories.types.values()
        if any(each.links for each in types):
            columns.append(TrackerColumn("Links", {each.key: each.links for each in every}, prose=True, width=38))
        lending = (boons.while_held or each.rolled_when_dealt for each in types for boons in each.all_boons)
        if any(lending) or any(each.source.while_held for each in every):
            columns.append(TrackerColumn("While held", {each.key: each.lends for each in every}, prose=True))
        columns = [column._replace(cells={}) if blank else column for column in columns]
        return Ledger({zone: lines for zone, lines in groups.items() if lines}, columns)

    def blank_game(self, game: GameView) -> GameView:
        if not game.setting.rewarded or self.view.own.stake_rule == "none":
            return game
        word = self.words.territory.cap
        questions = game.questions | {"takes": f"{word} goes to"}
        return game._replace(details=(*game.details, Detail(word, "")), questions=questions)
