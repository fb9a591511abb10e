"""Every named rule, and where it is defined. Links in text, the A–Z and search all come from here."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.model.phase_rules import PhaseRules
from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.tide_rules import TideRules
from sumptide.render.atlas import Atlas
from sumptide.render.slugs import anchor


class Definition(NamedTuple):
    name: str
    kind: str
    """In the pack's words."""
    address: str
    text: str
    distinctive: bool = True
    """False for a name such as "Income", which in running text is as likely to be a plain word."""


def definitions(rules: Rules, atlas: Atlas) -> list[Definition]:
    """Where two share a name, the first is the one that text links to."""

    def ruled(group: str, kind: str, passage: Passage, distinctive: bool = True) -> Definition:
        return Definition(passage.name, kind, f"{atlas.rules}#{anchor(group, passage.name)}", passage.text, distinctive)

    found = [ruled("term", "Rule", term) for term in rules.terms.values()]
    for group, kind, passage in _own(rules):
        found.append(ruled(group, kind, passage, group not in ("part", "phase", "step", "shop") or " " in passage.name))
    found += (ruled("part", "Rules", chapter, False) for chapter in rules.chapters.values())
    if isinstance(rules, TideRules):
        found += (Definition(z.name, rules.words.zone.cap, atlas.zones[z.name], z.text) for z in rules.zones.values())
    elif isinstance(rules, PhaseRules):
        for region in rules.regions.values():
            kind = f"{rules.words.camp.cap}, {region.name}"
            found += (Definition(camp.name, kind, atlas.camps[camp.name], camp.text) for camp in region.rows.values())
    for name, scenario in rules.scenarios.items():
        address = atlas.scenarios[name]
        found += (Definition(each, "Scenario", address, scenario.summary) for each in (name, *scenario.aka))
        for group, passages in (("rule", scenario.rules), ("reward", scenario.rewards)):
            for each in passages.values():
                titled = sum(word[0].isupper() for word in each.name.replace("-", " ").split()) > 1
                found.append(
                    Definition(each.name, name, f"{address}#{anchor(name, group, each.name)}", each.text, titled)
                )
    return found


def _own(rules: Rules) -> Iterator[tuple[str, str, Passage]]:
    """The progression's definitions on the rules page: the group of its anchor, its kind, and itself."""
    words = rules.words
    if isinstance(rules, TideRules):
        yield from (("effect", words.effect.cap, effect) for effect in rules.effects.values())
        for group, word, table in (("hazard", words.hazard, rules.hazards), ("scar", words.scar, rules.scars)):
            yield from ((group, word.cap, row) for row in (table.rows.values() if table else ()))
        statuses = {
            z.reclassified.designate.name: z.reclassified.designate
            for z in rules.zones.values()
            if z.reclassified and z.reclassified.designate
        }
        yield from (("status", "Rule", status) for status in statuses.values())
        yield from (
            ("phase", "Phase", stage)
            for stage in {stage.name: stage for stage in rules.stages.values() if stage.text}.values()
        )
        parts = (rules.hazards, rules.scars, rules.bonus, rules.climax, rules.climax and rules.climax.pick)
        yield from (("part", "Rules", part) for part in parts if part)
    elif isinstance(rules, PhaseRules):
        yield "part", "Rules", rules.points
        for key, phase in rules.phases.items():
            yield "phase", "Phase", phase.model_copy(update={"name": key})
            yield from ((anchor("in", key), kind, condition) for kind, condition in phase.conditions.items())
            yield from ((anchor("in", key), phase.name, rule) for rule in phase.rules.values())
        yield from (("triumph", words.triumph.cap, triumph) for triumph in rules.triumphs.values())
        downtime = rules.downtime
        yield from (("step", words.downtime.cap, step) for step in downtime.steps.values())
        yield from (("shop", words.downtime.cap, purchase) for purchase in downtime.shop.values())
        yield from (("part", words.downtime.cap, part) for part in (downtime.ransom, downtime.side_battles) if part)
