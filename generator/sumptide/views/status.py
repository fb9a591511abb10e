"""The state of a campaign as plain data, for `status --json`. docs/campaign-files.md describes every key."""

from typing import Any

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
        **{key: value for mechanism in view.mechanisms.values() for key, value in mechanism.gang_status(gang).items()},
    }
