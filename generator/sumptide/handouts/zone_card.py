"""What a zone's card says, and the largest type that it has room for. Lengths follow print/tide/zones.html."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sumptide.engine.state import Coming, HazardRoll
from sumptide.engine.territories import TerritoryState, ZoneState
from sumptide.engine.tide_board import TideBoard
from sumptide.model.names import listed
from sumptide.render.atlas import Atlas

# In millimetres, between the row of facts and the ornament at the foot.
_ROOM = 138


class _Type(NamedTuple):
    """Its class in the template, the letters in a line, and the millimetres that a line, heading and gap take."""

    name: str
    letters: int
    line: float
    heading: float
    gap: float


_TYPES = (_Type("roomy", 60, 4.75, 12.5, 3.3), _Type("usual", 78, 3.9, 9.3, 2.3), _Type("dense", 84, 3.5, 8.3, 1.6))


class ZoneCard(NamedTuple):
    zone: ZoneState
    address: str
    top: int
    hazard: HazardRoll | None
    bonus: tuple[str, str] | None
    """Its name, and the reward."""
    change: Coming | None
    exceptions: list[tuple[str, str]]
    """The territories that differ from the zone, and how."""

    @property
    def size(self) -> str | None:
        """None for a card so full that it must give up its ornament. If this guesses wrong, the card runs on."""
        return next((each.name for each in _TYPES if self._height(each) <= _ROOM), None)

    def _height(self, type_: _Type) -> float:
        rules = [*self.zone.terms, *self.zone.effects]
        parts = [
            [text for rule in rules for text in (f"{rule.name} {rule.timing}", rule.text)] or [" "],
            [*([self.hazard.text] if self.hazard else ()), *([" ".join(self.bonus)] if self.bonus else ())],
            [": ".join(each) for each in self.exceptions],
            [f"{self.change.when}. {self.change.text}"] if self.change else [],
        ]
        texts = [self.zone.zone.text, *(text for part in parts for text in part)]
        lines = sum(math.ceil(len(line) / type_.letters) for text in texts for line in text.splitlines())
        gaps = len(rules) + len(self.exceptions) / 3
        return lines * type_.line + sum(map(bool, parts)) * type_.heading + gaps * type_.gap


def zone_card(board: TideBoard, zone: ZoneState, atlas: Atlas) -> ZoneCard:
    bonus = board.rules.bonus
    differences = ((each.key, "; ".join(_differences(each))) for each in board.territories_in(zone.name))
    return ZoneCard(
        zone,
        atlas.zones[zone.name],
        board.rules.top_level,
        board.hazard_roll(zone.level),
        (bonus.name, bonus.reward) if bonus and zone.level >= bonus.level else None,
        board.next_change(zone.name),
        [(key, how) for key, how in differences if how],
    )


def _differences(here: TerritoryState) -> Iterator[str]:
    words = here.rules.words
    if here.level != here.zone.level:
        more = listed(each.name for each in here.rules.effects_at(here.level) if each.level > here.zone.level)
        yield f"level {here.level} ({words.spill} +{here.plot.spill})" + (f", so add {more}" if more else "")
    if here.plot.nest and here.rules.hazards:
        yield f"{words.nest}, so {words.hazard.a} is certain"
    if status := here.designation:
        yield status.name + (f", counts toward the cap of {status.counts_toward}" if status.counts_toward else "")
