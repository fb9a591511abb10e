"""How to put a key of `status --json` into words, when two states differ in it.

A mechanism's wording.py has a function `wording(rules)`, which returns a `Wording` for each of its keys, by a path such
as "territories.holder". A key that has none is still told, under its own name.
"""

import datetime
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sumptide.installed import modules_named
from sumptide.model.dates import long_date
from sumptide.model.rules import RECORD, Rules
from sumptide.views.phrases import measure_name, versus

Row = Mapping[str, Any]


class Wording(NamedTuple):
    """The words for one key. With a `verb`, `yes` or `no`, a difference gets a sentence; without, it is a figure."""

    label: str = ""
    """The name of a figure, as in "Reputation 5 (was 3)"."""
    verb: str = ""
    """The words between the thing and its value, as in "Lock Nine is held by Iron Eels instead of nobody"."""
    yes: str = ""
    """What to say of the thing when the key has become true."""
    no: str = ""
    nothing: str = "none"
    """The word for an empty value."""
    shown: Callable[[Any], str] | None = None
    """Writes one value as the site does. A value that has keys of its own is then told whole."""
    name: Callable[[Row], str] | None = None
    """Names one thing of a list, where its `key` or `name` is not enough."""
    comes: Callable[[Row], str] | None = None
    """Tells of a thing that is new in a list. An empty sentence means that the entry which adds it says so itself."""
    goes: Callable[[Row], str] | None = None
    announced: bool = False
    """True if a new cycle's own news tells when this changes, so that closing a cycle need not say it again."""
    of_one_cycle: bool = False
    """True if every cycle starts this afresh, so that closing a cycle tells only the new value."""


def unsaid(row: Row) -> str:
    return ""


def wordings(rules: Rules) -> dict[str, Wording]:
    """Return the wording of every key that has one, by its path."""
    table = {
        "name": Wording(verb="the campaign is called"),
        "cycle": Wording(rules.words.cycle, announced=True),
        "date": Wording(shown=lambda day: long_date(datetime.date.fromisoformat(day)), announced=True),
        "phase": Wording(verb="the phase is", announced=True),
        "gangs": Wording(comes=unsaid, goes=unsaid),
        "gangs.name": Wording(verb="are called"),
        "gangs.active": Wording(yes="are now in the campaign", no="are no longer in the campaign"),
        "gangs.side": Wording(verb="are on the side of", nothing="nobody"),
        **{f"gangs.{key}": Wording(measure_name(rules, key)) for key in RECORD},
        **{f"gangs.counters.{key}": Wording(measure_name(rules, key)) for key in rules.counters},
        **{f"gangs.yields.{key}": Wording(f"{measure_name(rules, key)} income") for key in rules.counters},
        "gangs.income": Wording("Income"),
        "gangs.titles": Wording("Titles"),
        # Settling, reopening and carrying over a challenge each edit the log, and are told where that is done.
        "challenges": Wording(name=_fixture, comes=unsaid, goes=unsaid),
        "due": Wording(
            name=lambda row: row["text"],
            comes=lambda row: f"this is due: {row['text']}" * (row["kind"] != "result"),
            goes=lambda row: f"this is no longer due: {row['text']}" * (row["kind"] != "result"),
            announced=True,
        ),
    }
    for module in modules_named("wording", rules.mechanisms).values():
        table |= module.wording(rules)
    return table


def _fixture(row: Row) -> str:
    return f"{row['scenario']}, {versus(row['gangs'])}, {row['at']}"
