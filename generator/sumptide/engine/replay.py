"""The replay: the one loop over the log, which turns each cycle's events into a state.

The loop itself keeps the gangs' records, the counters and the dates. It hands every entry to each mechanism in turn.
"""

import datetime
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from sumptide.engine import paying
from sumptide.engine.challenges import settlements
from sumptide.engine.records import Chapter, Entry, Record, Title
from sumptide.engine.referee import Referee
from sumptide.engine.state import Mechanism, State
from sumptide.model import events
from sumptide.model.campaign import ANY, Campaign, Cycle
from sumptide.model.memo import Memo, Same
from sumptide.model.problem import Problem
from sumptide.model.rolls import roll_problems
from sumptide.model.rules import OUTCOMES, RECORD

K = TypeVar("K")


def replay(
    campaign: Campaign, mechanisms: Sequence[type[Mechanism[Any]]], memo: Memo[State]
) -> tuple[list[State], list[Problem]]:
    """Return each cycle's state, and what in the log breaks the rules. Cycles in the memo are not played again."""
    known = not any(each.doubts & {ANY, events.Join.kind, events.Leave.kind} for each in campaign.cycles)
    records = _starting_records(campaign)
    fixed = (campaign.settings, campaign.gangs, campaign.territories, campaign.rules, campaign.cycles[0].rules)
    start = partial(_start, campaign, mechanisms, records, attendance_known=known)
    states = [memo.get("start", (*map(Same, fixed), records, known), start)]
    for cycle in campaign.cycles:
        inputs = states[-1], cycle.file, Same(cycle.rules), Same(cycle.events), cycle.doubts
        states.append(memo.get(cycle.number, inputs, partial(play, states[-1], cycle)))
    return states[1:], [problem for state in states for problem in state.referee.problems]


def play(before: State, cycle: Cycle) -> State:
    """Play one cycle, and return the state after its last entry."""
    state = deque(steps(before, cycle), maxlen=1)[0]
    state.results = {}
    return state


def steps(before: State, cycle: Cycle) -> Iterator[State]:
    """Play one cycle, and yield its state after the opening and after each entry.

    The same object is yielded each time, so a caller must copy any that it wants to keep.
    """
    state = _opened(before, cycle)
    yield state
    settled, still_open = settlements(cycle.events)
    for n, event in enumerate(cycle.events):
        challenge = cycle.events[settled[n]] if n in settled else None
        entry = Entry(event, challenge if isinstance(challenge, events.Challenge) else None)
        state.challenges = tuple(each for each in state.challenges if each is not challenge)
        _apply(state, entry)
        state.entries.append(entry)
        if event.shifts:
            _fit_chapter(state)
        if isinstance(event, events.Challenge):
            state.challenges += (event,)
        if n + 1 == len(cycle.events):
            state.challenges = () if state.ended else tuple(still_open.values())
            paying.check_spending(state)
        yield state


def _start(
    campaign: Campaign, mechanisms: Sequence[type[Mechanism[Any]]], records: dict[str, Record], attendance_known: bool
) -> State:
    """Make the state before the first cycle."""
    referee = Referee(certain=True, attendance_known=attendance_known)
    settings = campaign.settings
    unplayed = campaign._replace(cycles=(), house_rules=tuple(each for each in campaign.house_rules if not each.cycle))
    state = State(unplayed, settings.first_cycle - 1, campaign.rules, records, referee, campaign.cycles[0].rules)
    state.date = settings.starts and settings.starts + datetime.timedelta((state.cycle - 1) * settings.cycle_days)
    for mechanism in mechanisms:
        state.mechanisms += (mechanism(state),)
    return state


def _starting_records(campaign: Campaign) -> dict[str, Record]:
    """Make each gang's first record. A gang is there from the start, unless the log has it join before it leaves."""
    joins_first: dict[object, bool] = {}
    moves = {events.Join, events.Leave}
    for event in (event for cycle in campaign.cycles for event in cycle.events if type(event) in moves):
        joins_first.setdefault(event.value, isinstance(event, events.Join))
    met: dict[str, dict[str, int]] = {key: {} for key in campaign.gangs}
    for key, gang in campaign.gangs.items():
        for other in gang.met:
            met[key][other] = met[other][key] = 1
    records = {}
    for key, gang in campaign.gangs.items():
        here = not joins_first.get(key)
        won, drawn, lost = (gang.start.get(outcome, 0) for outcome in OUTCOMES)
        league = {
            name: each.won * won + each.drawn * drawn + each.lost * lost
            for name, each in campaign.rules.counters.items()
            if each.automatic
        }
        starts = {key: each.start + league.get(key, 0) for key, each in campaign.rules.counters.items() if each.start}
        counters = league | starts | {counter: n for counter, n in gang.start.items() if counter not in RECORD}
        for_sides = _for_side(gang.side, {"won": won} | {name: counters[name] for name in league})
        records[key] = Record(here, here, gang.side, won, drawn, lost, counters, met[key], for_sides)
    return records


def _opened(before: State, cycle: Cycle) -> State:
    """Close the cycle before, and return the new cycle's state before any of its entries."""
    state = before.copy()
    referee = state.referee = Referee(certain=before.referee.certain, attendance_known=before.referee.attendance_known)
    if before.source and not before.ended:
        paying.close_cycle(state)
        for mechanism in state.mechanisms:
            mechanism.close()
    if cycle.doubts and (
        ANY in cycle.doubts or any(cycle.doubts & each.depends_on_entries for each in state.mechanisms)
    ):
        referee.certain = False
    state.before, state.source, state.cycle, state.rules = before, cycle, cycle.number, cycle.rules
    if cycle.house_rules:
        state.campaign = state.campaign._replace(house_rules=state.campaign.house_rules + cycle.house_rules)
    state.entries, state.challenges, state.date = [], (), _date(state, before, cycle)
    for mechanism in state.mechanisms:
        mechanism.open(cycle)
    paying.open_cycle(state)
    _fit_chapter(state)
    return state


def _fit_chapter(state: State) -> None:
    """Correct the last cycle of the latest story, since its arc or phase may have been prolonged or cut short."""
    if state.chapters and not state.ended and (span := state.span):
        latest, (first, last) = state.chapters[-1], span
        if latest.first != first:
            last = min(latest.last or first, first - 1)
        state.chapters = (*state.chapters[:-1], latest._replace(last=last))


def _date(state: State, before: State, cycle: Cycle) -> datetime.date | None:
    """Return the day on which the cycle opens: the one that its `opens` entry gives, or else the expected one."""
    word = state.rules.words.cycle
    opens = (event for event in cycle.events if isinstance(event, events.Opens))
    stated = [event for event in opens if event.for_cycle in (None, cycle.number)]
    for event in stated[1:]:
        message = f"line {stated[0].place.line} already says when this {word} opens; keep one `opens`"
        state.referee.refuse(event, message)
    if not stated:
        return before.date_of(cycle.number)
    if before.source and before.date and stated[0].opens < before.date:
        message = f"the {word} before this one opened later than this, on {before.date}; check the date"
        state.referee.warn(stated[0], message, "opens")
    return stated[0].opens


def _apply(state: State, entry: Entry) -> None:
    event = entry.event
    if state.ended and not _may_follow_the_end(state, event):
        why = f"at {state.end.place}" if state.end else "with its last phase"
        message = f"the campaign ended {why}; move this entry before that, or remove it"
        state.referee.refuse_here(event, message, shared=True)
        return
    terms = paying.before_entry(state, entry)
    _begin(state, event)
    for mechanism in state.mechanisms:
        mechanism.apply(entry)
    if isinstance(event, events.Fight) and entry.counts:
        _score(state, event)
    elif isinstance(event, events.Forfeit) and entry.counts:
        _walk_over(state, event.to)
    for gang, gains in events.gains_of(event).items():
        state.add(gang, gains)
    paying.after_entry(state, entry, terms)


def _may_follow_the_end(state: State, event: events.Event) -> bool:
    if isinstance(event, events.End):
        return state.end is None
    return event.after_the_end and not events.gains_of(event)


def _begin(state: State, event: events.Event) -> None:
    """Apply the part of an event that belongs to the loop itself, before the mechanisms see it."""
    match event:
        case events.Meeting():
            state.require_active(*event.gangs, field="gangs")
            state.referee.problems += roll_problems(event, state.rules.scenarios)
        case events.Forfeit():
            state.require_active(event.to, event.takes, field="to")
        case events.Join():
            _attend(state, event.join, joining=True)
        case events.Leave():
            _attend(state, event.leave, joining=False)
        case events.Ally():
            state.update(event.ally, side=event.side)
        case events.Stats():
            for gang, totals in event.stats.items():
                own = {counter: total - state.lent(gang, counter) for counter, total in totals.items()}
                state.update(gang, counters={**state.gangs[gang].counters, **own})
        case events.Opens(for_cycle=int(later)) if later != state.cycle:
            _announce(state, event, later)
        case events.Story():
            first, last = (None if state.ended else state.span) or (state.cycle, None)
            state.chapters = (*(each for each in state.chapters if each.first != first), Chapter(event, first, last))
        case events.End():
            state.end, state.ended = event, True
            for title, gang in ((title, gang) for title, gangs in event.honours.items() for gang in gangs):
                state.update(gang, titles=(*state.gangs[gang].titles, Title(title)))


def _attend(state: State, gang: str, *, joining: bool) -> None:
    if state.gangs[gang].active == joining:
        wrong = "is already in the campaign" if joining else "has already left"
        state.referee.refuse_attendance(gang, f'"{gang}" {wrong}; remove this entry')
    state.update(gang, active=joining, joined=True)


def _announce(state: State, event: events.Opens, later: int) -> None:
    """Note the date of a later cycle."""
    word = state.rules.words.cycle
    if later < state.cycle:
        message = f"{word} {later} has opened already; type a later one, or put `opens` in that {word}'s file"
        state.referee.refuse(event, message, "for_cycle")
        return
    if (last := state.date_of(later - 1)) and event.opens < last:
        state.referee.warn(event, f"{word} {later - 1} opens later than this, on {last}; check the date", "opens")
    ahead = {cycle: day for cycle, day in state.announced.items() if cycle > state.cycle}
    state.announced = ahead | {later: event.opens}


def _plus(totals: Mapping[K, int], more: Mapping[K, int]) -> dict[K, int]:
    return {**totals, **{key: totals.get(key, 0) + amount for key, amount in more.items()}}


def _for_side(side: str | None, earned: Mapping[str, int]) -> dict[tuple[str, str], int]:
    return {(side, measure): amount for measure, amount in earned.items() if side and amount}


def _walk_over(state: State, gang: str) -> None:
    """Give a gang the league points for its opponent's forfeit."""
    record = state.gangs[gang]
    points = {key: each.walkover for key, each in state.rules.counters.items() if each.walkover}
    state.update(gang, for_sides=_plus(record.for_sides, _for_side(record.side, points)))
    state.add(gang, points)


def _score(state: State, fight: events.Fight) -> None:
    """Put a fight on the record of each of its gangs."""
    winners, records = fight.winners, {}
    league = {key: each for key, each in state.rules.counters.items() if each.automatic}
    for gang in fight.gangs:
        record, outcome = state.gangs[gang], fight.outcome(gang)
        won = outcome == "won"
        # Allies have fought beside each other, not against each other.
        opponents = {other: 1 for other in fight.gangs if other != gang and not (won and other in winners)}
        side = getattr(fight, "sides", {}).get(gang) or record.side
        points = {key: getattr(each, outcome) for key, each in league.items()}
        records[gang] = record._replace(
            **{outcome: getattr(record, outcome) + 1},
            met=_plus(record.met, opponents),
            for_sides=_plus(record.for_sides, _for_side(side, {"won": int(won), **points})),
            counters=_plus(record.counters, points),
        )
    state.gangs = {**state.gangs, **records}
