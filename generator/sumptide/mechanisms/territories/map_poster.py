"""The map as a poster: pins on the club's picture, or a honeycomb of our own. Lengths are in millimetres."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sumptide.handouts.paper.measure import CONDENSED, height
from sumptide.mechanisms.territories.view import TerritoryView, View
from sumptide.render.pins import Point, place_numbers, spread

# A cell of the honeycomb is between these widths, and has larger type from the third.
_NARROWEST, _WIDEST, _LARGE = 27, 48, 36
# A hexagon's height is this many times its width. Rows interlock, so each adds only the second number.
_TALL, _ROW = 1.155, 0.866
_BAND_TITLE, _KEY_WIDTH, _PIN = 11, 74, 7.2

Room = tuple[float, float]
"""The room for a map, across and down."""


class MapPlace(NamedTuple):
    number: int
    key: str
    icon: str
    holder: str
    held_by: str
    """The holder's name, or a word that says that there is none."""
    note: str
    """Its level or that it is a home, and any state that it is in."""
    staked: bool
    pin: tuple[float, ...]
    """Its place on the club's picture, in per cent across and down. This is empty if it has none."""


class Pin(NamedTuple):
    place: MapPlace
    at: Point
    points_to: Point
    """Where the place lies. The pin is elsewhere if that is at the edge, or close to another pin."""


class PinnedPicture(NamedTuple):
    """The club's picture, as it is printed."""

    width: float
    height: float
    key_beside: bool
    """Whether the key stands beside the picture, and not under it."""
    pins: list[Pin]


class Hexagon(NamedTuple):
    """The measurements of the honeycomb's cells."""

    width: float

    @property
    def height(self) -> float:
        return round(self.width * _TALL, 1)

    @property
    def row(self) -> float:
        """The distance from one row to the next."""
        return round(self.width * _ROW, 2)

    @property
    def overhang(self) -> float:
        """How far a cell reaches below its row."""
        return round(self.height - self.row, 1)

    @property
    def name_top(self) -> float:
        return round(self.width * 0.43, 1)

    @property
    def note_top(self) -> float:
        return round(self.width * 0.885, 1)

    @property
    def type_size(self) -> int:
        return 9 if self.width > _LARGE else 8

    def holds(self, place: MapPlace) -> bool:
        """Say whether a place's name and its holder's fit between the icon and the note."""
        lines = (height(name, self.type_size, self.width - 4, CONDENSED, 1.05) for name in (place.key, place.held_by))
        return sum(lines) <= self.note_top - self.name_top


class Cell(NamedTuple):
    place: MapPlace
    left: float
    named: bool
    """Whether its names fit in it. If they do not, it has the place's number, and the names are in the key."""


class Band(NamedTuple):
    """A zone, or the whole of a map without zones."""

    title: str
    rise: float
    """The zone's level, as a fraction of the top level."""
    rows: list[list[Cell]]


class PosterMap(NamedTuple):
    places: list[MapPlace]
    pinned: bool
    """Whether the places go on the club's picture, and not in a honeycomb."""
    bands: list[Band]
    cell: Hexagon
    width: float
    """The width of the room that the map is printed in. `depth` is that room's height."""
    depth: float
    title: str = ""

    @property
    def unnamed(self) -> list[MapPlace]:
        """The places whose cells have only a number, and so need a line in the key."""
        return sorted(cell.place for band in self.bands for row in band.rows for cell in row if not cell.named)

    def on_picture(self, shape: float) -> PinnedPicture:
        """Fit in a picture whose width is `shape` times its height, and put the pins on it."""
        beside = self.width > self.depth
        across, down = (self.width - _KEY_WIDTH, self.depth) if beside else (self.width, self.depth * 0.6)
        width = min(across, down * shape)
        depth, pinned = width / shape, [place for place in self.places if place.pin]
        points = [(width * place.pin[0] / 100, depth * place.pin[1] / 100) for place in pinned]
        spots = spread(points, width, depth, _PIN + 0.5)
        pins = [Pin(*each) for each in zip(pinned, map(_rounded, spots), map(_rounded, points), strict=True)]
        return PinnedPicture(round(width, 1), round(depth, 1), beside, pins)


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)


def map_of(land: View, icon: Callable[[TerritoryView], str], zones: Sequence[str], *rooms: Room) -> PosterMap:
    """Plan the map. The club's picture takes the first of the `rooms`, and a honeycomb the one where it is largest."""
    pinned = bool(land.pinned and land.state.campaign.settings.map)
    groups: dict[str, list[TerritoryView]] = {zone: [] for zone in zones}
    for each in land.mapped:
        groups.setdefault(each.zone or "", []).append(each)
    every = [each for group in groups.values() for each in group]
    numbers = place_numbers(land.state.campaign)
    places = {
        each.key: MapPlace(
            numbers[each.key],
            each.key,
            icon(each),
            each.holder or "",
            each.holder or ("Empty" if each.home else "Unclaimed"),
            _note(each),
            each.key in land.staked,
            tuple(map(float, each.source.pin)),
        )
        for each in sorted(every, key=lambda each: numbers[each.key])
    }
    sizes = [len(group) for group in groups.values() if group]
    plans = (
        (_cell_width(sizes, columns, room, land.zoned), columns, room)
        for room in (rooms[:1] if pinned else rooms)
        for columns in range(1, int(room[0] / _NARROWEST + 0.5))
    )
    fitting, columns, (width, depth) = max(plans)
    cell, top = Hexagon(round(max(_NARROWEST, fitting), 1)), land.cycle.top_level or 1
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


def _cell_width(sizes: list[int], columns: int, room: Room, titled: bool) -> float:
    """Find the widest cell at which bands of these sizes share one page."""
    high = sum(_TALL - _ROW + _ROW * math.ceil(size / columns) for size in sizes)
    return min(_WIDEST, room[0] / (columns + 0.5), (room[1] - _BAND_TITLE * len(sizes) * titled) / high)


def _note(here: TerritoryView) -> str:
    note = "Home" if here.home else "" if here.level is None else f"Level {here.level}"
    return " · ".join(filter(None, (note, here.plot.state)))


def _rows(places: list[MapPlace], columns: int, cell: Hexagon, width: float) -> Iterator[list[Cell]]:
    count = math.ceil(len(places) / columns)
    across = math.ceil(len(places) / count)
    margin = (width - cell.width * (across + 0.5 * (count > 1))) / 2
    for n in range(count):
        row = places[n * across : (n + 1) * across]
        first = margin + cell.width * (n % 2 / 2 + (across - len(row)) // 2)
        yield [Cell(each, round(first + k * cell.width, 1), cell.holds(each)) for k, each in enumerate(row)]
