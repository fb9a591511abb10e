"""What there is to show of scars: the marks on each territory, and the sentence for each new one."""

from collections.abc import Iterator

from sumptide.engine.holdings import Plot
from sumptide.engine.records import Due
from sumptide.engine.setting import Setting
from sumptide.mechanisms.scars.replay import Scarred, Scars
from sumptide.mechanisms.scars.rules import ScarTable
from sumptide.model.events import Battle
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Term, plain_term
from sumptide.views.income import income_view
from sumptide.views.sentences import FactText, describe_fact, fixture


class View(MechanismView[Scars]):
    @property
    def table(self) -> ScarTable | None:
        return self.own.rules.scars

    def scars(self, plot: Plot) -> list[str]:
        words, damage, finds = self.words, plot.income.damage, plot.income.finds
        marks = [
            (damage, "damage", "Damage", f" −{damage}"),
            (plot.spill, "spill", words.spill.cap, f" +{plot.spill}"),
            (plot.nest, "nest", words.nest.cap, ""),
            (finds, "find", words.find.cap, f" ×{len(finds)}" if len(finds) > 1 else ""),
        ]
        return [self._name(outcome, word) + amount for has, outcome, word, amount in marks if has]

    def _name(self, outcome: str, otherwise: str) -> str:
        """Name a mark after the one scar that causes it, or use `otherwise` if there is no single such scar."""
        names = [row.name for row in (self.table.rows.values() if self.table else ()) if getattr(row, outcome)]
        return names[0] if len(names) == 1 else otherwise

    def owed(self, due: Due) -> str:
        assert isinstance(due.event, Battle)
        return f"The {self.words.scar} roll for {fixture(due.event)}"

    def questions(self, setting: Setting) -> dict[str, str]:
        return {"scars": f"{self.words.scar.cap} roll"} if setting.scars else {}

    def terms(self) -> Iterator[Term]:
        if self.table:
            yield from (Term(row, self.words.scar.cap, ("scar",)) for row in self.table.rows.values())
            yield plain_term(self.table, "Rules", "part")

    def territory_status(self, plot: Plot) -> dict[str, int]:
        return {"finds": len(plot.income.finds)}


@describe_fact.register
def _(fact: Scarred, rules: Rules) -> FactText:
    (scar, before, after), words = fact, rules.words
    income, moved = income_view(after.income), after.level != before.level
    outcomes = [
        (scar.damage, f"its income is now {income.told(words)}" if income.sum else "it had no income to lose"),
        (scar.spill, f"it {'is now' if moved else 'stays'} at level {after.level}"),
        (scar.nest and after.nest, f"the next {words.battle} here has {words.hazard.a} for certain"),
        (scar.find, f"its holder gets {scar.find} {words.credits} at the next income"),
    ]
    said = listed(text for happens, text in outcomes if happens)
    return FactText(f"{scar.name}: {said}." if said else f"{scar.name}.", changes_the_stake=True)
