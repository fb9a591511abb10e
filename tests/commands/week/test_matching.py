from itertools import combinations, permutations
from random import Random

import pytest

from sumptide.commands.week.matching import match


def rematches(games, met):
    return sum(met[frozenset(pair)] for game in games for pair in combinations(game, 2))


@pytest.mark.parametrize("size", range(2, 8))
def test_no_split_of_a_small_club_has_fewer_previous_meetings(size):
    gangs, random = list("abcdefg"[:size]), Random(size)
    for _ in range(3):
        met = {frozenset(pair): random.randrange(4) for pair in combinations(gangs, 2)}
        games = match({gang: gang for gang in gangs}, lambda a, b, met=met: met[frozenset((a, b))], random)
        splits = ([order[n :: size // 2] for n in range(size // 2)] for order in permutations(gangs))
        assert sorted(gang for game in games for gang in game) == gangs
        assert rematches(games, met) == min(rematches(split, met) for split in splits)


def test_a_large_club_plays_round_after_round_without_a_rematch_or_a_player_against_themself():
    players = {f"gang {n}": f"player {n % 3 if n < 30 else n}" for n in range(41)}
    met, random = set(), Random(1)
    for _ in range(10):
        games = match(players, lambda a, b, met=met: frozenset((a, b)) in met, random)
        pairs = {frozenset(pair) for game in games for pair in combinations(game, 2)}
        assert sorted(map(len, games)) == [2] * 19 + [3]
        assert {gang for game in games for gang in game} == set(players)
        assert all(players[a] != players[b] for a, b in pairs)
        assert not pairs & met
        met |= pairs
