"""Dealing what a pack has to deal: at the start, and later for newcomers."""

from collections.abc import Callable

from sumptide.commands.forms.form import Command, Form
from sumptide.commands.forms.hooks import commands_for
from sumptide.commands.plan import Plan
from sumptide.model.problem import Refused


def _dealer(form: Form) -> Callable[[Form], Plan] | None:
    return next(filter(None, (mechanism.dealer(form.state) for mechanism in commands_for(form.state.rules))), None)


def _deal(form: Form) -> Plan:
    if not (dealer := _dealer(form)):
        fact = f"these rules have no list of {form.words.territory.s} to deal from"
        raise Refused.because(fact, in_terminal="see `sumptide record --help`")
    if form.state.ended:
        raise Refused.because("the campaign has ended, so there is nothing to deal")
    return dealer(form)


DEAL = Command(
    "deal",
    "Deal the pack's $territories and homes, and write them if you agree.\n\nLater, it deals those for newcomers.",
    examples=("", "my-campaign --seed 17 --yes"),
    plan=_deal,
    offered=_dealer,
)
