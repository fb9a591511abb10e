"""The words for a difference in the tide, its zones, and what they do to territories."""

from sumptide.model.rules import Rules
from sumptide.views.wording import Wording, unsaid


def wording(rules: Rules) -> dict[str, Wording]:
    words = rules.words
    return {
        "tide": Wording(words.tide, announced=True),
        "arc": Wording(words.arc),
        "stage": Wording(verb="the phase is", announced=True),
        "zones": Wording(words.zone.s, announced=True),
        "zones.level": Wording(verb="is at level"),
        "zones.effects": Wording(words.effect.s),
        "zones.reclassified": Wording(words.reclassified),
        "zones.income_multiplier": Wording("income", shown=lambda times: f"×{times}"),
        # These have no names to match them by. A battle's own entry tells the level that it was fought at.
        "battles": Wording(name=str, comes=unsaid, goes=unsaid),
        "gangs.over_cap": Wording("Over the cap in"),
        "territories.zone": Wording(verb="lies in"),
        "territories.level_offset": Wording(words.spill),
        "territories.hazard_chance": Wording(f"{words.hazard} chance", shown=_odds),
    }


def _odds(chance: str) -> str:
    return {"0": "none", "1": "certain"}.get(chance) or chance.replace("/", " in ")
