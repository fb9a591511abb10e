"""Poker-size cards, and which of them are sure to fit their box.

WeasyPrint drops text that overflows a box. So only a card that is sure to fit goes into the grid of eight, where its
picture takes whatever room the text leaves. Any other is set as flowing text in a strip of four, where it runs on to
the next card. Lengths are in millimetres, and follow templates/print/deck.html.
"""

import math
import re
from typing import NamedTuple

from sumptide.handouts.paper.measure import DISPLAY, REGULAR, height, label_height, prose_height
from sumptide.model.rule import Table

PER_SHEET = 8
_WIDTH, _HEIGHT = 51.0, 78.5
# Points, each with the room that it must leave for the picture.
_SIZES = ((10.5, 32), (9.5, 25), (8.5, 9))
# Lists, headings, quotes, code, HTML and pictures take room that their letters do not show.
_NOT_A_PARAGRAPH = re.compile(r"\n|^([-+*]|\d+[.)])\s|^[#>~]|^[-*_ ]+$|!\[|[`<]|&#?\w+;")


class Card(NamedTuple):
    kind: str
    name: str
    icon: str
    badge: str = ""
    """The big numeral in its corner."""
    badge_label: str = ""
    when: str = ""
    text: str = ""
    """Markdown."""
    brief: str = ""
    """Plain text, for a card without the other."""
    facts: tuple[tuple[str, str], ...] = ()
    others: tuple[tuple[str, str], ...] = ()
    """What other holders would get: who, and Markdown."""
    flavour: str = ""
    """Markdown."""
    gauge: tuple[int, int] | None = None
    """A level, and the top level."""
    figure: str = ""
    """One value in large type."""
    unit: str = ""
    tone: int = 0
    """Which of the template's three sets of colours it has."""

    @property
    def size(self) -> float | None:
        """The largest type, in points, in which it is sure to fit."""
        return next((size for size, picture in _SIZES if self.room(size) >= picture), None)

    @property
    def badge_width(self) -> int:
        """Enough for a range of rolls on one line."""
        return max(11, math.ceil(3.2 * len(self.badge))) if self.badge else 0

    @property
    def head(self) -> float:
        """The height of what stands above its icon."""
        return label_height(self.kind, _WIDTH - 1 - self.badge_width)

    def room(self, text_size: float) -> float:
        """What is left for the picture, at the least."""
        text, *notes = (
            each.strip() for each in (self.text, self.flavour, *(f"**{who}:** {what}" for who, what in self.others))
        )
        typed = (text, self.flavour.strip(), *(what.strip() for _, what in self.others))
        crowded = self.badge_width > _WIDTH / 2 or (self.badge and label_height(self.badge_label, self.badge_width) > 4)
        if crowded or any(map(_NOT_A_PARAGRAPH.search, typed)):
            return -math.inf
        facts = (max(label_height(label, 17), height(value, 8.5, 33, REGULAR)) + 0.8 for label, value in self.facts)
        body = (
            height(self.name, 12.5, _WIDTH, DISPLAY, 1.1),
            label_height(self.when, _WIDTH),
            prose_height(text or self.brief, text_size, _WIDTH),
            *(prose_height(note, 8, _WIDTH) for note in notes),
            height(self.figure, 20, _WIDTH, DISPLAY) + label_height(self.unit, _WIDTH) + 4 if self.figure else 0,
        )
        return _HEIGHT - self.head - 6 - sum(facts) - sum(each + 1.3 for each in body if each)


def row_cards(table: Table | None, kind: str, icon: str, tone: int) -> list[Card]:
    """`icon` is for the rows that have none."""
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
