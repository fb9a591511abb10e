"""What there is to show of routs: the margin that is needed, and what each gang stands to lose."""

from collections.abc import Iterator

from sumptide.engine.records import Due
from sumptide.engine.setting import Setting
from sumptide.mechanisms.routs.replay import SEIZES, Routed, Routs
from sumptide.mechanisms.routs.rules import Rout
from sumptide.model.events import Battle
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Term, plain_term
from sumptide.views.phrases import stopped
from sumptide.views.sentences import FactText, describe_fact, fixture


class View(MechanismView[Routs]):
    @property
    def rule(self) -> Rout | None:
        """The pack's rule, with a text written from its keys if it has none."""
        rule = self.own.rules.rout
        return rule and rule.model_copy(update={"text": rule.text or self.in_brief(rule)})

    def in_brief(self, rule: Rout) -> str:
        margin = f"{rule.times} times the loser's {self.state.rules.counters[rule.counter].name}, and at least 1"
        return f"Win with {margin}, to seize one of their {self.words.territory.s} at random."

    def owed(self, due: Due) -> str:
        assert isinstance(due.event, Battle)
        return f"The {self.words.territory} that {due.about} seize ({fixture(due.event)})"

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        if (rule := self.own.rules.rout) and setting.rewarded and len(gangs) in (0, 2):
            at_risk = (f"{gang} risk {listed(self.own.seizable(gang), 'or') or 'nothing'}" for gang in gangs)
            yield Detail(rule.name, " ".join((self.in_brief(rule), *map(stopped, at_risk))))

    def questions(self, setting: Setting) -> dict[str, str]:
        return {SEIZES: f"{self.words.territory.cap} seized"} if self.own.rules.rout and setting.rewarded else {}

    def terms(self) -> Iterator[Term]:
        return iter([plain_term(self.rule, "Rules", "part")] if self.rule else ())


@describe_fact.register
def _(fact: Routed, rules: Rules) -> FactText:
    if not fact.among:
        return FactText(f"It is a rout, but {fact.loser} have no {rules.words.territory} to lose.")
    return FactText(f"It is a rout, which earns {fact.winner} {rules.words.territory.a} from {stopped(fact.loser)}")
