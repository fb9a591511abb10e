"""The entry that hands a territory to a gang."""

from sumptide.model import events


class Grant(events.Event):
    """Gives a territory to a gang, or to nobody, whatever the caps say."""

    kind, after_the_end = "grant", True
    grant: events.TerritoryRef
    to: events.GangOrNobody
