"""The section of a pack that describes its tide: the zones, the schedule, the climax, and what each level brings."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from sumptide.model import limits
from sumptide.model.base import Each, Many, Model, Named, Ref, problem_at
from sumptide.model.names import fold, listed
from sumptide.model.nodes import place_of
from sumptide.model.problem import Problem
from sumptide.model.rule import Passage, Rule, Table, TableDie
from sumptide.model.rules import Rules
from sumptide.model.scalars import Cap, Cycles, Level, Multiplier, Name, Roll, Text

RISING, PEAK, FALLING = "rising", "peak", "falling"
TermRef = Annotated[str, Ref("term")]


class Designation(Passage):
    """A status that the Arbitrator gives to some of a reclassified zone's territories."""

    count: Roll
    counts_toward: Annotated[str, Ref("zone")] | None = None
    """Another zone, whose cap those territories also count toward."""


class Reclassification(Model):
    """What changes in a zone while it stands at `level` or more."""

    level: Level
    income: Multiplier | None = None
    cap: Cap = None
    rules: Many[TermRef] = ()
    designate: Designation | None = None


class Zone(Passage):
    aka: Many[Name] = ()
    """Other names. One that is part of the full name is used as its short name in tables."""
    floor: Level = 0
    income: Multiplier = Fraction(1)
    cap: Cap = None
    """How many of its territories one gang may take."""
    rules: Many[TermRef] = ()
    """The pack's `terms` that always apply here."""
    reclassified: Reclassification | None = None

    @property
    def short(self) -> str:
        return next((aka for aka in self.aka if fold(aka) in fold(self.name)), self.name.removeprefix("The "))


class Stage(Passage):
    """One part of the schedule: the rise, the peak or the fall."""

    rows: Each[Name, Many[Level]]
    """One row for each arc, under any label, with a level for each zone in the order of `zones`."""


class Schedule(Model):
    rising: Stage
    peak: Stage | None = None
    falling: Stage | None = None
    text: Text = ""


class Pick(Passage):
    """The reward for winning the climax: the winner picks a zone, whose level then drops."""

    lowers: Level = 1


class ClimaxRule(Passage):
    """The battle that the peak waits for."""

    scenario: Annotated[str, Ref("scenario")]
    title: Name = ""
    """The title that the winner's champion gets."""
    pick: Pick | None = None


class Effect(Rule):
    """A rule that applies to games at high enough levels."""

    level: Level
    """The lowest level at which it applies."""


class Hazards(Table):
    check: TableDie
    """The dice to roll before a game. A hazard comes up if they show the level or less."""


class Bonus(Passage):
    """What a win at `level` or more earns."""

    level: Level
    reward: Name

    @cached_property
    def rule(self) -> Rule:
        return Rule.model_construct(name=self.name, brief=self.reward)


class TideRules(Rules):
    top_level: Level
    cycles_per_arc: Cycles = 1
    zones: Named[Zone]
    """The zones, from top to bottom."""
    schedule: Schedule
    climax: ClimaxRule | None = None
    effects: Named[Effect] = {}
    hazards: Hazards | None = None
    bonus: Bonus | None = None

    @cached_property
    def stages(self) -> dict[str, Stage]:
        stages = {RISING: self.schedule.rising, PEAK: self.schedule.peak, FALLING: self.schedule.falling}
        return {key: stage for key, stage in stages.items() if stage}

    @cached_property
    def rows(self) -> dict[str, list[dict[str, int]]]:
        """Each stage's rows, as a level for each zone."""
        return {
            key: [dict(zip(self.zones, levels, strict=True)) for levels in stage.rows.values()]
            for key, stage in self.stages.items()
        }

    @cached_property
    def hazard_chances(self) -> tuple[Fraction, ...]:
        """The chance of a hazard at each level, from 0 up."""
        check = self.hazards.check if self.hazards else None
        return tuple(check.chance_of_at_most(n) if check and n else Fraction(0) for n in range(self.top_level + 1))

    def place_names(self) -> dict[str, list[str]]:
        return super().place_names() | {"zone": list(self.zones)}

    def effects_at(self, level: int) -> list[Effect]:
        return sorted((effect for effect in self.effects.values() if effect.level <= level), key=lambda e: e.level)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.zones or not self.top_level:
            yield problem_at(self, "a tide needs a zone and a `top_level` of 1 or more; add them")
        elif len(self.zones) > limits.ZONES:
            yield problem_at(
                list(self.zones.values())[limits.ZONES], f"this is past the limit of {limits.ZONES} zones; remove some"
            )
        else:
            yield from self._schedule_problems()
            yield from self._level_problems()

    def _level_problems(self) -> Iterator[Problem]:
        needs: list[tuple[Model, int]] = [(zone, zone.floor) for zone in self.zones.values()]
        thresholds = (*self.effects.values(), *(zone.reclassified for zone in self.zones.values()), self.bonus)
        for thing, level in needs + [(each, each.level) for each in thresholds if each]:
            if level > self.top_level:
                yield Problem(thing.place, self._too_high, shared=True)

    @property
    def _too_high(self) -> str:
        return f"a level here is past `top_level`; type {self.top_level} or less"

    def _schedule_problems(self) -> Iterator[Problem]:
        if self.climax and not (self.schedule.peak and self.schedule.falling):
            yield problem_at(self.climax, "a climax ends the peak; add `peak` and `falling` to the schedule")
        for stage in self.stages.values():
            if not stage.rows:
                yield problem_at(stage, f'"{stage.name}" has no rows; add one, or remove it')
            for label, levels in stage.rows.items():
                if len(levels) != len(self.zones):
                    message = f"each row of the schedule needs {len(self.zones)} levels; type one each for "
                    yield Problem(place_of(label), message + listed(self.zones), shared=True)
                elif max(levels) > self.top_level:
                    yield Problem(place_of(label), self._too_high, shared=True)
