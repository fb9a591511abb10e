"""One gang as it stands in a cycle, for its page and its sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from sumptide.engine.ledger import next_benefits
from sumptide.engine.state import State
from sumptide.model.campaign import Gang, Territory
from sumptide.model.former_names import in_order
from sumptide.model.gains import CLOSING, CycleStep
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.model.words import Word
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail
from sumptide.views.gains import counted
from sumptide.views.game import GameView, about_gang, title_text
from sumptide.views.income import Collection, when_paid
from sumptide.views.phrases import measure_name, stopped
from sumptide.views.standings import record_text


class GangView(NamedTuple):
    key: str
    source: Gang
    """What gangs.yaml says of it."""
    active: bool
    about: str
    """Its house, side and player."""
    background: str
    """Who plays it, its side, and its other names."""
    rank: int | None
    figures: tuple[Detail, ...]
    """Its record, and each counter that is in use."""
    titles: tuple[str, ...]
    games: tuple[GameView, ...]
    strangers: tuple[str, ...]
    """The gangs that it has never fought."""
    income: Collection
    """Its regular income, with a row for every place that it holds."""
    other_income: tuple[Collection, ...]
    """What it collects at other times of the cycle."""
    benefits: tuple[Detail, ...]
    """What it has for now by the pack's gains that is no amount, and then what it would get next."""
    steps: tuple[Detail, ...]
    """What it does as the cycle ends, with its own income worked out."""


def former_names(thing: Gang | Territory, state: State) -> str:
    """List the names that a gang or a territory has had before, like "Formerly Tin Eels (until cycle 3)"."""
    names = [(last, name) for last, name in in_order(thing) if last < state.cycle]
    told = listed(f"{name} (until {state.rules.words.cycle} {last})" for last, name in names)
    return told and f"Formerly {told}"


def gang_view(cycle: CycleView, key: str) -> GangView:
    state, rules = cycle.state, cycle.rules
    gang, record = state.campaign.gangs[key], state.gangs[key]
    names = [name for name in (gang.name, *gang.aka) if name != key and name not in gang.formerly]
    background = (
        gang.player and f"Played by {gang.player}",
        f"Run by the {rules.words.arbitrator}" if gang.npc else "",
        record.side,
        f"Also known as {listed(names)}" if names else "",
        former_names(gang, state),
    )
    shown = [each for each in cycle.counters if not rules.counters[each].stated or each in record.counters]
    playing = record.active and not state.ended
    income, collections = cycle.collection(key), cycle.collections(key)
    return GangView(
        key=key,
        source=gang,
        active=record.active,
        about=about_gang(state, key),
        background=" · ".join(filter(None, background)),
        rank=cycle.ranks.get(key),
        figures=(
            Detail("Won–drawn–lost", record_text(record)),
            *(Detail(measure_name(rules, each), str(state.measure(key, each))) for each in shown),
        ),
        titles=tuple(map(title_text, record.titles)),
        games=tuple(game for game in cycle.games if key in game.gangs),
        strangers=tuple(state.strangers(key, state.active) if playing else ()),
        income=income,
        other_income=tuple(each for each in collections if each.when != income.when),
        benefits=(
            *(Detail(each.name, each.text, markdown=True) for each in cycle.ledger(key).benefits),
            *(
                Detail(f"At {counted(rules, count, needed)}", f"*{stopped(each.name)}* {each.text}", markdown=True)
                for count, needed, each in next_benefits(state, key)
            ),
        ),
        steps=tuple(_step(each, collections, rules) for each in rules.post_cycle.steps.values() if playing),
    )


def _step(step: CycleStep, collections: Sequence[Collection], rules: Rules) -> Detail:
    """Show a post-cycle step. The one for income gets what the gang collects as the cycle closes."""
    closing = next((each for each in collections if each.when == when_paid(CLOSING, rules.words)), None)
    if not step.income:
        return Detail(step.name, step.text, markdown=True)
    own = f"**{stopped(Word(closing.total).cap)}**" if closing and closing.paying else "" if closing else "Nothing."
    return Detail(step.name, " ".join(filter(None, (step.text, own, *(closing.besides if closing else ())))), True)
