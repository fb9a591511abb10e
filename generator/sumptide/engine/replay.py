"""The one loop over the log. It owns gangs, battles and counters, and leaves the rest to the progression."""

import datetime
from collections.abc import Callable, Mapping
from itertools import takewhile

from sumptide.engine.challenges import open_challenges
from sumptide.engine.headlines import fixture, headline
from sumptide.engine.phase_progression import PhaseProgression
from sumptide.engine.progression import Ledger, Progression, gains_of
from sumptide.engine.state import Due, Entry, Record, State
from sumptide.engine.tide_progression import TideProgression
from sumptide.model import events
from sumptide.model.campaign import ANY, Campaign, Cycle
from sumptide.model.problem import Problem
from sumptide.model.rules import RECORD

PROGRESSIONS: dict[str, Callable[[Ledger], Progression]] = {"tide": TideProgression, "phases": PhaseProgression}
_AFTER_THE_END = (events.Note, events.Opens, events.PhasePin, events.Join, events.Leave, events.Grant, events.Amend)


def replay(campaign: Campaign) -> tuple[list[State], list[Problem]]:
    """The state at every cycle, and what in the log breaks the rules."""
    run = _Replay(campaign)
    states: list[State] = []
    for cycle in campaign.cycles:
        states.append(run.play(cycle, states[-1] if states else None))
    return states, run.ledger.problems


def before_its_games(state: State) -> State:
    """As things stood when the cycle's first game began, which is when its handouts were printed."""
    campaign = state.campaign
    *earlier, cycle = campaign.cycles[: state.cycle - campaign.cycles[0].number + 1]
    opening = tuple(takewhile(lambda event: not isinstance(event, events.RESULTS), cycle.events))
    if len(opening) == len(cycle.events):
        return state
    run, before = _Replay(campaign), None
    for each in earlier:
        before = run.play(each, before)
    return run.play(cycle._replace(events=opening), before)


def _starting_records(campaign: Campaign) -> dict[str, Record]:
    joins_first: dict[str, bool] = {}
    for event in (event for cycle in campaign.cycles for event in cycle.events):
        if isinstance(event, events.Join | events.Leave):
            joins_first.setdefault(getattr(event, event.kind), isinstance(event, events.Join))
    met: dict[str, dict[str, int]] = {key: {} for key in campaign.gangs}
    for key, gang in campaign.gangs.items():
        for other in gang.met:
            met[key][other] = met[other][key] = 1
    records = {}
    for key, gang in campaign.gangs.items():
        here = not joins_first.get(key)
        won, drawn, lost = (gang.start.get(outcome, 0) for outcome in ("won", "drawn", "lost"))
        counters = {counter: n for counter, n in gang.start.items() if counter not in RECORD}
        records[key] = Record(here, here, won, drawn, lost, counters, met[key], {gang.side: won} if gang.side else {})
    return records


def _plus(totals: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return {**totals, **{key: totals.get(key, 0) + amount for key, amount in more.items()}}


class _Replay:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.ledger = Ledger(campaign, _starting_records(campaign))
        self.progression = PROGRESSIONS[campaign.cycles[0].rules.progression](self.ledger)
        self.end: events.End | None = None

    def play(self, cycle: Cycle, before: State | None) -> State:
        if before and not self.ledger.ended:
            self.progression.close()
        if ANY in cycle.doubts or cycle.doubts & self.progression.hangs_on:
            self.ledger.certain = False
        self.progression.open(cycle)
        entries = tuple(self._apply(Entry(event, headline(event, cycle.rules))) for event in cycle.events)
        ended = self.ledger.ended
        challenges = () if ended else open_challenges(cycle.events)
        results = (Due("result", f"A result for {fixture(challenge)}", challenge) for challenge in challenges)
        board = self.progression.board()
        return State(
            campaign=self.campaign,
            cycle=cycle.number,
            date=self._date(cycle, before),
            rules=cycle.rules,
            gangs=self.ledger.snapshot(),
            entries=entries,
            challenges=challenges,
            due=() if ended else (*results, *self.progression.due(entries)),
            board=board,
            changes=tuple(board.changes_since(before.board)) if before else (),
            ended=ended,
            end=self.end,
        )

    def _date(self, cycle: Cycle, before: State | None) -> datetime.date | None:
        stated = [event for event in cycle.events if isinstance(event, events.Opens)]
        for event in stated[1:]:
            self.ledger.refuse(event, f"line {stated[0].place.line} already says when this one opens; keep one `opens`")
        if stated:
            if before and before.date and stated[0].opens < before.date:
                self.ledger.warn(stated[0], f"the last one opened later than this, on {before.date}; check the date")
            return stated[0].opens
        if before:
            return before.date_of(cycle.number)
        settings = self.campaign.settings
        return settings.starts and settings.starts + datetime.timedelta((cycle.number - 1) * settings.cycle_days)

    def _apply(self, entry: Entry) -> Entry:
        event, ledger = entry.event, self.ledger
        if ledger.ended and not isinstance(event, _AFTER_THE_END) and (self.end or not isinstance(event, events.End)):
            why = f"at {self.end.place}" if self.end else "with its last phase"
            message = f"the campaign ended {why}; move this entry before that, or remove it"
            ledger.refuse_here(event, message, shared=True)
            return entry
        if isinstance(event, events.Meeting):
            ledger.require_active(*event.gangs)
        elif isinstance(event, events.Forfeit):
            ledger.require_active(event.to, event.takes)
        elif isinstance(event, events.Join | events.Leave):
            self._attend(getattr(event, event.kind), isinstance(event, events.Join))
        elif isinstance(event, events.End):
            self._end(event)
        entry = self.progression.apply(entry)
        if isinstance(event, events.Battle | events.Climax) and entry.counts:
            self._score(event)
        for gang, gains in gains_of(event).items():
            ledger.gangs[gang] = ledger.gangs[gang]._replace(counters=_plus(ledger.gangs[gang].counters, gains))
        return entry

    def _attend(self, gang: str, joining: bool) -> None:
        record = self.ledger.gangs[gang]
        if record.active == joining:
            fault = "is already in the campaign" if joining else "has already left"
            self.ledger.refuse_attendance(gang, f'"{gang}" {fault}; remove this entry')
        self.ledger.gangs[gang] = record._replace(active=joining, joined=True)

    def _end(self, event: events.End) -> None:
        self.end, self.ledger.ended = event, True
        for title, gangs in event.honours.items():
            for gang in gangs:
                self.ledger.gangs[gang] = self.ledger.gangs[gang]._replace(
                    titles=(*self.ledger.gangs[gang].titles, title)
                )

    def _score(self, battle: events.Battle | events.Climax) -> None:
        winners, tied = battle.winners, battle.tied
        for gang in battle.gangs:
            record = self.ledger.gangs[gang]
            won, drew = gang in winners, gang in tied
            # Allies have fought beside each other, not against each other.
            opponents = {other: 1 for other in battle.gangs if other != gang and not (won and other in winners)}
            side = getattr(battle, "sides", {}).get(gang) or self.campaign.gangs[gang].side
            self.ledger.gangs[gang] = record._replace(
                won=record.won + won,
                drawn=record.drawn + drew,
                lost=record.lost + (not won and not drew),
                met=_plus(record.met, opponents),
                side_wins=_plus(record.side_wins, {side: 1}) if won and side else record.side_wins,
            )
