"""Each event in one plain sentence."""

from sumptide.model import events
from sumptide.model.dates import long_date
from sumptide.model.names import NOBODY, listed
from sumptide.model.rules import Rules


def versus(gangs: tuple[str, ...]) -> str:
    return " v ".join(gangs)


def fixture(event: events.Challenge | events.Battle) -> str:
    return f"{versus(event.gangs)}, {event.scenario}" + (f" at {event.at}" if event.at else "")


def result(event: events.Battle | events.Climax) -> str:
    losers = listed(gang for gang in event.gangs if gang not in event.winners + event.tied)
    if event.winners:
        return f"{listed(event.winners)} " + (f"beat {losers}" if losers else "win together")
    return f"{listed(event.tied)} draw" + (f", ahead of {losers}" if losers else "")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def gained(gains: dict[str, int], rules: Rules) -> str:
    return ", ".join(f"{signed(amount)} {rules.measure_name(counter)}" for counter, amount in gains.items())


def headline(event: events.Event, rules: Rules) -> str:
    words = rules.words
    match event:
        case events.Battle():
            return f"{result(event)} in {event.scenario}" + (f" at {event.at}" if event.at else "")
        case events.Climax():
            return f"{words.climax.cap}: {result(event)} in {event.scenario}"
        case events.Challenge():
            return f"Challenge: {fixture(event)}"
        case events.Forfeit():
            return f"{event.forfeit} forfeit to {event.to}" + (f" at {event.at}" if event.at else "")
        case events.Designate():
            return f"{event.designate}: {listed(event.territories)}"
        case events.Grant():
            return f"{event.grant} is given up" if event.to == NOBODY else f"{event.grant} is granted to {event.to}"
        case events.Join():
            return f"{event.join} join the campaign"
        case events.Leave():
            return f"{event.leave} leave the campaign"
        case events.Opens():
            return f"This {words.cycle} opens on {long_date(event.opens)}"
        case events.PhasePin():
            return f"This {words.cycle}'s phase is {event.phase}"
        case events.Camps():
            return f"{words.camp.s.cap} are dealt"
        case events.Spend():
            return f"{event.spend} buy " + (f"{event.camp} as their {event.buy}" if event.camp else event.buy)
        case events.Amend():
            return "House rule"
        case events.End():
            return "The campaign ends"
        case events.Note():
            return "News"
    return event.kind.capitalize()
