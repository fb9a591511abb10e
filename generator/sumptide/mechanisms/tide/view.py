"""What there is to show of the tide: each zone as it stands, the schedule, and what will change next."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from sumptide.engine.holdings import Plot
from sumptide.engine.moments import forecast
from sumptide.engine.records import Chapter, Due
from sumptide.engine.setting import Setting
from sumptide.mechanisms.territories.view import TerritoryView
from sumptide.mechanisms.territories.view import View as TerritoriesView
from sumptide.mechanisms.tide.events import Climax
from sumptide.mechanisms.tide.facts import BonusEarned
from sumptide.mechanisms.tide.replay import Tide
from sumptide.mechanisms.tide.rules import TideRules, Zone
from sumptide.mechanisms.tide.schedule import Levels, Stretch, whole_tide
from sumptide.mechanisms.tide.sentences import level_change, reclassification
from sumptide.mechanisms.tide.zones import ZoneState, bonus_at, hazard_roll
from sumptide.model.events import Battle
from sumptide.model.names import listed
from sumptide.model.rule import Passage, Rule
from sumptide.views.cycle import MechanismView, when_of
from sumptide.views.details import Coming, Detail, Listing, Summary, Term, plain_term
from sumptide.views.game import HazardView, hazard_view
from sumptide.views.phrases import decimal, span


class ZoneView(NamedTuple):
    state: ZoneState
    hazard: HazardView | None
    bonus: Rule | None
    territories: tuple[TerritoryView, ...]
    exceptions: tuple[tuple[str, str], ...]
    """The territories whose rules differ from the zone's, each with how."""
    reclassification: str
    """When the zone is reclassified, and what that changes. It is empty for a zone that never is."""

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def short(self) -> str:
        return self.state.zone.short

    @property
    def text(self) -> str:
        return self.state.zone.text

    @property
    def level(self) -> int:
        return self.state.level

    @property
    def reclassified(self) -> bool:
        return self.state.reclassified

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.state.rules

    @property
    def income(self) -> str:
        return f"×{decimal(self.state.multiplier)}"

    @property
    def cap(self) -> str:
        return "None" if self.state.cap is None else str(self.state.cap)


class ScheduleRow(NamedTuple):
    stage: str
    cycles: str
    levels: tuple[int, ...]
    now: bool = False


class Cap(NamedTuple):
    """How many territories one gang holds toward one zone's cap."""

    zone: str
    held: int
    cap: int | None
    over: bool


class View(MechanismView[Tide]):
    @property
    def rules(self) -> TideRules:
        return self.own.rules

    @property
    def top_level(self) -> int:
        return self.rules.top_level

    @property
    def era(self) -> str:
        return f"{self.words.tide.cap} {self.own.position.number}"

    def summary(self) -> Summary:
        return Summary(self.era, self.levels_in_words(self.own.levels), self.top_level)

    def levels_in_words(self, levels: Levels) -> str:
        return " · ".join(f"{zone.short} {levels[name]}" for name, zone in self.rules.zones.items() if name in levels)

    @cached_property
    def zones(self) -> dict[str, ZoneView]:
        land = self.cycle.view_of(TerritoriesView)
        return {
            name: self._zone(zone, tuple(t for t in land.all.values() if t.zone == name))
            for name, zone in self.own.zones.items()
        }

    def _zone(self, zone: ZoneState, here: tuple[TerritoryView, ...]) -> ZoneView:
        differences = ((each.key, "; ".join(self._differences(each.plot, zone))) for each in here)
        return ZoneView(
            zone,
            hazard_view(hazard_roll(self.rules, zone.level), self.words),
            bonus_at(self.rules, zone.level),
            here,
            tuple((key, how) for key, how in differences if how),
            self.reclassification(zone.zone),
        )

    def reclassification(self, zone: Zone) -> str:
        return reclassification(zone, self.words)

    def _differences(self, plot: Plot, zone: ZoneState) -> Iterator[str]:
        words = self.words
        if plot.level and plot.level != zone.level:
            more = listed(each.name for each in self.rules.effects_at(plot.level) if each.level > zone.level)
            yield f"level {plot.level} ({words.spill} +{plot.spill})" + (f", so add {more}" if more else "")
        if plot.nest:
            yield f"{words.nest}, so {words.hazard.a} is certain"
        if plot.status and (status := zone.designation):
            yield status.name + (f", counts toward the cap of {status.counts_toward}" if status.counts_toward else "")

    @cached_property
    def next_changes(self) -> dict[str, Coming]:
        """Each zone's next change of level. It names no rule, so that a zone's card names only those that apply."""
        found: dict[str, Coming] = {}
        for step in forecast(self.state):
            ahead = step.after.get(Tide)
            if len(found) == len(self.own.zones) or ahead.position.number > self.own.position.number + 1:
                break
            for name, zone in self.own.zones.items():
                if name not in found and ahead.levels[name] != zone.level:
                    when, cycle = when_of(step)
                    found[name] = Coming(when, (f"{level_change(zone, ahead.levels[name])}.",), cycle)
        return found

    def stamp(self, zone: str) -> str:
        """Return the line on a zone's card that says from when the card holds."""
        return f"{self.era}, from {self.words.cycle} {self.own.since(zone)}"

    @cached_property
    def course(self) -> tuple[Stretch, ...]:
        return self.own.course

    @property
    def climax_levels(self) -> str:
        """The levels at which this tide's climax was fought, or will be."""
        return next((self.levels_in_words(each.levels) for each in self.course if each.climax), "")

    @property
    def chapters(self) -> list[Chapter]:
        """The arcs of this tide that a story has given a title to."""
        first = self.course[0].first
        return [each for each in self.state.chapters if each.first >= first]

    @property
    def book_course(self) -> list[Stretch]:
        """The stretches of a tide that goes exactly as the rulebook says."""
        return whole_tide(self.rules, self.rules.cycles_per_arc)

    @property
    def book_schedule(self) -> list[ScheduleRow]:
        return self._schedule(self.book_course, None)

    @property
    def schedule(self) -> list[ScheduleRow]:
        """This campaign's own schedule for this tide: as it went so far, and as it is forecast."""
        return self._schedule(list(self.course), None if self.state.ended else len(self.own.past) - 1)

    @property
    def departs_from_the_book(self) -> bool:
        return [row[:3] for row in self.schedule] != [row[:3] for row in self.book_schedule]

    def _schedule(self, course: list[Stretch], now: int | None) -> list[ScheduleRow]:
        rows, climax = [], self.words.climax
        for n, each in enumerate(course):
            if each.climax:
                cycles = f"{span(each.first, each.last)}, up to the {climax}"
            else:
                cycles = f"{climax.cap} to {each.last}" if n and course[n - 1].climax else span(each.first, each.last)
            rows.append(
                ScheduleRow(each.phase, cycles, tuple(each.levels.get(z, 0) for z in self.rules.zones), n == now)
            )
        return rows

    def workings(self, plot: Plot) -> Iterator[Detail]:
        """Explain how a territory's level and income come about."""
        zone, words = self.own.zones[str(plot.zone)], self.words
        level = f"{zone.level} for {zone.name}" + (
            f" + {plot.spill} {words.spill} = {plot.level}" if plot.spill else ""
        )
        yield Detail(
            "Level", level + f", as nothing goes above {plot.level}" * (zone.level + plot.spill > self.top_level)
        )
        yield Detail("Multiplier", f"×{decimal(zone.multiplier)} for {zone.name}")
        if plot.status and (status := zone.designation) and status.text:
            yield Detail(status.name, status.text, markdown=True)
        if bonus := bonus_at(self.rules, plot.level or 0):
            yield Detail(bonus.name, f"A win here earns {bonus.brief}.")

    def caps(self, gang: str) -> list[Cap]:
        over, zones = self.own.over_cap(gang), self.own.zones
        held = self.own.against_caps(gang)
        return [Cap(zones[z].zone.short, n, zones[z].cap, z in over) for z, n in held.items() if any(held.values())]

    def overview(self) -> Iterator[Listing]:
        lines = []
        for name, zone in self.own.zones.items():
            applying = ", ".join(rule.name for rule in zone.rules)
            lines.append(f"{name}, level {zone.level}: {applying or f'no {self.words.effect.s}'}")
        yield Listing(self.words.zone.s.cap, lines)

    def owed(self, due: Due) -> str:
        words = self.words
        if isinstance(due.event, Climax):
            return f"The {words.zone} that {due.event.winner} pick as {words.victor}"
        if due.about and (status := self.own.zones[due.about].designation):
            some = (
                f"{status.count} {words.territory.s}" if status.count.number else words.territory.n(status.count.plus)
            )
            return f"{some} of {due.about} to be designated {status.name}"
        assert self.rules.climax
        return f"The {words.climax}: {self.rules.climax.scenario}"

    def marks(self) -> dict[str, str]:
        """Say where each effect and zone rule is active, including territories that stand above their zone's level."""
        places: dict[str, list[str]] = {}
        for zone in self.zones.values():
            for rule in zone.rules:
                places.setdefault(rule.name, []).append(zone.name)
        for zone in self.zones.values():
            for each in zone.territories:
                for effect in self.rules.effects_at(each.level or 0)[len(zone.state.effects) :]:
                    places.setdefault(effect.name, []).append(each.key)
        return {name: f"Active now: {', '.join(where)}" for name, where in places.items()}

    def questions(self, setting: Setting) -> dict[str, str]:
        climax, words = self.rules.climax, self.words
        if climax and setting.kind == Climax.kind:
            asked = {"champion": climax.title, "pick": f"{words.victor.cap}'s {words.zone}" if climax.pick else ""}
            return {key: label for key, label in asked.items() if label}
        return {"hazard": f"{words.hazard.cap} roll"} if setting.hazard else {}

    def terms(self) -> Iterator[Term]:
        rules, words = self.rules, self.words
        yield from (Term(effect, words.effect.cap, ("effect",)) for effect in rules.effects.values())
        yield from (
            Term(row, words.hazard.cap, ("hazard",)) for row in (rules.hazards.rows.values() if rules.hazards else ())
        )
        yield from (Term(status, "Rule", ("status",)) for status in self.statuses)
        yield from (plain_term(stage, "Phase", "phase") for stage in self.stages)
        parts = (rules.hazards, rules.bonus, rules.climax, rules.climax and rules.climax.pick)
        yield from (plain_term(part, "Rules", "part") for part in parts if part)
        yield from (Term(zone, words.zone.cap, ("zone",)) for zone in rules.zones.values())
        yield from (Term(each, "Word", ("word",), distinctive=False) for each in self.vocabulary)

    @property
    def statuses(self) -> list[Passage]:
        """The statuses that territories can be designated with."""
        changes = (zone.reclassified for zone in self.rules.zones.values() if zone.reclassified)
        return list({each.designate.name: each.designate for each in changes if each.designate}.values())

    @property
    def stages(self) -> list[Passage]:
        """The stages of the schedule that have a text."""
        return list({stage.name: stage for stage in self.rules.stages.values() if stage.text}.values())

    @property
    def vocabulary(self) -> list[Passage]:
        """Definitions of the words that every page uses, but that the pack does not define."""
        rules, words, zones = self.rules, self.words, self.rules.zones.values()
        capped = any(
            zone.cap is not None or (zone.reclassified and zone.reclassified.cap is not None) for zone in zones
        )
        texts = {
            words.tide.cap: f"One whole round of the schedule. When it is over, the next {words.tide} starts.",
            words.arc.cap: f"One row of the schedule. {words.arc.a.cap} lasts {words.cycle.n(rules.cycles_per_arc)}.",
            "Cap": capped and f"The most {words.territory.s} that one {words.gang} may take in {words.zone.a}.",
            words.reclassified.cap: any(zone.reclassified for zone in zones)
            and f"What {words.zone.a} is while its level is high enough to change its terms.",
        }
        return [Passage.model_construct(name=name, text=text) for name, text in texts.items() if text]

    def status(self) -> dict[str, Any]:
        battles = (each for each in self.state.entries if isinstance(each.event, Battle))
        return {
            "tide": self.own.position.number,
            "arc": self.own.position.arc,
            "stage": self.own.phase,
            "zones": [_zone_status(zone) for zone in self.own.zones.values()],
            "battles": [{"level": each.level, "bonus": bool(each.facts_of(BonusEarned))} for each in battles],
        }

    def gang_status(self, gang: str) -> dict[str, Any]:
        return {"over_cap": self.own.over_cap(gang)}

    def territory_status(self, plot: Plot) -> dict[str, Any]:
        roll = hazard_roll(self.rules, plot.level or 0, plot.nest)
        return {
            "zone": plot.zone,
            "level": plot.level,
            "level_offset": plot.spill,
            "hazard_chance": str(roll.chance if roll else 0),
            "designations": [plot.status] if plot.status else [],
        }


def _zone_status(zone: ZoneState) -> dict[str, Any]:
    multiplier = zone.multiplier
    return {
        "name": zone.name,
        "level": zone.level,
        "effects": [effect.name for effect in zone.effects],
        "reclassified": zone.reclassified,
        "rules": [term.name for term in zone.terms],
        "income_multiplier": int(multiplier) if multiplier.denominator == 1 else float(multiplier),
        "cap": zone.cap,
    }
