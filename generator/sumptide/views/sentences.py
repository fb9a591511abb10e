"""Events and facts, put into plain sentences.

The engine stores no text. An event is what the log says, and a fact is what the replay found to follow from it.
A mechanism registers a description for each of its own with `describe_event` and `describe_fact`.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import singledispatch
from typing import NamedTuple

from sumptide.engine.records import Added, Collects, Floored
from sumptide.model import events
from sumptide.model.dates import long_date
from sumptide.model.dice import Dice
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.gains import unit
from sumptide.views.income import Collection
from sumptide.views.phrases import figure, gained, measure_name, stopped, versus


class EventText(NamedTuple):
    """How one event is told."""

    headline: str
    """What happened, in one line with no full stop."""
    label: str = ""
    """What kind of event it is, where the headline is only a name or a result."""
    prose: str = ""
    """The Markdown that was typed in the event."""
    amounts: Sequence[str] = ()
    """What the event gives or states for each gang, a line each. Its `gains` are told without this."""
    gangs: Sequence[str | None] = ()
    """The gangs in whose history the event belongs. Those that fought or gained in it need not be listed."""
    is_news: bool = True
    """False for an event that pages show in another way, such as a challenge."""
    occasion: str = "At the end"
    """For an event that moves the campaign on, the heading over its changes, like "After the climax"."""
    condition: str = ""
    """For an event that a forecast assumes, the words after "if", like "the climax has been played"."""


class FactText(NamedTuple):
    """How one fact is told."""

    sentence: str
    """The fact as a whole sentence. It is empty for a fact that goes without saying."""
    gangs: Sequence[str | None] = ()
    """The gangs in whose history the fact belongs."""
    is_foretold: bool = True
    """False for a fact that a forecast must keep secret."""
    changes_the_stake: bool = False
    """True if the fact says what became of the territory at stake, and so belongs in that territory's history."""
    stake: str = ""
    """For a fact that a win would bring, the words that follow "With a win, they" before the game."""
    is_obstacle: bool = False
    """True if the fact says that a winner does not get the stake."""


@singledispatch
def describe_event(event: events.Event, rules: Rules) -> EventText:
    """Describe one of the events that every pack has. A kind that nobody has described is told by its name."""
    words = rules.words
    match event:
        case events.Battle():
            return EventText(f"{result(event)} in {event.scenario}{_at(event)}")
        case events.Challenge():
            return EventText(f"Challenge: {fixture(event)}", is_news=False)
        case events.Forfeit():
            return EventText(f"{event.forfeit} forfeit to {event.to}{_at(event)}")
        case events.Join():
            return EventText(f"{event.join} join the campaign", gangs=[event.join])
        case events.Leave():
            return EventText(f"{event.leave} leave the campaign", gangs=[event.leave])
        case events.Ally():
            return EventText(f"{event.ally} now side with {event.side}", gangs=[event.ally])
        case events.Opens():
            which = f"{words.cycle.cap} {event.for_cycle}" if event.for_cycle else f"This {words.cycle}"
            return EventText(f"{which} opens on {long_date(event.opens)}", is_news=False)
        case events.Story():
            return EventText(event.story, label="The story", prose=event.text)
        case events.Award():
            return EventText("Award", prose=event.award)
        case events.Stats():
            lines = [
                f"{gang}: {', '.join(f'{measure_name(rules, key)} {n}' for key, n in totals.items())}."
                for gang, totals in event.stats.items()
            ]
            return EventText("From the rosters", amounts=lines, is_news=False)
        case events.Collect():
            lines = [f"{gang}: {collected(amounts, rules)}." for gang, amounts in event.collect.items()]
            return EventText("Income is collected", amounts=lines, is_news=False)
        case events.Amend():
            later = f", from {rules.words.cycle} {event.from_cycle}" if event.from_cycle else ""
            return EventText(f"House rule{later}", prose=event.amend)
        case events.End():
            lines = [stopped(f"{title}: {listed(gangs)}") for title, gangs in event.honours.items()]
            return EventText("The campaign ends", prose=event.end, amounts=lines)
        case events.Note():
            return EventText("News", prose=event.note)
    return EventText(event.kind.capitalize(), gangs=getattr(event, "gangs", ()))


@singledispatch
def describe_fact(fact: object, rules: Rules) -> FactText:
    """Describe a fact. Every kind of fact must have a description registered."""
    raise NotImplementedError(f"{type(fact).__name__} needs a `@describe_fact.register` in its mechanism's view.py")


@describe_fact.register
def _(fact: Collects, rules: Rules) -> FactText:
    collection = Collection.of(fact.gang, fact.payments, rules)
    rolls = collection.told(rules.words)
    besides = (f"{fact.gang} get {each}" for each in collection.besides)
    return FactText(" ".join(filter(None, (rolls and stopped(f"{fact.gang} collect {rolls}"), *besides))))


@describe_fact.register
def _(fact: Added, rules: Rules) -> FactText:
    gang, payment = fact
    amount = payment.range[0]
    sum_ = collected({payment.counter: abs(amount)}, rules)
    return FactText(f"{gang} {'lose' if amount < 0 else 'gain'} {sum_} ({payment.name}).", gangs=[gang])


@describe_fact.register
def _(fact: Floored, rules: Rules) -> FactText:
    floor = collected({fact.counter: rules.floors[fact.counter]}, rules)
    return FactText(f"{fact.gang} cannot go below {floor}.", gangs=[fact.gang])


def collected(amounts: Mapping[str, int], rules: Rules) -> str:
    """List amounts of counters, like "70 credits and 3 Meat". The key of the money may be empty."""
    return listed(f"{figure(amount)} {unit(rules, key, Dice(plus=amount))}" for key, amount in amounts.items())


def sentences(facts: Iterable[object], rules: Rules) -> list[str]:
    """Return a sentence for each fact that has one."""
    return [text for fact in facts if (text := describe_fact(fact, rules).sentence)]


def amounts(event: events.Event, rules: Rules) -> list[str]:
    """Return what the event gives or states for each gang, a line each, with its `gains`."""
    gains = (f"{gang}: {gained(own, rules)}." for gang, own in events.gains_of(event).items() if own)
    return [*describe_event(event, rules).amounts, *gains]


def fixture(event: events.Meeting) -> str:
    """Name a game by who plays what, and where: "A v B, Ambush at Lock Nine"."""
    return f"{versus(event.gangs)}, {event.scenario}{_at(event)}"


def result(event: events.Fight) -> str:
    """Say who won: "A beat B", or "A and B draw"."""
    losers = listed(gang for gang in event.gangs if gang not in event.winners + event.tied)
    if event.winners:
        return f"{listed(event.winners)} " + (f"beat {losers}" if losers else "win together")
    return f"{listed(event.tied)} draw" + (f", ahead of {losers}" if losers else "")


def _at(event: events.Event) -> str:
    return f" at {at}" if (at := events.stake_of(event)) else ""
