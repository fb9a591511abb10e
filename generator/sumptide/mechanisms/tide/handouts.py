"""A tide on paper: zone cards, the wall chart, and cards for its effects and hazards."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from sumptide.engine.holdings import Plot
from sumptide.engine.setting import HazardRoll
from sumptide.handouts.paper.cards import Card, row_cards
from sumptide.handouts.paper.hooks import (
    EARLY,
    FIRST,
    LATE,
    TABLE,
    LeadStory,
    MechanismHandouts,
    Rows,
    Section,
    Sheet,
    TrackerColumn,
    slug_of,
)
from sumptide.mechanisms.tide.events import Climax
from sumptide.mechanisms.tide.facts import StageChanged, ZoneChanged
from sumptide.mechanisms.tide.rules import Effect, Zone
from sumptide.mechanisms.tide.sentences import level_change
from sumptide.mechanisms.tide.view import View, ZoneView
from sumptide.mechanisms.tide.wall_chart import Chart, charts
from sumptide.mechanisms.tide.zone_card import zone_card
from sumptide.model.names import listed
from sumptide.model.rule import Passage, Rule
from sumptide.model.words import Word
from sumptide.render.handout import Handout
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail
from sumptide.views.game import GameView, HazardView
from sumptide.views.phrases import decimal


class TideGlance(NamedTuple):
    """The zones' levels, as the top of the bulletin shows them."""

    zones: list[ZoneView]
    top: int


class WallChart(NamedTuple):
    charts: list[Chart]
    blank: bool
    key: str
    effects: list[Effect]
    title: str = ""
    zoom: float = 1
    """How much to enlarge the figures, so that they stay legible where the chart is printed narrower."""


def _charts(tide: View) -> list[Chart]:
    now = len(tide.own.past) - 1
    return charts(tide.course, list(tide.zones), tide.top_level, tide.cycle.number, now, tide.chapters)


class Handouts(MechanismHandouts[View]):
    gang_table = False

    @property
    def _effects(self) -> list[Effect]:
        return self.view.rules.effects_at(self.view.top_level)

    def handouts(self) -> Iterator[Handout]:
        word, template = self.words.zone, "mechanisms/tide/print/zones.html"
        cards = [
            zone_card(self.view, zone, self.sitemap.places["zone"][name]) for name, zone in self.view.zones.items()
        ]
        blurb = "What applies there now. Two A5 copies on one sheet; cut it in half."
        for card in cards:
            name, title = f"zone-{slug_of(card.address)}", f"{card.zone.name}: {word} card"
            pair = Handout(name, title, blurb, TABLE, template, [card, card], card.stamp, card.address, tagged=True)
            yield pair._replace(one_sided=True)
        blurb = "One of each, two to a sheet. Print on both sides (the backs are blank), and cut in half."
        every = Handout("zones", f"All {word} cards", blurb, TABLE, template, cards, self.view.era, tagged=True)
        # The reprint list asks for each changed zone's own card.
        yield every._replace(in_pack=True, one_sided=True, never_reprinted=True)

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        match sheet:
            case Sheet.BULLETIN:
                glance = TideGlance(list(self.view.zones.values()), self.view.top_level)
                yield Section("mechanisms/tide/print/glance.html", glance, height=4 + 4 * len(glance.zones))
            case Sheet.REFERENCE:
                yield from self._reference()
            case Sheet.TRACKER | Sheet.BLANK_TRACKER:
                yield self._tracker(blank=sheet is Sheet.BLANK_TRACKER)
            case Sheet.CHRONICLE:
                yield from self._chronicle()

    def lead_story(self, fact: object) -> LeadStory | None:
        match fact:
            case Climax():
                won = f"{listed(fact.winners)} win" if fact.winners else f"No {self.words.victor} in"
                return LeadStory(95, f"{won} {fact.scenario}", "trophy")
            case StageChanged():
                return LeadStory(80, f"{fact.stage} begins", self.view.rules.icon)
            case ZoneChanged(before, after) if before.level != after.level:
                # A higher level is bigger news.
                return LeadStory(
                    60 + 10 * after.level // self.view.top_level, level_change(before, after.level), after.zone.icon
                )
        return None

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        caps = [cap for cap in self.view.caps(gang) if cap.held and cap.cap is not None]
        yield Detail("Caps", listed(f"{cap.held} of {cap.cap} in {cap.zone}" for cap in caps))

    def _chronicle(self) -> Iterator[Section]:
        """Chart each tide as it stood at its end."""
        tides: dict[str, View] = {}
        cycle: CycleView | None = self.cycle
        while cycle:
            tide = cycle.view_of(View)
            tides.setdefault(tide.era, tide)
            cycle = cycle.last
        for era, tide in reversed(tides.items()):
            yield Section("mechanisms/tide/print/chart.html", WallChart(_charts(tide), False, "", [], era, 1.45))

    def _reference(self) -> Iterator[Section]:
        rules = self.view.rules
        if bonus := rules.bonus:
            text = bonus.text or f"A win at level {bonus.level} or more earns {bonus.reward}."
            yield Section("print/sections/line.html", Passage.model_construct(name=bonus.name, text=text), FIRST)
        if self._effects:
            yield Section("mechanisms/tide/print/effects.html", self._effects, EARLY)
        if rules.hazards:
            yield Section("print/sections/table.html", rules.hazards, EARLY)
        yield Section(
            "mechanisms/tide/print/terms.html",
            [Detail(name, self._terms(zone)) for name, zone in rules.zones.items()],
            LATE,
        )

    def _terms(self, zone: Zone) -> str:
        terms = [f"Income ×{decimal(zone.income)}", "no cap" if zone.cap is None else f"cap {zone.cap}"]
        terms += [f"always {listed(zone.rules)}"] if zone.rules else []
        return f"{', '.join(terms)}. {self.view.reclassification(zone)}"

    def _tracker(self, *, blank: bool) -> Section:
        tide, word, zones = self.view, self.words.cycle, list(self.view.zones)
        key = f"A cell is one {word} wide and one level high. "
        if blank:
            drawn = charts(tide.book_course, zones, tide.top_level)
            key += "Shade them in as you play; the broken line is the schedule."
        else:
            drawn = _charts(tide)
            key += f"Shaded up to the heavy upright line, which closes {word} {self.cycle.number}"
            key += "." if self.cycle.ended else "; the rest is the forecast."
        if drawn[-1].stretches[-1].assumed:
            key += f" * If the {self.words.climax} is played as soon as it is due."
        chart = WallChart(drawn, blank, key, self._effects)
        return Section("mechanisms/tide/print/chart.html", chart, FIRST, subject=self.words.contamination)

    def territory_icon(self, plot: Plot) -> str:
        return self.view.rules.zones[plot.zone].icon if plot.zone else ""

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        if rows == "territories":
            every = (each for zone in self.view.zones.values() for each in zone.territories)
            yield TrackerColumn("Level", {each.key: str(each.level) for each in every})

    def cards(self) -> Mapping[Word, list[Card]]:
        words, top = self.words, self.view.top_level
        effects = [
            Card(
                words.effect.cap,
                each.name,
                each.icon or "waves",
                str(each.level),
                "Level",
                each.timing,
                each.text,
                each.brief,
                flavour=each.flavour,
                gauge=(each.level, top),
            )
            for each in self._effects
        ]
        return {words.effect: effects, words.hazard: row_cards(self.view.rules.hazards, words.hazard.cap, "alert", 1)}

    def marker_rules(self) -> list[Rule]:
        hazards = self.view.rules.hazards
        return [*self._effects, *(hazards.in_order() if hazards else ())]

    def blank_game(self, game: GameView) -> GameView:
        rules, words = self.view.rules, self.words
        effects = (each.model_copy(update={"when": f"Level {each.level}+ · {each.timing}"}) for each in self._effects)
        terms = (term for term in rules.terms.values() if term not in game.rules)
        game = game._replace(rules=(*game.rules, *terms, *effects), details=(*game.details, Detail("Level", "")))
        if table := rules.hazards:
            roll = HazardRoll(table, table.check, 0, Fraction(0))
            text = f"Roll {table.check}. At or under the level, roll {table.die} for {words.hazard.a}."
            game = game._replace(hazard=HazardView(roll, text, ""), setting=game.setting._replace(hazard=roll))
        if (bonus := rules.bonus) and game.setting.rewarded:
            reward = Rule.model_construct(name=bonus.name, brief=f"{bonus.reward}, at level {bonus.level} or more")
            game = game._replace(setting=game.setting._replace(bonus=reward))
        return game._replace(questions=game.questions | self.view.questions(game.setting))
