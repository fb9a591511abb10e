"""What every pack has, whichever way its campaign moves on."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from sumptide.model.base import Keyed, Many, Model, Named, Ref, fault
from sumptide.model.names import fold
from sumptide.model.problem import Place, Problem
from sumptide.model.rule import Passage, Rule, Ruling
from sumptide.model.scalars import Name, Text, one_of
from sumptide.model.scenario import Scenario
from sumptide.model.words import Words

RECORD = ("played", "won", "drawn", "lost")
HOLDINGS = "territories"
Measure = Annotated[str, Ref("counter", *RECORD, HOLDINGS)]


class Counter(Model):
    """A total that the log keeps for each gang. The log uses its key; pages show its name."""

    shorthand = "name"
    name: Name


class Rules(Passage):
    progression: Annotated[str, one_of("tide", "phases")]
    """`tide`: zones whose levels follow a schedule. `phases`: phases that pooled points end."""
    source: Text = ""
    notice: Text = ""
    """Small print for the foot of every page."""
    art: Annotated[str, one_of("plain", "industrial")] = "plain"
    """The style of the pictures that the site and the rulebook's cover are drawn in."""
    words: Words = Words.model_construct()
    ended: Name = "Ended"
    """The phase's name once the campaign is over."""
    counters: Keyed[Counter] = {}
    sides: Many[Name] = ()
    standings: Many[Measure] = ("won",)
    """What ranks the gangs, weightiest first: a counter, `territories`, `played`, `won`, `drawn` or `lost`."""
    chapters: Named[Passage] = {}
    """Rules in prose, shown after the generated ones."""
    terms: Named[Rule] = {}
    """Rules that zones and phases switch on by name."""
    reference: Named[Passage] = {}
    """The steps of the quick reference."""
    rulings: Keyed[Ruling] = {}
    scenarios: Named[Scenario] = {}
    """In a pack: the built-in scenarios that it uses, as a list of names. In house rules: changes to them, by name."""

    def measure_name(self, measure: str) -> str:
        if measure in self.counters:
            return self.counters[measure].name
        return self.words.territory.s.cap if measure == HOLDINGS else measure.capitalize()

    def faults(self) -> Iterator[Problem]:
        for key in self.counters:
            if fold(key) in (*RECORD, HOLDINGS):
                yield fault(key, f"`{key}` is counted already; give this counter another key")


class HouseRule(NamedTuple):
    """One difference from the rules as they were."""

    path: tuple[str, ...]
    before: str | None
    after: str | None
    place: Place
    cycle: int | None = None
    """From when it holds; None for the whole campaign."""
    reason: str = ""
