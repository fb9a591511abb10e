"""Works out which of a cycle's results settles which of its challenges."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from sumptide.model.events import RESULTS, Battle, Challenge, Event, Fight, Leave, game_of, stake_of
from sumptide.model.game_ids import share_a_table

# What a result should share with the challenge that it settles, best match first.
_MATCHES: tuple[Callable[[Event], Hashable], ...] = (
    lambda event: (stake_of(event), getattr(event, "scenario", None)),
    stake_of,
    lambda event: getattr(event, "scenario", None),
    lambda event: None,
)

Seats = frozenset[tuple[str, int]]
"""The gangs of one game, each with the number of times that it has left the campaign in this cycle."""


class Settlements(NamedTuple):
    """Which challenges have a result. Each entry is given by its position in the cycle."""

    settled: dict[int, int]
    """The challenge that each result settles."""
    open: dict[int, Challenge]
    """The challenges that still wait for a result."""


def settlements(events: Sequence[Event]) -> Settlements:
    """Match results to challenges: first by their ids, then by their gangs, and then if somebody did not come."""
    departures: Counter[str] = Counter()

    def seats_of(gangs: Iterable[str]) -> Seats:
        """Seat the gangs. One that leaves and comes back gets a new seat, so its old challenges stay lapsed."""
        return frozenset((gang, departures[gang]) for gang in gangs)

    if not any(isinstance(event, Challenge) for event in events):
        return Settlements({}, {})
    waiting: dict[int, tuple[Seats, Challenge]] = {}
    results: dict[int, Seats] = {}
    for n, event in enumerate(events):
        if isinstance(event, Challenge):
            waiting[n] = (seats_of(event.gangs), event)
        elif isinstance(event, RESULTS) and not (isinstance(event, Battle) and event.pick_up):
            results[n] = seats_of(event.gangs)
        elif isinstance(event, Leave):
            departures[event.leave] += 1

    settled: dict[int, int] = {}
    by_id = {challenge.game: n for n, (_, challenge) in reversed(waiting.items()) if challenge.game}
    for n, seats in results.items():
        made = by_id.get(game_of(events[n]))
        if made in waiting and share_a_table(seats, waiting[made][0]):
            settled[n] = made
            del waiting[made]
    for match in _MATCHES:
        queues: dict[Hashable, deque[int]] = defaultdict(deque)
        for n, (seats, challenge) in waiting.items():
            queues[seats, match(challenge)].append(n)
        for n, seats in results.items():
            if n not in settled and (queue := queues.get((seats, match(events[n])))):
                settled[n] = queue.popleft()
                del waiting[settled[n]]
    crowds = {n: each for n, each in waiting.items() if len(each[0]) > 2}
    for n, seats in results.items():
        if n not in settled and isinstance(fight := events[n], Fight):
            invitations = crowds if isinstance(fight, Battle) else waiting
            fitting = (made for made, each in invitations.items() if _is_short_of(fight, seats, *each))
            if (made := next(fitting, None)) is not None:
                settled[n] = made
                del waiting[made]
                crowds.pop(made, None)
    still = {n: challenge for n, (seats, challenge) in waiting.items() if seats == seats_of(challenge.gangs)}
    return Settlements(settled, still)


def _is_short_of(fight: Fight, came: Seats, invited: Seats, challenge: Challenge) -> bool:
    """Say whether a fight is the challenged game, played without somebody who did not come."""
    same_scenario = fight.scenario == challenge.scenario
    if same_scenario and not isinstance(fight, Battle):
        # Any other kind of fight happens only once, so whoever played it, this was it.
        return True
    if (at := stake_of(fight)) and challenge.at:
        return came < invited and at == challenge.at
    return came < invited and (same_scenario or len(came) > max(2, len(invited) / 2))


def open_challenges(events: Sequence[Event]) -> tuple[Challenge, ...]:
    return tuple(settlements(events).open.values())
