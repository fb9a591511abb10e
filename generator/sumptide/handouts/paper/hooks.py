"""What a mechanism adds to the handouts. Its handouts.py has a subclass of `MechanismHandouts` called `Handouts`."""

from collections.abc import Iterable, Mapping
from posixpath import basename, splitext
from typing import Any, Generic, NamedTuple, TypeVar

from sumptide.engine.holdings import Plot
from sumptide.handouts.paper.cards import Card
from sumptide.installed import modules_named
from sumptide.model.rule import Rule
from sumptide.model.words import Word
from sumptide.render.handout import Handout
from sumptide.render.links.sitemap import SiteMap
from sumptide.views.cycle import CycleView, MechanismView
from sumptide.views.details import Detail
from sumptide.views.game import GameView

V = TypeVar("V", bound=MechanismView[Any])

TONIGHT = "Game night"
TABLE = "For the table"
GANGS = "For the players"
WALL = "For the wall"
SCENARIOS = "Scenario sheets"
CUT_OUT = "To cut out"

FIRST, EARLY, MIDWAY, LATE, LAST = range(5)


class Section(NamedTuple):
    """A piece of a sheet that several mechanisms fill."""

    template: str
    """The template has a macro `body(view)`, and may set `css`."""
    view: object
    place: int = MIDWAY
    """Sections in one place keep the order of their mechanisms."""
    height: float = 20
    """Roughly, in millimetres. The bulletin sizes its type by it."""


class Poster(NamedTuple):
    line: str
    sections: list[Section]
    upright: bool = False


class TrackerColumn(NamedTuple):
    """Of the tracker's table of gangs or of territories."""

    name: str
    cells: Mapping[str, str]
    """By the key of the row."""
    prose: bool = False
    """It holds words, and not a number."""
    width: int = 15
    """Per cent, for words in the table of gangs."""


class Honour(NamedTuple):
    title: str
    gang: str
    text: str = ""
    score: str = ""
    icon: str = ""


class LeadStory(NamedTuple):
    weight: int
    """A result has 20, and the campaign's end 100."""
    headline: str
    icon: str = ""


class HoldingNote(NamedTuple):
    icon: str
    note: str = ""
    boon: str = ""
    """Markdown."""


class Edition:
    """The handouts of one cycle, as far as its mechanisms decide them."""

    def __init__(self, cycle: CycleView, sitemap: SiteMap) -> None:
        self.cycle, self.sitemap, self.words, self.rules = cycle, sitemap, cycle.words, cycle.rules
        modules = modules_named("handouts", cycle.mechanisms)
        self.mechanisms: list[MechanismHandouts[Any]] = [
            module.Handouts(self, cycle.mechanisms[name]) for name, module in modules.items()
        ]


class MechanismHandouts(Generic[V]):
    """Every hook may be left out."""

    gang_table: bool | None = None
    """True asks for a table of gangs on the tracker. False says that there is no room, unless another asks."""

    def __init__(self, edition: Edition, view: V) -> None:
        self.edition, self.view = edition, view
        self.cycle, self.sitemap, self.words = edition.cycle, edition.sitemap, edition.words

    # Handouts of its own.

    def handouts(self) -> Iterable[Handout]:
        """Each stays true until something on it changes."""
        return ()

    def posters(self) -> Iterable[Handout]:
        """These are new in every cycle."""
        return ()

    def on_the_table(self) -> Iterable[str]:
        """The names of those that go into tonight's pack."""
        return ()

    # Its part of the handouts that every campaign has.

    def glance(self) -> Iterable[Section]:
        """For the top of the bulletin."""
        return ()

    def splash(self, fact: object) -> LeadStory | None:
        """What the bulletin's headline would be, for an event or a fact of its own."""
        return None

    def holdings(self, gang: str) -> Mapping[str, HoldingNote]:
        """What a gang's sheet says of each besides its income, by name."""
        return {}

    def gang_notes(self, gang: str) -> Iterable[Detail]:
        return ()

    def chronicle(self) -> Iterable[Section]:
        """Its maps and charts."""
        return ()

    def reference(self) -> Iterable[Section]:
        return ()

    def tracked(self) -> str:
        """What the tracker is named after, if this mechanism has a claim to that."""
        return ""

    def tracker(self, blank: bool) -> Iterable[Section]:
        return ()

    def gang_columns(self, blank: bool) -> Iterable[TrackerColumn]:
        return ()

    def cards(self) -> Mapping[Word, list[Card]]:
        """For the deck, by kind."""
        return {}

    def rules(self) -> Iterable[Rule]:
        """All that may need markers."""
        return ()

    def anywhere(self, game: GameView) -> GameView:
        """Adds to the blank battle sheet whatever may apply, and spaces to say what does."""
        return game

    def slip(self, game: GameView) -> Mapping[str, Section]:
        """For those of the game's questions that need more than a box, by key."""
        return {}

    def awards(self) -> Iterable[Honour]:
        """Asked once the campaign has ended."""
        return ()

    # Its part of other mechanisms' handouts.

    def territory_icon(self, plot: Plot) -> str:
        """For one that has none of its own."""
        return ""

    def territory_columns(self) -> Iterable[TrackerColumn]:
        return ()

    def phase_card(self) -> Iterable[Section]:
        return ()

    def checklist(self, past: bool) -> Iterable[Section]:
        """`past`: the last downtime is over."""
        return ()


def in_order(*groups: Iterable[Section]) -> list[Section]:
    return sorted((each for group in groups for each in group), key=lambda each: each.place)


def slug_of(address: str) -> str:
    return splitext(basename(address))[0]
