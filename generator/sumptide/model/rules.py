"""What every pack has, whichever mechanisms it is made of. Each of those adds a section, as a subclass."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from sumptide.model.base import Keyed, Many, Model, Named, Ref, fault
from sumptide.model.look import Look
from sumptide.model.names import fold
from sumptide.model.nodes import Node
from sumptide.model.pairing import Pairing
from sumptide.model.problem import Place, Problem
from sumptide.model.rule import Passage, Rule, Ruling, Table
from sumptide.model.scalars import Amount, Flag, Name, Text, one_of
from sumptide.model.scenario import Scenario
from sumptide.model.words import Words

OUTCOMES = ("won", "drawn", "lost")
RECORD = ("played", *OUTCOMES)
HOLDINGS = "territories"
MONEY = "credits"
"""The counter that collected income adds to."""

_SLIPS = {"wins": "won", "draws": "drawn", "losses": "lost", "games": "played", "battles": "played"}
Measure = Annotated[str, Ref("counter", *RECORD, HOLDINGS, slips=_SLIPS)]


class Counter(Model):
    """A total that the log keeps for each gang. The log uses its key; pages show its name."""

    shorthand = "name"
    name: Name
    one: Name = ""
    """Its name after the number 1, if that differs."""
    label: Name = ""
    """What heads its column, if the name alone would mislead."""
    stated: Flag = False
    """A figure from the roster. Players report its total, and not what they gained."""
    underdog: Flag = False
    """The gang with less of it is likely to be the underdog."""
    won: Amount = 0
    """Added for each win, as in a league."""
    drawn: Amount = 0
    lost: Amount = 0
    walkover: Amount = 0
    """Added when an opponent forfeits."""

    @property
    def automatic(self) -> bool:
        """Results move it by themselves."""
        return bool(self.won or self.drawn or self.lost or self.walkover)


class Rules(Passage):
    mechanisms: ClassVar[tuple[str, ...]] = ()
    """The names of those that the pack has, in the order in which they run."""
    has_territories: ClassVar[bool] = False
    """Whether a campaign may have a territories.yaml."""

    progression: Annotated[str, one_of("tide", "phases")] | None = None
    """Not needed: the sections that a pack has decide what runs."""
    source: Text = ""
    notice: Text = ""
    """Small print for the foot of every page."""
    art: Annotated[str, one_of("plain", "industrial")] = "plain"
    """The style of the pictures that the site and the rulebook's cover are drawn in."""
    look: Look = Look.model_construct()
    words: Words = Words.model_construct()
    ended: Name = "Ended"
    """The phase's name once the campaign is over."""
    counters: Keyed[Counter] = {}
    sides: Many[Name] = ()
    standings: Many[Measure] = ("won",)
    """What ranks the gangs, weightiest first: a counter, `territories`, `played`, `won`, `drawn` or `lost`."""
    income_after: Annotated[str, one_of("cycle", "battle")] = "cycle"
    """When a gang collects from what it holds: as each cycle closes, or after each of its battles."""
    pairing: Pairing = Pairing.model_construct()
    tables: Named[Table] = {}
    """Dice tables that stand on their own, such as for loot or injuries."""
    chapters: Named[Passage] = {}
    """Rules in prose, shown after the generated ones."""
    terms: Named[Rule] = {}
    """Rules that zones and phases switch on by name."""
    reference: Named[Passage] = {}
    """The steps of the quick reference."""
    rulings: Keyed[Ruling] = {}
    scenarios: Named[Scenario] = {}
    """In a pack: the built-in scenarios that it uses, as a list of names. In house rules: changes to them, by name."""

    @property
    def money(self) -> str | None:
        """The key of the counter that collected income adds to. A club's own may have taken its place by name."""
        names = {MONEY, fold(self.words.credits)}
        by_name = (key for key, each in self.counters.items() if names & {fold(key), fold(each.name)})
        return MONEY if MONEY in self.counters else next(by_name, None)

    @property
    def scenario_names(self) -> list[str]:
        """Of those that the rules describe, and then of the rest of the pool."""
        return list(dict.fromkeys((*self.scenarios, *self.pairing.pool)))

    def place_names(self) -> dict[str, list[str]]:
        """The places that the rules themselves name, each of which gets a page, by the key of their word."""
        return {}

    def holding_word(self) -> str:
        """The key of the word for what the measure `territories` counts."""
        return "territory"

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
    was: Node | None = None
    now: Node | None = None
    """The nodes that `before` and `after` put in words, with their placeholders filled."""
