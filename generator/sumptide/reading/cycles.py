"""Reading the cycles in order, each under the rules that were then in force."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sumptide.installed import event_kinds
from sumptide.model import limits
from sumptide.model.campaign import ANY, Cycle
from sumptide.model.events import Amend, Challenge, Event
from sumptide.model.game_ids import free_id
from sumptide.model.memo import CheckedMemo, Same
from sumptide.model.names import child, fold
from sumptide.model.nodes import Map, Node, items_of
from sumptide.model.problem import Problem, Refused
from sumptide.model.rules import HouseRule
from sumptide.reading.folder import Folder
from sumptide.reading.log import KINDS, OTHER_KEYS, cycle_files, read_event
from sumptide.reading.rules import InForce, rules_in_force
from sumptide.reading.shapes import listed_entries
from sumptide.reading.validation import Names
from sumptide.reading.yaml_nodes import read_yaml


class _Listing(NamedTuple):
    entries: list[Node]
    amendments: dict[int, Node]
    """The entries that amend the rules, by their position in the file."""


class _Events(NamedTuple):
    events: tuple[Event, ...]
    doubts: frozenset[str]
    in_force: InForce
    """The rules after the cycle's amendments."""
    sound: bool
    house_rules: tuple[HouseRule, ...]
    waiting: tuple[Amend, ...]
    """The amendments so far that hold only from a later cycle, in the order in which they take effect."""


_EMPTY = _Listing([], {})
_listings: CheckedMemo[_Listing] = CheckedMemo()
_events: CheckedMemo[_Events] = CheckedMemo()


class Log:
    def __init__(self, pack: Map | None, in_force: InForce, own: Names, problems: list[Problem]) -> None:
        self.in_force = in_force
        self.sound = in_force.rules is not None
        self._waiting: tuple[Amend, ...] = ()
        self._pack = pack
        self._own = own
        self._problems = problems

    def read(self, folder: Folder, first: int, doubts: set[str]) -> Iterator[Cycle]:
        before = len(self._problems)
        files = cycle_files(folder, first, self._problems)
        if not all(problem.warning for problem in self._problems[before:]):
            doubts.add(ANY)
            # A log that has outgrown the limit is refused at once, without being read.
            if len(files) == limits.CYCLES:
                raise Refused(self._problems)
        listed = {number: self._listing(folder, files[number]) for number in sorted(files)}
        # Each amendment costs a whole copy of the rules, so they are counted before any is made.
        places = [entry.place for each in listed.values() if each for entry in each.amendments.values()]
        if len(places) > limits.AMENDMENTS:
            message = f"this is past the limit of {limits.AMENDMENTS} amendments; put several changes in one"
            raise Refused([*self._problems, Problem(places[limits.AMENDMENTS], message)])
        for number in range(first, max(files, default=first) + 1):
            if (listing := listed.get(number, _EMPTY)) is None:
                listing = _EMPTY
                doubts.add(ANY)
            inputs = Same(listing), Same(self.in_force), Same(self._own), self.sound, *map(Same, self._waiting)
            read = _events.get(number, inputs, partial(self._read_events, listing, number), self._problems)
            self.in_force, self.sound, self._waiting = read.in_force, read.sound, read.waiting
            if rules := self.in_force.rules:
                yield Cycle(number, files.get(number), rules, read.events, read.doubts | doubts, read.house_rules)
            doubts = set()

    def _listing(self, folder: Folder, file: str) -> _Listing | None:
        node = read_yaml(folder, file, self._problems)
        return None if node is None else _listings.get(file, Same(node), partial(_listing, node), self._problems)

    def _read_events(self, listing: _Listing, number: int, problems: list[Problem]) -> _Events:
        events: dict[int, Event] = {}
        doubts: set[str] = set()
        amended = _Amended(self._pack, self.in_force, self.sound, problems)
        waiting = [each for each in self._waiting if each.from_cycle != number]
        for each in self._waiting:
            if each.from_cycle == number:
                amended.apply(each, number)
        names, kinds = amended.in_force.names | self._own, event_kinds(self.in_force.mechanisms)
        # An amendment holds for its whole cycle, so it is read before the entries above it.
        for n, entry in (listing.amendments | dict(enumerate(listing.entries))).items():
            event, lost = read_event(entry, kinds, names, problems)
            if lost:
                doubts.add(lost)
            if event:
                events[n] = event
            if isinstance(event, Amend) and (event.from_cycle or 0) > number:
                waiting.append(event)
                if len(waiting) > limits.WAITING_AMENDMENTS:
                    limit = f"{limits.WAITING_AMENDMENTS} amendments that are still to come"
                    raise Refused.because(f"this is past the limit of {limit}; put several changes in one", event.place)
            elif isinstance(event, Amend) or lost == Amend.kind:
                amended.apply(event if isinstance(event, Amend) else None, number)
                names = amended.in_force.names | self._own
        waiting.sort(key=lambda each: each.from_cycle or 0)
        if listing.amendments:
            amended.announce(waiting, new=[each for each in waiting if all(each is not old for old in self._waiting)])
        events |= _with_implied_ids(events, listing, number)
        in_order = tuple(events[n] for n in sorted(events))
        house_rules = tuple(amended.house_rules)
        return _Events(in_order, frozenset(doubts), amended.in_force, amended.sound, house_rules, tuple(waiting))


class _Amended:
    """The rules in force while one cycle's amendments are laid over them."""

    def __init__(self, pack: Map | None, in_force: InForce, sound: bool, problems: list[Problem]) -> None:
        self._pack, self._problems = pack, problems
        self.in_force, self.sound = in_force, sound
        self.house_rules: list[HouseRule] = []

    def apply(self, amendment: Amend | None, cycle: int) -> None:
        """Lay an amendment over the rules. None stands for one that could not be read."""
        before, base = self.in_force, self.in_force.tree if self.sound else None
        self.in_force = rules_in_force(self._pack, base, amendment.rules if amendment else None, self._problems)
        self.sound = False
        if amendment and self.in_force.rules:
            self.house_rules += (each._replace(cycle=cycle, reason=amendment.amend) for each in self.in_force.changes)
            mistakes = [Problem(amendment.place, message) for message in _beyond_amendment(before, self.in_force)]
            self._problems += mistakes
            self.sound = not mistakes
            if (amendment.from_cycle or cycle) < cycle:
                word = self.in_force.rules.words.cycle
                message = f"{word} {amendment.from_cycle} is past; type a later one, or remove `from_cycle`"
                self._problems.append(Problem(amendment.place, message, field="from_cycle"))

    def announce(self, waiting: list[Amend], new: list[Amend]) -> None:
        """Try the amendments that are still to come, so that a mistake in one shows now, and tell of the `new` ones."""
        later = _Amended(self._pack, self.in_force, self.sound, self._problems)
        for amendment in waiting:
            later.house_rules = []
            later.apply(amendment, amendment.from_cycle or 0)
            if any(amendment is each for each in new):
                self.house_rules += (each._replace(announced=True) for each in later.house_rules)


def _listing(node: Node, problems: list[Problem]) -> _Listing:
    entries = listed_entries(node, KINDS, OTHER_KEYS, problems)
    return _Listing(entries, {n: entry for n, entry in enumerate(entries) if child(entry, Amend.kind) is not None})


def _with_implied_ids(events: dict[int, Event], listing: _Listing, cycle: int) -> dict[int, Event]:
    """Give an id to each challenge that was typed without one.

    The id rests on the cycle and on the gangs as they were typed. So it outlasts a rename, another scenario or stake,
    and any change to the entries around it, except to a challenge between the same gangs.
    """
    challenges = {n: event for n, event in sorted(events.items()) if isinstance(event, Challenge)}
    taken = {event.game for event in challenges.values()}
    named: dict[int, Event] = {}
    for n, event in challenges.items():
        if not event.game:
            gangs = sorted(fold(str(each)) for each in items_of(child(listing.entries[n], "gangs")))
            taken.add(game := free_id((cycle, *gangs), taken))
            named[n] = event.model_copy(update={"game": game})
    return named


def _beyond_amendment(before: InForce, after: InForce) -> Iterator[str]:
    if changed := {*before.mechanisms} ^ {*after.mechanisms}:
        key = min(each.switches[0] for each in changed)
        yield f"`{key}` cannot come or go in mid-campaign; make that change in rules.yaml"
        return
    for kind in (name.kind for each in before.mechanisms for name in each.names if name.permanent):
        if lost := [key for key in before.names[kind].keys if key not in after.names[kind].keys]:
            yield f'the {kind} "{lost[0]}" cannot go in mid-campaign; remove or rename it in rules.yaml'
