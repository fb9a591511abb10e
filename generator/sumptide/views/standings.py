"""The standings of the gangs and of the sides, as tables that are ready to show."""

from collections.abc import Sequence
from typing import NamedTuple

from sumptide.engine.records import Record
from sumptide.engine.standings import side_total, standings
from sumptide.engine.state import State
from sumptide.model.names import listed
from sumptide.model.rules import OUTCOMES, RECORD, Rules
from sumptide.views.phrases import measure_name, measure_words, signed

_RECORD = "W–D–L"


class Column(NamedTuple):
    measure: str
    """What the column counts. For gangs, `won` stands for the whole record of wins, draws and losses."""
    name: str
    ranks: bool
    """False for a column that is only shown, and does not decide the order."""


class StandingsRow(NamedTuple):
    rank: int | None
    name: str
    """The name of the gang or the side."""
    cells: tuple[str, ...]
    left: bool = False
    """True for a gang that has left the campaign."""


class Standings(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[StandingsRow, ...]
    order: str
    """What decides the order, in words."""


def counters_in_use(state: State) -> list[str]:
    """Return the keys of the counters that any gang has used. The others get no column and no tile."""
    used = {key for record in state.gangs.values() for key in record.counters}
    used.update(key for gang in state.gangs for lent in state.loans(gang) for key in lent)
    return [key for key in state.rules.counters if key in used]


def _columns(state: State) -> tuple[Column, ...]:
    rules, used = state.rules, counters_in_use(state)
    # The first measure always has a column, or a new campaign's table would not show what the gangs compete for.
    ranking = [each for n, each in enumerate(rules.standings) if n == 0 or each in used or each not in rules.counters]
    shown = [*ranking, "won", *(key for key in used if rules.counters[key].stated)]
    measures = dict.fromkeys("won" if each in OUTCOMES else each for each in shown)
    return tuple(
        Column(each, _RECORD if each == "won" else measure_name(rules, each), each in ranking) for each in measures
    )


def _order(state: State) -> str:
    return ", then ".join(measure_words(state.rules, each) for each in state.rules.standings)


def scoring(rules: Rules) -> list[str]:
    """Say what wins, draws and losses earn by themselves, in a sentence for each counter that they change."""
    said = []
    for counter in (each for each in rules.counters.values() if each.automatic):
        earned = {"a win": counter.won, "a draw": counter.drawn, "a loss": counter.lost, "a walkover": counter.walkover}
        said.append(f"{counter.name}: {listed([f'{signed(n)} for {what}' for what, n in earned.items() if n])}.")
    return said


def record_text(record: Record) -> str:
    return f"{record.won}–{record.drawn}–{record.lost}"


def gang_standings(state: State) -> Standings:
    columns = _columns(state)

    def cell(gang: str, measure: str) -> str:
        record = state.gangs[gang]
        if measure == "won":
            return record_text(record)
        unstated = (
            measure in state.rules.counters and state.rules.counters[measure].stated and measure not in record.counters
        )
        return "–" if unstated else str(state.measure(gang, measure))

    rows = (
        StandingsRow(rank, gang, tuple(cell(gang, each.measure) for each in columns), not state.gangs[gang].active)
        for rank, gang, _ in standings(state)
    )
    return Standings(columns, tuple(rows), _order(state))


def side_standings(state: State) -> Standings | None:
    """Return the standings of the sides, or None if no gang is on a side."""
    rules = state.rules
    if not any(record.side and record.joined for record in state.gangs.values()):
        return None
    measures = dict.fromkeys(each for each in (*rules.standings, "won") if each == "won" or each not in RECORD)
    columns = tuple(Column(each, measure_name(rules, each), True) for each in measures)
    totals = {side: [side_total(state, side, each) for each in measures] for side in rules.sides}
    ranked: Sequence[list[int]] = sorted(totals.values(), reverse=True)
    rows = (StandingsRow(ranked.index(scores) + 1, side, tuple(map(str, scores))) for side, scores in totals.items())
    return Standings(columns, tuple(sorted(rows)), listed(each.name for each in columns))
