"""What a zone's card says, and the largest type that it has room for. The lengths go with tide/print/zones.html."""

import math
from typing import NamedTuple

from sumptide.mechanisms.tide.view import View, ZoneView
from sumptide.views.details import Coming, Detail

# A card has this many millimetres between its row of facts and the ornament at its foot.
_ROOM = 138


class _Type(NamedTuple):
    """A size of type: its CSS class, the letters in a line, and the millimetres that a line, heading and gap take."""

    name: str
    letters: int
    line: float
    heading: float
    gap: float


_TYPES = (_Type("roomy", 60, 4.75, 12.5, 3.3), _Type("usual", 78, 3.9, 9.3, 2.3), _Type("dense", 84, 3.5, 8.3, 1.6))


class ZoneCard(NamedTuple):
    zone: ZoneView
    address: str
    stamp: str
    top: int
    facts: list[Detail]
    each_battle: list[Detail]
    change: Coming | None

    @property
    def size(self) -> str | None:
        """The largest type that is likely to fit, or None if the card must give up its ornament.

        If this guesses wrong, the card runs on to the next half of the sheet.
        """
        return next((each.name for each in _TYPES if self._height(each) <= _ROOM), None)

    @property
    def flavoured(self) -> bool:
        """Whether there is room for each rule's flavour text. The deck has that text too."""
        return self._height(_TYPES[-1]) <= _ROOM

    def _height(self, type_: _Type) -> float:
        zone = self.zone
        parts = [
            [text for rule in zone.rules for text in (f"{rule.name} {rule.timing}", rule.text, rule.flavour)] or [" "],
            [f"{each.label}. {each.text}" for each in self.each_battle],
            [": ".join(each) for each in zone.exceptions],
            [" ".join((self.change.when, *self.change.changes))] if self.change else [],
        ]
        texts = [zone.text, *(text for part in parts for text in part)]
        lines = sum(math.ceil(len(line) / type_.letters) for text in texts for line in text.splitlines())
        gaps = len(zone.rules) + len(zone.exceptions) / 3
        return lines * type_.line + sum(map(bool, parts)) * type_.heading + gaps * type_.gap


def zone_card(tide: View, zone: ZoneView, address: str) -> ZoneCard:
    words = tide.words
    facts = [Detail("Income", zone.income), Detail(f"Cap per {words.gang}", zone.cap)]
    if zone.reclassification:
        facts.append(Detail("Status", words.reclassified.cap if zone.reclassified else "Normal"))
    each_battle = [Detail(words.hazard.cap, zone.hazard.text)] if zone.hazard else []
    if zone.bonus:
        each_battle.append(Detail(zone.bonus.name, f"Whoever wins gets {zone.bonus.brief}."))
    # The territories are left out, so that a battle for one does not make the card differ.
    bare = zone._replace(territories=())
    change = tide.next_changes.get(zone.name)
    return ZoneCard(bare, address, tide.stamp(zone.name), tide.top_level, facts, each_battle, change)
