"""What a mechanism adds to the companion and to My gang. Its companion.py has a `form(cycle)` that says so."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from sumptide.installed import modules_named
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail


class Conditional(NamedTuple):
    """A detail of a game that depends on who plays it."""

    detail: Detail
    among: Sequence[Sequence[str]]
    """It holds when a gang out of each of these plays."""


class Stake(NamedTuple):
    """What a win at one place gets each gang, in the words that follow "With a win, they"."""

    holder: str | None
    held: str
    """For the holder."""
    absent: str
    """For anybody, if the holder does not play."""
    contested: Sequence[str]
    """For the others. The first, unless `hindered` gives another's number."""
    hindered: Sequence[tuple[str, int]]


class Venue(NamedTuple):
    """Somewhere that a game can be for."""

    key: str
    label: str
    stake: Stake | None
    details: Sequence[Conditional]


class Kind(NamedTuple):
    """A kind of game that has one winner or none."""

    no_winner: str
    """What its entry then says."""
    keys: Mapping[str, str]
    """What its entry has to say as things stand."""
    notice: str
    closed: bool
    """It cannot be played now."""


class CompanionForm(NamedTuple):
    places: Sequence[Venue] = ()
    details: Sequence[Conditional] = ()
    """Those that hold at any place."""
    kinds: Mapping[str, Kind] = MappingProxyType({})
    choices: Mapping[str, Sequence[str]] = MappingProxyType({})
    """The answers to a question of `GameView.questions`, where there is a list of them."""
    earned: Sequence[str] = ()
    """Counters that every result should give, and that never go down."""
    called: Sequence[tuple[str, str]] = ()
    """Games that are due with or without a challenge: a heading, and the scenario."""
    of_gang: Callable[[str], Iterable[Detail]] = lambda _: ()
    """Lines for My gang."""


def forms_of(cycle: CycleView) -> list[CompanionForm]:
    modules = modules_named("companion", cycle.rules.mechanisms)
    return [module.form(cycle) for module in modules.values()]
