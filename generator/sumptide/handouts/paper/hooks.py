"""What a mechanism adds to the handouts. Its handouts.py has a subclass of `MechanismHandouts` called `Handouts`."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from posixpath import basename, splitext
from typing import Any, Generic, Literal, NamedTuple, TypeVar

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

# These are the headings that handouts are listed under.
TONIGHT = "Game night"
TABLE = "For the table"
GANGS = "For the players"
WALL = "For the wall"
SCENARIOS = "Scenario sheets"
CUT_OUT = "To cut out"

FIRST, EARLY, MIDWAY, LATE, LAST = range(5)
Rows = Literal["gangs", "territories"]
"""The tracker's two tables."""


class Sheet(Enum):
    """The handouts that are put together from several mechanisms' sections."""

    BULLETIN = auto()
    REFERENCE = auto()
    TRACKER = auto()
    BLANK_TRACKER = auto()
    CHRONICLE = auto()
    PHASE_CARD = auto()
    CHECKLIST = auto()


class Section(NamedTuple):
    """One mechanism's piece of a sheet."""

    template: str
    """A template that has a macro `body(view)`, and may set `css`."""
    view: object
    place: int = MIDWAY
    """How far down the sheet it goes. Sections in the same place keep the order of their mechanisms."""
    height: float = 20
    """Its rough height in millimetres, from which the bulletin chooses its size of type."""
    subject: str = ""
    """What a tracker with this section is named after, in place of the campaign."""


class Poster(NamedTuple):
    """A wall chart: a line under its title, and its sections."""

    line: str
    sections: list[Section]
    upright: bool = False


class TrackerColumn(NamedTuple):
    """A column of the tracker's table of gangs or of territories."""

    name: str
    cells: Mapping[str, str]
    """The text of each cell, by its row's key."""
    prose: bool = False
    """Whether the column holds words, and not numbers."""
    width: int = 15
    """The per cent of the width that a column of words takes in the table of gangs."""


class Honour(NamedTuple):
    """A title that a gang has won when the campaign ends."""

    title: str
    gang: str
    text: str = ""
    score: str = ""
    icon: str = ""


class LeadStory(NamedTuple):
    """A candidate for the bulletin's headline."""

    weight: int
    """The heaviest story leads. A result weighs 20, and the campaign's end 100."""
    headline: str
    icon: str = ""


class HoldingNote(NamedTuple):
    """What a gang's sheet says of one of its holdings, besides the income."""

    icon: str
    note: str = ""
    boon: str = ""
    """The boon, in Markdown."""


class Edition:
    """One cycle's view, with its mechanisms' parts in that cycle's handouts."""

    def __init__(self, cycle: CycleView, sitemap: SiteMap) -> None:
        self.cycle, self.sitemap, self.words, self.rules = cycle, sitemap, cycle.words, cycle.rules
        modules = modules_named("handouts", cycle.mechanisms)
        self.mechanisms: list[MechanismHandouts[Any]] = [
            module.Handouts(self, cycle.mechanisms[name]) for name, module in modules.items()
        ]

    def sections(self, sheet: Sheet, *own: Section, after: Iterable[Section] = ()) -> list[Section]:
        """Put a sheet's own sections and the mechanisms' in order. In each place, `after` follows the mechanisms'."""
        added = (section for mechanism in self.mechanisms for section in mechanism.sections(sheet))
        return sorted((*own, *added, *after), key=lambda each: each.place)

    def columns(self, rows: Rows, *, blank: bool) -> list[TrackerColumn]:
        return [column for mechanism in self.mechanisms for column in mechanism.columns(rows, blank)]


class MechanismHandouts(Generic[V]):
    """The hooks through which a mechanism adds to the handouts. Any of them may be left out."""

    gang_table: bool | None = None
    """True asks for a table of gangs on the tracker. False says that there is no room for one, unless another asks."""

    def __init_subclass__(cls) -> None:
        """Refuse a misspelt hook, which would otherwise never be called."""
        for name in vars(cls):
            if not name.startswith("_") and not hasattr(MechanismHandouts, name):
                raise TypeError(f"{cls.__module__} has `{name}`, which is not a hook; correct it, or start it with _")

    def __init__(self, edition: Edition, view: V) -> None:
        self.edition, self.view = edition, view
        self.cycle, self.sitemap, self.words = edition.cycle, edition.sitemap, edition.words

    def handouts(self) -> Iterable[Handout]:
        """List the mechanism's own handouts."""
        return ()

    def sections(self, sheet: Sheet) -> Iterable[Section]:
        """List the mechanism's pieces of a shared sheet."""
        return ()

    def columns(self, rows: Rows, blank: bool) -> Iterable[TrackerColumn]:
        """List its columns for one of the tracker's tables. The blank tracker prints only their names."""
        return ()

    def cards(self) -> Mapping[Word, list[Card]]:
        """List its cards for the deck of rules, by kind."""
        return {}

    def marker_rules(self) -> Iterable[Rule]:
        """List every rule of the mechanism that may call for markers."""
        return ()

    def lead_story(self, fact: object) -> LeadStory | None:
        """Offer a headline for one of the mechanism's own events or facts."""
        return None

    def holdings(self, gang: str) -> Mapping[str, HoldingNote]:
        """Describe a gang's holdings for its sheet, by name."""
        return {}

    def gang_notes(self, gang: str) -> Iterable[Detail]:
        """List what a gang's sheet tells its player to keep in mind."""
        return ()

    def blank_game(self, game: GameView) -> GameView:
        """Add to the blank battle sheet every rule that may apply, and spaces to write in what does."""
        return game

    def slip_sections(self, game: GameView) -> Mapping[str, Section]:
        """Lay out the result slip's questions that need more than a box, by the question's key."""
        return {}

    def awards(self) -> Iterable[Honour]:
        """List the titles that have been won. This is asked only once the campaign has ended."""
        return ()

    def territory_icon(self, plot: Plot) -> str:
        """Suggest an icon for a territory that has none of its own."""
        return ""


def slug_of(address: str) -> str:
    """Return a page's file name without its extension, for naming the handout that goes with that page."""
    return splitext(basename(address))[0]
