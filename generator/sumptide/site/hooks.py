"""What a mechanism can add to the companion and to My gang.

A mechanism's companion.py has a function `form(cycle)`, which returns a `CompanionForm`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from sumptide.installed import modules_named
from sumptide.site.income import IncomeChange
from sumptide.site.shared_values import Json, SharedValues
from sumptide.views.cycle import CycleView
from sumptide.views.details import Detail


class Conditional(NamedTuple):
    """A detail of a game that depends on who plays it."""

    detail: Detail
    among: Sequence[Sequence[str]]
    """Groups of gangs. The detail holds when at least one gang of each group plays."""


class Stake(NamedTuple):
    """What a win at one place means for each gang, in the words that follow "With a win, they"."""

    holder: str | None
    held: str
    """The words for the holder."""
    absent: str
    """The words for any gang, if the holder does not play."""
    contested: Sequence[str]
    """The words for the holder's opponents. The first applies, unless `hindered` points to another."""
    hindered: Sequence[tuple[str, int]]
    """Each gang that could not take the place, with the index of its words in `contested`."""


class Venue(NamedTuple):
    """A place that a game can be played for."""

    key: str
    label: str
    stake: Stake | None
    details: Sequence[Conditional]
    open: Literal["any", "holder", ""] = "any"
    """Whether any game may be for it now, only one in which its holder plays, or none."""
    incomes: Sequence[IncomeChange] = ()
    """How each gang's payments after the game change, if the place changes hands."""


class Kind(NamedTuple):
    """A special kind of game that has one winner or none, such as a climax."""

    no_winner: str
    """What its entry gives as the winner when nobody wins."""
    keys: Mapping[str, str]
    """The extra keys that its entry needs if it is played now."""
    notice: str
    closed: bool
    """Whether no result can be sent for it now. `notice` then says why."""


class Seizure(NamedTuple):
    """Something that a sole winner draws at random from the loser, if its margin is wide enough."""

    title: str
    brief: str
    """The margin that is needed, in a sentence."""
    counter: str
    """The counter whose gains are compared."""
    needed: Sequence[int]
    """The least that the winner needs, for each number that the loser gained, from 0 up."""
    among: Sequence[tuple[str, Sequence[str]]]
    """Each gang, with what it can lose."""


class CompanionForm(NamedTuple):
    """All that one mechanism adds."""

    places: Sequence[Venue] = ()
    details: Sequence[Conditional] = ()
    """The details that can hold at any place."""
    kinds: Mapping[str, Kind] = MappingProxyType({})
    """The special kinds of game, by their entry's kind."""
    choices: Mapping[str, Sequence[str]] = MappingProxyType({})
    """The possible answers to each of `GameView.questions` that has a list of them."""
    seizures: Mapping[str, Seizure] = MappingProxyType({})
    """Those of `GameView.questions` that are asked only after a wide enough win."""
    against: Mapping[str, str] = MappingProxyType({})
    """The side that a gang with no side stands for, by the side of its opponents."""
    earned: Sequence[str] = ()
    """The counters that every result should give, and that never go down."""
    called: Sequence[tuple[str, str]] = ()
    """The games that are due with or without a challenge, each as a heading and a scenario."""
    captives: Sequence[tuple[str, str, str]] = ()
    """The fighters who cannot be taken because they are held already, each with their gang and their captor."""
    of_gang: Callable[[str], Iterable[Detail]] = lambda _: ()
    """A function that gives a gang's lines in My gang."""
    tables: Callable[[SharedValues], Json] = lambda _: {}
    """A function that gives further keys of the tables, for a script of the mechanism's own."""


def forms_of(cycle: CycleView) -> list[CompanionForm]:
    modules = modules_named("companion", cycle.rules.mechanisms)
    return [module.form(cycle) for module in modules.values()]
