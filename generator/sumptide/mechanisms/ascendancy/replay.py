"""Counts each side's wins in a cycle, and hands the Ascendancy to the side with more as the cycle closes."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Self

from sumptide.engine.records import Entry, NameKind
from sumptide.engine.setting import Game, HazardRoll, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.ascendancy.rules import AscendancyRules, SideRow, SideTable, is_named
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.campaign import Cycle
from sumptide.model.events import Fight


class Ascended(NamedTuple):
    """The fact that the Ascendancy has passed to another side."""

    side: str
    wins: tuple[int, int] | None
    """Its wins and the other side's in the cycle before. This is None if the opening of a phase gave it."""


class WonFor(NamedTuple):
    """The fact that a battle counts for a side, with that side's wins and the other's in the cycle so far."""

    side: str
    wins: tuple[int, int]


class Ascendancy(Mechanism[AscendancyRules]):
    name, section, switches = "ascendancy", AscendancyRules, ("ascendancy",)
    follows = ("phases",)
    order = 12
    names = (NameKind("hazard", ("ascendancy", "tables", "*", "rows")),)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.side = self.rules.ascendancy.first
        """The side that is Ascendant in this cycle."""
        self.wins: Mapping[str, int] = {}
        """The battles that each side has won in this cycle."""
        self.change: Ascended | None = None
        """How the side came by it as this cycle opened, if it did not have it before."""
        self.table: SideTable | None = None
        """The Ascendant side's table, as it reads in this phase."""
        self._won: Ascended | None = None
        """What the last cycle's wins decided, between its close and the next cycle's opening."""

    def opponent(self, side: str) -> str:
        return next((each for each in self.rules.sides if each != side), side)

    def score(self, side: str) -> tuple[int, int]:
        """Return a side's wins in this cycle, and then the other side's."""
        return self.wins.get(side, 0), self.wins.get(self.opponent(side), 0)

    @property
    def leader(self) -> str:
        """The side that this cycle's wins would make Ascendant. A tie leaves it where it is."""
        own, other = self.score(self.side)
        return self.opponent(self.side) if other > own else self.side

    def given_by(self, key: str | None) -> str | None:
        """Return the side that is made Ascendant when this phase opens, if the pack names one."""
        phase = self.state.get(Phases).rules.phases.get(key or "")
        return next((side for name, side in self.rules.ascendancy.opens.items() if is_named(phase, key, [name])), None)

    def sides_in(self, gangs: Sequence[str], given: Mapping[str, str], allies: Sequence[str] = ()) -> dict[str, str]:
        """Return the side that each gang stands for in a battle, leaving out any whose side cannot be told.

        A gang with no side stands against its opponents, if all of them that have a side have the same one.
        """
        known = {gang: side for gang in gangs if (side := given.get(gang) or self.state.gangs[gang].side)}
        standing = dict(known)
        for gang in (gang for gang in gangs if gang not in known):
            opposed = {side for other, side in known.items() if not (gang in allies and other in allies)}
            if len(opposed) == 1:
                standing[gang] = self.opponent(opposed.pop())
        return standing

    def open(self, cycle: Cycle) -> None:
        phases, before = self.state.find(Phases), self.side
        if self.state.is_first:
            # An amendment in the first cycle may have named another side.
            before = self.rules.ascendancy.first
        # A club that starts midway has not played the phases before, but they still say who has it.
        legs = () if not phases else phases.legs if self.state.is_first else phases.legs[-1:] * phases.just_begun
        given = next((side for leg in reversed(legs) if (side := self.given_by(leg.key))), None)
        change = Ascended(given, None) if given else self._won
        self.side = change.side if change else before
        self.change = change if self.side != before and not self.state.is_first else None
        self.wins, self._won = {}, None
        table = self.rules.ascendancy.tables.get(self.side)
        self.table = table and self.as_it_reads(table)

    def as_it_reads(self, table: SideTable) -> SideTable:
        """Give each row of a table the text that it has in the present phase."""

        def now(row: SideRow) -> SideRow:
            text = next((text for name, text in row.phases.items() if self.state.is_in_phase([name])), row.text)
            return row.model_copy(update={"text": text, "phases": {}})

        return table.model_copy(update={"rows": {name: now(row) for name, row in table.rows.items()}})

    def close(self) -> None:
        self._won = Ascended(self.leader, self.score(self.leader))

    def apply(self, entry: Entry) -> None:
        fight = entry.event
        if not (isinstance(fight, Fight) and entry.counts):
            return
        given: Mapping[str, str] = getattr(fight, "sides", {})
        sides = self.sides_in(fight.gangs, given, fight.winners)
        for gang in (gang for gang in sides if gang not in given and not self.state.gangs[gang].side):
            self._credit(gang, sides[gang], fight.outcome(gang))
        won = {sides.get(gang) for gang in fight.winners}
        for side in (side for side in self.rules.sides if side in won):
            self.wins = {**self.wins, side: self.wins.get(side, 0) + 1}
            entry.facts.append(WonFor(side, self.score(side)))

    def _credit(self, gang: str, side: str, outcome: str) -> None:
        """Give a side what an unaligned gang earned for it. The replay does this only for a side that the log names."""
        league = {key: getattr(each, outcome) for key, each in self.rules.counters.items()}
        totals = dict(self.state.gangs[gang].for_sides)
        for measure, amount in {"won": int(outcome == "won"), **league}.items():
            if amount:
                totals[side, measure] = totals.get((side, measure), 0) + amount
        self.state.update(gang, for_sides=totals)

    def setting(self, setting: Setting, game: Game) -> Setting:
        if not (self.table and setting.rewarded) or self.state.ended:
            return setting
        reason = f"{self.side} is {self.rules.ascendancy.adjective}"
        return setting._replace(hazard=HazardRoll(self.table, self.table.die, 0, Fraction(1), reason=reason))

    def changes_since(self, before: Self) -> Iterator[object]:
        if self.change and self.state.cycle != before.state.cycle:
            yield self.change
