"""Rules, dice and dice tables in the shape that the companion's scripts read.

Many games share each of these, so each is written once in a list and referred to by its index, as {"@": 3}.
"""

import json
from collections.abc import Mapping

from sumptide.model import limits
from sumptide.model.dice import Dice
from sumptide.model.rule import Rule, Table
from sumptide.site.page import ROOT, Web
from sumptide.views.details import Detail
from sumptide.views.track import STEPS, cell

Json = Mapping[str, object]


class SharedValues:
    def __init__(self, web: Web) -> None:
        self.values: list[object] = []
        """The list itself. A value refers only to values before it."""
        self._medium = web.medium
        self._references: dict[object, Json] = {}

    def put(self, value: object) -> Json:
        """Add a value to the list, unless it is there already, and return a reference to it."""
        if (key := json.dumps(value)) not in self._references:
            self._references[key] = {"@": len(self.values)}
            self.values.append(value)
        return self._references[key]

    def markdown(self, text: str) -> str:
        return _from_the_root(self._medium.md(text))

    def detail(self, detail: Detail) -> Json:
        if detail not in self._references:
            html = self.markdown(detail.text) if detail.markdown else _from_the_root(self._medium.linked(detail.text))
            self._references[detail] = self.put((detail.label, html))
        return self._references[detail]

    def icon(self, name: str) -> Json:
        return self.put(_from_the_root(self._medium.icon(name)))

    def dice(self, dice: Dice) -> Json:
        return self.put({**dice._asdict(), "name": str(dice), "faces": self.put(dice.faces)})

    def rule(self, rule: Rule) -> Json:
        if (key := (rule.place, rule.name, rule.text)) not in self._references:
            self._references[key] = self.put(
                {
                    "name": rule.name,
                    "icon": self.icon(rule.icon),
                    "when": rule.timing if rule.timed else "",
                    "step": rule.step,
                    "order": STEPS.index(rule.step),
                    "html": self.markdown(rule.text),
                    "brief": rule.brief,
                    "rounds": self.put([_reminder(rule, n) for n in range(1, limits.ROUNDS + 1)]),
                }
            )
        return self._references[key]

    def table(self, table: Table) -> Json:
        if id(table) not in self._references:
            rows = [(total, self.rule(row)) for total, row in table.by_roll().items()]
            whole = {"name": table.name, "html": self.markdown(table.text), "dice": self.dice(table.die), "rows": rows}
            self._references[id(table)] = self.put(whole)
        return self._references[id(table)]


def _from_the_root(html: str) -> str:
    """Finish the links in some HTML for the companion's page, which is at the site's root."""
    return str.replace(html, ROOT, "")


def _reminder(rule: Rule, round_: int) -> tuple[str, bool] | None:
    """Return a rule's tag in one round and whether it lies in the past, or None if the rule does not matter then.

    A rule that struck in an earlier round is still shown, since its effects may last.
    """
    if rule.in_round and round_ > rule.in_round and rule.applies_in(rule.in_round):
        return f"Since round {rule.in_round}", True
    if isinstance(value := cell(rule, round_), str):
        return value, False
    if not value:
        return None
    if rule.by_round:
        return f"{rule.by_round[-1]} in round {len(rule.by_round)}", False
    return "New" if round_ > 1 and not cell(rule, round_ - 1) else "", False
