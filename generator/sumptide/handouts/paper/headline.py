"""The bulletin's headline: the biggest thing that has happened since the last one was printed."""

from collections.abc import Iterator

from sumptide.engine.moments import shifts_of
from sumptide.handouts.paper.hooks import Edition, LeadStory
from sumptide.handouts.paper.sheets import honours
from sumptide.model import events
from sumptide.model.names import listed
from sumptide.views.cycle import CycleView
from sumptide.views.sentences import result

# A story from the last cycle loses this much weight, so that a like story from this cycle leads.
_STALE = 5


def lead_story(edition: Edition) -> LeadStory:
    cycle = edition.cycle
    if cycle.ended:
        first = next(iter(honours(edition)), None)
        return LeadStory(100, f"It is over: {first.title} goes to {first.gang}" if first else "It is over", "trophy")
    fresh = list(_stories(edition, _happenings(cycle, printed=0)))
    stale = _stories(edition, _happenings(cycle.last, _printed(cycle.last))) if cycle.last else ()
    every = [*(each._replace(weight=each.weight - _STALE) for each in stale), *fresh]
    quiet = LeadStory(0, f"All quiet in {cycle.words.cycle} {cycle.number}" if cycle.last else "The campaign begins")
    return max(reversed(every), key=lambda each: each.weight, default=quiet)


def _printed(cycle: CycleView) -> int:
    """Count the steps that a cycle's own bulletin told: its opening, and the entries before its first result."""
    return 1 + cycle.state.first_result


def _happenings(cycle: CycleView, printed: int) -> Iterator[object]:
    """List a cycle's events and facts, leaving out those of its first `printed` steps."""
    entries = cycle.state.entries[max(0, printed - 1) :]
    for step in shifts_of(cycle.state):
        if any(step.cause is each.event for each in entries) if step.cause else not printed:
            yield from step.changes
    for entry in entries:
        yield from (entry.event, *entry.facts)


def _stories(edition: Edition, things: Iterator[object]) -> Iterator[LeadStory]:
    for thing in things:
        yield from filter(None, (mechanism.lead_story(thing) for mechanism in edition.mechanisms))
        match thing:
            case events.Story():
                yield LeadStory(55, thing.story)
            case events.Join():
                yield LeadStory(35, f"{thing.join} join the fight")
            case events.Battle():
                yield LeadStory(20 + bool(thing.winners), result(thing), "sword-cross")
            case events.Challenge():
                yield LeadStory(10, f"{listed(thing.gangs)} square up", "sword-cross")
