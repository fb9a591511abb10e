"""The groups into which the Record screen sorts the kinds of entry."""

from enum import StrEnum


class Topic(StrEnum):
    """A group with its heading, which may cite the pack's words. The groups are shown in this order."""

    COMMON = "Most weeks"
    GAMES = "After a $battle"
    GANGS = "A $gang changes"
    PLACES = "On the map"
    CAMPAIGN = "Dates, story and rules"
    OTHER = "Anything else"
