"""Dates as people write them."""

import re
from datetime import date

from sumptide.model.problem import Invalid

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAY = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*"


def parse_date(text: str) -> date:
    parts = re.findall(r"[0-9]{1,9}|[^\W\d]+", re.sub(rf"{_WEEKDAY}|(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text.lower()))
    readings = set()
    for year, month, day in _orders(parts) if len(parts) == 3 else ():
        if len(year) == 4 and (year + day).isdecimal() and 1900 <= int(year) < 3000:
            try:
                readings.add(date(int(year), _month(month), int(day)))
            except ValueError:
                continue
    if not readings:
        raise Invalid(f'"{text}" is not a date; type year, month and day, like 2026-03-07')
    if len(readings) > 1:
        options = " or ".join(f"{day} for {long_date(day)}" for day in sorted(readings))
        raise Invalid(f'"{text}" is ambiguous; type {options}')
    return readings.pop()


def _orders(parts: list[str]) -> list[tuple[str, str, str]]:
    first, second, third = parts
    return (
        [(first, second, third)]
        if len(first) == 4 and first.isdecimal()
        else [(third, second, first), (third, first, second)]
    )


def _month(text: str) -> int:
    named = [n for n, month in enumerate(MONTHS, 1) if len(text) >= 3 and month.lower().startswith(text)]
    return named[0] if named else int(text)


def long_date(day: date) -> str:
    """Not strftime, whose month names follow the machine's language."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
