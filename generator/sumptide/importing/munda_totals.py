"""Turning a gang's figures in an export into the campaign's counters."""

import re

from sumptide.importing.munda_export import ExportedGang
from sumptide.load import Loaded
from sumptide.model.names import fold
from sumptide.model.rules import HOLDINGS, RECORD


def _key_of(name: str) -> str:
    return "_".join(re.findall(r"\w+", fold(name)))


class Totals:
    def __init__(self, loaded: Loaded) -> None:
        self._counters, self._rules = loaded.names["counter"], loaded.now.rules
        self._types_lend = bool(loaded.names["type of territory"].keys)
        self.added: dict[str, str] = {}
        """The counters that the pack lacks."""

    def figures(self, gang: ExportedGang) -> dict[str, int]:
        """Return all of a gang's figures that the pack has a counter for."""
        named = {"Rating": gang.rating, "Wealth": gang.wealth, "Reputation": gang.reputation}
        named |= {each.resource_name: each.quantity for each in gang.resources}
        return {key: n for name, n in named.items() if (key := self._known(name)) and n is not None}

    def stated(self, gang: ExportedGang) -> dict[str, int]:
        """Return the figures that are logged as totals, in a `stats` entry."""
        return {key: n for key, n in self.figures(gang).items() if self._is_a_total(key)}

    def gained(self, gang: ExportedGang) -> dict[str, int]:
        """Return the figures that are logged as gains, in an `award` entry."""
        held = [("Reputation", gang.reputation), *((each.resource_name, each.quantity) for each in gang.resources)]
        return {key: n for name, n in held if n and (key := self.counter(name)) and not self._is_a_total(key)}

    def _is_a_total(self, key: str) -> bool:
        """Say whether a counter must be given as a total, because the rules may have added to it already."""
        own = self._rules.counters.get(key)
        lent = self._types_lend and key == self._known("Reputation")
        return bool(own and (own.stated or own.start or own.automatic or self._rules.gains or lent))

    def _known(self, name: str) -> str | None:
        return self._counters.get(name) or self._counters.get(_key_of(name))

    def counter(self, name: str) -> str:
        """Return the key of the pack's counter with this name. If the pack has none, add one."""
        if known := self._known(name):
            return known
        if key := _key_of(name):
            key += "_held" * (key in (*RECORD, HOLDINGS))
            # In rules, a single $ starts the name of a value.
            self.added.setdefault(key, name.replace("$", "$$"))
        return key
