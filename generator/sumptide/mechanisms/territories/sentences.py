"""The territories' events and facts, put into plain sentences."""

from sumptide.mechanisms.territories.events import Grant
from sumptide.mechanisms.territories.replay import AtLimit, Closed, HeldByOutsider, Kept, Moved, Opened, Withheld
from sumptide.model.names import NOBODY
from sumptide.model.rules import Rules
from sumptide.model.words import Word
from sumptide.views.phrases import stopped
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact


@describe_event.register
def _(event: Grant, rules: Rules) -> EventText:
    return EventText(f"{event.grant} is given up" if event.to == NOBODY else f"{event.grant} is granted to {event.to}")


@describe_fact.register
def _(fact: Moved, rules: Rules) -> FactText:
    territory, before, after = fact
    if after is None:
        said = f"{before} give up {territory}"
    else:
        said = f"{after} take {territory}" + (f" from {before}" if before else "")
    return FactText(stopped(said), gangs=[before, after], changes_the_stake=True, stake=f"take {territory}")


@describe_fact.register
def _(fact: Kept, rules: Rules) -> FactText:
    said = stopped(f"{fact.holder} keep {fact.territory}") if fact.holder else f"{fact.territory} stays unheld."
    return FactText(said, changes_the_stake=True, stake=f"keep {fact.territory}")


@describe_fact.register
def _(fact: Withheld, rules: Rules) -> FactText:
    if fact.why is None:
        stake = f"do not take {fact.territory}: the result says that nobody does"
    else:
        stake = f"cannot take {fact.territory}: {describe_fact(fact.why, rules).sentence}"
    return FactText(stopped(f"{fact.gang} {stake}"), changes_the_stake=True, stake=stake, is_obstacle=True)


@describe_fact.register
def _(fact: HeldByOutsider, rules: Rules) -> FactText:
    return FactText(f"{fact.holder} hold it")


@describe_fact.register
def _(fact: AtLimit, rules: Rules) -> FactText:
    group = Word(fact.group)
    return FactText(f"they hold {group.a if fact.limit == 1 else group.n(fact.limit)} already")


@describe_fact.register
def _(fact: Opened, rules: Rules) -> FactText:
    said = stopped(f"{fact.plot.key} opens up" + (f" in {fact.plot.zone}" if fact.plot.zone else ""))
    # A place that is still to come may be meant as a surprise.
    return FactText(said, is_foretold=False)


@describe_fact.register
def _(fact: Closed, rules: Rules) -> FactText:
    return FactText(f"{fact.plot.key} is gone" + (f", and {fact.plot.holder} lose it." if fact.plot.holder else "."))
