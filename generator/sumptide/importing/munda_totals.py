"""Turning a gang's figures in an export into the campaign's counters."""

import re

from sumptide.importing.munda_export import ExportedGang
from sumptide.model.names import fold
from sumptide.model.rules import HOLDINGS, RECORD
from sumptide.reading.validation import Names


class Totals:
    def __init__(self, names: Names) -> None:
        self._counters = names["counter"]
        # Where territories may lend Reputation, today's total includes that.
        self._lent = bool(names["type of territory"].keys and self._counters.get("Reputation"))
        self.added: dict[str, str] = {}
        """The counters that the pack lacks."""

    def stated(self, gang: ExportedGang) -> dict[str, int]:
        """Return the figures that are logged as totals, in a `stats` entry."""
        roster = {"Rating": gang.rating, "Wealth": gang.wealth, "Reputation": gang.reputation if self._lent else None}
        return {key: n for name, n in roster.items() if (key := self._counters.get(name)) and n is not None}

    def gained(self, gang: ExportedGang) -> dict[str, int]:
        """Return the figures that are logged as gains, in an `award` entry."""
        resources = ((each.resource_name, each.quantity) for each in gang.resources)
        held = [("Reputation", None if self._lent else gang.reputation), *resources]
        return {key: amount for name, amount in held if amount and (key := self.counter(name))}

    def counter(self, name: str) -> str:
        """Return the key of the pack's counter with this name. If the pack has none, add one."""
        key = "_".join(re.findall(r"\w+", fold(name)))
        if known := self._counters.get(name) or self._counters.get(key):
            return known
        if key:
            key += "_held" * (key in (*RECORD, HOLDINGS))
            # In rules, a single $ starts the name of a value.
            self.added.setdefault(key, name.replace("$", "$$"))
        return key
