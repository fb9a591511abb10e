"""The setting of a game: everything that the campaign adds to its scenario, such as the stake and the rules there."""

from fractions import Fraction
from typing import NamedTuple

from sumptide.engine.holdings import Plot
from sumptide.model.dice import Dice
from sumptide.model.events import Battle
from sumptide.model.pairing import ScenarioTable
from sumptide.model.rule import Rule, Table
from sumptide.model.scenario import Scenario


class Game(NamedTuple):
    """The game that a setting is asked for. Any part of it may still be undecided."""

    scenario: Scenario | None
    at: str | None
    gangs: tuple[str, ...]


class HazardRoll(NamedTuple):
    """The roll before a game that decides whether it has a hazard, and the table that says which."""

    table: Table
    check: Dice
    level: int
    """A hazard comes up if the check is at or under this."""
    chance: Fraction
    nest: bool = False
    reason: str = ""
    """Why the table is rolled on, if that needs no check and does not depend on a level."""


class Setting(NamedTuple):
    """What applies to one game. It starts empty, and each mechanism adds its part."""

    plot: Plot | None = None
    """The territory at stake."""
    region: str = ""
    """Where the game is fought, if it has no territory."""
    level: int | None = None
    rules: tuple[Rule, ...] = ()
    stakes: tuple[tuple[str, object], ...] = ()
    """Each gang, with the fact that its win would bring, such as taking the territory."""
    hazard: HazardRoll | None = None
    scars: Table | None = None
    bonus: Rule | None = None
    """What a win earns at this level. Its `brief` is the reward."""
    rewarded: bool = True
    """False for a game that goes on nobody's record."""
    kind: str = Battle.kind
    """The kind of event that records the result."""
    scenario_table: ScenarioTable | None = None
    """The table that is rolled on for the game's scenario."""

    @property
    def captures(self) -> bool:
        """True if every fighter who goes down is taken captive."""
        return self.rewarded and any(rule.captures for rule in self.rules)
