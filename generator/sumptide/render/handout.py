"""What a handout is, before and after its HTML is rendered."""

from collections.abc import Callable
from typing import NamedTuple

Progress = Callable[[str, int, int], None]
"""A function that is told what is being made, how many are done, and how many there are."""


class Handout(NamedTuple):
    name: str
    """The name of its file, without `.pdf`."""
    title: str
    blurb: str
    """One sentence for the site's list: what it is, and how to print it."""
    group: str
    """The heading that the site lists it under."""
    template: str = ""
    view: object = None
    """The data for its template. Views compare by value, so the reprint list seldom has to render one."""
    stamp: str = ""
    """The printed line that says when it holds, such as "Tide 1, from cycle 21". The reprint list ignores it."""
    about: object = None
    """The address of the page that offers it, or the Challenge that it is the sheet for."""
    tagged: bool = False
    """Whether it is tagged for screen readers, as PDF/UA."""
    parts: tuple[str, ...] = ()
    """The names of the handouts that it binds together, in place of a template. Each starts on a front side."""
    backed: bool = False
    """Whether its last part is a single page that goes on the back of every page of the others."""
    one_sided: bool = False
    """Whether it is cut out or pinned up, so that each page needs a blank back when it is bound with others."""
    never_reprinted: bool = False
    """Whether to keep it off the reprint list, as it is of no use in this cycle or only gathers other handouts."""
    in_pack: bool = False
    """Whether a mechanism's handout goes into the game-night pack."""
    every_cycle: bool = False
    """Whether a mechanism's handout is new in every cycle, and so is never on the reprint list."""
    listed: bool = True
    """Whether the site lists it. A handout that is made only to be bound into another is not listed."""

    @property
    def address(self) -> str:
        return f"handouts/{self.name}.pdf"


class Offer(NamedTuple):
    """A PDF as the site sees it. Its key is known before it is laid out, so pages never wait for it."""

    handout: Handout
    key_of: Callable[[str], str]
    is_changed: Callable[[str], bool]
    """Both functions take a handout's name. They are called only when a page asks, since they are slow."""

    @property
    def key(self) -> str:
        return self.key_of(self.handout.name)

    @property
    def reprint(self) -> bool:
        """Whether it is on the reprint list."""
        return self.is_changed(self.handout.name)
