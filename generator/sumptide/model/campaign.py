"""A campaign as its files describe it: the settings, the gangs, the territories and each cycle's events."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, NamedTuple

from pydantic import Field, WrapValidator

from sumptide.model.base import Each, Many, Model, Ref, problem_at
from sumptide.model.events import Event, GangOrNobody, GangRef, ZoneRef
from sumptide.model.look import Extras
from sumptide.model.names import fold
from sumptide.model.nodes import place_of
from sumptide.model.paper import INKS, PAPERS
from sumptide.model.problem import Place, Problem
from sumptide.model.rules import OUTCOMES, RECORD, HouseRule, Rules
from sumptide.model.scalars import Amount, Colour, Cycles, Date, Flag, Income, Name, Percent, Text, Url, one_of, whole

FORMAT = 1
"""The newest format of campaign files that this release can read."""
ANY = "*"
"""The doubt that an entry leaves when not even its kind can be read. See `Cycle.doubts`."""

MOST_CYCLE_DAYS = 200


class _Numbers(tuple[int, ...]):
    place: Place


def _placed(raw: object, validate: Callable[[object], tuple[int, ...]]) -> tuple[int, ...]:
    """Keep the line of a list of numbers. Numbers carry no line, and only the replay can tell that these are wrong."""
    numbers = _Numbers(validate(raw))
    numbers.place = place_of(raw)
    return numbers


class Theme(Model):
    """The club's own colours, logo and style sheet."""

    accent: Colour | None = None
    """The colour of highlights and links."""
    water: Colour | None = None
    """The colour of the levels in gauges and charts."""
    banner: Colour | None = None
    """The colour of the bar at the top of each page."""
    logo: Name | None = None
    """A picture, like assets/logo.png."""
    css: Name | None = None
    """A style sheet for the site, like assets/club.css."""


class Settings(Model):
    """The contents of campaign.yaml."""

    name: Name
    rules: Name
    """A built-in pack, or the path of a folder that holds one."""
    format: Annotated[int, whole(1, FORMAT)] = FORMAT
    tagline: Text = ""
    """A line for the front page and the rulebook's cover."""
    credit: Text = ""
    """A line for the foot of every page."""
    starts: Date | None = None
    """The date of cycle 1."""
    cycle_days: Annotated[int, whole(1, MOST_CYCLE_DAYS)] = 7
    cycles_per_arc: Cycles | None = None
    """How many cycles an arc lasts, if you want another length than the pack's."""
    first_cycle: Cycles = 1
    """The cycle at which you begin, if the campaign is already under way. Each gang's `start` is as of then."""
    past_climaxes: Annotated[Many[Cycles], WrapValidator(_placed)] | None = None
    """The cycles of the climaxes before `first_cycle`. Type [] for none. If left out, each came on time."""
    map: Name | None = None
    """A picture of the club's map, like assets/map.png, on which each territory's `pin` stands."""
    paper: Annotated[str, one_of(*PAPERS)] = "A4"
    ink: Annotated[str, one_of(*INKS)] = "low"
    url: Url | None = None
    """Where the site is hosted, for QR codes and link previews."""
    theme: Theme = Theme.model_construct()
    handouts: Extras = Extras.model_construct()
    reprint: Each[Cycles, Many[Name]] = {}
    """Cards and handouts to add to a cycle's reprint list, like {12: [Bad Air, rulebook]}."""


class Gang(Model):
    """One gang of gangs.yaml, as it stands at the start."""

    shorthand = "name"
    name: Name
    aka: Many[Name] = ()
    """Short or former names."""
    formerly: Each[Name, Many[Cycles]] = {}
    """Former names, each with the last cycle in which it was used, like {Old Name: 12}. Older pages show them."""
    player: Name = ""
    """Who plays it. A gang that names no player counts as a player of its own."""
    house: Name = ""
    colour: Colour | None = None
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""
    side: Annotated[str, Ref("side")] | None = None
    roster: Url | None = None
    start: Each[Annotated[str, Ref("counter", *OUTCOMES)], Amount] = {}
    """Its counters at the first cycle, and how many battles it had won, drawn and lost."""
    met: Many[GangRef] = ()
    """The opponents that it fought before the first cycle."""
    npc: Flag = False
    """The Arbitrator runs this gang, so it counts as no player, pools no points and wins no Triumphs."""
    text: Text = ""
    """A few lines for its page."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aka, *self.formerly)

    def problems(self) -> Iterator[Problem]:
        for key, number in self.start.items():
            if key in RECORD and number < 0:
                yield problem_at(key, f"`{key}` counts battles, so it cannot be under 0; type 0 or more")


class Territory(Model):
    """One territory of territories.yaml, as it stands at the start."""

    name: Name
    aka: Many[Name] = ()
    formerly: Each[Name, Many[Cycles]] = {}
    """Former names, each with the last cycle in which it was used, like {Old Name: 12}. Older pages show them."""
    zone: ZoneRef | None = None
    type: Annotated[str, Ref("type of territory")] | None = None
    """One of the pack's types, whose boons it then has. A territory that is named after a type needs none."""
    income: Income | None = None
    """A number, dice, or `varies`."""
    home: GangRef | None = None
    """The gang whose home it is. It is never staked or lost."""
    holder: GangOrNobody | None = None
    """The gang that holds it at the start."""
    scars: Many[Annotated[str, Ref("scar")]] = ()
    """The scars that it has at the start."""
    since: Annotated[Cycles, Field(alias="from")] = 1
    """The first cycle in which it exists."""
    until: Cycles | None = None
    """The last cycle in which it exists."""
    while_held: Each[Annotated[str, Ref("counter")], Amount] | None = None
    """Counters that its holder has for as long as it holds it."""
    boon: Text = ""
    text: Text = ""
    """A few lines for its page."""
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""
    pin: Many[Percent] = ()
    """Its place on the club's map, as [across, down] in per cent."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aka, *self.formerly)

    def exists_in(self, cycle: int) -> bool:
        return self.since <= cycle <= (self.until or cycle)

    def problems(self) -> Iterator[Problem]:
        if self.home and self.holder not in (None, self.home):
            message = f'this is the home of "{self.home}", so nobody else can hold it; remove `holder`'
            yield problem_at(self.holder, message, field="holder")
        if self.until and self.until < self.since:
            yield problem_at(self, f"`until` comes before `from`; type {self.since} or more", field="until")
        if self.pin and (len(self.pin) != 2 or max(self.pin) > 100):
            yield problem_at(
                self, "`pin` needs two numbers from 0 to 100; type [across, down], like [40, 62]", field="pin"
            )


class ZonedTerritory(Territory):
    """A territory in a pack with zones, where it must name its zone."""

    zone: ZoneRef


class Cycle(NamedTuple):
    """One cycle's file, as it was read."""

    number: int
    file: str | None
    rules: Rules
    """The rules in force, with every amendment so far."""
    events: tuple[Event, ...] = ()
    doubts: frozenset[str] = frozenset()
    """The kinds of entry that could not be read in this cycle.

    Each is a doubt: the replay does not know what that entry did, so it holds back errors that might only follow from
    its absence.
    """
    house_rules: tuple[HouseRule, ...] = ()
    """The house rules that this cycle's amendments make."""


class Campaign(NamedTuple):
    """Everything that the replay needs, as read from a campaign's folder."""

    settings: Settings
    gangs: Mapping[str, Gang]
    """The gangs by key. A key is the name or, where two share a name, the `aka` that tells them apart."""
    territories: Mapping[str, Territory]
    cycles: tuple[Cycle, ...]
    """Every cycle from the first to the present."""
    rules: Rules
    """The rules as they were before any amendment."""
    house_rules: tuple[HouseRule, ...] = ()

    def player_of(self, gang: str) -> str:
        """Return a value that is the same for all of one player's gangs.

        A gang that names no player gets a value with a space in front, which no folded name can have.
        """
        return fold(self.gangs[gang].player) or f" {gang}"
