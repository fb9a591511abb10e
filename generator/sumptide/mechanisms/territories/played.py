"""Whether a result's `as_played` still holds. It is written by name, and names may have changed since."""

from collections.abc import Iterable, Mapping

from sumptide.engine.state import State
from sumptide.model.campaign import Gang, Territory
from sumptide.model.events import AsPlayed, Battle, Forfeit
from sumptide.model.names import DRAW, NOBODY, fold


def _key(name: str, likely: Iterable[str | None], roster: Mapping[str, Gang | Territory]) -> str:
    """Of whichever has that name now, or else had it."""
    if name in roster:
        return name
    return next((key for key in likely if key and fold(name) in map(fold, roster[key].spellings)), name)


def as_played(state: State, event: Battle | Forfeit) -> AsPlayed | None:
    """The entry's own, unless it has been moved to another place or cycle since."""
    played = event.as_played
    if played is None or played.cycle not in (None, state.cycle):
        return None
    return played if _key(played.at, [event.at], state.campaign.territories) == event.at else None


def taker_as_played(state: State, event: Battle | Forfeit, holder: str | None) -> str | None:
    """None once the result that it was worked out for has been changed."""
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
        message = f"since an earlier change, this takes {event.at} from {holder}, who did not play; {advice}"
        state.referee.warn(event, message, "as_played", "taken_from_outsider")
    return taker
