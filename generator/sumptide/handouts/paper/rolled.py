"""What a battle sheet shows of a scenario that is made from dice tables."""

from typing import NamedTuple

from sumptide.model.rolls import Roll
from sumptide.model.scenario import RolledTable, Tally
from sumptide.views.game import GameView


class Unrolled(NamedTuple):
    """A table that the players still have to roll on."""

    table: RolledTable
    gangs: list[str]
    """The gangs that each roll on it for themselves. An empty name stands for the whole game, or for any gang."""
    times: int
    """How often each of those gangs rolls."""


class RolledSheet(NamedTuple):
    """A game's rolls, sorted into the parts of its battle sheet."""

    board: Roll | None
    """The roll that gave the game its board."""
    shared: list[Roll]
    """The other rolls that have been made for the whole game."""
    own: dict[str, list[Roll]]
    """The rolls that gangs have made for themselves, by the table's name."""
    unrolled: list[Unrolled]

    @classmethod
    def of(cls, game: GameView) -> "RolledSheet":
        """Sort a game's rolls. A roll that has no `row` is still to be made."""
        made = [roll for roll in game.rolls if roll.row]
        board = next((roll for roll in reversed(made) if roll.row and roll.row.diagram), None)
        waiting: dict[str, list[Roll]] = {}
        for roll in (roll for roll in game.rolls if not roll.row):
            waiting.setdefault(roll.table.name, []).append(roll)
        unrolled = []
        for rolls in waiting.values():
            gangs = list(dict.fromkeys(roll.gang for roll in rolls))
            unrolled.append(Unrolled(rolls[0].table, gangs, len(rolls) // len(gangs)))
        own = {one.table.name: [roll for roll in made if roll.table is one.table] for one in made if one.gang}
        return cls(board, [roll for roll in made if roll is not board and not roll.gang], own, unrolled)

    @property
    def title(self) -> str:
        """The name of the row that says how this game is won, if one has been rolled."""
        return next((roll.row.name for roll in self.shared if roll.row and roll.row.victory), "")

    @property
    def questions(self) -> list[str]:
        """What the result slip asks about the rolls that are made at the table."""
        return [f"{each.table.name} roll" for each in self.unrolled if not each.table.is_for_each]

    @property
    def possible_tallies(self) -> list[Tally]:
        """The tallies that the rolls still to be made could bring, each with as many boxes as it could need."""
        every = (tally for each in self.unrolled for row in each.table.rows.values() for tally in row.tallies.values())
        # Of the tallies that share a name, the last one stays, and that has the most boxes.
        return list({tally.name: tally for tally in sorted(every, key=lambda tally: tally.boxes)}.values())
