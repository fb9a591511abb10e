"""Moves the territory that a result `seizes`, and notes each rout that has yet to name one."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.engine.records import Due, Entry
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.routs.rules import Rout, RoutRules
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.campaign import Cycle
from sumptide.model.events import Battle, Forfeit
from sumptide.model.names import offer

SEIZES = "seizes"


class Routed(NamedTuple):
    """The fact that a win was wide enough to seize a territory, but the result names none that the loser holds."""

    winner: str
    loser: str
    among: tuple[str, ...]
    """The territories that the loser held then, besides its home."""


class Routs(Mechanism[RoutRules]):
    # It runs wherever there are territories, so that a `seizes` in a pack without `rout` is never silently ignored.
    name, section, switches = "routs", RoutRules, Territories.switches
    follows = ("territories",)
    order = 33

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._known = True
        """False once an entry could not be read, since that entry may have moved any territory."""

    def seizable(self, gang: str) -> tuple[str, ...]:
        """Return the territories that a gang could lose."""
        everywhere = self.state.campaign.territories
        return tuple(key for key in self.state.get(Territories).held.get(gang, ()) if not everywhere[key].home)

    def open(self, cycle: Cycle) -> None:
        self._known = self._known and not cycle.doubts

    def apply(self, entry: Entry) -> None:
        event, rule = entry.event, self.rules.rout
        if not isinstance(event, Battle | Forfeit) or not (rule or event.seizes):
            return
        losers = [gang for gang in event.gangs if gang not in event.winners]
        if event.seizes:
            self._seize(entry, event, event.seizes, losers)
        else:
            self._note_rout(entry, event, losers)

    def _note_rout(self, entry: Entry, event: Battle | Forfeit, losers: list[str]) -> None:
        rule = self.rules.rout
        if rule and entry.counts and isinstance(event, Battle) and _is_earned(event, rule):
            entry.facts.append(Routed(event.winners[0], losers[0], self.seizable(losers[0])))

    def _seize(self, entry: Entry, event: Battle | Forfeit, key: str, losers: list[str]) -> None:
        rule, referee, words, land = self.rules.rout, self.state.referee, self.rules.words, self.state.get(Territories)
        among = [each for gang in losers for each in self.seizable(gang)]
        advice = f"choose {offer(among)}" if among else f"they have no other to lose, so remove `{SEIZES}`"
        if not rule:
            message = f"in these rules nothing is seized; name the stake in `at`, and remove `{SEIZES}`"
            referee.refuse(key, message, SEIZES)
        elif len(event.winners) != 1:
            message = f"only a sole winner seizes {words.territory.a}; remove `{SEIZES}`, or use a `grant`"
            referee.refuse(key, message, SEIZES)
        elif not entry.counts:
            referee.refuse_here(key, f"nothing is seized in {words.downtime}; remove `{SEIZES}`", SEIZES, shared=True)
        elif home := self.state.campaign.territories[key].home:
            referee.refuse(key, f'"{key}" is the home of {home}, and is never lost; {advice}', SEIZES)
        elif land.exists(key, SEIZES):
            if key not in among and self._known:
                held = f"is held by {land.holders[key]}" if land.holders[key] else "is unheld"
                # An error here would block the correction of any earlier result that moves this territory.
                if referee.certain:
                    message = f'"{key}" {held} at this point, and not by the loser, so it is not seized; {advice}'
                    referee.warn(key, message, SEIZES)
                self._note_rout(entry, event, losers)
                return
            if isinstance(event, Battle) and not _is_earned(event, rule):
                referee.warn(key, f"{self._shortfall(event, rule)}; correct that, or remove `{SEIZES}`", SEIZES)
            land.take(entry, key, event.winners[0])

    def _shortfall(self, battle: Battle, rule: Rout) -> str:
        words, name = self.rules.words, self.rules.counters[rule.counter].name
        if len(battle.gangs) > 2:
            return f"{words.territory.a} is earned only in {words.battle.a} between two {words.gang.s}"
        ordered = sorted(battle.gangs, key=lambda gang: gang not in battle.winners)
        score = " to ".join(str(battle.gains.get(gang, {}).get(rule.counter, 0)) for gang in ordered)
        return f"the winner needs {rule.times} times the loser's {name}, and at least 1, but `gains` has {score}"

    def due(self) -> Iterator[Due]:
        for entry in self.state.entries if self.rules.rout else ():
            yield from (Due(SEIZES, entry.event, each.winner) for each in entry.facts_of(Routed) if each.among)


def _is_earned(battle: Battle, rule: Rout) -> bool:
    if len(battle.gangs) != 2 or len(battle.winners) != 1:
        return False
    winner, loser = sorted(battle.gangs, key=lambda gang: gang not in battle.winners)
    return rule.is_met(battle.gains.get(winner, {}), battle.gains.get(loser, {}))
