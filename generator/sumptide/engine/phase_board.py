"""A phased campaign's share of the state."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sumptide.engine.state import Board, Coming, Entry, Fact, Holding, Record, Setting
from sumptide.model.campaign import Campaign
from sumptide.model.dice import Dice
from sumptide.model.names import listed, the
from sumptide.model.phase_rules import Camp, Phase, PhaseRules, Region, Triumph
from sumptide.model.rule import Rule
from sumptide.model.scenario import Scenario


class Progress(NamedTuple):
    points: int
    needed: int

    @property
    def reached(self) -> bool:
        return 0 < self.needed <= self.points


class Race(NamedTuple):
    triumph: Triumph
    scores: tuple[tuple[str, int], ...]
    """Every gang that is in the running, best first."""

    @property
    def leaders(self) -> list[str]:
        return [gang for gang, score in self.scores if score == self.scores[0][1] and score > 0]


class Leg(NamedTuple):
    """A phase that has begun, and the cycle in which it did."""

    key: str
    first: int


def phase_after(rules: PhaseRules, key: str | None) -> str | None:
    """The next in line; None is the end."""
    later = rules.journey[rules.journey.index(key) + 1 :] if key else ()
    return later[0] if later else None


@dataclass(frozen=True, eq=False)
class PhaseBoard(Board):
    campaign: Campaign
    rules: PhaseRules
    cycle: int
    gangs: Mapping[str, Record]
    legs: tuple[Leg, ...]
    key: str | None
    """The present phase's; None after the end."""
    progress: Progress | None
    closing: bool
    """As things stand, the phase ends with this cycle."""
    spendable: Mapping[str, int]
    camps: Mapping[str, Camp]
    extra_camps: Mapping[str, Camp]
    bought: Counter[tuple[str, str]]
    """In this downtime, by gang and purchase."""

    @property
    def current(self) -> Phase | None:
        return self.rules.phases[self.key] if self.key else None

    @property
    def following(self) -> Phase | None:
        key = phase_after(self.rules, self.key)
        return self.rules.phases[key] if key else None

    @property
    def region(self) -> Region | None:
        return self.rules.region_of(self.current)

    @property
    def in_downtime(self) -> bool:
        return bool(self.current and self.current.downtime)

    @property
    def phase(self) -> str:
        return self.current.name if self.current else self.rules.ended

    @property
    def era(self) -> str:
        if self.key is None:
            return "Final standings"
        return f"Phase {self.rules.journey.index(self.key) + 1} of {len(self.rules.journey)}"

    @property
    def headline(self) -> str:
        if self.progress:
            return f"{self.progress.points} of {self.progress.needed} {self.rules.points.name}"
        return f"Time to spend {self.rules.points.name}" if self.current else "The campaign is over"

    @cached_property
    def conditions(self) -> dict[str, Rule]:
        """By kind. One that has no text gets the pack's pointer to where it can be found."""
        own = self.current.conditions if self.current else {}
        pointer = self.rules.conditions
        return {
            kind: rule.model_copy(update={"text": rule.text or pointer, "when": rule.when or kind})
            for kind, rule in own.items()
        }

    @cached_property
    def races(self) -> list[Race]:
        runners = {gang: record for gang, record in self.gangs.items() if not self.campaign.gangs[gang].npc}
        races = []
        for triumph in self.rules.triumphs.values():
            scores = {
                gang: record.side_wins.get(triumph.side, 0) if triumph.side else record.measure(triumph.most)
                for gang, record in runners.items()
            }
            races.append(Race(triumph, tuple(sorted(scores.items(), key=lambda pair: -pair[1]))))
        return races

    def camps_of(self, gang: str) -> list[Camp]:
        """This cycle's, then the extra one."""
        return [camps[gang] for camps in (self.camps, self.extra_camps) if gang in camps]

    def holdings(self, gang: str) -> tuple[Holding, ...]:
        incomes = ((camp.name, camp.income or Dice()) for camp in self.camps_of(gang))
        return tuple(
            Holding("camp", name, str(dice), max(0, dice.lowest), max(0, dice.highest)) for name, dice in incomes
        )

    def setting(self, scenario: Scenario | None, at: str | None, gangs: Sequence[str]) -> Setting:
        rules = [*self.conditions.values(), *(self.current.rules.values() if self.current else ())]
        if self.in_downtime and (side_battles := self.rules.downtime.side_battles):
            rules.append(Rule.model_construct(name=side_battles.name, text=side_battles.text, step="after"))
        camped = ((gang, listed(camp.name for camp in self.camps_of(gang))) for gang in gangs)
        return Setting(
            place=self.region.name if self.region else "",
            area=self.phase,
            rules=tuple(rules),
            facts=tuple(Fact(f"{self.rules.words.camp.cap} of {gang}", camps) for gang, camps in camped if camps),
            rewarded=not self.in_downtime,
        )

    def overview(self) -> dict[str, list[str]]:
        spenders = [gang for gang, record in self.gangs.items() if record.active and self.in_downtime]
        return {
            f"{self.rules.points.name} to spend": [f"{gang}: {self.spendable.get(gang, 0)}" for gang in spenders],
            f"{self.rules.words.triumph.cap} leaders": self._leaders(),
        }

    def _leaders(self) -> list[str]:
        return [f"{race.triumph.name}: {listed(race.leaders)}." for race in self.races if race.leaders]

    def changes_since(self, before: "PhaseBoard") -> list[str]:
        if before.key == self.key:
            return []
        if self.current is None:
            return [f"{before.phase} is over, and so is the campaign.", *self._leaders()]
        return [
            f"{before.phase} is over, and {self.phase} begins.",
            *(f"{kind} is now {rule.name}." for kind, rule in self.conditions.items()),
            *([f"{self.rules.words.camp.s.cap} now come from {the(self.region.name)}."] if self.region else []),
            *([f"Unspent {self.rules.points.name} are lost."] if before.in_downtime else []),
        ]

    def coming(self) -> list[Coming]:
        if self.current is None:
            return []
        text = f"{self.following.name} begins." if self.following else "The campaign ends."
        cycle = self.rules.words.cycle
        if self.progress and not self.closing:
            return [Coming(f"At {self.progress.needed} pooled {self.rules.points.name}", text)]
        first = self.cycle + 1 if self.closing else self.legs[-1].first + self.current.cycles
        return [Coming(f"{cycle.cap} {first}", text, first)]

    def as_json(self, entries: Sequence[Entry]) -> dict[str, Any]:
        return {
            "conditions": {kind: rule.name for kind, rule in self.conditions.items()},
            "progress": self.progress._asdict() if self.progress else None,
            "triumphs": [
                {"name": race.triumph.name, "leaders": [self.campaign.gangs[gang].name for gang in race.leaders]}
                for race in self.races
            ],
        }

    def gang_json(self, gang: str) -> dict[str, Any]:
        return {"spendable": self.spendable.get(gang, 0), "camps": [camp.name for camp in self.camps_of(gang)]}
