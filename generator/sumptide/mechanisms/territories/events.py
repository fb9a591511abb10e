"""The entry that hands a territory to a gang."""

from sumptide.model import events


class Grant(events.Event):
    """Changes a territory's holder, whatever the caps."""

    kind, after_the_end = "grant", True
    grant: events.TerritoryRef
    to: events.GangOrNobody
