"""A cycle in plain sentences, for the terminal and the week's post."""

import re
from typing import NamedTuple

from sumptide.model.dates import long_date
from sumptide.model.names import listed
from sumptide.render.markdown.prose import plain_text
from sumptide.views.cycle import CycleView, Shift
from sumptide.views.entry import EntryView
from sumptide.views.phrases import stopped

# A terminal would obey these characters, and some of them reverse the text that follows.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Bullet(NamedTuple):
    text: str
    detail: str = ""


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def in_force(cycle: CycleView) -> list[Bullet]:
    """List the rules that hold wherever a battle is fought."""
    return [Bullet(f"{rule.name} ({rule.timing})") for rule in cycle.everywhere]


def changes(shifts: list[Shift]) -> list[Bullet]:
    return [Bullet(f"{each.title}: {text}" if each.title else text) for each in shifts for text in each.changes]


def happenings(cycle: CycleView) -> list[Bullet]:
    return [happening(entry) for entry in cycle.entries if entry.is_result or entry.is_news]


def happening(entry: EntryView) -> Bullet:
    prose = plain_text(entry.prose) if entry.prose else ""
    details = entry.followed if entry.is_result else entry.followed + entry.amounts
    return Bullet(stopped(f"{entry.headline}: {prose}" if prose else entry.headline), " ".join(details))


def challenges(cycle: CycleView) -> list[Bullet]:
    items = []
    for game in cycle.games:
        terms = [f"level {game.level}"] if game.level is not None else []
        terms += [long_date(game.date)] if game.date else []
        rules = ", ".join(rule.name for rule in game.setting.rules) if game.level is not None else ""
        items.append(Bullet(game.label + (f" ({', '.join(terms)})" if terms else ""), rules and f"{rules}."))
    if idle := cycle.sitting_out:
        items.append(Bullet(f"Without a game: {listed(idle)}"))
    return items


def holdings(cycle: CycleView, gang: str) -> str:
    return ", ".join(each.name + " (home)" * (not each.counted) for each in cycle.state.holdings(gang))


def income(cycle: CycleView) -> dict[str, list[Bullet]]:
    """List what each gang collects, under a heading for each time at which income comes."""
    return {
        f"Income {when.lower()}": [
            Bullet(f"{each.gang}: {each.in_brief}", stopped(each.told(cycle.words)) if each.paying else "")
            for each in own
        ]
        for when, own in cycle.incomes.items()
    }


def coming(cycle: CycleView) -> list[Bullet]:
    holidays = [Bullet(f"{cycle.words.cycle.cap} {n} opens on {long_date(day)}.") for n, day in cycle.holidays]
    return holidays + [Bullet(f"{each.when}: {text}") for each in cycle.coming for text in each.changes]
