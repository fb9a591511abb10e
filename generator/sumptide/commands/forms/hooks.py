"""What a mechanism adds to the commands. Its commands.py has a subclass of `MechanismCommands` called `Commands`.

A mechanism that has no such module still gets a kind of `record` for each of its events, described by the model.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import ClassVar, NamedTuple

from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.engine.state import State
from sumptide.installed import modules_named
from sumptide.model.events import Challenge, Event
from sumptide.model.rules import Rules


class Difference(NamedTuple):
    """How one cycle stands otherwise after a change. The cycles that have the same one are told together."""

    kind: str
    about: str
    text: str
    """It follows the like of "In cycles 3–5,"."""


class Fixture(NamedTuple):
    """A game that `pair` proposes."""

    scenario: str
    gangs: tuple[str, ...]
    """The challenger first."""
    at: str | None = None
    briefing: str | None = None


class MechanismCommands:
    commands: ClassVar[tuple[Command, ...]] = ()
    """Kinds of `record`: the descriptions of its events, and any that fill in or list something."""
    fields: ClassVar[Mapping[str, tuple[Field, ...]]] = {}
    """The fields that it has in other commands, by the command's name."""
    samples: ClassVar[Mapping[str, str]] = {}
    """What a starter's files may cite. Its own files are in the starter's folder of its name."""

    def asks_for(self, form: Form) -> Collection[str]:
        """The counters for which it has a field of its own in this form, so that they are not asked for twice."""
        return ()

    def goes_ahead(self, late: Event, other: Event, later: Sequence[Event]) -> bool:
        """Whether a late result belongs in front of an entry that is there already."""
        return False

    def remarks(self, state: State, index: int) -> Iterable[Consequence]:
        """What to add when an entry is told."""
        return ()

    def outcome(self, state: State, index: int) -> Fields:
        """How an entry came out, by the keys that would override it. No change to the past may alter this."""
        return {}

    def as_played(self, state: State, index: int) -> Fields:
        """The keys that hold an entry to its outcome."""
        return {}

    def disturbed(self, old: State, was: int, new: State, index: int) -> Consequence | None:
        """What must be said of an entry that keeps its outcome, although the past has changed under it."""
        return None

    def pins(self, old: State, new: State, subjects: Sequence[Event]) -> Iterable[Fields]:
        """The entries that keep a cycle as it was played, after a change to the `subjects`."""
        return ()

    def differences(self, old: State, new: State) -> Iterable[Difference]:
        return ()

    def asked_for(self, form: Form) -> Iterable[Fields]:
        """The entries that `advance`'s answers put in the next cycle, ahead of all others."""
        return ()

    def opening(self, opening: State, roller: Roller) -> Iterable[Fields]:
        """The entries that the next cycle starts with."""
        return ()

    def carries(self, challenge: Challenge, closing: State, opening: State) -> bool:
        """Whether an open challenge can be carried over."""
        return True

    def turn(self, opening: State) -> Iterable[Consequence]:
        """What `advance` tells, besides the changes."""
        return ()

    def deals(self, state: State) -> bool:
        """Whether these rules give it anything for `deal`."""
        return False

    def deal(self, form: Form) -> Plan:
        raise NotImplementedError

    def fixtures(self, form: Form, present: Sequence[str], free: Sequence[str]) -> Iterable[Fixture]:
        """The games that come before any draw. Those who are `free` have none yet."""
        return ()

    def offers(self, state: State, fixtures: Sequence[Fixture]) -> Iterable[Consequence]:
        """What `pair` should mention."""
        return ()

    def stake(self, state: State, gangs: Sequence[str], taken: Collection[str | None], random: Random) -> str | None:
        """What `pair` has these gangs play for. The first of them is the challenger."""
        return None


@cache
def commands_of(mechanism: str) -> MechanismCommands:
    module = modules_named("commands", [mechanism]).get(mechanism)
    return module.Commands() if module else MechanismCommands()


def commands_for(rules: Rules) -> list[MechanismCommands]:
    return [commands_of(name) for name in rules.mechanisms]
