"""The keys that every pack has. A pack is a set of campaign rules, and each mechanism adds keys in a subclass."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Annotated, ClassVar, NamedTuple

from sumptide.model.base import Keyed, Many, Model, Named, Ref, problem_at
from sumptide.model.gains import AUTOMATICALLY, BATTLE, CLOSING, INCOME, OPENING, WHEN_COLLECTED, Gain, PostCycle
from sumptide.model.look import Look
from sumptide.model.names import fold, near, offer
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
OTHER_HOLDINGS = "other territories"
"""What a territory's own gain can count: all that its holder has besides it."""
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
    start: Amount = 0
    """What each gang begins with, unless its own `start` says otherwise."""
    floor: Amount | None = None
    """The least that a gang can have, without what its territories lend."""
    spent: Flag = False
    """Gangs use it up, and report that with a minus. Using more than a gang has gets a warning."""
    asked: Flag = True
    """Whether a result asks what each gang gained of it. Say no if the pack's `gains` work it out."""
    asked_in: Many[Name] = ()
    """The only phases in which a result asks for it."""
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

    @property
    def is_reported(self) -> bool:
        """True if a result asks what each gang gained of it."""
        return self.asked and not (self.stated or self.automatic)

    def is_asked(self, is_in_phase: Callable[[Iterable[str]], bool]) -> bool:
        """Say whether a result asks for it now. `is_in_phase` says whether the present phase has one of some names."""
        return self.is_reported and (not self.asked_in or is_in_phase(self.asked_in))


class NamedRule(Rule):
    """A rule that stands on its own."""

    everywhere: Flag = False
    """Whether it applies in every game. Otherwise it applies only where another part of the rules names it."""


class Rules(Passage):
    mechanisms: ClassVar[tuple[str, ...]] = ()
    """The names of the mechanisms that the pack has, in the order in which they run."""
    has_territories: ClassVar[bool] = False
    """Whether a campaign may have a territories.yaml."""

    progression: Annotated[str, one_of("tide", "phases")] | None = None
    """You can leave this out, since the sections that a pack has decide what runs."""
    edition: Text = ""
    """The edition of the game that it is for. The desk shows this when a campaign is started."""
    recommended: Flag = False
    """Whether the desk offers it first, among the built-in packs."""
    source: Text = ""
    notice: Text = ""
    """Small print for the foot of every page."""
    munda_type: Many[Name] = ()
    """The types of campaign in Munda Manager that are imported as this pack."""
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
    income_after: Annotated[str, one_of("cycle", BATTLE, OPENING, CLOSING)] = "cycle"
    """When a gang collects its income: after each of its battles, or as each cycle opens or closes."""
    gains: Keyed[Gain] = {}
    """What gangs gain or lose besides what their territories pay. Two may have the same `name`."""
    post_cycle: PostCycle = PostCycle.model_construct()
    """What each gang does as a cycle ends. Its page and its sheet show these steps."""
    pairing: Pairing = Pairing.model_construct()
    tables: Named[Table] = {}
    """Dice tables that stand on their own, such as for loot or injuries."""
    chapters: Named[Passage] = {}
    """Rules in prose, which are shown after those that Sumptide writes from the pack's numbers."""
    terms: Named[NamedRule] = {}
    """Rules that apply everywhere, or that a zone switches on by name."""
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

    def has_stakes(self) -> bool:
        """Say whether a game can be for a territory, unless its phase says otherwise."""
        return False

    def needs_sides(self) -> bool:
        """Say whether a gang has to be on a side for its wins to count for one."""
        return bool(self.sides)

    def holding_word(self) -> str:
        """Return the key of the pack's word for what the measure `territories` counts."""
        return "territory"

    def moment_of(self, gain: Gain | None = None) -> str:
        """Return when a gain comes or, without one, when the regular income does."""
        when = self.income_after if gain is None or gain.when == INCOME else gain.when
        return CLOSING if when == "cycle" else when

    def every_gain(self) -> Iterator[Gain]:
        """Yield the gains of the whole pack, including those that stand in a mechanism's section."""
        yield from self.gains.values()

    @cached_property
    def moments(self) -> frozenset[str]:
        """The moments at which a gang can gain anything."""
        return frozenset({self.moment_of(), *(self.moment_of(gain) for gain in self.every_gain() if gain.amount)})

    @cached_property
    def yielded_counters(self) -> list[str]:
        """The keys of the counters that regular income can add to. The pack's money is the empty key."""
        regular = {gain.counter or "" for gain in self.every_gain() if gain.amount and gain.when == INCOME}
        return [key for key in ("", *self.counters) if key in regular]

    @cached_property
    def adds_by_itself(self) -> bool:
        """True if any gain is added to its counter without a `collect` entry."""
        return any(gain.adding == AUTOMATICALLY for gain in self.every_gain())

    @property
    def collected_counters(self) -> list[str]:
        """The counters besides the money that gangs can have to collect."""
        named = {gain.counter for gain in self.every_gain() if gain.adding == WHEN_COLLECTED}
        return [key for key in self.counters if key in named and key != self.money]

    @cached_property
    def has_claims(self) -> bool:
        """True if any gain depends on what a gang did in a battle."""
        return any(gain.proviso for gain in self.every_gain())

    @cached_property
    def floors(self) -> dict[str, int]:
        return {key: each.floor for key, each in self.counters.items() if each.floor is not None}

    @cached_property
    def terms_of_every_game(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.terms.values() if rule.everywhere)

    def measure_named(self, name: str) -> str | None:
        """Return the key of the measure that a gain means by this name, if it means one."""
        names = {fold(each.name): key for key, each in self.counters.items()}
        return (names | {fold(key): key for key in (*self.counters, *RECORD, HOLDINGS)}).get(fold(name))

    def kinds_of_holding(self) -> dict[str, frozenset[str]]:
        """Return each name that stands for some types of holding, with the names of those types."""
        return {}

    @cached_property
    def _kinds(self) -> dict[str, frozenset[str]]:
        return {fold(name): types for name, types in self.kinds_of_holding().items()}

    def types_named(self, name: str) -> frozenset[str] | None:
        """Return the types of holding that a type's or a group's name stands for."""
        return self._kinds.get(fold(name))

    def phase_names(self) -> list[str]:
        """Return the names by which a gain may refer to a phase."""
        return []

    def unknown_phases(self, names: Iterable[str], key: str) -> Iterator[Problem]:
        """Yield an error for each of the names under this key that is not a phase of the pack."""
        phases = self.phase_names()
        for name in (name for name in names if fold(name) not in map(fold, phases)):
            advice = f"type {offer(near(name, phases) or phases)}" if phases else f"remove `{key}`"
            yield problem_at(name, f'no phase is called "{name}"; {advice}')

    def _gain_problems(self, gain: Gain) -> Iterator[Problem]:
        for name in gain.counted:
            if not (self.measure_named(name) or self.types_named(name) or fold(name) == OTHER_HOLDINGS):
                known = [*self.counters, HOLDINGS, OTHER_HOLDINGS, *RECORD, *self.kinds_of_holding()]
                yield problem_at(name, f'"{name}" is nothing to count; type {offer(near(name, known) or known)}')
        yield from self.unknown_phases(gain.phase, "phase")
        if gain.result and self.moment_of(gain) != BATTLE:
            yield problem_at(gain, f'"{gain.name}" has a `result`, which only a battle has; add `when: {BATTLE}`')
        if gain.amount and gain.adding == AUTOMATICALLY and not (gain.counter or self.money):
            yield problem_at(gain, f'"{gain.name}" has no counter to be added to; name one in `counter`')

    def problems(self) -> Iterator[Problem]:
        for key in self.counters:
            if fold(key) in (*RECORD, HOLDINGS):
                yield problem_at(key, f"`{key}` is counted already; give this counter another key")
            yield from self.unknown_phases(self.counters[key].asked_in, "asked_in")
        for gain in self.every_gain():
            yield from self._gain_problems(gain)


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
    announced: bool = False
    """True if this is only the notice of a change. The cycle from which it holds has the change itself."""
