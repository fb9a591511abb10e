"""Choosing a scenario for each game of a draw."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Fixture
from sumptide.commands.forms.rolls import rolls_in, thrown
from sumptide.commands.week.matching import Game
from sumptide.model.events import Battle
from sumptide.model.pairing import FREE_CHOICE, Pooled, ScenarioRow
from sumptide.model.rolls import keys_of
from sumptide.model.rules import HOLDINGS
from sumptide.model.scenario import Scenario

ROLL = "roll"


class Programme:
    """The scenarios of one night. It keeps count of the tables, so that no scenario gets more than it allows."""

    def __init__(self, form: Form, roller: Roller, booked: Iterable[str]) -> None:
        self._state, self._roller, self._chosen = form.state, roller, form["scenario"]
        self._rolling = form[ROLL] is not False
        self._pairing = form.state.rules.pairing
        self._tables = Counter((*booked, *(each.scenario for each in form.state.challenges)))
        self._played = Counter(
            (event.scenario, gang)
            for cycle in form.loaded.campaign.cycles
            for event in cycle.events
            if isinstance(event, Battle)
            for gang in event.gangs
        )

    def has_room_for(self, size: int) -> bool:
        """Say whether some scenario can be played by this many gangs."""
        if self._chosen:
            return self._suits(self._chosen, size)
        return not self._state.setting().scenario_table and bool(self._spare(self._pool(), size))

    def deal(self, game: Game) -> Fixture:
        """Choose a game's scenario. If none is available, the challenge leaves it for the players to agree."""
        if self._chosen:
            return Fixture(self._chosen, game)
        table = self._state.setting().scenario_table
        row = table.by_roll()[self._roller.total(table.die)] if table else None
        assert row is None or isinstance(row, ScenarioRow)
        if row and row.chooser:
            return Fixture(FREE_CHOICE, game, briefing=f"{self._chooser(game, row.chooser)} pick the scenario.")
        if not (spare := self._spare(row.scenarios if row else self._pool(), len(game))):
            return Fixture(FREE_CHOICE, game, briefing=(row.text or None) if row and not row.scenarios else None)
        # Take the scenario that these gangs have played least, and then the one that is on the fewest tables.
        shuffled = self._roller.random.sample(spare, len(spare))
        name = min(shuffled, key=lambda each: (sum(self._played[each, gang] for gang in game), self._tables[each]))
        self._tables[name] += 1
        return Fixture(name, game)

    def rolled(self, game: Fixture) -> Fixture:
        """Roll whatever a game's scenario still needs, unless the players are to roll at the table."""
        rolls = rolls_in(self._state, game.scenario, game.gangs, game.at, game.rolls)
        return game._replace(rolls=keys_of(thrown(rolls, self._roller) if self._rolling else rolls))

    def _chooser(self, game: Game, who: str) -> str:
        shuffled = self._roller.random.sample(game, len(game))
        return (max if who == "most" else min)(shuffled, key=lambda gang: self._state.measure(gang, HOLDINGS))

    def _pool(self) -> list[str]:
        return [name for name in self._state.rules.scenario_names if self._state.setting(name).kind == Battle.kind]

    def _spare(self, names: Sequence[str], size: int) -> list[str]:
        return [name for name in names if self._suits(name, size) and self._has_a_table(name)]

    def _described(self, name: str) -> list[Pooled | Scenario]:
        """List the descriptions of a scenario. The pool's comes first, and so overrides the scenario's own."""
        return [each for each in (self._pairing.pool.get(name), self._state.rules.scenarios.get(name)) if each]

    def _has_a_table(self, name: str) -> bool:
        limit = next((each.at_once for each in self._described(name) if each.at_once is not None), None)
        return limit is None or self._tables[name] < limit

    def _suits(self, name: str, size: int) -> bool:
        """Say whether this many gangs can play a scenario. One that gives no number is taken to be for two."""
        players = next((each.players for each in self._described(name) if each.players), None)
        return players.covers(size) if players else size == 2
