"""Reading dates as people type them, and writing them out."""

import re
from datetime import date

from sumptide.model.problem import Invalid

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAY = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*"


def parse_date(text: str) -> date:
    """Read a date in any usual order, and refuse one that can be read in two ways, like 03/04/2026."""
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
    """List the ways in which three parts could be a year, a month and a day."""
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
    """Write a date like "7 March 2026". strftime would name the month in the computer's own language."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
