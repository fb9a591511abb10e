"""Finding the income that was written down for something which an edit has since changed."""

from collections.abc import Iterable, Iterator, Sequence

from sumptide.commands import telling
from sumptide.commands.edits.identity import parts_of
from sumptide.commands.edits.income import Owed, is_among, payment_phrases
from sumptide.commands.plan import Consequence
from sumptide.engine.records import Collects, Entry
from sumptide.engine.state import State
from sumptide.model.events import Collect
from sumptide.model.names import listed
from sumptide.views.income import Collection
from sumptide.views.sentences import collected

# An early correction can touch the income of every later cycle.
_NAMED = 12


def written_down(
    pairs: Sequence[tuple[State, State]], owed: Iterable[Consequence], fresh: Sequence[Entry]
) -> Iterator[Consequence]:
    """Point out the `collect` entries that no longer match the income that was due.

    `pairs` has each cycle before and after the edit. A game's income is left out if that game still pays the same.
    """
    gangs = {(cycle, each.about) for each in owed for cycle in each.cycles}
    cycles = {cycle for cycle, _ in gangs}
    pairs = [(old, new) for old, new in pairs if new.cycle in cycles]
    before = [each for old, _ in pairs for each in _of_games(old).values()]
    entries, figures = [], list[str]()
    for _, state in pairs:
        unchanged = [n for n, each in _of_games(state).items() if each in before]
        figures += (
            f"{gang} have {collected(own, state.rules)} written down in {telling.reference(state, n)}, "
            f"and are now due {Collection.of(gang, due.get(gang, ()), state.rules).total}."
            for n, event, due in _incomes_of_games(state)
            if n not in unchanged and not is_among(state.entries[n], fresh)
            for gang, own in event.collect.items()
            if (state.cycle, gang) in gangs
        )
        entries += [
            telling.reference(state, n)
            for n, entry in enumerate(state.entries)
            if n not in unchanged and not is_among(entry, fresh)
            if isinstance(entry.event, Collect) and any((state.cycle, gang) in gangs for gang in entry.event.collect)
        ]
    if entries:
        named = [*entries[:_NAMED], f"{len(entries) - _NAMED} more"] if entries[_NAMED:] else entries
        advice = f"To change it, correct {'entries' if entries[1:] else 'entry'} {listed(named)}."
        text = f"Income that was written down stays as it was rolled. {advice}"
        yield Consequence("kept", text, details=tuple(figures[:_NAMED]))


def _of_games(state: State) -> dict[int, object]:
    """Return what each gang rolled and what it was due, by the position of each `collect` that belongs to a game."""
    return {
        n: (event.collect, {gang: payment_phrases(due.get(gang, ()), state) for gang in event.collect})
        for n, event, due in _incomes_of_games(state)
    }


def _incomes_of_games(state: State) -> Iterator[tuple[int, Collect, Owed]]:
    """Yield each `collect` that belongs to a game, with its position and what that game pays."""
    for index, result in enumerate(state.entries):
        if due := dict(result.facts_of(Collects)):
            for n in parts_of(state, index):
                if isinstance(event := state.entries[n].event, Collect):
                    yield n, event, due
