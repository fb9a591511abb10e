"""The campaign's dates, for a calendar app to subscribe to."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from icalendar import Calendar, Event

from sumptide.engine.moments import next_steps
from sumptide.model.events import Challenge
from sumptide.site.page import Web
from sumptide.views.cycle import CycleView
from sumptide.views.sentences import fixture
from sumptide.writing.digest import digest

_CYCLES_AHEAD = 6
_DAYS = 400
"""How many days a date can be moved with each day still raising its sequence number."""


class _Day(NamedTuple):
    """One event of the calendar: the opening of a cycle, or a game."""

    uid: str
    day: date | None
    usual: date | None
    """The day on which it would fall if it had never been moved."""
    summary: str
    description: str
    address: str


def calendar(web: Web) -> bytes:
    now, cycles, settings = web.now, web.archive, web.context.settings
    whole = Calendar({"version": "2.0", "prodid": "-//Sumptide//Campaign//EN"})
    whole.add("x-wr-calname", str(settings.name))
    # A campaign's name may change, so its first day is what tells it from the club's other campaigns.
    campaign = digest(str(settings.starts or next(each.date for each in cycles if each.date)))[:12]
    # A calendar app takes a changed event only if its sequence number has risen. The same files must give the same
    # bytes, so no clock is used: the number rises with every entry and cycle, and as a date moves from its usual day.
    logged = now.number + sum(len(each.state.entries) for each in cycles)
    for each in (*_cycles(web), *(game for cycle in cycles for game in _games(web, cycle))):
        if each.day is None:
            continue
        moved = min(abs((each.day - (each.usual or each.day)).days), _DAYS - 1)
        fields = {
            "uid": f"{each.uid}-{campaign}",
            "sequence": logged * _DAYS + moved,
            "dtstamp": datetime.combine(now.date or each.day, time(), UTC),
            "dtstart": each.day,
            "summary": each.summary,
            "description": each.description,
            "url": web.sitemap.online(each.address),
        }
        event = Event()
        for key, value in fields.items():
            if value:
                event.add(key, value)
        whole.add_component(event)
    return bytes(whole.to_ical())


def _cycles(web: Web) -> Iterator[_Day]:
    """List the opening of every cycle so far, and of the next few."""
    now, settings = web.now, web.context.settings
    days = {each.number: (each.date, f"{each.phase}. {each.headline}") for each in web.archive}
    last = max([now.number + _CYCLES_AHEAD, *(number for number, _ in now.holidays)])
    end = now.number if now.ended else next((s.after.cycle for s in next_steps(now.state) if s.after.ended), last + 1)
    for number in range(now.number + 1, min(last + 1, end)):
        changes = (change for each in now.coming if each.cycle == number for change in each.changes)
        days[number] = (now.state.date_of(number), " ".join(changes))
    first, began = next((number, day) for number, (day, _) in days.items() if day)
    for number, (day, description) in days.items():
        usual = min(began.toordinal() + max(0, number - first) * settings.cycle_days, date.max.toordinal())
        summary, address = f"{settings.name}: {web.words.cycle} {number}", web.sitemap.cycle(number) or web.sitemap.home
        yield _Day(f"cycle-{number}", day, date.fromordinal(usual), summary, description, address)


def _games(web: Web, cycle: CycleView) -> Iterator[_Day]:
    """List a cycle's games.

    A game's id comes from its gangs' positions on the roster, so it survives a new name, scenario or stake.
    """
    challenges = [entry.event for entry in cycle.state.entries if isinstance(entry.event, Challenge)]
    places = {gang: n for n, gang in enumerate(web.context.campaign.gangs)} if challenges else {}
    meetings: Counter[str] = Counter()
    for each in challenges:
        table = digest(*sorted(str(places[gang]) for gang in each.gangs))[:8]
        meetings[table] += 1
        day = each.date or (cycle.date if cycle is web.now else None)
        uid, address = f"game-{cycle.number}-{table}-{meetings[table]}", str(web.sitemap.cycle(cycle.number))
        yield _Day(uid, day, cycle.date, fixture(each), str(web.context.settings.name), address)
