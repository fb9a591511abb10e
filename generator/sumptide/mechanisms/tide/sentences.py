"""A tide's events and facts in plain sentences, the same whether they have happened or lie ahead."""

from sumptide.mechanisms.tide.events import Climax, Decree, Designate
from sumptide.mechanisms.tide.facts import (
    ArcEnds,
    ArcLength,
    AtCap,
    BonusEarned,
    Decreed,
    Picked,
    StageChanged,
    Titled,
    Turned,
    ZoneChanged,
)
from sumptide.mechanisms.tide.rules import Zone
from sumptide.mechanisms.tide.zones import ZoneState
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.model.words import Words
from sumptide.views.phrases import decimal, stopped
from sumptide.views.sentences import headline, label, occasion, prose, result, sentence


def level_change(zone: ZoneState, level: int) -> str:
    return f"{zone.name} {'rises' if level > zone.level else 'falls'} to level {level}"


def reclassification(zone: Zone, words: Words) -> str:
    if (change := zone.reclassified) is None:
        return ""
    terms = [f"income is ×{decimal(change.income)}"] if change.income is not None else []
    if "cap" in change.model_fields_set:
        terms.append("there is no cap" if change.cap is None else f"the cap is {change.cap}")
    terms += (f"{name} applies" for name in change.rules)
    if status := change.designate:
        terms.append(f"{status.count} of its {words.territory.s} are {status.name}")
    brings = f": {listed(terms)}" if terms else ""
    return (
        f"While it is at level {change.level} or more, it is {words.reclassified}{brings}. "
        f"That ends when it drops under {change.level}."
    )


@headline.register
def _(event: Climax, rules: Rules) -> str:
    return f"{rules.words.climax.cap}: {result(event)} in {event.scenario}"


@headline.register
def _(event: Designate, rules: Rules) -> str:
    return f"{event.designate}: {listed(event.territories)}"


@label.register
def _(event: Climax, rules: Rules) -> str:
    return rules.words.climax.cap


@prose.register
def _(event: Decree) -> str:
    return event.decree


@occasion.register
def _(event: Climax, rules: Rules) -> tuple[str, str]:
    return f"After the {rules.words.climax}", f"the {rules.words.climax} has been played"


@occasion.register
def _(event: Decree, rules: Rules) -> tuple[str, str]:
    return "By decree", ""


@sentence.register
def _(fact: StageChanged, rules: Rules) -> str:
    if fact.new_tide:
        return f"{rules.words.tide.cap} {fact.position.number} begins with {fact.stage}."
    return f"{fact.stage} begins, and holds until {fact.awaits} is played." if fact.awaits else f"{fact.stage} begins."


@sentence.register
def _(fact: ZoneChanged, rules: Rules) -> str:
    """The level may stay as it was while an amendment changes what it brings."""
    (before, after), word = fact, rules.words.reclassified
    had, has = ([rule.name for rule in (*zone.effects, *zone.terms)] for zone in fact)
    parts = []
    if gained := [name for name in has if name not in had]:
        parts.append(f"gains {listed(gained)}")
    if lost := [name for name in had if name not in has]:
        parts.append(f"loses {listed(lost)}")
    terms = [f"income ×{decimal(after.multiplier)}"] if after.multiplier != before.multiplier else []
    terms += ["no cap" if after.cap is None else f"cap {after.cap}"] if after.cap != before.cap else []
    if after.reclassified != before.reclassified:
        verb = f"is {word}" if after.reclassified else f"is no longer {word}"
        parts.append(verb + (f" ({', '.join(terms)})" if terms else ""))
    elif terms:
        parts.append(f"now has {listed(terms)}")
    said = "; it ".join(parts)
    if after.level == before.level:
        return f"{after.name} {said}."
    return level_change(before, after.level) + (f": it {said}." if said else ".")


@sentence.register
def _(fact: BonusEarned, rules: Rules) -> str:
    return stopped(f"{listed(fact.gangs)} get {fact.reward}")


@sentence.register
def _(fact: AtCap, rules: Rules) -> str:
    return f"they are at the cap of {fact.zone.cap} for {fact.zone.name}"


@sentence.register
def _(fact: Turned, rules: Rules) -> str:
    return f"{fact.stage} begins."


@sentence.register
def _(fact: Picked, rules: Rules) -> str:
    (zone, drop), words = fact, rules.words
    if drop is None:
        return f"Picking {zone} changes nothing: the next {words.arc} starts a new {words.tide}."
    if drop:
        return f"{zone} will stand {drop} lower from the next {words.arc}."
    return f"Picking {zone} changes nothing: it is at its floor from the next {words.arc} anyway."


@sentence.register
def _(fact: Titled, rules: Rules) -> str:
    return f"{fact.title.fighter} is named {fact.title.name}."


@sentence.register
def _(fact: Decreed, rules: Rules) -> str:
    return f"{fact.zone} stands at level {fact.level} for the rest of the {rules.words.arc}."


@sentence.register
def _(fact: ArcEnds, rules: Rules) -> str:
    return f"The {rules.words.arc} ends with this {rules.words.cycle}."


@sentence.register
def _(fact: ArcLength, rules: Rules) -> str:
    return f"From the next, each {rules.words.arc} lasts {rules.words.cycle.n(fact.cycles)}."
