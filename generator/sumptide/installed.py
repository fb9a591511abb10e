"""The list of mechanisms, which is all that the core knows of them.

A mechanism is one optional part of the rules, such as territories or the tide, and is one folder in mechanisms/. A pack
has the mechanisms whose sections it has. This module puts them in order, and finds their files by name.
"""

from collections.abc import Collection, Iterable
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Literal

from sumptide.engine.state import Mechanism
from sumptide.model.events import COMMON, Event
from sumptide.model.rules import Rules

INSTALLED = (
    "ascendancy",
    "camps",
    "captives",
    "hand",
    "phases",
    "routs",
    "ruin",
    "scars",
    "shop",
    "territories",
    "tide",
    "triumphs",
)
"""The folders in mechanisms/. The order of this list does not matter."""

Kinds = tuple[type[Mechanism[Any]], ...]
"""Some mechanisms, as their classes."""
Role = Literal["replay", "view", "wording", "site", "companion", "handouts", "commands", "importing"]
"""The files of a mechanism that the core looks for."""


def modules_named(role: Role, names: Iterable[str]) -> dict[str, ModuleType]:
    """Import one file of each of these mechanisms, and leave out those that lack it."""
    return {name: module for name in names if (module := _module(f"sumptide.mechanisms.{name}.{role}"))}


@cache
def _module(name: str) -> ModuleType | None:
    """Import a module if it exists. Every view of a cycle asks, and Python looks on the disk for a missing one."""
    return import_module(name) if find_spec(name) else None


def _mechanism(name: str) -> type[Mechanism[Any]]:
    for each in vars(import_module(f"sumptide.mechanisms.{name}.replay")).values():
        if isinstance(each, type) and issubclass(each, Mechanism) and getattr(each, "name", None) == name:
            return each
    raise ImportError(f'mechanisms/{name}/replay.py needs a subclass of Mechanism with name = "{name}"')


def in_running_order(listed: Kinds) -> Kinds:
    """Sort the mechanisms by `order` and then by name, but hold each back until those that it follows have run."""
    waiting = {each.name: each for each in sorted(listed, key=lambda each: (each.order, each.name))}
    for each in listed:
        if unknown := [name for name in each.follows if name not in waiting]:
            raise ImportError(f'the mechanism "{each.name}" follows "{unknown[0]}", which is not installed')
    # This raises an error that names the circle, if there is one.
    TopologicalSorter({each.name: each.follows for each in listed}).prepare()
    ordered = []
    while waiting:
        ordered.append(
            waiting.pop(next(name for name, each in waiting.items() if waiting.keys().isdisjoint(each.follows)))
        )
    return tuple(ordered)


MECHANISMS = in_running_order(tuple(map(_mechanism, INSTALLED)))
"""Every installed mechanism, in the order in which they run."""


def switched_on(keys: Collection[str]) -> Kinds:
    """Return the mechanisms that run in a pack with these top-level keys."""
    return tuple(each for each in MECHANISMS if not each.switches or any(key in keys for key in each.switches))


def mechanisms_of(rules: Rules) -> Kinds:
    return tuple(each for each in MECHANISMS if each.name in rules.mechanisms)


def rules_model(mechanisms: Kinds) -> type[Rules]:
    """Return the model of a pack with these mechanisms: one class that has all their sections."""
    return _model(tuple(each.name for each in mechanisms))


@cache
def _model(names: tuple[str, ...]) -> type[Rules]:
    """Build the class only once for each set of mechanisms, so that equal rules have the same type."""
    sections = dict.fromkeys(each.section for each in reversed(MECHANISMS) if each.name in names)
    inherited = {base for each in sections for base in each.__mro__[1:]}
    model: type[Rules] = type(
        "Pack", tuple(each for each in sections if each not in inherited), {"__module__": __name__}
    )
    model.mechanisms = names
    return model


def event_kinds(mechanisms: Kinds = MECHANISMS) -> dict[str, type[Event]]:
    """Return the models of the events that a log may hold, by their key."""
    return {event.kind: event for event in (*COMMON, *(event for each in mechanisms for event in each.kinds))}
