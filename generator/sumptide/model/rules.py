"""The keys that every pack has. A pack is a set of campaign rules, and each mechanism adds keys in a subclass."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from sumptide.model.base import Keyed, Many, Model, Named, Ref, problem_at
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
"""The numbers of battles that are counted for every gang."""
HOLDINGS = "territories"
"""The measure that counts what a gang holds."""
MONEY = "credits"
"""The counter that collected income adds to."""

_TYPOS = {"wins": "won", "draws": "drawn", "losses": "lost", "games": "played", "battles": "played"}
Measure = Annotated[str, Ref("counter", *RECORD, HOLDINGS, typos=_TYPOS)]
"""A number that gangs can be ranked by: a counter, a part of their record, or how much they hold."""


class Counter(Model):
    """A total that is kept for each gang, such as reputation. The log uses its key, and pages show its name."""

    shorthand = "name"
    name: Name
    one: Name = ""
    """Its name after the number 1, if that differs."""
    label: Name = ""
    """The heading of its column, if the name alone would mislead."""
    stated: Flag = False
    """It is a figure from the roster, so players report its total and not what they gained."""
    underdog: Flag = False
    """The gang with less of it is likely to be the underdog."""
    won: Amount = 0
    """How much each win adds, as in a league."""
    drawn: Amount = 0
    """How much each draw adds."""
    lost: Amount = 0
    """How much each loss adds."""
    walkover: Amount = 0
    """How much is added when an opponent forfeits."""

    @property
    def automatic(self) -> bool:
        """True if results change it by themselves, so that nobody is asked for it."""
        return bool(self.won or self.drawn or self.lost or self.walkover)


class Rules(Passage):
    mechanisms: ClassVar[tuple[str, ...]] = ()
    """The names of the mechanisms that the pack has, in the order in which they run."""
    has_territories: ClassVar[bool] = False
    """Whether a campaign may have a territories.yaml."""

    progression: Annotated[str, one_of("tide", "phases")] | None = None
    """You can leave this out, since the sections that a pack has decide what runs."""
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
    """What ranks the gangs, most important first: a counter, `territories`, `played`, `won`, `drawn` or `lost`."""
    income_after: Annotated[str, one_of("cycle", "battle")] = "cycle"
    """When a gang collects from what it holds: as each cycle closes, or after each of its battles."""
    pairing: Pairing = Pairing.model_construct()
    tables: Named[Table] = {}
    """Dice tables that stand on their own, such as for loot or injuries."""
    chapters: Named[Passage] = {}
    """Rules in prose, which are shown after those that Sumptide writes from the pack's numbers."""
    terms: Named[Rule] = {}
    """Rules that zones and phases switch on by name."""
    reference: Named[Passage] = {}
    """The steps of the quick reference."""
    rulings: Keyed[Ruling] = {}
    scenarios: Named[Scenario] = {}
    """In a pack: the built-in scenarios that it uses, as a list of names. In house rules: changes to them, by name."""

    @property
    def money(self) -> str | None:
        """The key of the counter that collected income adds to. A club's own counter can be found by its name."""
        names = {MONEY, fold(self.words.credits)}
        by_name = (key for key, each in self.counters.items() if names & {fold(key), fold(each.name)})
        return MONEY if MONEY in self.counters else next(by_name, None)

    @property
    def scenario_names(self) -> list[str]:
        """The names of the scenarios that the rules describe, and then of the others in the pairing's pool."""
        return list(dict.fromkeys((*self.scenarios, *self.pairing.pool)))

    def place_names(self) -> dict[str, list[str]]:
        """Return the places that the rules name, such as zones, by the key of their word. Each gets a page."""
        return {}

    def holding_word(self) -> str:
        """Return the key of the pack's word for what the measure `territories` counts."""
        return "territory"

    def problems(self) -> Iterator[Problem]:
        for key in self.counters:
            if fold(key) in (*RECORD, HOLDINGS):
                yield problem_at(key, f"`{key}` is counted already; give this counter another key")


class HouseRule(NamedTuple):
    """One change that a club has made to the rules."""

    path: tuple[str, ...]
    """The keys that lead to what was changed."""
    before: str | None
    after: str | None
    place: Place
    cycle: int | None = None
    """The cycle from which it holds, or None if it holds for the whole campaign."""
    reason: str = ""
    was: Node | None = None
    now: Node | None = None
    """`was` and `now` are the nodes that `before` and `after` put into words, with their placeholders filled."""
