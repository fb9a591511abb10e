"""The status that the Arbitrator gives to some territories of a reclassified zone."""

from collections.abc import Mapping
from typing import TypeAlias

from sumptide.engine.state import State
from sumptide.mechanisms.territories.replay import Territories
from sumptide.mechanisms.tide.events import Designate
from sumptide.mechanisms.tide.zones import ZoneState
from sumptide.model.dice import Span
from sumptide.model.names import offer

Designations: TypeAlias = Mapping[str, frozenset[str]]
"""The territories that have the status, for each zone that has had its designation."""


def territories_in(state: State, zone: str) -> list[str]:
    return [key for key in state.get(Territories).holders if state.campaign.territories[key].zone == zone]


def designate(state: State, zones: Mapping[str, ZoneState], made: Designations, event: Designate) -> Designations:
    refuse, everywhere = state.referee.refuse_here, state.campaign.territories
    keys = [key for key in event.territories if state.get(Territories).exists(key, "territories")]
    changes = {name: each.zone.reclassified for name, each in zones.items() if each.zone.reclassified}
    homes = {name: c for name, c in changes.items() if c.designate and c.designate.name == event.designate}
    home = next((str(everywhere[key].zone) for key in keys if everywhere[key].zone in homes), next(iter(homes)))
    status = zones[home].designation
    if status is None:
        refuse(event, f"{home} is under level {homes[home].level}, so nothing is {event.designate}; remove this")
        return made
    inside, least, most = territories_in(state, home), status.count.lowest, status.count.highest
    if home in made:
        refuse(event, f"this was done when {home} was reclassified; change that entry, and remove this")
    elif not min(least, len(inside)) <= len(event.territories) <= most:
        message = f"`territories` has {len(event.territories)} here; name {Span(least, most)} of them"
        refuse(event, message, "territories")
    for key in (key for key in keys if key not in inside):
        refuse(key, f'"{key}" is not in {home}; type {offer(inside) or "one that is"}', "territories")
    return {**made, home: made.get(home, frozenset()) | {*keys} & {*inside}}
