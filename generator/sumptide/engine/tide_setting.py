"""What a battle at a territory is fought under."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from sumptide.engine.state import Fact, HazardRoll, Setting
from sumptide.engine.territories import TerritoryState
from sumptide.model.tide_rules import Effect, TideRules


def hazard_roll(rules: TideRules, level: int, nest: bool) -> HazardRoll | None:
    table, words = rules.hazards, rules.words
    if table is None:
        return None
    chance = Fraction(1) if nest else rules.hazard_chances[level]
    if chance == 1:
        cause = words.nest.cap if nest else f"Level {level}"
        text = f"{cause}: there is {words.hazard.a} for certain. Roll {table.die} on the table."
    elif chance == 0:
        text = f"No {words.hazard} roll at level {level}."
    else:
        falls = f"{level}" if level == table.check.lowest else f"{level} or less"
        text = f"Roll {table.check} before deployment. On {falls}, roll {table.die} for {words.hazard.a}."
    return HazardRoll(table, table.check, level, chance, text)


def setting_at(here: TerritoryState, effects: Sequence[Effect], obstacles: Mapping[str, str]) -> Setting:
    """`effects` are the scenario's, if it overrides the level's. `obstacles` has every gang at the table."""
    rules = here.rules
    return Setting(
        place=here.key,
        area=here.zone.name,
        level=here.level,
        rules=(*here.zone.terms, *(effects or rules.effects_at(here.level))),
        facts=tuple(_facts(here)),
        stakes=tuple((gang, _stake(gang, here, why)) for gang, why in obstacles.items()),
        hazard=hazard_roll(rules, here.level, here.plot.nest),
        scars=rules.scars,
        bonus=rules.bonus.reward if rules.bonus and here.level >= rules.bonus.level else "",
    )


def _facts(here: TerritoryState) -> Iterator[Fact]:
    yield Fact("Held by", here.holder or "nobody")
    if here.territory.income.highest:
        yield Fact("Income", here.income_sum)
    if here.scars:
        yield Fact(here.rules.words.scar.s.cap, ", ".join(here.scars))
    if here.designation:
        yield Fact("Status", here.designation.name)
    if here.territory.boon:
        yield Fact("Boon", here.territory.boon, markdown=True)


def _stake(gang: str, here: TerritoryState, obstacle: str) -> str:
    if obstacle:
        return f"cannot take {here.key}: {obstacle}"
    return f"{'keep' if here.holder == gang else 'take'} {here.key}"
