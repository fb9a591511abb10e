"""The records of what gangs hold and what it pays. Several mechanisms share them, so they belong to the engine."""

from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from sumptide.model.dice import Dice, Varies
from sumptide.model.gains import WHEN_COLLECTED, Gain
from sumptide.model.rule import Rule

ONE = Fraction(1)


class Income(NamedTuple):
    """What a place pays: (`base` − `damage`, but at least 0) × `multiplier`, rounded up."""

    base: Dice | Varies = Dice()
    damage: int = 0
    multiplier: Fraction = ONE
    finds: tuple[Dice, ...] = ()
    """Sums that are paid once, on top of the rest."""
    busts: bool = False
    """True if it pays nothing when two of its dice show the same."""

    def paid(self, roll: int) -> int:
        """Return what is paid when the base comes to `roll`."""
        # This rounds up in whole numbers, since multiplying by a Fraction is slow.
        numerator, denominator = self.multiplier.as_integer_ratio()
        return -(-max(0, roll - self.damage) * numerator // denominator)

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
    type: str = ""
    """The type that it counts as."""
    gains: tuple[Gain, ...] = ()
    """What it brings besides `income`."""
    boon: str = ""
    boons: tuple[Rule, ...] = ()
    """Its other benefits: one text, and rules that say when they apply."""


class Payment(NamedTuple):
    """One line of a gang's ledger: something that it gains or loses, and from what."""

    kind: str
    """The kind of holding that it comes from. It is empty for one of the pack's own gains."""
    name: str
    """The name of the holding or the gain."""
    income: Income
    counter: str = ""
    """The key of the counter that it is in. It is empty for the pack's money."""
    gain: Gain | None = None
    """The rule behind it, unless it is a holding's plain income."""
    times: int = 1
    """What the gain's `per` came to. `income` has been multiplied by it already."""

    @property
    def sign(self) -> int:
        return -1 if self.gain and self.gain.amount and self.gain.amount.lost else 1

    @property
    def adding(self) -> str:
        """How it gets into its counter."""
        return self.gain.adding if self.gain else WHEN_COLLECTED

    @property
    def range(self) -> tuple[int, int]:
        """The least and the most that it can add, without finds."""
        low, high = self.income.range
        return (low, high) if self.sign > 0 else (-high, -low)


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
    """The House or side whose version of the boons is in force."""
    zone: str | None = None
    level: int | None = None
    spill: int = 0
    """How far scars have raised its level above its zone's."""
    nest: bool = False
    """True if the next battle there has a hazard for certain."""
    status: str | None = None
    """The status that the Arbitrator has designated it with, such as "Flooded"."""
    type: str = ""
    """The type that it counts as for its present holder."""
    boons: tuple[Rule, ...] = ()
    """Its holder's benefits that have names of their own. `boon` is the one that has none."""
    gains: tuple[Gain, ...] = ()
    """What it brings besides `income`."""
    links: tuple[str, ...] = ()
    """The links that its holder has."""
    state: str = ""
    """The state that a mechanism has put it in, which replaces all its boons."""
