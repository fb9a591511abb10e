"""The records of what gangs hold and what it pays. Several mechanisms share them, so they belong to the engine."""

import math
from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from sumptide.model.dice import Dice, Varies

ONE = Fraction(1)


class Income(NamedTuple):
    """What a place pays: (`base` − `damage`, but at least 0) × `multiplier`, rounded up."""

    base: Dice | Varies = Dice()
    damage: int = 0
    multiplier: Fraction = ONE
    finds: tuple[Dice, ...] = ()
    """Sums that are paid once, on top of the rest."""

    def paid(self, roll: int) -> int:
        """Return what is paid when the base comes to `roll`."""
        return math.ceil(max(0, roll - self.damage) * self.multiplier)

    @property
    def range(self) -> tuple[int, int]:
        """The least and the most that it can pay, without finds. An income that varies counts as 0."""
        base = self.base
        return (0, 0) if isinstance(base, Varies) else (self.paid(base.lowest), self.paid(base.highest))


class Holding(NamedTuple):
    """A place that a gang collects income from."""

    kind: str
    """The key of the pack's word for it: `territory` or `camp`."""
    name: str
    income: Income
    counted: bool = True
    """False for a home, which pays but is not counted as a territory."""


class Plot(NamedTuple):
    """One territory as it stands at one moment: who holds it, what it pays, and what has happened to it.

    A `Territory` is only what territories.yaml says of the start. The territories mechanism makes a plot from that, and
    each other mechanism that acts on territories then fills in its own fields.
    """

    key: str
    holder: str | None = None
    home: str | None = None
    income: Income = Income()
    """What it pays its present holder."""
    lends: Mapping[str, int] = MappingProxyType({})
    """The counters that its present holder has while it holds it."""
    boon: str = ""
    house: str = ""
    """The House whose version of the boons is in force."""
    zone: str | None = None
    level: int | None = None
    spill: int = 0
    """How far scars have raised its level above its zone's."""
    nest: bool = False
    """True if the next battle there has a hazard for certain."""
    status: str | None = None
    """The status that the Arbitrator has designated it with, such as "Flooded"."""
