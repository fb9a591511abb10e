"""The map as a poster: pins on the club's picture, or a honeycomb of our own. Lengths are in millimetres."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sumptide.handouts.paper.measure import CONDENSED, height
from sumptide.mechanisms.territories.view import TerritoryView, View

# A cell's width, and the height of a band's title.
_NARROWEST, _WIDEST = 27, 48
_TITLE = 11

Room = tuple[float, float]
"""Across and down."""


class MapPlace(NamedTuple):
    number: int
    key: str
    icon: str
    holder: str
    held_by: str
    """In words, which say so if nobody does."""
    note: str
    """Its level, or that it is a home."""
    staked: bool
    pin: tuple[float, ...]


class Cell(NamedTuple):
    place: MapPlace
    left: float
    width: float

    @property
    def named(self) -> bool:
        """False where its names are too long for it, and so stand in the key."""
        size, names = 9 if self.width > 36 else 8, (self.place.key, self.place.held_by)
        return sum(height(name, size, self.width - 4, CONDENSED, 1.05) for name in names) <= self.width * 0.45


class Band(NamedTuple):
    """A zone, or the whole of a map without zones."""

    title: str
    rise: float
    """Its level, from 0 to 1."""
    rows: list[list[Cell]]


class PosterMap(NamedTuple):
    places: list[MapPlace]
    pinned: bool
    bands: list[Band]
    cell: float
    width: float
    """Of the room that it is printed in, as is the next."""
    depth: float
    title: str = ""

    @property
    def unnamed(self) -> list[MapPlace]:
        return [cell.place for band in self.bands for row in band.rows for cell in row if not cell.named]


def map_of(part: View, icon: Callable[[TerritoryView], str], zones: Sequence[str], *rooms: Room) -> PosterMap:
    """The club's picture goes into the first of the `rooms`, and a honeycomb into the one where it is largest."""
    pinned = bool(part.pinned and part.state.campaign.settings.map)
    groups: dict[str, list[TerritoryView]] = {zone: [] for zone in zones}
    for each in part.mapped:
        groups.setdefault(each.zone or "", []).append(each)
    every = [each for group in groups.values() for each in group]
    if pinned:
        every.sort(key=lambda each: (not each.source.pin, each.source.pin[::-1]))
    places = {
        each.key: MapPlace(
            n,
            each.key,
            icon(each),
            each.holder or "",
            each.holder or ("Empty" if each.home else "Unclaimed"),
            _note(each),
            each.key in part.staked,
            tuple(map(float, each.source.pin)),
        )
        for n, each in enumerate(every, 1)
    }
    sizes = [len(group) for group in groups.values() if group]
    plans = (
        (_cell(sizes, columns, room, part.zoned), columns, room)
        for room in (rooms[:1] if pinned else rooms)
        for columns in range(1, int(room[0] / _NARROWEST + 0.5))
    )
    fitting, columns, (width, depth) = max(plans)
    cell, top = round(max(_NARROWEST, fitting), 1), part.cycle.top_level or 1
    bands = [
        Band(
            zone,
            min(each.level or 0 for each in group) / top,
            list(_rows([places[each.key] for each in group], columns, cell, width)),
        )
        for zone, group in groups.items()
        if group
    ]
    return PosterMap(list(places.values()), pinned, bands, cell, width, depth)


def _cell(sizes: list[int], columns: int, room: Room, titled: bool) -> float:
    """The widest at which bands of these sizes share one page. Rows interlock."""
    high = sum(0.29 + 0.866 * math.ceil(size / columns) for size in sizes)
    return min(_WIDEST, room[0] / (columns + 0.5), (room[1] - _TITLE * len(sizes) * titled) / high)


def _note(here: TerritoryView) -> str:
    return "Home" if here.home else "" if here.level is None else f"Level {here.level}"


def _rows(places: list[MapPlace], columns: int, cell: float, width: float) -> Iterator[list[Cell]]:
    count = math.ceil(len(places) / columns)
    across = math.ceil(len(places) / count)
    margin = (width - cell * (across + 0.5 * (count > 1))) / 2
    for n in range(count):
        row = places[n * across : (n + 1) * across]
        first = margin + cell * (n % 2 / 2 + (across - len(row)) // 2)
        yield [Cell(each, round(first + k * cell, 1), cell) for k, each in enumerate(row)]
