"""Events and facts in plain sentences. A mechanism's own module here registers those of its own."""

from collections.abc import Iterable
from functools import singledispatch

from sumptide.engine.records import Collects
from sumptide.model import events
from sumptide.model.dates import long_date
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.income import Collection
from sumptide.views.phrases import gained, measure_name, stopped, versus


def fixture(event: events.Meeting) -> str:
    return f"{versus(event.gangs)}, {event.scenario}{_at(event)}"


def result(event: events.Fight) -> str:
    losers = listed(gang for gang in event.gangs if gang not in event.winners + event.tied)
    if event.winners:
        return f"{listed(event.winners)} " + (f"beat {losers}" if losers else "win together")
    return f"{listed(event.tied)} draw" + (f", ahead of {losers}" if losers else "")


def _at(event: events.Event) -> str:
    return f" at {at}" if (at := events.stake_of(event)) else ""


@singledispatch
def headline(event: events.Event, rules: Rules) -> str:
    """Without a full stop."""
    word = rules.words.cycle
    match event:
        case events.Battle():
            return f"{result(event)} in {event.scenario}{_at(event)}"
        case events.Challenge():
            return f"Challenge: {fixture(event)}"
        case events.Forfeit():
            return f"{event.forfeit} forfeit to {event.to}{_at(event)}"
        case events.Join():
            return f"{event.join} join the campaign"
        case events.Leave():
            return f"{event.leave} leave the campaign"
        case events.Ally():
            return f"{event.ally} now side with {event.side}"
        case events.Opens():
            which = f"{word.cap} {event.for_cycle}" if event.for_cycle else f"This {word}"
            return f"{which} opens on {long_date(event.opens)}"
        case events.Story():
            return event.story
        case events.Stats():
            return "From the rosters"
        case events.Collect():
            return "Income is collected"
        case events.Amend():
            return "House rule"
        case events.End():
            return "The campaign ends"
        case events.Note():
            return "News"
    return event.kind.capitalize()


@singledispatch
def label(event: events.Event, rules: Rules) -> str:
    return "The story" if isinstance(event, events.Story) else ""


@singledispatch
def prose(event: events.Event) -> str:
    """The Markdown that it carries, if any."""
    if isinstance(event, events.Note | events.Award | events.Amend | events.End):
        text: str = getattr(event, event.kind)
        return text
    return event.text if isinstance(event, events.Story) else ""


@singledispatch
def amounts(event: events.Event, rules: Rules) -> list[str]:
    """What it gives or states for each gang, a line each."""
    match event:
        case events.Stats():
            totals = {
                gang: (f"{measure_name(rules, key)} {n}" for key, n in own.items()) for gang, own in event.stats.items()
            }
            return [f"{gang}: {', '.join(own)}." for gang, own in totals.items()]
        case events.Collect():
            return [f"{gang}: {amount} {rules.words.credits}." for gang, amount in event.collect.items()]
        case events.End():
            return [stopped(f"{title}: {listed(gangs)}") for title, gangs in event.honours.items()]
    return [f"{gang}: {gained(gains, rules)}." for gang, gains in events.gains_of(event).items() if gains]


@singledispatch
def is_news(event: events.Event) -> bool:
    """False for what a page shows in another way."""
    return not isinstance(event, (events.Challenge, events.Opens, events.Stats, events.Collect, *events.RESULTS))


@singledispatch
def occasion(event: events.Event, rules: Rules) -> tuple[str, str]:
    """For an event that moves the campaign on: the heading of its changes, and the condition that it has happened."""
    return "At the end", ""


@singledispatch
def sentence(fact: object, rules: Rules) -> str:
    """Empty for a fact that goes without saying."""
    raise NotImplementedError(type(fact))


@sentence.register
def _(fact: Collects, rules: Rules) -> str:
    rolls = Collection.of(*fact).told(rules.words)
    return rolls and stopped(f"{fact.gang} collect {rolls}")


@singledispatch
def stake(fact: object, rules: Rules) -> str:
    """The same before the game, to follow "With a win, they"."""
    raise NotImplementedError(type(fact))


@singledispatch
def is_foretold(fact: object) -> bool:
    """Whether a forecast may tell of it."""
    return True


@singledispatch
def is_obstacle(fact: object) -> bool:
    return False


@singledispatch
def changes_the_stake(fact: object) -> bool:
    return False


def sentences(facts: Iterable[object], rules: Rules) -> list[str]:
    return [text for fact in facts if (text := sentence(fact, rules))]


@singledispatch
def concerns(thing: object) -> Iterable[str | None]:
    """The gangs in whose history an event or a fact belongs."""
    match thing:
        case events.Join() | events.Leave() | events.Ally():
            return [str(thing.value)]
        case events.Stats() | events.Collect() | events.Challenge():
            return ()
        case events.Event():
            return [*getattr(thing, "gangs", ()), *events.gains_of(thing)]
    return ()
