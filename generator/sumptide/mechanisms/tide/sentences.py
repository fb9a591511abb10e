"""The tide's events and facts, put into plain sentences that suit both the past and a forecast."""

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
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact, result


def level_change(zone: ZoneState, level: int) -> str:
    return f"{zone.name} {'rises' if level > zone.level else 'falls'} to level {level}"


def reclassification(zone: Zone, words: Words) -> str:
    """Explain when a zone is reclassified, and what that changes. Return nothing for a zone that never is."""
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


@describe_event.register
def _(event: Climax, rules: Rules) -> EventText:
    word = rules.words.climax
    return EventText(
        f"{word.cap}: {result(event)} in {event.scenario}",
        label=word.cap,
        occasion=f"After the {word}",
        condition=f"the {word} has been played",
    )


@describe_event.register
def _(event: Designate, rules: Rules) -> EventText:
    return EventText(f"{event.designate}: {listed(event.territories)}")


@describe_event.register
def _(event: Decree, rules: Rules) -> EventText:
    return EventText("Decree", prose=event.decree, occasion="By decree")


@describe_fact.register
def _(fact: StageChanged, rules: Rules) -> FactText:
    if fact.new_tide:
        return FactText(f"{rules.words.tide.cap} {fact.position.number} begins with {fact.stage}.")
    holds = f", and holds until {fact.awaits} is played" if fact.awaits else ""
    return FactText(f"{fact.stage} begins{holds}.")


@describe_fact.register
def _(fact: ZoneChanged, rules: Rules) -> FactText:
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
    # The level may stay as it was while an amendment changes what it brings.
    if after.level == before.level:
        return FactText(f"{after.name} {said}.")
    return FactText(level_change(before, after.level) + (f": it {said}." if said else "."))


@describe_fact.register
def _(fact: BonusEarned, rules: Rules) -> FactText:
    return FactText(stopped(f"{listed(fact.gangs)} get {fact.reward}"))


@describe_fact.register
def _(fact: AtCap, rules: Rules) -> FactText:
    return FactText(f"they are at the cap of {fact.zone.cap} for {fact.zone.name}")


@describe_fact.register
def _(fact: Turned, rules: Rules) -> FactText:
    return FactText(f"{fact.stage} begins.")


@describe_fact.register
def _(fact: Picked, rules: Rules) -> FactText:
    (zone, drop), words = fact, rules.words
    if drop is None:
        return FactText(f"Picking {zone} changes nothing: the next {words.arc} starts a new {words.tide}.")
    if drop:
        return FactText(f"{zone} will stand {drop} lower from the next {words.arc}.")
    return FactText(f"Picking {zone} changes nothing: it is at its floor from the next {words.arc} anyway.")


@describe_fact.register
def _(fact: Titled, rules: Rules) -> FactText:
    return FactText(f"{fact.title.fighter} is named {fact.title.name}.")


@describe_fact.register
def _(fact: Decreed, rules: Rules) -> FactText:
    return FactText(f"{fact.zone} stands at level {fact.level} for the rest of the {rules.words.arc}.")


@describe_fact.register
def _(fact: ArcEnds, rules: Rules) -> FactText:
    return FactText(f"The {rules.words.arc} ends with this {rules.words.cycle}.")


@describe_fact.register
def _(fact: ArcLength, rules: Rules) -> FactText:
    return FactText(f"From the next, each {rules.words.arc} lasts {rules.words.cycle.n(fact.cycles)}.")
