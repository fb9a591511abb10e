"""The ids that tie a game's entries together: its challenge, its result, its income and its roster figures."""

from collections.abc import Container, Hashable, Iterable
from hashlib import sha256
from itertools import count

GAME = "game"
"""The key under which an entry has its game's id."""
MESSAGES = "messages"
"""The key under which a result lists the players' messages that it was filed from."""
ID_LENGTH = 6


def free_id(seed: Iterable[object], taken: Container[str]) -> str:
    """Make an id that is not taken. The same seed gives the same id, so a change is saved as it was previewed."""
    text = ascii([str(each) for each in seed])
    ids = (sha256(f"{text}{n}".encode()).hexdigest()[:ID_LENGTH] for n in count())
    return next(each for each in ids if each not in taken)


def share_a_table(one: Iterable[Hashable], other: Iterable[Hashable]) -> bool:
    """Say whether two lists of gangs have two in common, as they must if they are of one game.

    An id counts only between such entries. So it does no harm when somebody copies an entry to type the next one, and
    forgets to take its id out.
    """
    return len({*one} & {*other}) > 1
