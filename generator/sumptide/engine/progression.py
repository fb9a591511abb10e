"""The seam between the one replay loop and the ways in which a campaign can move on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from sumptide.engine.state import Board, Due, Entry, Record
from sumptide.model.base import fault
from sumptide.model.campaign import ANY, Campaign, Cycle
from sumptide.model.events import Event, Join, Leave
from sumptide.model.names import NOBODY
from sumptide.model.problem import Problem


class Ledger:
    """The gangs and the problems found so far. A refused event is applied as it was meant, so it causes no others."""

    def __init__(self, campaign: Campaign, gangs: dict[str, Record]) -> None:
        self.campaign = campaign
        self.gangs = gangs
        self.problems: list[Problem] = []
        self.ended = False
        self.certain = True
        """False once a fault leaves it unknown where the campaign stands."""
        self._attendance_known = not any(each.doubts & {ANY, Join.kind, Leave.kind} for each in campaign.cycles)
        self._shown: Mapping[str, Record] = {}

    def snapshot(self) -> Mapping[str, Record]:
        """Quiet cycles share one copy."""
        if self._shown != self.gangs:
            self._shown = dict(self.gangs)
        return self._shown

    def warn(self, culprit: object, message: str) -> None:
        self.problems.append(fault(culprit, message)._replace(warning=True))

    def refuse(self, culprit: object, message: str, *, shared: bool = False) -> None:
        self.problems.append(fault(culprit, message)._replace(shared=shared))

    def refuse_here(self, culprit: object, message: str, *, shared: bool = False) -> None:
        """Refuses what is wrong at this point of the campaign, unless an earlier fault makes the point uncertain."""
        if self.certain:
            self.refuse(culprit, message, shared=shared)

    def refuse_attendance(self, gang: str, message: str) -> None:
        if self._attendance_known:
            self.refuse(gang, message, shared=True)

    def require_active(self, *gangs: str | None) -> None:
        for gang in gangs:
            if gang and gang != NOBODY and not self.gangs[gang].active:
                why = "has left" if self.gangs[gang].joined else "has not joined yet"
                self.refuse_attendance(gang, f'"{gang}" {why}; put `- join: {gang}` before this, or name another')


class Progression(ABC):
    hangs_on: ClassVar[frozenset[str]]
    """The kinds of event that decide where it stands."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    @abstractmethod
    def open(self, cycle: Cycle) -> None: ...

    @abstractmethod
    def apply(self, entry: Entry) -> Entry:
        """Sees every event, and adds what follows from it."""

    @abstractmethod
    def due(self, entries: Sequence[Entry]) -> Iterator[Due]: ...

    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def close(self) -> None: ...


def told(entry: Entry, *sentences: str) -> Entry:
    return entry._replace(followed=(*entry.followed, *filter(None, sentences)))


def gains_of(event: Event) -> dict[str, dict[str, int]]:
    gains: dict[str, dict[str, int]] = getattr(event, "gains", {})
    return gains
