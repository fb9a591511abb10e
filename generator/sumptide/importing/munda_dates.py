"""Working out the day on which a battle was played. Munda Manager stores the reporter's midnight, in UTC."""

import datetime
import re
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sumptide.model.problem import Invalid

# Added to a midnight anywhere from Hawaii to New Zealand, this gives a time in UTC on the same date.
_TO_NEAREST_MIDNIGHT = datetime.timedelta(hours=13)


def timezone_named(text: str) -> datetime.tzinfo | None:
    """Read a time zone's name or its offset. No text gives no zone."""
    if offset := re.fullmatch(r"(?i)(?:UTC|GMT)?([+-])(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?", text):
        ahead = datetime.timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return datetime.timezone(ahead if offset[1] == "+" else -ahead)
    try:
        return ZoneInfo(text) if text else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Invalid(f'"{text}" is not a time zone; type one like Europe/London or UTC+1') from None


def day_of(moment: datetime.datetime, timezone: datetime.tzinfo | None) -> datetime.date:
    """Return the local date of a moment. Without a time zone, a time on the quarter hour is taken for a midnight."""
    if timezone:
        return moment.astimezone(timezone).date()
    a_midnight = (moment.minute % 15, moment.second, moment.microsecond) == (0, 0, 0)
    return (moment + _TO_NEAREST_MIDNIGHT if a_midnight else moment).date()
