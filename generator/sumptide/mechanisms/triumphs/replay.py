"""Titles for whoever has the most of something when the campaign ends."""

from typing import NamedTuple

from sumptide.engine.records import Entry
from sumptide.engine.state import Mechanism
from sumptide.mechanisms.triumphs.rules import Triumph, TriumphRules
from sumptide.model.events import Battle


class Race(NamedTuple):
    triumph: Triumph
    scores: tuple[tuple[str, int], ...]
    """Every gang that is in the running, best first."""

    @property
    def leaders(self) -> list[str]:
        return [gang for gang, score in self.scores if score == self.scores[0][1] and score > 0]


class Sideless(NamedTuple):
    """A fact: these winners have no side, where some title counts wins by side."""

    gangs: tuple[str, ...]


class Triumphs(Mechanism[TriumphRules]):
    name, section = "triumphs", TriumphRules
    order = 70

    @property
    def races(self) -> list[Race]:
        state = self.state
        runners = [gang for gang in state.gangs if not state.campaign.gangs[gang].npc]

        def score(gang: str, triumph: Triumph) -> int:
            side = triumph.side
            return state.gangs[gang].for_sides.get((side, "won"), 0) if side else state.measure(gang, triumph.most)

        return [
            Race(triumph, tuple(sorted(((gang, score(gang, triumph)) for gang in runners), key=lambda pair: -pair[1])))
            for triumph in self.rules.triumphs.values()
        ]

    def apply(self, entry: Entry) -> None:
        battle, state = entry.event, self.state
        if isinstance(battle, Battle) and entry.counts and any(each.side for each in self.rules.triumphs.values()):
            sided = (gang for gang in battle.winners if state.gangs[gang].side or state.campaign.gangs[gang].npc)
            if sideless := set(battle.winners) - {*sided, *battle.sides}:
                entry.facts.append(Sideless(tuple(gang for gang in battle.winners if gang in sideless)))
