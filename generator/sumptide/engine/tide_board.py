"""A tide campaign's share of the state."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from sumptide.engine.state import Board, Coming, Entry, HazardRoll, Holding, Setting
from sumptide.engine.territories import Plot, TerritoryState, ZoneState, blocking_cap, held_by_zone, obstacle
from sumptide.engine.tide import Levels, Stretch, Tide, by_the_book, extended
from sumptide.engine.tide_changes import level_change, phase_change, zone_change
from sumptide.engine.tide_setting import hazard_roll, setting_at
from sumptide.model.campaign import Campaign
from sumptide.model.events import Battle, Climax
from sumptide.model.scenario import Scenario
from sumptide.model.tide_rules import TideRules


@dataclass(frozen=True, eq=False)
class TideBoard(Board):
    campaign: Campaign
    rules: TideRules
    cycle: int
    tide: Tide
    zones: Mapping[str, ZoneState]
    plots: Mapping[str, Plot]
    past: tuple[Stretch, ...]
    """This tide so far, up to and with this cycle."""
    ended: bool

    @property
    def phase(self) -> str:
        return self.tide.phase(self.rules)

    @property
    def era(self) -> str:
        return f"{self.rules.words.tide.cap} {self.tide.number}"

    @property
    def headline(self) -> str:
        return self.levels_in_words(self.past[-1].levels)

    def levels_in_words(self, levels: Levels) -> str:
        return " · ".join(f"{zone.zone.short} {levels[name]}" for name, zone in self.zones.items() if name in levels)

    @cached_property
    def territories(self) -> dict[str, TerritoryState]:
        """Those that exist by now."""
        return {
            key: TerritoryState(
                key,
                self.campaign.territories[key],
                plot,
                self.zones[plot.zone],
                plot.level(self.zones, self.rules),
                self.rules,
            )
            for key, plot in self.plots.items()
        }

    def territories_in(self, zone: str) -> list[TerritoryState]:
        return [each for each in self.territories.values() if each.plot.zone == zone]

    @property
    def peak(self) -> Stretch | None:
        """The levels at which the climax was fought, if it fell in this cycle."""
        return next((each for each in self.past[-2:] if each.climax and each.last == self.cycle), None)

    def since(self, zone: str) -> int:
        """The cycle of this tide from which the zone has had its present level."""
        same = takewhile(lambda each: each.levels.get(zone) == self.zones[zone].level, reversed(self.past))
        return min(each.first for each in same)

    @cached_property
    def _ahead(self) -> list[Stretch]:
        """From this cycle to the end of the next tide."""
        if self.ended:
            return []
        stretches = (stretch for stretch, _ in by_the_book(self.tide, self.cycle, self.rules))
        return list(takewhile(lambda each: each.tide <= self.tide.number + 1, stretches))

    @cached_property
    def course(self) -> tuple[Stretch, ...]:
        """The whole of this tide: as it went up to this cycle, and as it is forecast from there."""
        course = self.past
        for stretch in self._ahead:
            if stretch.tide == self.tide.number:
                course = extended(course, stretch)
        return course

    def _when(self, stretch: Stretch) -> tuple[str, int | None]:
        words = self.rules.words
        if stretch.assumed:
            return f"After the {words.climax}", None
        return f"{words.cycle.cap} {stretch.first}", stretch.first

    def _forecast(self, zone: ZoneState, stretch: Stretch) -> str:
        return zone_change(zone, ZoneState.at(zone.zone, stretch.levels[zone.name], self.rules), self.rules.words)

    def next_change(self, zone: str) -> Coming | None:
        """It names no rule, so that a zone's card mentions only those that apply."""
        now = self.zones[zone]
        for stretch in self._ahead:
            if stretch.levels[zone] != now.level:
                when, cycle = self._when(stretch)
                return Coming(when, f"{level_change(now, stretch.levels[zone])}.", cycle)
        return None

    def coming(self) -> list[Coming]:
        now = self.past[-1]
        stretch = next((each for each in self._ahead if not each.continues(now)), None)
        if stretch is None:
            return []
        when, cycle = self._when(stretch)
        texts = [self._forecast(zone, stretch) for zone in self.zones.values()]
        return [Coming(when, text, cycle) for text in (phase_change(now, stretch, self.rules), *texts) if text]

    def overview(self) -> dict[str, list[str]]:
        lines = []
        for name, zone in self.zones.items():
            applying = ", ".join(rule.name for rule in (*zone.terms, *zone.effects))
            lines.append(f"{name}, level {zone.level}: {applying or f'no {self.rules.words.effect.s}'}")
        return {self.rules.words.zone.s.cap: lines}

    def changes_since(self, before: "TideBoard") -> list[str]:
        changes = []
        if peak := self.peak:
            words = self.rules.words
            changes.append(f"The {words.climax} was fought at {self.levels_in_words(peak.levels)}.")
        changes.append(phase_change(before.past[-1], self.past[-1], self.rules))
        if self.zones is not before.zones:
            changes += (zone_change(zone, self.zones[name], self.rules.words) for name, zone in before.zones.items())
        if len(self.plots) > len(before.plots):
            changes += (f"{key} opens up in {p.zone}." for key, p in self.plots.items() if key not in before.plots)
        return [change for change in changes if change]

    @cached_property
    def _by_holder(self) -> Mapping[str | None, list[TerritoryState]]:
        held = defaultdict(list)
        for each in self.territories.values():
            held[each.holder].append(each)
        return held

    def held_by(self, gang: str) -> list[TerritoryState]:
        return self._by_holder.get(gang, [])

    @cached_property
    def _holdings(self) -> dict[str | None, tuple[Holding, ...]]:
        return {gang: tuple(each.holding for each in held) for gang, held in self._by_holder.items()}

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        return self._holdings.get(gang, ())

    def against_caps(self, gang: str) -> dict[str, int]:
        """How many of the gang's territories count toward each zone's cap."""
        return held_by_zone(gang, (each.plot for each in self.held_by(gang)), self.zones)

    def over_cap(self, gang: str) -> list[str]:
        caps = {name: zone.cap for name, zone in self.zones.items() if zone.cap is not None}
        return [zone for zone, held in self.against_caps(gang).items() if held > caps.get(zone, held)]

    def blocking_cap(self, gang: str, territory: str) -> ZoneState | None:
        return blocking_cap(gang, self.plots[territory], (each.plot for each in self.held_by(gang)), self.zones)

    def hazard_roll(self, level: int, nest: bool = False) -> HazardRoll | None:
        return hazard_roll(self.rules, level, nest)

    def setting(self, scenario: Scenario | None, at: str | None, gangs: Sequence[str]) -> Setting:
        rules = self.rules
        every = tuple(rules.effects_at(rules.top_level)) if scenario and scenario.all_effects else ()
        if scenario and rules.climax and scenario.name == rules.climax.scenario:
            return Setting(area=self.phase, rules=every, kind=Climax.kind)
        if at is None:
            return Setting(area=self.phase, rules=every)
        here = self.territories[at]
        obstacles = {gang: obstacle(gang, gangs, here.plot, self.plots.values(), self.zones) for gang in gangs}
        return setting_at(here, every, obstacles)

    def as_json(self, entries: Sequence[Entry]) -> dict[str, Any]:
        return {
            "tide": self.tide.number,
            "arc": self.tide.arc,
            "zones": [_zone_json(zone) for zone in self.zones.values()],
            "territories": [self._territory_json(each) for each in self.territories.values()],
            "battles": [{"level": e.level, "bonus": e.bonus} for e in entries if isinstance(e.event, Battle)],
        }

    def gang_json(self, gang: str) -> dict[str, Any]:
        return {"over_cap": self.over_cap(gang)}

    def _territory_json(self, each: TerritoryState) -> dict[str, Any]:
        return {
            "name": each.territory.name,
            "key": each.key,
            "zone": each.zone.name,
            "holder": self.campaign.gangs[each.holder].name if each.holder else None,
            "level": each.level,
            "level_offset": each.plot.spill,
            "income": dict(zip(("min", "max"), each.income, strict=True)),
            "finds": len(each.plot.finds),
            "hazard_chance": str(each.hazard_chance),
            "designations": [each.designation.name] if each.designation else [],
        }


def _zone_json(zone: ZoneState) -> dict[str, Any]:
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
