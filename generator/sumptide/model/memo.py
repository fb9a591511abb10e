"""Results that a process remembers, so that loading a campaign again costs only what has changed."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from sumptide.model.problem import Problem

T = TypeVar("T")

# A slot keeps three results: enough for the files as they are on disk, and for unsaved changes to them.
_kept = 3
_memos: "WeakSet[Memo[Any]]" = WeakSet()
_listing = threading.Lock()


def keep_only_the_latest() -> None:
    """Have every memo of this process keep one result for each slot. Each copy of a long log takes 30 MB or more.

    This suits a process that only reads the files as they are, and tries no changes out.
    """
    global _kept
    _kept = 1


def forget_earlier_results() -> None:
    """Have every memo of this process drop all but the latest result for each slot, to free their memory."""
    with _listing:
        memos = list(_memos)
    for memo in memos:
        memo.forget_earlier_results()


class Memo(Generic[T]):
    """Remembers the last few results for each slot, such as a file's name.

    The results are shared, so nobody may change one. Any thread may use a memo: at worst, two do the same work.
    """

    def __init__(self) -> None:
        self._slots: dict[Hashable, list[tuple[object, T]]] = {}
        with _listing:
            _memos.add(self)

    def forget_earlier_results(self) -> None:
        self._slots = {slot: kept[:1] for slot, kept in self._slots.copy().items()}

    def forget(self, slot: Hashable) -> bool:
        """Drop a slot's results, and return whether it had any."""
        return bool(self._slots.pop(slot, None))

    def get(self, slot: Hashable, inputs: object, work: Callable[[], T]) -> T:
        """Return the result for these `inputs`, and call `work` only if it is not remembered.

        `inputs` must hold everything that the work depends on. They are compared with ==.
        """
        kept = self._slots.get(slot, [])
        if kept and kept[0][0] == inputs:
            return kept[0][1]
        found = next((each for each in kept[1:] if each[0] == inputs), None) or (inputs, work())
        self._slots[slot] = [found, *(each for each in kept if each is not found)][:_kept]
        return found[1]


class CheckedMemo(Generic[T]):
    """A memo for work that reports problems. They are reported again whenever its result is used again."""

    def __init__(self) -> None:
        self._memo: Memo[tuple[T, list[Problem]]] = Memo()

    def get(self, slot: Hashable, inputs: object, work: Callable[[list[Problem]], T], problems: list[Problem]) -> T:
        """Do as `Memo.get` does, and add to `problems` whatever `work` put in the list that it was given."""
        fresh: list[Problem] = []
        result, reported = self._memo.get(slot, inputs, lambda: (work(fresh), fresh))
        problems += reported
        return result


class Same:
    """Wraps an input so that it equals only the very same object.

    Plain == would not do for models, since two can be equal although they come from different lines of a file.
    """

    __slots__ = ("thing",)

    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and self.thing is other.thing
