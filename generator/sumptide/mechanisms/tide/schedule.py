"""Where a tide stands in its schedule, what levels that gives, and how it moves on. Nothing here knows of the log."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from sumptide.mechanisms.tide.rules import FALLING, PEAK, RISING, TideRules

Levels = Mapping[str, int]
_NONE: Levels = MappingProxyType({})


class Position(NamedTuple):
    """A point in the schedule. The zones' levels follow from this and the rules alone."""

    arc_length: int
    """The number of cycles in an arc, which is the time that the tide spends on one row of its schedule."""
    arc_ends: int
    """The present arc's last cycle."""
    number: int = 1
    """Which tide this is, counted from 1."""
    arc: int = 1
    arc_began: int = 1
    stage: str = RISING
    row: int = 0
    """Which row of the stage this is, counted from 0."""
    ceiling: Levels = _NONE
    """The levels at the climax. For the rest of the tide, the schedule takes no zone above its level here."""
    pick: str | None = None
    """The zone that the winner of the climax picked to be lowered."""
    just_turned: bool = False
    """True from the climax to the end of its arc. The pick takes effect only after that."""
    decreed: Levels = _NONE
    """The levels that decrees have set for the rest of this arc."""

    def _stage(self, rules: TideRules) -> str:
        # A house rule may have removed the stage that the tide is in.
        return self.stage if self.stage in rules.stages else RISING

    def phase(self, rules: TideRules) -> str:
        """Return the pack's name for the present stage, which players know as the phase."""
        return rules.stages[self._stage(rules)].name

    def awaits_climax(self, rules: TideRules) -> bool:
        return self.stage == PEAK and rules.climax is not None

    def levels(self, rules: TideRules) -> dict[str, int]:
        """Work out each zone's level from the schedule, the climax and any decree, within the zone's limits."""
        rows = rules.rows[self._stage(rules)]
        lowers = rules.climax.pick.lowers if rules.climax and rules.climax.pick and not self.just_turned else 0
        levels = {}
        for zone, scheduled in rows[min(self.row, len(rows) - 1)].items():
            level = min(scheduled, self.ceiling.get(zone, scheduled)) - (lowers if zone == self.pick else 0)
            levels[zone] = min(rules.top_level, max(rules.zones[zone].floor, self.decreed.get(zone, level)))
        return levels

    def after_climax(self, rules: TideRules, pick: str | None = None) -> "Position":
        """Return the position after the climax: the first falling row that lowers any zone."""
        now, rows = self.levels(rules), rules.rows[FALLING]
        lowering = (n for n, row in enumerate(rows) if any(max(row[z], rules.zones[z].floor) < now[z] for z in now))
        row = next(lowering, len(rows) - 1)
        return self._replace(stage=FALLING, row=row, ceiling=now, pick=pick, just_turned=True, decreed=_NONE)

    def next_arc(self, rules: TideRules) -> "Position":
        """Return the position in the next arc. A peak that waits for its climax keeps its last row."""
        stage, stages = self._stage(rules), list(rules.stages)
        moved = self._replace(
            arc=self.arc + 1,
            arc_began=self.arc_ends + 1,
            arc_ends=self.arc_ends + self.arc_length,
            just_turned=False,
            decreed=_NONE,
        )
        if self.row + 1 < len(rules.rows[stage]):
            return moved._replace(row=self.row + 1)
        if self.awaits_climax(rules):
            return moved
        if stage != stages[-1]:
            return moved._replace(stage=stages[stages.index(stage) + 1], row=0)
        return Position(self.arc_length, moved.arc_ends, self.number + 1, moved.arc, moved.arc_began)


class Stretch(NamedTuple):
    """A run of cycles with the same phase and levels. A climax's cycle is in the stretches on both sides of it."""

    first: int
    last: int
    tide: int
    phase: str
    levels: Levels
    climax: bool = False
    """True if it ends with the climax."""
    assumed: bool = False
    """True if it comes after a climax that is still to be played."""

    def continues(self, other: "Stretch") -> bool:
        """Say whether the two stretches have the same tide, phase and levels."""
        return (self.tide, self.phase, self.levels) == (other.tide, other.phase, other.levels)


def extended(stretches: tuple[Stretch, ...], new: Stretch) -> tuple[Stretch, ...]:
    """Add a stretch to the end of the others, joining it to the last one if nothing differs between them."""
    last = stretches[-1] if stretches else None
    if last and not last.climax and new.continues(last):
        return (*stretches[:-1], new._replace(first=last.first, assumed=last.assumed))
    return (*stretches, new)


def as_scheduled(tide: Position, cycle: int, rules: TideRules) -> Iterator[tuple[Stretch, Position]]:
    """Yield the stretches from this cycle on, without end, with each climax played as soon as it is due."""
    assumed = False
    while True:
        if tide.awaits_climax(rules):
            yield Stretch(cycle, cycle, tide.number, tide.phase(rules), tide.levels(rules), True, assumed), tide
            tide, assumed = tide.after_climax(rules), True
        yield Stretch(cycle, tide.arc_ends, tide.number, tide.phase(rules), tide.levels(rules), False, assumed), tide
        cycle, tide = tide.arc_ends + 1, tide.next_arc(rules)


def whole_tide(rules: TideRules, arc_length: int) -> list[Stretch]:
    """Return the stretches of a first tide that goes exactly to schedule, for the pages of the rules."""
    stretches = []
    for stretch, _ in as_scheduled(Position(arc_length, arc_length), 1, rules):
        if stretch.tide > 1:
            break
        stretches.append(stretch)
    return stretches
