"""The hooks through which a mechanism adds to the commands.

A mechanism's commands.py has a subclass of `MechanismCommands` called `Commands`, which overrides the hooks that it
needs. A mechanism without that file still gets a kind of `record` for each of its events, described by the model.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from types import MappingProxyType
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
    """A change in what a cycle paid one gang. Cycles that have the same difference are told together."""

    kind: str
    about: str
    text: str
    """The end of a sentence that opens with the cycles, such as "In cycles 3–5,"."""


class Played(NamedTuple):
    """How one entry came out. No later change to the past may alter that."""

    outcome: Fields
    """The outcome, under the keys that would override it, such as `takes`."""
    keys: Fields
    """The keys to write on the entry so that it keeps this outcome."""
    surprise: Consequence | None = None
    """What to tell if a change to the past has made the outcome odd, such as a stake taken from an absent gang."""


class Fixture(NamedTuple):
    """A game that `pair` proposes."""

    scenario: str
    gangs: tuple[str, ...]
    """The gangs that play, with the challenger first."""
    at: str | None = None
    briefing: str | None = None
    rolls: Fields = MappingProxyType({})
    """What was rolled on its scenario's tables, under the keys of an entry."""


class MechanismCommands:
    """Every hook, each with a default that adds nothing."""

    commands: ClassVar[tuple[Command, ...]] = ()
    """The mechanism's kinds of `record`: one for each of its events, and any that fill in or list something."""
    fields: ClassVar[Mapping[str, tuple[Field, ...]]] = {}
    """The fields that the mechanism adds to other commands, by the command's name."""
    news: ClassVar[Mapping[str, Callable[[State], Iterable[Consequence]]]] = {}
    """What the mechanism has to tell after `pair` or `advance`, by the command's name. Each gets the new state."""

    # Recording an entry.

    def own_counters(self, form: Form) -> Collection[str]:
        """Name the counters that have a field of their own in this form, so that `gains` does not ask for them too."""
        return ()

    def goes_ahead(self, late: Event, other: Event, later: Sequence[Event]) -> bool:
        """Say whether a late result belongs in front of `other`. `later` is the cycle's log from `other` on."""
        return False

    def remarks(self, state: State, index: int) -> Iterable[Consequence]:
        """Tell more about the entry that has just been recorded or corrected."""
        return ()

    # Changing the past.

    def played(self, state: State, index: int) -> Played | None:
        """Describe how an entry came out, if the mechanism had a say in that."""
        return None

    def pins(self, old: State, new: State, edited: Sequence[Event]) -> Iterable[Fields]:
        """Return the entries to add to a cycle so that it stays as it was played, after a change to `edited`."""
        return ()

    # `advance`, `deal` and `pair`.

    def opening(self, opening: State, roller: Roller) -> Iterable[Fields]:
        """Return the entries that the next cycle starts with."""
        return ()

    def carries(self, challenge: Challenge, closing: State, opening: State) -> bool:
        """Say whether an open challenge can be carried over into the next cycle."""
        return True

    def dealer(self, state: State) -> Callable[[Form], Plan] | None:
        """Return the function that plans `deal`, if these rules give the mechanism anything to deal."""
        return None

    def fixtures(self, form: Form, present: Sequence[str], free: Sequence[str]) -> Iterable[Fixture]:
        """Propose the games that are fixed before the draw. `free` lists the gangs that have no game yet."""
        return ()

    def stakes(self, state: State, gangs: Sequence[str], taken: Collection[str | None]) -> list[str]:
        """List what the first of these gangs may challenge the others for, if `taken` are at stake already."""
        return []

    def stake(self, state: State, gangs: Sequence[str], taken: Collection[str | None], random: Random) -> str | None:
        """Choose what these gangs play for. The first of them is the challenger."""
        return None


@cache
def commands_of(mechanism: str) -> MechanismCommands:
    module = modules_named("commands", [mechanism]).get(mechanism)
    return module.Commands() if module else MechanismCommands()


def commands_for(rules: Rules) -> list[MechanismCommands]:
    return [commands_of(name) for name in rules.mechanisms]


def news_after(command: str, state: State) -> list[Consequence]:
    """Collect what the mechanisms have to tell once a command has led to this state."""
    tellers = (mechanism.news.get(command) for mechanism in commands_for(state.rules))
    return [each for tell in tellers if tell for each in tell(state)]
