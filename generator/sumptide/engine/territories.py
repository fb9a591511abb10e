"""Zones and territories as they stand, and what follows from that: levels, income, odds and caps."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sumptide.engine.state import Holding
from sumptide.model.campaign import Territory
from sumptide.model.dice import Dice
from sumptide.model.rule import Rule
from sumptide.model.tide_rules import Designation, Effect, Scar, TideRules, Zone


def decimal(number: Fraction) -> str:
    return f"{float(number):.10g}"


class ZoneState(NamedTuple):
    zone: Zone
    level: int
    reclassified: bool
    multiplier: Fraction
    cap: int | None
    terms: tuple[Rule, ...]
    effects: tuple[Effect, ...]

    @classmethod
    def at(cls, zone: Zone, level: int, rules: TideRules) -> "ZoneState":
        change = zone.reclassified if zone.reclassified and level >= zone.reclassified.level else None
        return cls(
            zone,
            level,
            reclassified=change is not None,
            multiplier=zone.income if change is None or change.income is None else change.income,
            cap=change.cap if change and "cap" in change.model_fields_set else zone.cap,
            terms=tuple(rules.terms[name] for name in dict.fromkeys(zone.rules + (change.rules if change else ()))),
            effects=tuple(rules.effects_at(level)),
        )

    @property
    def name(self) -> str:
        return self.zone.name

    @property
    def designation(self) -> Designation | None:
        """The status that its territories can be given now."""
        return self.zone.reclassified.designate if self.reclassified and self.zone.reclassified else None


class Plot(NamedTuple):
    """What the log has done to a territory."""

    zone: str
    holder: str | None = None
    damage: int = 0
    spill: int = 0
    nest: bool = False
    finds: tuple[Dice, ...] = ()
    designated: bool = False

    def scarred(self, scar: Scar, rules: TideRules) -> "Plot":
        limit = rules.scars.spill_limit if rules.scars else None
        spill = self.spill + scar.spill
        return self._replace(
            damage=self.damage + scar.damage,
            spill=spill if limit is None else max(self.spill, min(spill, limit)),
            nest=self.nest or scar.nest,
            finds=(*self.finds, scar.find) if scar.find else self.finds,
        )

    def level(self, zones: Mapping[str, ZoneState], rules: TideRules) -> int:
        return min(rules.top_level, zones[self.zone].level + self.spill)

    def counts_toward(self, zones: Mapping[str, ZoneState]) -> tuple[str, ...]:
        """The zones whose caps it counts against."""
        designation = zones[self.zone].designation if self.designated else None
        also = designation.counts_toward if designation else None
        return (self.zone, also) if also and also != self.zone else (self.zone,)


def held_by_zone(gang: str, plots: Iterable[Plot], zones: Mapping[str, ZoneState]) -> dict[str, int]:
    counts = dict.fromkeys(zones, 0)
    for plot in plots:
        if plot.holder == gang:
            for zone in plot.counts_toward(zones):
                counts[zone] += 1
    return counts


def blocking_cap(gang: str, plot: Plot, plots: Iterable[Plot], zones: Mapping[str, ZoneState]) -> ZoneState | None:
    """The zone whose cap the gang would pass by taking this."""
    caps = {zone: cap for zone in plot.counts_toward(zones) if (cap := zones[zone].cap) is not None}
    held = held_by_zone(gang, plots, zones) if caps else {}
    return next((zones[zone] for zone, cap in caps.items() if held[zone] >= cap), None)


def obstacle(gang: str, gangs: Sequence[str], plot: Plot, plots: Iterable[Plot], zones: Mapping[str, ZoneState]) -> str:
    """Why a sole win among these gangs would not take the plot, if anything stops it."""
    if plot.holder == gang:
        return ""
    if plot.holder and plot.holder not in gangs:
        return f"{plot.holder} hold it"
    full = blocking_cap(gang, plot, plots, zones)
    return f"they are at the cap of {full.cap} for {full.name}" if full else ""


@lru_cache(maxsize=4096)
def _income(dice: Dice, damage: int, multiplier: Fraction) -> tuple[str, int, int]:
    least, most = (math.ceil(max(0, roll - damage) * multiplier) for roll in (dice.lowest, dice.highest))
    base = f"{dice} − {damage}" if damage else str(dice)
    if multiplier == 1:
        return base, least, most
    return f"{f'({base})' if damage or (dice.number and dice.plus) else base} × {decimal(multiplier)}", least, most


class TerritoryState(NamedTuple):
    key: str
    territory: Territory
    plot: Plot
    zone: ZoneState
    level: int
    rules: TideRules

    @property
    def holder(self) -> str | None:
        return self.plot.holder

    @property
    def designation(self) -> Designation | None:
        return self.zone.designation if self.plot.designated else None

    @property
    def income(self) -> tuple[int, int]:
        """The least and the most, without finds."""
        return _income(self.territory.income, self.plot.damage, self.zone.multiplier)[1:]

    @property
    def holding(self) -> Holding:
        income = _income(self.territory.income, self.plot.damage, self.zone.multiplier)
        return Holding("territory", self.key, *income, self.plot.finds)

    @property
    def income_sum(self) -> str:
        """How to work the income out at the table."""
        return self.holding.income

    @property
    def hazard_chance(self) -> Fraction:
        return Fraction(1) if self.plot.nest and self.rules.hazards else self.rules.hazard_chances[self.level]

    @property
    def scars(self) -> list[str]:
        """The lasting marks, each in a few words."""
        plot, words = self.plot, self.rules.words
        marks = [
            (plot.damage, "damage", "Damage", f" −{plot.damage}"),
            (plot.spill, "spill", words.spill.cap, f" +{plot.spill}"),
            (plot.nest and self.rules.hazards, "nest", words.nest.cap, ""),
            (plot.finds, "find", words.find.cap, f" ×{len(plot.finds)}" if len(plot.finds) > 1 else ""),
        ]
        return [self._scar_name(outcome, word) + amount for has, outcome, word, amount in marks if has]

    def _scar_name(self, outcome: str, otherwise: str) -> str:
        rows = self.rules.scars.rows.values() if self.rules.scars else ()
        names = [row.name for row in rows if getattr(row, outcome)]
        return names[0] if len(names) == 1 else otherwise
