"""Works out who leads the race for each Triumph: a title for the gang with the most of something at the end."""

from typing import NamedTuple

from sumptide.engine.records import Entry
from sumptide.engine.state import Mechanism
from sumptide.mechanisms.ascendancy.replay import Ascendancy
from sumptide.mechanisms.triumphs.rules import Triumph, TriumphRules
from sumptide.model.events import Battle


class Race(NamedTuple):
    triumph: Triumph
    scores: tuple[tuple[str, int], ...]
    """The score of every gang that can win it, best first."""
    leaders: tuple[str, ...]
    """The gangs that would get it if the campaign ended now."""


class Sideless(NamedTuple):
    """The fact that these winners are on no side, in a pack where some Triumph counts wins by side."""

    gangs: tuple[str, ...]


class Triumphs(Mechanism[TriumphRules]):
    name, section = "triumphs", TriumphRules
    follows = ("ascendancy",)
    order = 70

    @property
    def races(self) -> list[Race]:
        return [self._race(triumph) for triumph in self.rules.triumphs.values()]

    def _race(self, triumph: Triumph) -> Race:
        state, measure, side = self.state, triumph.measure, triumph.side
        if measure is None:
            return Race(triumph, (), ())
        scores = {
            gang: record.for_sides.get((side, "won"), 0) if side else state.measure(gang, measure)
            for gang, record in state.gangs.items()
            if record.joined and not state.campaign.gangs[gang].npc and (triumph.most or record.played)
        }
        running = {gang: score for gang, score in scores.items() if triumph.fewest or score > 0}
        merits = {
            gang: (-score if triumph.fewest else score, *(state.measure(gang, each) for each in triumph.tie_break))
            for gang, score in running.items()
        }
        ranked = sorted(running, key=merits.__getitem__, reverse=True)
        leaders = tuple(gang for gang in ranked if merits[gang] == merits[ranked[0]])
        is_void = len(leaders) > 1 and triumph.ties == "nobody"
        return Race(triumph, tuple((gang, running[gang]) for gang in ranked), () if is_void else leaders)

    def apply(self, entry: Entry) -> None:
        battle, state = entry.event, self.state
        if isinstance(battle, Battle) and entry.counts and any(each.side for each in self.rules.triumphs.values()):
            sided = (gang for gang in battle.winners if state.gangs[gang].side or state.campaign.gangs[gang].npc)
            ascendancy = state.find(Ascendancy)
            given = ascendancy.sides_in(battle.gangs, battle.sides, battle.winners) if ascendancy else battle.sides
            if sideless := set(battle.winners) - {*sided, *given}:
                entry.facts.append(Sideless(tuple(gang for gang in battle.winners if gang in sideless)))
