"""One game as its players need it: the scenario, merged with what applies where and when it is fought."""

import datetime
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sumptide.engine.ledger import claimable, gains_of_a_game
from sumptide.engine.records import Title
from sumptide.engine.setting import HazardRoll, Setting
from sumptide.engine.state import State
from sumptide.model.events import Battle, Challenge
from sumptide.model.names import fold, listed
from sumptide.model.rolls import Roll, as_rolled, rolls_of
from sumptide.model.rule import Rule, Table
from sumptide.model.scenario import Reward, Scenario, Underdog
from sumptide.model.words import Words
from sumptide.views.boons import boons_at_the_table
from sumptide.views.details import Detail
from sumptide.views.gains import described_gains
from sumptide.views.phrases import measure_name, stopped
from sumptide.views.sentences import describe_fact, fixture
from sumptide.views.track import Track, round_track


class HazardView(NamedTuple):
    roll: HazardRoll
    text: str
    """What the players have to roll before the game."""
    odds: str
    """The chance of a hazard: `None`, `1 in 3` or `Certain`."""


def hazard_view(roll: HazardRoll | None, words: Words) -> HazardView | None:
    if roll is None:
        return None
    table, check, level, chance, nest, reason = roll
    if reason:
        return HazardView(roll, f"{reason}: roll {table.die} on {table.name}.", "Certain")
    if chance == 1:
        cause = words.nest.cap if nest else f"Level {level}"
        return HazardView(
            roll, f"{cause}: there is {words.hazard.a} for certain. Roll {table.die} on the table.", "Certain"
        )
    if chance == 0:
        return HazardView(roll, f"No {words.hazard} roll at level {level}.", "None")
    falls = f"{level}" if level == check.lowest else f"{level} or less"
    text = f"Roll {check} before deployment. On {falls}, roll {table.die} for {words.hazard.a}."
    return HazardView(roll, text, f"{chance.numerator} in {chance.denominator}")


class Earning(NamedTuple):
    """One of a scenario's rewards."""

    reward: Reward
    by_gang: list[tuple[str, str]]
    """What it comes to for each of these gangs, where that can be worked out beforehand."""


class Player(NamedTuple):
    """A gang at the table."""

    gang: str
    about: str
    """Its house, side and player."""
    stake: str
    """What a win does for it, like "take Lock Nine". It is empty if nothing is at stake."""
    rating: str
    """The figure that shows who the underdog is, like "Rating 1250". It is empty if none has been stated."""
    underdog: bool
    titles: tuple[str, ...]
    blocked: bool
    """True if a win would not get it the stake."""
    boons: tuple[Rule, ...]
    """The rules that it brings from what it holds."""
    handicap: str = ""
    """What it gets as the underdog, like "2 extra cards", if the scenario says."""

    @property
    def notes(self) -> str:
        likely = f", so as the underdog they get {self.handicap}" if self.handicap else ", likely the underdog"
        rating = self.rating + likely * self.underdog
        said = (self.stake and f"With a win, they {self.stake}", rating, listed(self.titles))
        return " ".join(stopped(each) for each in said if each)


class GameView(NamedTuple):
    name: str
    """The scenario's name, even if the rules do not describe it. It is empty for a blank game."""
    challenge: Challenge | None
    scenario: Scenario | None
    """The scenario, with whatever has been rolled for this game."""
    rolls: tuple[Roll, ...]
    """The rolls that make the game, whether or not they have been made."""
    setting: Setting
    players: tuple[Player, ...]
    place: str
    """The territory at stake, or else the region."""
    area: str
    """The name of the zone, or else of the phase."""
    details: tuple[Detail, ...]
    rules: tuple[Rule, ...]
    """The setting's rules, then the scenario's. Where both have a rule, the scenario's wording is used."""
    everywhere: tuple[Rule, ...]
    """The rules that apply to every game now."""
    terms: frozenset[str]
    """The names of the pack's `terms`, and of the setting's rules."""
    hazard: HazardView | None
    earnings: tuple[Earning, ...]
    tables: tuple[Table, ...]
    """The scenario's dice tables, then the pack's."""
    counters: dict[str, str]
    """The name of each counter that a result can give gains of, by key."""
    claims: tuple[str, ...]
    """The rewards that a result asks about, since only the players know who earned them."""
    stated: dict[str, str]
    """The name of each counter that players report from their rosters, by key."""
    questions: dict[str, str]
    """What else a result has to say, as a label for each key of the entry."""
    rated: bool
    """True if the rules have underdogs, so that a sheet needs boxes for the crews' ratings."""

    @property
    def gangs(self) -> tuple[str, ...]:
        return tuple(each.gang for each in self.players)

    @property
    def at(self) -> str | None:
        return self.setting.plot.key if self.setting.plot else None

    @property
    def level(self) -> int | None:
        return self.setting.level

    @property
    def label(self) -> str:
        return fixture(self.challenge) if self.challenge else self.name

    @property
    def date(self) -> datetime.date | None:
        return self.challenge.date if self.challenge else None

    @property
    def briefing(self) -> str:
        return self.challenge.briefing if self.challenge else ""

    @property
    def roles(self) -> dict[str, str]:
        """What the scenario calls each gang, such as the attacker. Only a challenge says who is who."""
        return dict(zip(self.gangs, self.scenario.roles if self.scenario and self.challenge else (), strict=False))

    @property
    def rolled(self) -> list[str]:
        """What has been rolled for the game, a line for each table."""
        return rolled_lines(self.rolls)

    @property
    def standing_rules(self) -> list[Rule]:
        """The rules that come from the campaign and not from the scenario, with any that the scenario switches on."""
        own = self.scenario.rules if self.scenario else {}
        return [rule for rule in self.rules if rule.name not in own or rule.name in self.terms]

    @property
    def alerts(self) -> list[str]:
        """What the players might not expect: a certain hazard, or a stake that one of them cannot take."""
        blocked = [stopped(f"{each.gang} {each.stake}") for each in self.players if each.blocked]
        return [self.hazard.text, *blocked] if self.hazard and self.hazard.roll.nest else blocked

    @property
    def lasting_track(self) -> Track:
        """The round track without the rules of the present phase, for a page or a sheet that outlives the phase."""
        return round_track([rule for rule in self.rules if rule not in self.everywhere], self.scenario)

    @property
    def rules_with_boons(self) -> list[Rule]:
        return [*self.rules, *(boon for each in self.players for boon in each.boons)]

    @property
    def track(self) -> Track:
        return round_track(self.rules_with_boons, self.scenario)


def game_view(
    state: State,
    name: str,
    setting: Setting,
    gangs: tuple[str, ...],
    *,
    challenge: Challenge | None,
    everywhere: tuple[Rule, ...],
    details: Iterable[Detail],
    questions: dict[str, str],
) -> GameView:
    pack = state.rules
    scenario = pack.scenarios.get(name)
    rolls = rolls_of(scenario, gangs, challenge, setting.rules)
    scenario = scenario and as_rolled(scenario, rolls)
    rewards = list(scenario.rewards.values()) if scenario else []
    if not setting.rewarded:
        counted = {fold(counter.name) for counter in pack.counters.values()}
        rewards = [reward for reward in rewards if not reward.per_new_opponent and fold(reward.name) not in counted]
    rewards += described_gains(gains_of_a_game(state, setting), pack, with_phase=False)
    logged = {key: each for key, each in pack.counters.items() if not each.automatic}
    briefing = fold(challenge.briefing) if challenge else ""
    in_force = [rule for rule in setting.rules if rule.every_game or fold(rule.when or rule.name) in briefing]
    return GameView(
        name=name,
        challenge=challenge,
        scenario=scenario,
        rolls=rolls,
        setting=setting,
        players=tuple(_players(state, setting, gangs, scenario.underdog if scenario else None)),
        place=setting.plot.key if setting.plot else setting.region,
        area=(setting.plot and setting.plot.zone) or state.phase or "",
        details=tuple(details),
        rules=tuple(({rule.name: rule for rule in in_force} | (scenario.rules if scenario else {})).values()),
        everywhere=everywhere,
        terms=frozenset((*pack.terms, *(rule.name for rule in setting.rules))),
        hazard=hazard_view(setting.hazard, pack.words),
        earnings=tuple(Earning(reward, _for_new_opponents(reward, state, gangs)) for reward in rewards),
        tables=(*(scenario.tables.values() if scenario else ()), *pack.tables.values()),
        counters={
            key: each.name for key, each in logged.items() if setting.rewarded and each.is_asked(state.is_in_phase)
        },
        claims=tuple(claimable(state, *(gangs or state.active)) if setting.kind == Battle.kind else ()),
        stated={key: each.name for key, each in logged.items() if each.stated},
        questions=questions | ({"sides": "Side"} if pack.sides and setting.rewarded else {}),
        rated=any(each.underdog for each in pack.counters.values()),
    )


def rolled_lines(rolls: Iterable[Roll]) -> list[str]:
    """Say what was rolled on each table: "Deployment: Ambush", or "Job: Theft for A and Arson for B"."""
    by_table: dict[str, list[str]] = {}
    for table, gang, row in rolls:
        if row:
            by_table.setdefault(table.name, []).append(f"{row.name} for {gang}" if gang else row.name)
    return [f"{name}: {listed(rows)}" for name, rows in by_table.items()]


def about_gang(state: State, gang: str) -> str:
    """Give a gang's house, side and player in one line. A side that is named as the house is said once."""
    own = state.campaign.gangs[gang]
    return " · ".join(filter(None, (*dict.fromkeys((own.house, state.gangs[gang].side)), own.player)))


def title_text(title: Title) -> str:
    return f"{title.name} ({title.fighter})" if title.fighter else title.name


def _players(state: State, setting: Setting, gangs: tuple[str, ...], rule: Underdog | None) -> Iterator[Player]:
    measure = next((key for key, each in state.rules.counters.items() if each.underdog), "")
    ratings = {gang: state.measure(gang, measure) for gang in gangs if measure in state.gangs[gang].counters}
    stakes = {gang: describe_fact(fact, state.rules) for gang, fact in setting.stakes}
    for gang in gangs:
        # A gang is compared with the mean of its opponents, so a game can have several underdogs.
        underdog = len(ratings) == len(gangs) and ratings[gang] * len(gangs) < sum(ratings.values())
        extra = (max(ratings.values()) - ratings[gang]) // rule.for_every if rule and underdog else 0
        yield Player(
            gang,
            about_gang(state, gang),
            stakes[gang].stake if gang in stakes else "",
            f"{measure_name(state.rules, measure)} {ratings[gang]}" if gang in ratings else "",
            bool(extra) if rule else underdog,
            tuple(map(title_text, state.gangs[gang].titles)),
            gang in stakes and stakes[gang].is_obstacle,
            tuple(boons_at_the_table(state, gang)),
            rule.gets.n(extra) if rule and extra else "",
        )


def _for_new_opponents(reward: Reward, state: State, gangs: tuple[str, ...]) -> list[tuple[str, str]]:
    """Work out a reward that is paid for each opponent whom a gang has never fought."""

    def worth(new: list[str]) -> str:
        if not new:
            return "nothing, as they have fought everyone here before"
        return f"{reward.per_new_opponent}, for {'each of ' if len(new) > 1 else ''}{listed(new)}"

    return [(gang, worth(state.strangers(gang, gangs))) for gang in gangs] if reward.per_new_opponent else []
