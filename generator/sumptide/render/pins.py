"""Numbering the places on a map, and keeping their pins on it and apart. The site and the paper share this."""

import math
from collections.abc import Sequence

from sumptide.model.campaign import Campaign

Point = tuple[float, float]

# A crowded pin moves at most this many times its own size from where it was put.
_REACH = 4
# These are the moves to try, nearest first, in pin sizes: rings of points, half a pin apart.
_MOVES = [
    (ring / 2 * math.cos(angle), ring / 2 * math.sin(angle))
    for ring in range(1, 2 * _REACH + 1)
    for angle in (math.tau * n / (6 * ring) for n in range(6 * ring))
]


def place_numbers(campaign: Campaign) -> dict[str, int]:
    """Number the territories in the order of their file, so that a place has one number on every map of every cycle."""
    return {key: n for n, key in enumerate(campaign.territories, 1)}


def spread(points: Sequence[Point], width: float, height: float, size: float) -> list[Point]:
    """Move pins of this size as little as it takes to keep each wholly on the map, and clear of the others.

    A pin that finds no free room nearby stays where it is.
    """

    def on_the_map(x: float, y: float) -> Point:
        return min(max(x, size / 2), width - size / 2), min(max(y, size / 2), height - size / 2)

    def is_clear(point: Point, others: Sequence[Point]) -> bool:
        return all(math.dist(point, other) >= size * 0.999 for other in others)

    wanted = [on_the_map(*point) for point in points]
    placed: dict[int, Point] = {}
    # Pins that have room settle first, so that a crowded one never pushes them aside.
    for n, point in enumerate(wanted):
        if is_clear(point, list(placed.values())):
            placed[n] = point
    for n, (x, y) in enumerate(wanted):
        if n not in placed:
            near = [other for other in placed.values() if math.dist((x, y), other) < (_REACH + 1) * size]
            tries = (on_the_map(x + across * size, y + down * size) for across, down in _MOVES)
            placed[n] = next((point for point in tries if is_clear(point, near)), (x, y))
    return [placed[n] for n in range(len(wanted))]
