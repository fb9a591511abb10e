"""A zone as it stands at one level, and the hazard roll and bonus that a level brings."""

from fractions import Fraction
from typing import NamedTuple

from sumptide.engine.setting import HazardRoll
from sumptide.mechanisms.tide.rules import Designation, Effect, TideRules, Zone
from sumptide.model.rule import Rule


class ZoneState(NamedTuple):
    zone: Zone
    level: int
    reclassified: bool
    multiplier: Fraction
    cap: int | None
    terms: tuple[Rule, ...]
    """The rules that the zone itself switches on."""
    effects: tuple[Effect, ...]
    """The rules that its level brings."""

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
    def rules(self) -> tuple[Rule, ...]:
        return (*self.terms, *self.effects)

    @property
    def designation(self) -> Designation | None:
        """The status that its territories can be given now, if there is one."""
        return self.zone.reclassified.designate if self.reclassified and self.zone.reclassified else None

    @property
    def figures(self) -> object:
        """Everything about the zone that players would notice a change in, for comparing two states."""
        return self.level, self.reclassified, self.multiplier, self.cap, {rule.name for rule in self.rules}


def hazard_roll(rules: TideRules, level: int, nest: bool = False) -> HazardRoll | None:
    if rules.hazards is None:
        return None
    chance = Fraction(1) if nest else rules.hazard_chances[level]
    return HazardRoll(rules.hazards, rules.hazards.check, level, chance, nest)


def bonus_at(rules: TideRules, level: int) -> Rule | None:
    return rules.bonus.rule if rules.bonus and level >= rules.bonus.level else None
