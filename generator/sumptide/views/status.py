"""The state of a campaign as plain data, for `status --json`. docs/campaign-files.md describes every key."""

from typing import Any

from sumptide.engine.ledger import regular_income, total
from sumptide.model.rules import RECORD
from sumptide.views.cycle import CycleView


def status(view: CycleView) -> dict[str, Any]:
    state = view.state
    return {
        "name": state.campaign.settings.name,
        "cycle": view.number,
        "date": view.date.isoformat() if view.date else None,
        "phase": view.phase,
        **{key: value for mechanism in view.mechanisms.values() for key, value in mechanism.status().items()},
        "gangs": [_gang(view, gang) for gang in state.gangs],
        "challenges": [{"scenario": c.scenario, "gangs": list(c.gangs), "at": c.at} for c in state.challenges],
        "due": [{"kind": due.kind, "text": due.text} for due in view.due],
    }


def _gang(view: CycleView, gang: str) -> dict[str, Any]:
    state = view.state
    return {
        "name": state.campaign.gangs[gang].name,
        "key": gang,
        "active": state.gangs[gang].active,
        "side": state.gangs[gang].side,
        **{key: state.measure(gang, key) for key in RECORD},
        "counters": {key: state.measure(gang, key) for key in state.rules.counters},
        **_income(view, gang),
        **{key: value for mechanism in view.mechanisms.values() for key, value in mechanism.gang_status(gang).items()},
    }


def _income(view: CycleView, gang: str) -> dict[str, Any]:
    """Give one collection of a gang's regular income: `income` for the money, and `yields` for any other counters."""
    rules, paid = view.rules, regular_income(view.state, gang)
    regular = rules.yielded_counters

    def bounds(counter: str) -> dict[str, int]:
        return dict(zip(("min", "max"), total(paid, counter), strict=True))

    yields = {key: bounds(key) for key in regular if key and key != rules.money}
    return ({"income": bounds("")} if rules.has_territories or regular else {}) | ({"yields": yields} if yields else {})
