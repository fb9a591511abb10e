"""What a poker-size card says. faces.py fits that to one printed card, or to several."""

from typing import NamedTuple

from sumptide.model.rule import Table

PER_SHEET = 8


class Card(NamedTuple):
    kind: str
    name: str
    icon: str
    badge: str = ""
    """The big numeral in the card's corner."""
    badge_label: str = ""
    when: str = ""
    text: str = ""
    """The card's rule, in Markdown."""
    brief: str = ""
    """Plain text that stands in for a missing `text`."""
    facts: tuple[tuple[str, str], ...] = ()
    """Labels with their values, in plain text."""
    others: tuple[tuple[str, str], ...] = ()
    """What other holders would get: who they are, and a line of Markdown."""
    flavour: str = ""
    """Markdown that is no rule, and is the first thing to go from a full card."""
    gauge: tuple[int, int] | None = None
    """A level, and the top level."""
    figure: str = ""
    """One value in large type."""
    unit: str = ""
    """The words under the figure."""
    tone: int = 0
    """Which of the template's three sets of colours the card has."""
    is_turned: bool = False
    """True for a card that shows its other face, as a Ruined territory's does. Its picture is then cracked."""


def row_cards(table: Table | None, kind: str, icon: str, tone: int) -> list[Card]:
    """Make a card of each row of a dice table. `icon` is for the rows that have none."""
    if table is None:
        return []
    return [
        Card(
            kind,
            row.name,
            row.icon or icon,
            str(row.roll),
            str(table.die),
            row.timing if row.timed else "",
            row.text,
            row.brief,
            flavour=row.flavour,
            tone=tone,
        )
        for row in table.in_order()
    ]
