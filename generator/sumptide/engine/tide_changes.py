"""A move of the tide in plain sentences, the same whether it has happened or lies ahead."""

from sumptide.engine.territories import ZoneState, decimal
from sumptide.engine.tide import Stretch
from sumptide.model.names import listed
from sumptide.model.tide_rules import TideRules
from sumptide.model.words import Words


def phase_change(before: Stretch, after: Stretch, rules: TideRules) -> str:
    if after.tide != before.tide:
        return f"{rules.words.tide.cap} {after.tide} begins with {after.phase}."
    if after.phase == before.phase:
        return ""
    if after.climax and rules.climax:
        return f"{after.phase} begins, and holds until {rules.climax.scenario} is played."
    return f"{after.phase} begins."


def zone_change(before: ZoneState, after: ZoneState, words: Words) -> str:
    """The level may stay as it was while an amendment changes what it brings."""
    had, has = ([rule.name for rule in (*zone.effects, *zone.terms)] for zone in (before, after))
    parts = []
    if gained := [name for name in has if name not in had]:
        parts.append(f"gains {listed(gained)}")
    if lost := [name for name in had if name not in has]:
        parts.append(f"loses {listed(lost)}")
    terms = [f"income ×{decimal(after.multiplier)}"] if after.multiplier != before.multiplier else []
    terms += ["no cap" if after.cap is None else f"cap {after.cap}"] if after.cap != before.cap else []
    if after.reclassified != before.reclassified:
        verb = f"is {words.reclassified}" if after.reclassified else f"is no longer {words.reclassified}"
        parts.append(verb + (f" ({', '.join(terms)})" if terms else ""))
    elif terms:
        parts.append(f"now has {listed(terms)}")
    said = "; it ".join(parts)
    if after.level == before.level:
        return f"{after.name} {said}." if said else ""
    return level_change(before, after.level) + (f": it {said}." if said else ".")


def level_change(zone: ZoneState, level: int) -> str:
    return f"{zone.name} {'rises' if level > zone.level else 'falls'} to level {level}"
