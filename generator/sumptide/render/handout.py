"""What a handout is, before and after its HTML is rendered."""

from collections.abc import Callable
from typing import NamedTuple

Progress = Callable[[str, int, int], None]
"""What is being made, how many are done, and how many there are."""


class Handout(NamedTuple):
    name: str
    """Of its file, without `.pdf`."""
    title: str
    blurb: str
    """One sentence for the site's list: what it is, and how to print it."""
    group: str
    """The heading that the site lists it under."""
    template: str = ""
    view: object = None
    """All that its template is given. It compares by value, so that the reprint list seldom has to render it."""
    stamp: str = ""
    """When it holds, such as "Tide 1, from cycle 21". The reprint list compares handouts without it."""
    about: object = None
    """The address of the page that offers it, or the Challenge that it is the sheet for."""
    tagged: bool = False
    """As PDF/UA."""
    parts: tuple[str, ...] = ()
    """In place of a template: the names of the handouts that it binds together, each starting on a front side."""
    backed: bool = False
    """Its last part is one page, which goes behind every page of the others."""
    idle: bool = False
    """It is of no use in this cycle, so nobody is asked to print it again."""
    in_pack: bool = False
    """Whether a mechanism's handout goes into the game-night pack."""
    every_cycle: bool = False
    """Whether a mechanism's handout is new in every cycle, and so is never on the reprint list."""
    listed: bool = True
    """False for one that is made only to be bound into another."""

    @property
    def address(self) -> str:
        return f"handouts/{self.name}.pdf"


class Offer(NamedTuple):
    """A PDF as the site sees it. Its key is known before it is laid out, so pages never wait for it."""

    handout: Handout
    key_of: Callable[[str], str]
    is_changed: Callable[[str], bool]
    """These two take a name, and do their work only for a page that asks."""

    @property
    def key(self) -> str:
        return self.key_of(self.handout.name)

    @property
    def reprint(self) -> bool:
        """It differs from the last cycle's."""
        return self.is_changed(self.handout.name)
