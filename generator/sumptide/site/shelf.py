"""Rules, dice and tables as the companion's scripts take them. Many games share each, so each is written once."""

import json
from collections.abc import Mapping

from sumptide.model import limits
from sumptide.model.dice import Dice
from sumptide.model.rule import Rule, Table
from sumptide.site.page import ROOT, Web
from sumptide.views.details import Detail
from sumptide.views.track import STEPS, cell

Json = Mapping[str, object]


class Shelf:
    def __init__(self, web: Web) -> None:
        self.things: list[object] = []
        """Each cites only those before it."""
        self._medium = web.medium
        self._cited: dict[object, Json] = {}

    def put(self, thing: object) -> Json:
        """Gives what stands in the thing's place."""
        if (key := json.dumps(thing)) not in self._cited:
            self._cited[key] = {"@": len(self.things)}
            self.things.append(thing)
        return self._cited[key]

    def markdown(self, text: str) -> str:
        return _from_the_root(self._medium.md(text))

    def detail(self, detail: Detail) -> Json:
        if detail not in self._cited:
            html = self.markdown(detail.text) if detail.markdown else _from_the_root(self._medium.linked(detail.text))
            self._cited[detail] = self.put((detail.label, html))
        return self._cited[detail]

    def dice(self, dice: Dice) -> Json:
        return self.put({**dice._asdict(), "name": str(dice), "faces": self.put(dice.faces)})

    def rule(self, rule: Rule) -> Json:
        if (key := (rule.place, rule.name, rule.text)) not in self._cited:
            self._cited[key] = self.put(
                {
                    "name": rule.name,
                    "icon": self.put(_from_the_root(self._medium.icon(rule.icon))),
                    "when": rule.timing if rule.timed else "",
                    "step": rule.step,
                    "order": STEPS.index(rule.step),
                    "html": self.markdown(rule.text),
                    "brief": rule.brief,
                    "rounds": self.put([_reminder(rule, n) for n in range(1, limits.ROUNDS + 1)]),
                }
            )
        return self._cited[key]

    def table(self, table: Table) -> Json:
        if id(table) not in self._cited:
            rows = [(total, self.rule(row)) for total, row in table.by_roll().items()]
            whole = {"name": table.name, "html": self.markdown(table.text), "dice": self.dice(table.die), "rows": rows}
            self._cited[id(table)] = self.put(whole)
        return self._cited[id(table)]


def _from_the_root(html: str) -> str:
    """The companion's page is at the site's root."""
    return str.replace(html, ROOT, "")


def _reminder(rule: Rule, round_: int) -> tuple[str, bool] | None:
    """Its tag in that round, and whether it lies in the past. What happened in one round may still matter later."""
    if rule.in_round and round_ > rule.in_round and rule.applies_in(rule.in_round):
        return f"Since round {rule.in_round}", True
    if isinstance(value := cell(rule, round_), str):
        return value, False
    if not value:
        return None
    if rule.by_round:
        return f"{rule.by_round[-1]} in round {len(rule.by_round)}", False
    return "New" if round_ > 1 and not cell(rule, round_ - 1) else "", False
