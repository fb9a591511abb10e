"""Splitting gangs into games with the fewest previous meetings."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from random import Random

Game = tuple[str, ...]

# Up to this many games, every split is tried. Each further game would make that take three times as long.
_EXACT_GAMES = 8
_REGROUPED_GAMES = 5
_NEVER = 10**9


def match(
    players: Mapping[str, str],
    meetings: Callable[[str, str], int],
    random: Random,
    sides: Mapping[str, str] | None = None,
) -> list[Game]:
    """Split the gangs into pairs, with one game of three if their number is odd.

    `players` gives each gang's player. No player may own more gangs than there are games.
    """

    @cache
    def cost(game: Game) -> int:
        return sum(_NEVER if players[a] == players[b] else meetings(a, b) for a, b in combinations(game, 2))

    gangs = random.sample(list(players), len(players))
    count = len(gangs) // 2
    if count <= _EXACT_GAMES:
        return _best(gangs, cost)
    # Dealing the gangs out by side and player keeps allies, and one player's gangs, apart. The loop then
    # improves on that, by splitting a few games afresh at a time.
    turn = {players[gang]: (sides[gang] if sides else "", n) for n, gang in enumerate(gangs)}
    gangs.sort(key=lambda gang: turn[players[gang]])
    games = [tuple(gangs[n::count]) for n in range(count)]
    for _ in range(100 + 3 * count):
        if not (rematches := [game for game in games if cost(game)]):
            break
        worst = random.choices(rematches, list(map(cost, rematches)))[0]
        few = [worst, *random.sample([game for game in games if game != worst], _REGROUPED_GAMES - 1)]
        pool = [gang for game in few for gang in game]
        games = [game for game in games if game not in few] + _best(random.sample(pool, len(pool)), cost)
    return games


def _best(gangs: Sequence[str], cost: Callable[[Game], int]) -> list[Game]:
    """Try every split of the gangs, and return the one that costs least."""

    def openings(left: Game) -> Iterator[Game]:
        sizes = (1,) if len(left) % 2 == 0 else (1, 2) if len(left) > 3 else (2,)
        return ((left[0], *others) for size in sizes for others in combinations(left[1:], size))

    @cache
    def split(left: Game) -> tuple[int, tuple[Game, ...]]:
        best: tuple[int, tuple[Game, ...]] | None = None
        for game in openings(left) if left else ():
            if best is None or cost(game) < best[0]:
                total, games = split(tuple(gang for gang in left if gang not in game))
                if best is None or cost(game) + total < best[0]:
                    best = cost(game) + total, (game, *games)
        return best or (0, ())

    return list(split(tuple(gangs))[1])
