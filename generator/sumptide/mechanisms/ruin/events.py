"""The entry that ruins a territory."""

from sumptide.model.events import Event, TerritoryRef


class Ruin(Event):
    """A territory is Ruined from here on."""

    kind = "ruin"
    ruin: TerritoryRef
