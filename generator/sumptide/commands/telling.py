"""Telling the Arbitrator what an entry says, and what came of it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import shorten

from sumptide.commands.plan import Consequence
from sumptide.engine.state import State
from sumptide.model.dice import Span
from sumptide.model.events import Amend, Challenge
from sumptide.model.names import listed
from sumptide.views.cycle import CycleView
from sumptide.views.entry import EntryView
from sumptide.views.house_rules import Change, changes_in
from sumptide.views.phrases import stopped


def reference(state: State, index: int) -> str:
    return f"{state.cycle}.{index + 1}"


def view_of(state: State, index: int) -> EntryView:
    return CycleView(state).entries[index]


def headline(state: State, index: int) -> str:
    return view_of(state, index).headline


def outcome(state: State, index: int) -> list[str]:
    view = view_of(state, index)
    lines = [*filter(None, [" ".join(view.followed)]), *view.amounts]
    if isinstance(event := view.event, Amend):
        own = [rule for rule in state.campaign.house_rules if rule.reason is event.amend]
        lines += map(_amended, changes_in(own, state.rules, state.before.rules if state.before else state.rules))
        return lines or ["It changes nothing: the rules say that already."]
    return lines


def told(state: State, index: int) -> Iterator[Consequence]:
    about, event, cycle = reference(state, index), state.entries[index].event, CycleView(state)
    yield Consequence("entry", f"{cycle.name}: {headline(state, index)}", about=about)
    yield from (Consequence("outcome", line, about=about) for line in outcome(state, index))
    for due in () if isinstance(event, Challenge) else cycle.due:
        if due.event is event:
            yield Consequence("due", f"Still due: {due.text}.", about=about)


def _amended(change: Change) -> str:
    if change.was is None or change.now is None:
        return f"{change.title}: {change.verdict.lower()}"
    before, told = {each.label: each.text for each in change.was}, []
    for each in change.now:
        was, now = (shorten(text, 60, placeholder=" …") for text in (before.get(each.label, "none"), each.text))
        told.append(f"{each.label}: {now} (was {was})".removeprefix(": "))
    return f"{change.title} › {'; '.join(told) or 'changed'}"


def sentence(clause: str, name: str = "") -> str:
    """Give a clause a capital and a full stop. If it opens with `name`, that stays as it was typed."""
    return stopped(clause if name and clause.startswith(name) else clause[:1].upper() + clause[1:])


def when(cycles: Iterable[int], state: State) -> str:
    """Name some cycles, as in "cycles 3–5 and 8"."""
    numbers, word = list(cycles), state.rules.words.cycle
    runs = ([cycle for _, cycle in run] for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]))
    return f"{word if len(numbers) == 1 else word.s} {listed(str(Span(run[0], run[-1])) for run in runs)}"
