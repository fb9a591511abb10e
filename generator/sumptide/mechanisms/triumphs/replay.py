"""Works out who leads the race for each Triumph: a title for the gang with the most of something at the end."""

from typing import NamedTuple

from sumptide.engine.records import Entry
from sumptide.engine.state import Mechanism
from sumptide.mechanisms.triumphs.rules import Triumph, TriumphRules
from sumptide.model.events import Battle


class Race(NamedTuple):
    triumph: Triumph
    scores: tuple[tuple[str, int], ...]
    """The score of every gang that can win it, best first."""

    @property
    def leaders(self) -> list[str]:
        return [gang for gang, score in self.scores if score == self.scores[0][1] and score > 0]


class Sideless(NamedTuple):
    """The fact that these winners are on no side, in a pack where some Triumph counts wins by side."""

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
