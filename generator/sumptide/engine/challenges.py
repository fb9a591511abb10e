"""Which of a cycle's challenges are still open."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence

from sumptide.model.events import RESULTS, Challenge, Event, Leave

# What a result should share with the challenge that it settles, best match first.
_MATCHES: tuple[Callable[[Event], Hashable], ...] = (
    lambda event: (getattr(event, "at", None), getattr(event, "scenario", None)),
    lambda event: getattr(event, "at", None),
    lambda event: getattr(event, "scenario", None),
    lambda event: None,
)


def open_challenges(events: Sequence[Event]) -> tuple[Challenge, ...]:
    departures: Counter[str] = Counter()

    def table(gangs: Iterable[str]) -> Hashable:
        """A gang that leaves and comes back sits at a new table, so its old challenges stay lapsed."""
        return frozenset((gang, departures[gang]) for gang in gangs)

    waiting: dict[int, tuple[Hashable, Challenge]] = {}
    results: list[tuple[Hashable, Event]] = []
    for n, event in enumerate(events):
        if isinstance(event, Challenge):
            waiting[n] = (table(event.gangs), event)
        elif isinstance(event, RESULTS):
            results.append((table(event.gangs), event))
        elif isinstance(event, Leave):
            departures[event.leave] += 1
    for match in _MATCHES if waiting else ():
        queues: dict[Hashable, deque[int]] = defaultdict(deque)
        for n, (seats, challenge) in waiting.items():
            queues[seats, match(challenge)].append(n)
        unmatched = []
        for seats, result in results:
            if queue := queues.get((seats, match(result))):
                del waiting[queue.popleft()]
            else:
                unmatched.append((seats, result))
        results = unmatched
    return tuple(challenge for seats, challenge in waiting.values() if seats == table(challenge.gangs))
