"""A campaign as its folder describes it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, NamedTuple

from pydantic import Field, WrapValidator

from sumptide.model.base import Each, Many, Model, Ref, fault
from sumptide.model.events import Event, GangOrNobody, GangRef, ZoneRef
from sumptide.model.look import Extras
from sumptide.model.names import fold
from sumptide.model.nodes import place_of
from sumptide.model.paper import INKS, PAPERS
from sumptide.model.problem import Place, Problem
from sumptide.model.rules import OUTCOMES, RECORD, HouseRule, Rules
from sumptide.model.scalars import Amount, Colour, Cycles, Date, Flag, Income, Name, Percent, Text, Url, one_of, whole

FORMAT = 1
ANY = "*"
"""As a doubt: something of unknown kind."""

MOST_CYCLE_DAYS = 200


class _Numbers(tuple[int, ...]):
    place: Place


def _placed(raw: object, validate: Callable[[object], tuple[int, ...]]) -> tuple[int, ...]:
    """Numbers have no line of their own, and only the replay can tell that these are wrong."""
    numbers = _Numbers(validate(raw))
    numbers.place = place_of(raw)
    return numbers


class Theme(Model):
    accent: Colour | None = None
    """Highlights and links."""
    water: Colour | None = None
    """The levels in gauges and charts."""
    banner: Colour | None = None
    """The bar at the top of each page."""
    logo: Name | None = None
    """A picture, like assets/logo.png."""
    css: Name | None = None
    """A style sheet for the site, like assets/club.css."""


class Settings(Model):
    """campaign.yaml"""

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
    """In place of the pack's. The rules in force carry it."""
    first_cycle: Cycles = 1
    """For a campaign that is already under way: pages begin here, and `start` values stand here."""
    past_climaxes: Annotated[Many[Cycles], WrapValidator(_placed)] | None = None
    """With `first_cycle`: the cycles of the climaxes before it. [] is none yet. Without this, they fell on time."""
    map: Name | None = None
    """A picture of the club's map, like assets/map.png, on which each territory's `pin` stands."""
    paper: Annotated[str, one_of(*PAPERS)] = "A4"
    ink: Annotated[str, one_of(*INKS)] = "low"
    url: Url | None = None
    """Where the site is hosted, for QR codes and link previews."""
    theme: Theme = Theme.model_construct()
    handouts: Extras = Extras.model_construct()


class Gang(Model):
    shorthand = "name"
    name: Name
    aka: Many[Name] = ()
    """Short or former names."""
    formerly: Each[Name, Cycles] = {}
    """Former names, each with the last cycle under it, like {Old Name: 12}. Those cycles' pages show it."""
    player: Name = ""
    """Without one, the gang counts as a player of its own."""
    house: Name = ""
    colour: Colour | None = None
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""
    side: Annotated[str, Ref("side")] | None = None
    roster: Url | None = None
    start: Each[Annotated[str, Ref("counter", *OUTCOMES)], Amount] = {}
    """Counters, and won, drawn and lost, at the first cycle."""
    met: Many[GangRef] = ()
    """Opponents from before the first cycle."""
    npc: Flag = False
    """The Arbitrator's own gang: no player, no pooled points, no Triumphs."""
    text: Text = ""
    """A few lines for its page."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aka, *self.formerly)

    def faults(self) -> Iterator[Problem]:
        for key, number in self.start.items():
            if key in RECORD and number < 0:
                yield fault(key, f"`{key}` counts battles; type 0 or more")


class Territory(Model):
    name: Name
    aka: Many[Name] = ()
    zone: ZoneRef | None = None
    type: Annotated[str, Ref("type of territory")] | None = None
    """One of the pack's, which brings its boons. A name from the pack's list needs no `type`."""
    income: Income | None = None
    """A number, dice, or `varies`."""
    home: GangRef | None = None
    """The gang whose home it is. It is never staked or lost."""
    holder: GangOrNobody | None = None
    """At the start."""
    scars: Many[Annotated[str, Ref("scar")]] = ()
    """At the start."""
    since: Annotated[Cycles, Field(alias="from")] = 1
    """It exists from this cycle on."""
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
    """Its place on the club's map: [across, down], in per cent."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aka)

    def exists_in(self, cycle: int) -> bool:
        return self.since <= cycle <= (self.until or cycle)

    def faults(self) -> Iterator[Problem]:
        if self.home and self.holder not in (None, self.home):
            yield fault(self.holder, f'this is the home of "{self.home}", who hold it; remove `holder`', field="holder")
        if self.until and self.until < self.since:
            yield fault(self, f"`until` comes before `from`; type {self.since} or more", field="until")
        if self.pin and (len(self.pin) != 2 or max(self.pin) > 100):
            yield fault(self, "`pin` needs two numbers from 0 to 100; type [across, down], like [40, 62]", field="pin")


class ZonedTerritory(Territory):
    """In a pack with zones."""

    zone: ZoneRef


class Cycle(NamedTuple):
    number: int
    file: str | None
    rules: Rules
    """Those in force, with every amendment so far."""
    events: tuple[Event, ...] = ()
    doubts: frozenset[str] = frozenset()
    """The kinds of event that could not be read here. What follows from them is not held against the log."""
    house_rules: tuple[HouseRule, ...] = ()
    """Those that its amendments make."""


class Campaign(NamedTuple):
    settings: Settings
    gangs: Mapping[str, Gang]
    """By key: its name or, where two share one, the `aka` that tells it apart. Events and states use the keys."""
    territories: Mapping[str, Territory]
    cycles: tuple[Cycle, ...]
    """Every one from the first to the present."""
    rules: Rules
    """As they were before any amendment."""
    house_rules: tuple[HouseRule, ...] = ()

    def player_of(self, gang: str) -> str:
        """The same for all of one player's gangs. A gang that names none gets a value that no folded name has."""
        return fold(self.gangs[gang].player) or f" {gang}"
