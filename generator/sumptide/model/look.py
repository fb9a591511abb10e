"""How a pack's site and handouts look, and which handouts a club asks for."""

from typing import Annotated

from sumptide.model.base import Model
from sumptide.model.scalars import Colour, Flag, Name, one_of


class Look(Model):
    """A pack's look. The site has its colours, as has paper with `ink: full`. A campaign's `theme` overrides them."""

    motif: Annotated[str, one_of("plain", "flood", "cavern", "spire", "gantry", "ruins", "scales")] | None = None
    """The style of the trim, the cards' scenery and the covers. If left out, `art: industrial` gives `flood`."""
    dark: Colour = "#14181a"
    """The colour of headers and text."""
    pale: Colour = "#f4efe3"
    """The colour of panels."""
    heading: Colour = "#a8431c"
    accent: Colour = "#f2b01e"
    water: Colour = "#8fbf26"
    """The colour of levels and progress bars."""
    newssheet: Name = "Bulletin"
    """The name at the top of the bulletin."""


class Extras(Model):
    """The handouts that are made only if a club asks for them."""

    gang_sheets: Flag = False
    """Add each gang's sheet to the game-night pack, two to a page."""
    card_backs: Flag = False
    """Follow each sheet of cards with a sheet of backs, for printing on both sides."""
    chronicle: Flag = False
    """Make the chronicle even before the campaign has ended."""
