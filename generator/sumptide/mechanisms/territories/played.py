"""Decides whether a result's `as_played` still holds.

`record` notes under `as_played` who took the stake, so that a later change to an earlier entry does not alter a game
that has been played. The note lapses if the result itself is changed. It uses names, which may have changed since.
"""

from collections.abc import Iterable, Mapping

from sumptide.engine.state import State
from sumptide.model.campaign import Gang, Territory
from sumptide.model.events import AsPlayed, Battle, Forfeit
from sumptide.model.names import DRAW, NOBODY, fold


def _key(name: str, likely: Iterable[str | None], roster: Mapping[str, Gang | Territory]) -> str:
    """Return the key of the gang or territory that has this name now, or else of one in `likely` that had it."""
    if name in roster:
        return name
    return next((key for key in likely if key and fold(name) in map(fold, roster[key].spellings)), name)


def as_played(state: State, event: Battle | Forfeit) -> AsPlayed | None:
    """Return the entry's `as_played`, unless the entry has since been moved to another territory or cycle."""
    played = event.as_played
    if played is None or played.cycle not in (None, state.cycle):
        return None
    return played if _key(played.at, [event.at], state.campaign.territories) == event.at else None


def taker_as_played(state: State, event: Battle | Forfeit, holder: str | None) -> str | None:
    """Return who took the stake when the game was recorded, or None if its gangs or winner have been changed since."""
    played = as_played(state, event)
    if not (played and played.takes):
        return None

    def gang(name: str) -> str:
        return _key(name, (*event.gangs, holder), state.campaign.gangs)

    same = {*map(gang, played.gangs)} == {*event.gangs} and {*map(gang, played.winner)} - {DRAW} == {*event.winners}
    taker = gang(played.takes)
    if not same or taker not in (*event.gangs, NOBODY):
        return None
    if taker != NOBODY and holder and holder not in event.gangs and holder != gang(played.held_by):
        advice = f"if that is meant, type `held_by: {holder}` in `as_played`; if not, remove `as_played`"
        message = f"an earlier entry has changed, so this takes {event.at} from {holder}, who did not play; {advice}"
        state.referee.warn(event, message, "as_played", "taken_from_outsider")
    return taker
