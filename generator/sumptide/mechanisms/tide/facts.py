"""The tide's facts: small records of what came of an entry, or of how two states differ. sentences.py words them."""

from typing import NamedTuple

from sumptide.engine.records import Title
from sumptide.mechanisms.tide.schedule import Position
from sumptide.mechanisms.tide.zones import ZoneState


class BonusEarned(NamedTuple):
    """These gangs won at a level that is high enough to earn the bonus."""

    gangs: tuple[str, ...]
    reward: str


class AtCap(NamedTuple):
    """A gang cannot take a territory, because it holds as many as this zone allows."""

    zone: ZoneState


class Turned(NamedTuple):
    """The climax has been played, and this stage has begun."""

    stage: str


class Picked(NamedTuple):
    """The winner of the climax has picked a zone whose level will drop."""

    zone: str
    drop: int | None
    """How much lower the zone will stand, or None if the next arc starts a new tide anyway."""


class Titled(NamedTuple):
    """A fighter has won the climax's title."""

    title: Title


class Decreed(NamedTuple):
    """A decree has set a zone's level."""

    zone: str
    level: int


class ArcEnds(NamedTuple):
    """A decree ends the arc with this cycle."""


class ArcLength(NamedTuple):
    """Arcs have a new length, from the next one on."""

    cycles: int


class StageChanged(NamedTuple):
    """The schedule has moved on to another stage, or to a new tide."""

    position: Position
    stage: str
    """The name of the new stage."""
    new_tide: bool
    awaits: str | None
    """The climax's scenario, if the stage holds until that is played."""


class ZoneChanged(NamedTuple):
    """A zone's level, income, cap or rules have changed."""

    before: ZoneState
    after: ZoneState
