"""The facts that the tide adds to entries and to the changes between two states."""

from typing import NamedTuple

from sumptide.engine.records import Title
from sumptide.mechanisms.tide.schedule import Position
from sumptide.mechanisms.tide.zones import ZoneState


class BonusEarned(NamedTuple):
    gangs: tuple[str, ...]
    reward: str


class AtCap(NamedTuple):
    zone: ZoneState


class Turned(NamedTuple):
    """The climax has begun this stage."""

    stage: str


class Picked(NamedTuple):
    zone: str
    drop: int | None
    """How much lower it will stand. None where the next arc starts a new tide."""


class Titled(NamedTuple):
    title: Title


class Decreed(NamedTuple):
    zone: str
    level: int


class ArcEnds(NamedTuple):
    """With this cycle."""


class ArcLength(NamedTuple):
    """From the next arc on."""

    cycles: int


class StageChanged(NamedTuple):
    position: Position
    stage: str
    """Its name."""
    new_tide: bool
    awaits: str | None
    """The scenario that it holds until."""


class ZoneChanged(NamedTuple):
    before: ZoneState
    after: ZoneState
