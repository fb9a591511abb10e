"""The kinds of event that any cycle's file can hold. Mechanisms add kinds of their own.

An event is what one entry of the log says. The docstrings of these classes and their fields are shown to users.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import WrapValidator

from sumptide.model.base import Each, Many, Model, Ref, Verbatim, problem_at, repeated
from sumptide.model.gains import BATTLE, CLOSING, OPENING
from sumptide.model.names import DRAW, NOBODY, offer
from sumptide.model.nodes import Map, Node
from sumptide.model.problem import Problem
from sumptide.model.scalars import Amount, Count, Cycles, Date, Flag, Level, Name, Text, one_of, single, whole

GangRef = Annotated[str, Ref("gang")]
GangOrNobody = Annotated[str, Ref("gang", NOBODY)]
TerritoryRef = Annotated[str, Ref("territory")]
ZoneRef = Annotated[str, Ref("zone")]
SideRef = Annotated[str, Ref("side")]
Gains = Each[GangRef, Each[Annotated[str, Ref("counter")], Amount]]
"""An amount of some counters for each of some gangs."""
FILED_IN = "filed_in"


class Event(Model):
    kind: ClassVar[str]
    """The key that marks an entry as this kind, such as `battle`."""
    after_the_end: ClassVar[bool] = False
    """True if it may still be logged once the campaign has ended."""
    shifts: ClassVar[bool] = False
    """True if it can move the campaign on, as the opening of a cycle does. A climax is one."""

    @property
    def value(self) -> object:
        """The value of the key that gives its kind, such as a battle's scenario."""
        return getattr(self, self.kind)


def gains_of(event: Event) -> Mapping[str, Mapping[str, int]]:
    gains: Mapping[str, Mapping[str, int]] = getattr(event, "gains", {})
    return gains


def stake_of(event: Event) -> str | None:
    """Return the territory that an event is fought for, if it has one."""
    return getattr(event, "at", None)


def game_of(event: Event) -> str:
    """Return the id of the game that an event says it belongs to, or "" if it names none."""
    return getattr(event, "game", "")


def filed_in(event: Event) -> int:
    """Return the cycle in which a late result was recorded, or 0 for any other event."""
    return getattr(event, FILED_IN, None) or 0


def outsiders(gangs: tuple[str, ...], **named: Iterable[str | None]) -> Iterator[Problem]:
    """Yield an error for each gang that a field names, but that is not among the `gangs` that took part."""
    for field, names in named.items():
        for gang in names:
            if gang and gang not in (*gangs, DRAW, NOBODY):
                message = (
                    f'"{gang}" took no part in this entry; type {offer(gangs)}, or correct the list of who took part'
                )
                yield problem_at(gang, message, field=field)._replace(shared=True)


class Meeting(Event):
    """An event between gangs at a table: a game to come, or one that was played."""

    gangs: Many[GangRef]
    """The gangs that play. There must be two or more."""
    date: Date | None = None
    game: Name = ""
    """The game's id, which ties a challenge to its result. Sumptide writes it, and you need not."""

    @property
    def scenario(self) -> str:
        return str(self.value)

    def problems(self) -> Iterator[Problem]:
        yield from (problem._replace(field="gangs") for problem in repeated(self.gangs))
        if len(self.gangs) < 2:
            message = "`gangs` needs two or more names; type them like [One, Another]"
            yield problem_at(next(iter(self.gangs), self), message, field="gangs", kind="too_few")


class Rolled(Model):
    """The keys of a game whose scenario is made by rolling on tables."""

    rolled: Each[Name, Name] = {}
    """What was rolled on each of the scenario's tables, like {Deployment: 4}. A row's name will do as well."""
    rolled_for: Each[GangRef, Many[Name]] = {}
    """What each gang rolled for itself, like {Gang: 2}, or {Gang: [2, 5]} for two rolls."""


class Challenge(Rolled, Meeting):
    """A battle to come. It gets a battle sheet."""

    kind = "challenge"
    challenge: Name
    """The name of the scenario."""
    at: TerritoryRef | None = None
    briefing: Text = ""
    """This game's own story or layout, for its page and its sheet."""


class Capture(Model):
    """A fighter who was taken captive."""

    fighter: Name
    of: GangRef
    by: GangRef | None = None
    """The gang that took the fighter. It can be left out if only two gangs fought."""
    value: Count | None = None
    """What the fighter is worth, for the ransom."""


class Fight(Meeting):
    """A game that was played to a result: a battle, or a mechanism's own kind, such as a climax."""

    gains: Gains = {}
    """What each gang gained, like {Gang: {reputation: 2}}."""
    captives: Many[Capture] | None = None
    """The fighters who were taken captive. Type [] if nobody was."""
    report: Text = ""
    messages: Many[Name] = ()
    """The ids of the players' messages that were filed here. By these, a phone knows that its result has arrived."""
    filed_in: Cycles | None = None
    """The cycle in which a late result was recorded. Sumptide writes it, so that the front page can show the result."""

    @property
    def winners(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def tied(self) -> tuple[str, ...]:
        return () if self.winners else self.gangs

    def outcome(self, gang: str) -> str:
        """Return "won", "drawn" or "lost", as the gang's record counts this game."""
        return "won" if gang in self.winners else "drawn" if gang in self.tied else "lost"

    def captor(self, capture: Capture) -> str:
        return capture.by or next(gang for gang in self.gangs if gang != capture.of)

    def problems(self) -> Iterator[Problem]:
        if found := list(super().problems()):
            yield from found
            return
        yield from outsiders(self.gangs, gains=self.gains, captives=(each.of for each in self.captives or ()))
        for each in self.captives or ():
            if each.by == each.of:
                yield problem_at(
                    each.by, f'"{each.of}" cannot capture its own members; type the captor in `by`', field="captives"
                )
            elif not each.by and len(self.gangs) > 2:
                yield problem_at(
                    each, f"more than two fought, so say who took {each.fighter}; add `by`", field="captives"
                )
        yield from self.result_problems()

    def result_problems(self) -> Iterator[Problem]:
        """Yield what is wrong with the result. This is asked only if the list of gangs is right."""
        return iter(())


class AsPlayed(Model):
    """How a result came out when it was recorded, and what that depended on.

    Its names are plain text and are not checked, since a gang or territory may have been renamed or removed since.
    """

    cycle: Cycles | None = None
    at: Name = ""
    gangs: Many[Name] = ()
    winner: Many[Name] = ()
    held_by: Name = ""
    """The gang that held the territory before the game."""
    takes: Name = ""
    level: Level | None = None


class Battle(Rolled, Fight):
    """A battle that was fought."""

    kind = "battle"
    battle: Name
    """The name of the scenario. Any name will do."""
    winner: Many[Annotated[str, Ref("gang", DRAW)]] = ()
    """A gang, a list of allies, or `draw`."""
    draw: Many[Annotated[str, Ref("gang", otherwise="type `winner: draw` in place of this")]] = ()
    """The gangs that tied, if the rest lost."""
    at: TerritoryRef | None = None
    """The territory at stake."""
    takes: GangOrNobody | None = None
    """The gang that got the territory, whatever the caps say. Type `nobody` if it did not change hands."""
    seizes: TerritoryRef | None = None
    """The territory that the winner takes from the loser for a rout."""
    level: Level | None = None
    """The level that it was played at."""
    scars: Many[Annotated[str, Ref("scar")]] | None = None
    """The dice as rolled, or the names of the results. Type [] to skip the roll."""
    hazard: Annotated[str, Ref("hazard")] | None = None
    """The hazard that came up, by its roll or its name."""
    sides: Each[GangRef, SideRef] = {}
    claims: Each[GangRef, Many[Name]] = {}
    """The rewards that each gang earned by what it did, like {Gang: Side Job}, once for each time."""
    pick_up: Flag = False
    """An extra game, which leaves any challenge between these gangs open."""
    as_played: AsPlayed | None = None
    """How the game came out. `record` writes this, so that a change to an earlier entry does not alter it."""

    @property
    def winners(self) -> tuple[str, ...]:
        return () if DRAW in self.winner else self.winner

    @property
    def tied(self) -> tuple[str, ...]:
        return () if self.winners else self.draw or self.gangs

    @property
    def scar_rolls(self) -> int:
        """How many scars the battle leaves: one for a win, or one for each gang that tied."""
        return len(self.tied) or 1

    def result_problems(self) -> Iterator[Problem]:
        yield from (problem._replace(field="winner") for problem in repeated(self.winner))
        yield from (problem._replace(field="draw") for problem in repeated(self.draw))
        yield from outsiders(
            self.gangs, winner=self.winner, draw=self.draw, takes=[self.takes], sides=self.sides, claims=self.claims
        )
        if bool(self.winner) == bool(self.draw):
            message = "a battle needs one result; type `winner:` with who won, `winner: draw`, or `draw:` with who tied"
            yield problem_at(self, message, field="winner", kind="two_results" if self.winner else "no_result")
        elif DRAW in self.winner and len(self.winner) > 1:
            message = "`winner` names both a winner and a draw; type one or the other"
            yield problem_at(self.winner[0], message, field="winner", kind="two_results")
        elif len(self.draw) == 1:
            message = "a draw needs two or more names; list all who tied, or type `winner: draw`"
            yield problem_at(self.draw[0], message, field="draw", kind="lone_draw")
        elif self.scars and len(self.scars) > self.scar_rolls:
            rolls = f"{self.scar_rolls} rolls, one for each who tied" if self.tied else "one roll"
            message = f"this result gives {rolls}, but `scars` has {len(self.scars)}; remove some"
            yield problem_at(self.scars[0], message, field="scars")
        elif self.at and self.takes in self.gangs and self.takes not in self.winners + self.tied:
            yield _taken_by_loser(self.takes, self.at)
        if not self.at:
            yield from _needs_at(self, self.takes, bool(self.scars))
            if self.level is not None:
                message = "`level` counts only with `at`, the place of the battle; add `at`, or remove `level`"
                yield Problem(self.place, message, warning=True, field="level", kind="needs_at")


def _taken_by_loser(gang: str, at: str) -> Problem:
    """Warn that the loser takes the stake. That is legal, but is mostly left over from correcting a winner by hand."""
    advice = "if the result was corrected, remove `takes`; if it is meant, `grant` it to them instead"
    return problem_at(gang, f'"{gang}" lost, but `takes` gives them {at}; {advice}', field="takes")._replace(
        warning=True
    )


def _needs_at(event: Event, takes: str | None, scars: bool = False) -> Iterator[Problem]:
    if scars or takes not in (None, NOBODY):
        key = "scars" if scars else "takes"
        message = f"`{key}` needs to know where it happened; add `at:` with the place, or remove `{key}`"
        yield problem_at(event, message, field=key, kind="needs_at")


class Forfeit(Event):
    """A gang gave up a battle without fighting it."""

    kind = "forfeit"
    forfeit: GangRef
    to: GangRef
    at: TerritoryRef | None = None
    takes: GangOrNobody | None = None
    seizes: TerritoryRef | None = None
    """The territory that the forfeit costs, in rules that have routs."""
    gains: Gains = {}
    as_played: AsPlayed | None = None
    game: Name = ""
    """The game's id, which ties a challenge to its result. Sumptide writes it, and you need not."""
    filed_in: Cycles | None = None
    """The cycle in which a late result was recorded. Sumptide writes it, so that the front page can show the result."""

    @property
    def gangs(self) -> tuple[str, ...]:
        return (self.forfeit, self.to)

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.to,)

    def problems(self) -> Iterator[Problem]:
        if self.to == self.forfeit:
            yield problem_at(self.to, f'"{self.to}" cannot forfeit to itself; type its opponent', field="to")
            return
        yield from outsiders(self.gangs, takes=[self.takes], gains=self.gains)
        if not self.at:
            yield from _needs_at(self, self.takes)
        elif self.takes == self.forfeit:
            yield _taken_by_loser(self.takes, self.at)


class Join(Event):
    """A gang joins the campaign."""

    kind, after_the_end = "join", True
    join: GangRef


class Leave(Event):
    """A gang leaves. It gives up what it holds and keeps its record."""

    kind, after_the_end = "leave", True
    leave: GangRef


class Ally(Event):
    """A gang is on this side from here on. Its earlier wins stay with the side that they were won for."""

    kind = "ally"
    ally: GangRef
    side: SideRef


class Award(Event):
    """Counters gained outside a battle."""

    kind = "award"
    award: Text
    """The reason for the award."""
    gains: Gains


class Stats(Event):
    """The totals of some counters at this moment, like {Gang: {rating: 1250}}."""

    kind, after_the_end = "stats", True
    stats: Gains
    game: Name = ""
    """The id of the game that these figures came with. They move and go with that game."""


ALL = "all"


def _or_money(raw: object, validate: Callable[[object], dict[str, int]]) -> object:
    """Read a bare number as an amount of money, which is kept under the key ""."""
    return validate(raw) if isinstance(raw, Map) else {"": whole(0).parse(single(raw))}


class Collect(Event):
    """Income as it was rolled, like {Gang: 70}, or {Gang: {meat: 3}} for another counter."""

    kind = "collect"
    collect: Each[GangRef, Annotated[Each[Annotated[str, Ref("counter")], Amount], WrapValidator(_or_money)]]
    covers: Annotated[str, one_of(OPENING, BATTLE, CLOSING, ALL)] | None = None
    """Which of the cycle's payments this is, in a pack that pays at several times."""
    game: Name = ""
    """The id of the game that this income follows. It moves and goes with that game."""

    @property
    def value(self) -> object:
        return {gang: amounts.get("", amounts) for gang, amounts in self.collect.items()}


class Amend(Event):
    """A house rule that holds from this cycle on."""

    kind, after_the_end = "amend", True
    amend: Text
    """The reason for the change."""
    rules: Annotated[Node, Verbatim()]
    """The changes, typed as in rules.yaml."""
    from_cycle: Cycles | None = None
    """A later cycle from which it holds, to announce it ahead."""


class Opens(Event):
    """The date on which a cycle opens. Later cycles count on from it."""

    kind, after_the_end = "opens", True
    opens: Date
    for_cycle: Cycles | None = None
    """A later cycle that the date is for, to announce a holiday ahead."""


class Story(Event):
    """Gives a title to the present arc or phase."""

    kind, after_the_end = "story", True
    story: Name
    """The title."""
    text: Text = ""


class End(Event):
    """Ends the campaign."""

    kind, shifts = "end", True
    end: Text
    honours: Each[Name, Many[GangRef]] = {}
    """Titles to award, each with the gang that gets it."""


class Note(Event):
    """News for the cycle's page, in Markdown."""

    kind, after_the_end = "note", True
    note: Text


RESULTS = (Fight, Forfeit)
"""The events that can settle a challenge."""
COMMON: tuple[type[Event], ...] = (
    *(Battle, Challenge, Forfeit, Join, Leave, Ally, Award, Stats, Collect),
    *(Amend, Opens, Story, End, Note),
)
"""The kinds of event that every pack has."""
