"""What there is to show of the Ascendancy: who has it, how the cycle's wins stand, and who stands for which side."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from sumptide.engine.setting import Setting
from sumptide.mechanisms.ascendancy.replay import Ascendancy, Ascended, WonFor
from sumptide.mechanisms.ascendancy.rules import AscendancyRules, Contest, SideTable
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Listing, Summary, Term, plain_term
from sumptide.views.sentences import FactText, describe_fact


class SideView(NamedTuple):
    """One side in one cycle."""

    name: str
    icon: str
    wins: int
    is_ascendant: bool


class Turn(NamedTuple):
    """One cycle in the history of the Ascendancy."""

    cycle: int
    sides: list[SideView]


class View(MechanismView[Ascendancy]):
    @property
    def contest(self) -> Contest:
        return self.own.rules.ascendancy

    @property
    def headline(self) -> str:
        return f"{self.own.side} {'ends' if self.state.ended else 'is'} {self.contest.adjective}"

    @property
    def sides(self) -> list[SideView]:
        return self._sides(self.own)

    def _sides(self, then: Ascendancy) -> list[SideView]:
        icons = {side: table.icon for side, table in self.contest.tables.items()}
        return [
            SideView(side, icons.get(side) or "flag-variant", then.wins.get(side, 0), side == then.side)
            for side in then.rules.sides
        ]

    def turns(self, most: int) -> list[Turn]:
        """List the latest cycles that have been played, oldest first."""
        turns, state = list[Turn](), self.state
        while state.before and len(turns) < most:
            if not (state.ended and not state.battles):
                turns.append(Turn(state.cycle, self._sides(state.get(Ascendancy))))
            state = state.before
        return turns[::-1]

    @property
    def is_contested(self) -> bool:
        """True if this cycle's battles count toward it."""
        return not self.state.ended and self.state.setting().rewarded

    @property
    def outlook(self) -> str:
        """Who has it in the next cycle, as things stand."""
        own, phases, word = self.own, self.state.find(Phases), self.words.cycle
        if self.state.ended:
            return ""
        if after := self.cycle.after:
            side = after.get(Ascendancy).side
            return f"{side} {'kept' if side == own.side else 'took'} it."
        if phases and phases.closing:
            key = phases.rules.after(phases.key)
            if key and (given := own.given_by(key)):
                return f"{given} has it as {phases.rules.phases[key].name} opens, whoever wins."
            if not key:
                return f"This is the last {word}."
        if not self.is_contested:
            return f"No {self.words.battle} counts this {word}, so {own.side} keeps it."
        if own.leader != own.side:
            return f"As things stand, {own.leader} takes it next {word}."
        ahead, behind = own.score(own.side)
        more = ahead - behind + 1
        return f"{own.opponent(own.side)} needs {more} more {'win' if more == 1 else 'wins'} this {word} to take it."

    @property
    def in_brief(self) -> str:
        """How it is won, from the pack's keys."""
        words, contest = self.words, self.contest
        opens = "".join(f" {side} has it as {phase} opens." for phase, side in contest.opens.items())
        return (
            f"{contest.first} is {contest.adjective} at first. As {words.cycle.a} closes, it goes to the side that won "
            f"more {words.battle.s} in that {words.cycle}, and a tie leaves it.{opens}"
        )

    @property
    def tables(self) -> list[tuple[str, SideTable]]:
        """Each side with its table, whose rows give their texts for every phase."""

        def in_full(table: SideTable) -> SideTable:
            rows = {
                name: row.model_copy(
                    update={"text": " ".join((row.text, *(f"**In {k}:** {text}" for k, text in row.phases.items())))}
                )
                for name, row in table.rows.items()
            }
            return table.model_copy(update={"rows": rows})

        return [(side, in_full(table)) for side, table in self.contest.tables.items()]

    def standing(self, gangs: Sequence[str]) -> str:
        """Say who stands for which side in a game between these gangs."""
        sides, own = self.own.sides_in(gangs, {}), self.state.rules.sides
        if len(sides) == len(gangs) and len(set(sides.values())) > 1:
            return "; ".join(f"{listed(g for g in gangs if sides[g] == side)} for {side}" for side in own)
        if not sides:
            return f"Roll off. The winner picks {listed(own, 'or')}."
        if len(sides) < len(gangs):
            return f"{listed(gang for gang in gangs if gang not in sides)} pick {listed(own, 'or')}."
        side = sides[gangs[0]]
        return f"Roll off. The loser stands for {self.own.opponent(side)} in this {self.words.battle}."

    def unaligned(self, gang: str) -> Iterator[Detail]:
        """Yield what a gang gets for being on no side, if it is on none."""
        passage = self.contest.unaligned
        if passage.text and not self.state.gangs[gang].side:
            yield Detail(passage.name, passage.text, markdown=True)

    def allegiance(self, gang: str) -> Iterator[Detail]:
        """Yield what a gang gets for its side, or for having none, under the gang's name."""
        own = (each.text for each in self.cycle.ledger(gang).benefits if each.side)
        if text := " ".join((*own, *(each.text for each in self.unaligned(gang)))):
            yield Detail(gang, text, markdown=True)

    def summary(self) -> Summary:
        return Summary(headline=self.headline)

    def overview(self) -> Iterator[Listing]:
        wins = ", ".join(f"{each.name} {each.wins}" for each in self.sides)
        lines = [f"{self.headline}.", f"Wins this {self.words.cycle}: {wins}." * self.is_contested, self.outlook]
        yield Listing(self.contest.name, [" ".join(filter(None, lines))])

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        if setting.rewarded and len(gangs) > 1:
            yield Detail("Sides", self.standing(gangs))
            yield from (each for gang in gangs for each in self.allegiance(gang))
        elif setting.rewarded and not gangs:
            unaligned = f"{self.contest.unaligned.name} {self.words.gang.s} stand against their opponent's side"
            yield Detail("Sides", f"{unaligned}. Two of a kind roll off, so that one stands for each side.")

    def terms(self) -> Iterator[Term]:
        yield Term(self.contest, "Rules", ("part",))
        if self.contest.unaligned.text:
            yield Term(self.contest.unaligned, "Rules", ("part",))
        for _, table in self.tables:
            yield plain_term(table, "Rules", "part")
            yield from (Term(row, table.name, ("hazard",)) for row in table.rows.values())

    def status(self) -> dict[str, Any]:
        return {"ascendant": self.own.side}


@describe_fact.register
def _(fact: Ascended, rules: Rules) -> FactText:
    contest = cast(AscendancyRules, rules).ascendancy
    how = f", having won the {rules.words.cycle} {fact.wins[0]}–{fact.wins[1]}" if fact.wins else ""
    table = contest.tables.get(fact.side)
    rolled = f" Roll on {table.name} before each {rules.words.battle}." if table and fact.wins is None else ""
    # A forecast cannot know the wins that are still to come.
    return FactText(f"{fact.side} becomes {contest.adjective}{how}.{rolled}", is_foretold=fact.wins is None)


@describe_fact.register
def _(fact: WonFor, rules: Rules) -> FactText:
    own, other = fact.wins
    stands = "leads" if own > other else "trails" if own < other else "is level at"
    return FactText(f"A win for {fact.side}, which {stands} {own}–{other} this {rules.words.cycle}.")
