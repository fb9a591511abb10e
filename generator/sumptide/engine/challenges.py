"""Which of a cycle's challenges are still open."""

from collections import defaultdict
from collections.abc import Sequence

from sumptide.model.events import Battle, Challenge, Climax, Event, Forfeit, Leave


def open_challenges(events: Sequence[Event]) -> tuple[Challenge, ...]:
    waiting: dict[frozenset[str], dict[int, Challenge]] = defaultdict(dict)
    for n, event in enumerate(events):
        if isinstance(event, Challenge):
            waiting[frozenset(event.gangs)][n] = event
    results = [event for event in events if isinstance(event, Battle | Forfeit | Climax)]
    elsewhere = [result for result in results if not _settle(result, waiting[frozenset(result.gangs)], same_place=True)]
    for result in elsewhere:
        _settle(result, waiting[frozenset(result.gangs)], same_place=False)
    left = {event.leave: n for n, event in enumerate(events) if isinstance(event, Leave)}
    still = {n: challenge for group in waiting.values() for n, challenge in group.items()}
    return tuple(still[n] for n in sorted(still) if all(left.get(gang, -1) < n for gang in still[n].gangs))


def _settle(result: Battle | Forfeit | Climax, waiting: dict[int, Challenge], *, same_place: bool) -> bool:
    fitting = [n for n, challenge in waiting.items() if not same_place or challenge.at == getattr(result, "at", None)]
    if fitting:
        del waiting[min(fitting, key=lambda n: waiting[n].scenario != getattr(result, "scenario", None))]
    return bool(fitting)
