"""What there is to show of ruin: which territories it has taken, and who still has to choose one."""

from collections.abc import Iterator
from typing import cast

from sumptide.engine.holdings import Plot
from sumptide.engine.records import Due
from sumptide.mechanisms.ruin.events import Ruin
from sumptide.mechanisms.ruin.replay import AllRuined, Ruined, RuinOwed, Ruins
from sumptide.mechanisms.ruin.rules import Ruination, RuinRules
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Listing, Term
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact


class View(MechanismView[Ruins]):
    @property
    def rule(self) -> Ruination:
        return self.own.rules.ruin

    @property
    def in_brief(self) -> str:
        """How it works, from the pack's keys."""
        rule, words = self.rule, self.words
        during = f" in {listed(rule.during, 'or')}" if rule.during else ""
        said = (
            rule.brought_by and f"When {rule.brought_by} gains the upper hand{during}, each {words.gang} ruins one.",
            rule.all_from and f"All are {rule.state} as {listed(rule.all_from, 'or')} opens.",
        )
        first = f"{words.territory.a.cap} that is {rule.state} has only its {rule.state} boons, for good."
        return " ".join((first, *(str(each) for each in said if each)))

    def debt(self, gang: str) -> Iterator[Detail]:
        """Yield a reminder for a gang that still has to ruin a territory."""
        if gang in self.own.debtors:
            choice, arbitrator = listed(self.own.intact(gang), "or"), self.words.arbitrator
            yield Detail(self.rule.name, f"Tell the {arbitrator} which is {self.rule.state}: {choice}.")

    def owed(self, due: Due) -> str:
        return f"The {self.words.territory} that {due.about} choose to ruin"

    def overview(self) -> Iterator[Listing]:
        ruined = [key for key in self.state.get(Territories).holders if self.own.is_ruined(key)]
        yield Listing(self.rule.state, ["All of them"] if self.own.is_total else [", ".join(ruined)] * bool(ruined))
        debtors = self.own.debtors
        yield Listing(f"Still to ruin {self.words.territory.a}", [listed(debtors)] * bool(debtors), newsworthy=True)

    def territory_status(self, plot: Plot) -> dict[str, bool]:
        return {"ruined": self.own.is_ruined(plot.key)}

    def terms(self) -> Iterator[Term]:
        yield Term(self.rule, "Rules", ("part",), distinctive=False)


def _state(rules: Rules) -> str:
    return cast(RuinRules, rules).ruin.state


@describe_event.register
def _(event: Ruin, rules: Rules) -> EventText:
    return EventText(f"{event.ruin} is {_state(rules)}")


@describe_fact.register
def _(fact: Ruined, rules: Rules) -> FactText:
    said = f"{fact.holder} turn its card over." if fact.holder else ""
    return FactText(said, gangs=[fact.holder], changes_the_stake=True)


@describe_fact.register
def _(fact: RuinOwed, rules: Rules) -> FactText:
    words = rules.words
    return FactText(f"Each {words.gang} has to ruin one of its {words.territory.s}.", is_foretold=False)


@describe_fact.register
def _(fact: AllRuined, rules: Rules) -> FactText:
    return FactText(f"Every {rules.words.territory} is {_state(rules)}.")
