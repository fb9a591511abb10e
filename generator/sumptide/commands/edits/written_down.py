"""Finding the income that was written down for something which an edit has since changed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sumptide.commands import telling
from sumptide.commands.edits.income import is_among, payment_phrases
from sumptide.commands.plan import Consequence
from sumptide.engine import ledger
from sumptide.engine.records import Entry
from sumptide.engine.state import State
from sumptide.model.events import Collect
from sumptide.model.names import listed
from sumptide.views.income import Collection
from sumptide.views.sentences import collected

# An early correction can touch the income of every later cycle.
_NAMED = 12


class _Written(NamedTuple):
    """One gang's part of a `collect` entry."""

    state: State
    position: int
    gang: str
    amounts: str
    game: str
    due: ledger.Payments

    @property
    def key(self) -> tuple[object, ...]:
        """What it is known by before and after an edit. A game's income may move to another cycle with its game."""
        return self.game or self.state.cycle, self.gang, self.amounts

    @property
    def reference(self) -> str:
        return telling.reference(self.state, self.position)

    @property
    def total_due(self) -> str:
        return Collection.of(self.gang, self.due, self.state.rules).total

    def is_due_the_same(self, other: "_Written") -> bool:
        return payment_phrases(self.due, self.state) == payment_phrases(other.due, other.state)


def written_down(
    pairs: Sequence[tuple[State, State]], owed: Iterable[Consequence], fresh: Sequence[Entry]
) -> Iterator[Consequence]:
    """Point out the `collect` entries that an edit leaves as they are, although it changes what they were for.

    `pairs` has each cycle before and after the edit.
    """
    gangs = {(cycle, each.about) for each in owed for cycle in each.cycles}
    cycles = {cycle for cycle, _ in gangs}
    pairs = [(old, new) for old, new in pairs if new.cycle in cycles]
    before: dict[object, list[_Written]] = {}
    for each in (each for old, _ in pairs for each in _written_in(old, gangs)):
        before.setdefault(each.key, []).append(each)
    stale = [
        (earlier[0], each)
        for _, state in pairs
        for each in _written_in(state, gangs)
        if (earlier := before.get(each.key)) and not is_among(state.entries[each.position], fresh)
        if not any(map(each.is_due_the_same, earlier))
    ]
    if entries := list(dict.fromkeys(each.reference for _, each in stale)):
        named = [*entries[:_NAMED], f"{len(entries) - _NAMED} more"] if entries[_NAMED:] else entries
        advice = f"To change it or roll it again, correct {'entries' if entries[1:] else 'entry'} {listed(named)}."
        figures = (
            f"{now.gang} got {now.amounts} in {now.reference}, when they were due {then.total_due}. "
            f"They are now due {now.total_due}."
            for then, now in stale[:_NAMED]
        )
        yield Consequence("kept", f"Income that was written down stays as it was rolled. {advice}", details=(*figures,))


def _written_in(state: State, gangs: set[tuple[int, str]]) -> Iterator[_Written]:
    for n, shares in state.worked_out(ledger.covered).items():
        event = state.entries[n].event
        assert isinstance(event, Collect)
        for gang in (gang for gang in shares if (state.cycle, gang) in gangs):
            yield _Written(state, n, gang, collected(event.collect[gang], state.rules), event.game, shares[gang])
