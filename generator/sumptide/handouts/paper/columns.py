"""Spreading headed lists over columns of about the same height. Lengths are in millimetres.

WeasyPrint can balance columns itself, but lays the whole text out again for each height that it tries.
"""

from collections.abc import Sequence
from typing import NamedTuple

# The columns may be this much taller if that keeps each list in one column.
_GRACE = 20


class Run(NamedTuple):
    """The items of one list that stand together in a column, under the list's heading."""

    list_: int
    items: range


def in_columns(lists: Sequence[Sequence[float]], heading: float, count: int, room: float) -> list[list[Run]] | None:
    """Spread lists of items' heights over `count` columns. Return None if those would be taller than `room`."""
    even = sum(heading + sum(items) for items in lists) / count
    for limit in range(int(even), int(room) + 1, 2):
        for tallest, whole in ((min(limit + _GRACE, room), True), (limit, False)):
            if (columns := _filled(lists, heading, tallest, whole=whole)) and len(columns) <= count:
                return [*columns, *([] for _ in range(count - len(columns)))]
    return None


def _filled(lists: Sequence[Sequence[float]], heading: float, limit: float, *, whole: bool) -> list[list[Run]] | None:
    """Fill as many columns as it takes, each up to `limit`. Return None if something is too tall for any column."""
    columns: list[list[Run]] = [[]]
    left = limit
    for n, items in enumerate(lists):
        start = 0
        while start < len(items):
            end, used = start, heading
            while end < len(items) and used + items[end] <= left:
                end, used = end + 1, used + items[end]
            if end == len(items) or (end > start and not whole):
                columns[-1].append(Run(n, range(start, end)))
                start, left = end, left - used
            elif not columns[-1]:
                return None
            if start < len(items):
                columns.append([])
                left = limit
    return columns
