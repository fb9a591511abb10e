"""Rolling dice on request. Each roll is written into the log, so that a build never has to roll."""

from random import Random

from sumptide.commands.plan import Consequence
from sumptide.model.dice import Dice
from sumptide.model.rule import Table


class Roller:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.rolls: list[Consequence] = []

    def total(self, dice: Dice) -> int:
        return sum(self.random.choice(dice.faces) for _ in range(dice.number)) * dice.times + dice.plus

    def roll(self, dice: Dice, purpose: str) -> int:
        """Roll the dice, and note the result among the consequences."""
        total = self.total(dice)
        self.rolls.append(Consequence("rolled", f"Rolled {dice} for {purpose}: {total}."))
        return total

    def row(self, table: Table, purpose: str) -> str:
        return table.by_roll()[self.roll(table.die, purpose)].name
