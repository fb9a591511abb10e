"""What a progression adds to the handouts that every campaign has."""

from collections.abc import Mapping, Sequence
from posixpath import basename, splitext
from typing import NamedTuple

from sumptide.engine.state import Setting
from sumptide.model.rule import Rule
from sumptide.render.handout import Handout

TONIGHT = "Game night"
TABLE = "For the table"
WALL = "For the wall"
SCENARIOS = "Scenario sheets"
CUT_OUT = "To cut out"


class Award(NamedTuple):
    title: str
    gang: str
    text: str = ""
    score: str = ""


class Share(NamedTuple):
    cards: list[Handout]
    """What lies on every table, and so goes into the game-night pack."""
    lasting: list[Handout]
    """These stay true until something on them changes."""
    each_cycle: list[Handout]
    """These are never on the reprint list: they are new in every cycle, or repeat other handouts."""
    templates: str
    """The folder under print/ that has its `glance.html` for the bulletin and its `reference.html`."""
    anywhere: Setting
    """For the blank battle sheet."""
    choices: bool
    """The players tick which of that setting's rules apply."""
    questions: Mapping[str, Sequence[str]]
    """What a result slip asks besides the result, for each kind of event."""
    rules: Sequence[Rule]
    """All that may need markers."""
    awards: Sequence[Award] = ()
    top_level: int = 0
    bonus_name: str = ""


def slug_of(address: str) -> str:
    return splitext(basename(address))[0]
