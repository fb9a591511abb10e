"""Applies `designate` entries, which give some territories a status such as "Flooded".

The Arbitrator picks them once each time that their zone is reclassified, which is when its level passes a threshold.
"""

from collections.abc import Mapping
from typing import TypeAlias

from sumptide.engine.state import State
from sumptide.mechanisms.territories.replay import Territories
from sumptide.mechanisms.tide.events import Designate
from sumptide.mechanisms.tide.zones import ZoneState
from sumptide.model.dice import Span
from sumptide.model.names import offer

Designations: TypeAlias = Mapping[str, frozenset[str]]
"""The territories that have the status, for each zone where they have been picked."""


def territories_in(state: State, zone: str) -> list[str]:
    return [key for key in state.get(Territories).holders if state.campaign.territories[key].zone == zone]


def designate(state: State, zones: Mapping[str, ZoneState], made: Designations, event: Designate) -> Designations:
    """Check a `designate` entry, and return the designations that have been `made` with this one added."""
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
        refuse(event, f"{home} has had its designation already; change that earlier entry, and remove this one")
    elif not min(least, len(inside)) <= len(event.territories) <= most:
        message = f"`territories` has {len(event.territories)} here; name {Span(least, most)} instead"
        refuse(event, message, "territories")
    for key in (key for key in keys if key not in inside):
        refuse(key, f'"{key}" is not in {home}; type {offer(inside) or "one that is"}', "territories")
    return {**made, home: made.get(home, frozenset()) | {*keys} & {*inside}}
