"""A game stays as `record` worked it out when a late result comes in, but not when the game itself is corrected."""

import json

import pytest

from sumptide.mechanisms.territories.replay import played_as
from trials import CHOIR, EELS, WIDOWS, battle, loaded, named, now

LOCK, WEIR = "Lock Nine", "Black Weir"


def recorded(before=None, **keys):
    """The `as_played` of a battle in cycle 2."""
    state = now({1: before or "", 2: battle(**{"at": LOCK} | keys)})
    return json.dumps(played_as(state, 0))


def outcome(files, name=LOCK):
    result = loaded(files)
    assert result.problems == []
    return named(result.now, "territories", name)["holder"], result.now.entries[0].level


def test_a_late_result_changes_neither_the_level_nor_the_taker():
    late = battle(at=LOCK, winner="draw", scars=[4, 4])
    capped = {"rules.yaml": "zones: {District: {cap: 0}}", 1: late}
    assert outcome(capped | {2: battle(at=LOCK)}) == (None, 2)
    assert outcome(capped | {2: battle(at=LOCK, as_played=recorded())}) == (CHOIR, 0)


@pytest.mark.parametrize(
    ("was", "corrected", "holder"),
    [
        ({"winner": "draw"}, {"winner": EELS}, EELS),
        ({"winner": CHOIR}, {"winner": EELS}, EELS),
        ({"winner": CHOIR}, {"winner": "draw"}, None),
        ({"winner": CHOIR}, {"winner": WIDOWS, "gangs": (WIDOWS, EELS)}, WIDOWS),
        ({"winner": CHOIR, "takes": "nobody"}, {"winner": CHOIR}, CHOIR),
        ({"winner": CHOIR}, {"winner": CHOIR, "takes": "nobody"}, None),
    ],
)
def test_a_corrected_result_gives_what_recording_it_rightly_would_have(was, corrected, holder):
    assert outcome({2: battle(at=LOCK, as_played=recorded(**was), **corrected)}) == (holder, 0)


def test_the_level_lapses_with_another_place_or_cycle_and_gives_way_to_an_override():
    played = recorded()
    assert outcome({2: battle(at=WEIR, as_played=played)}, WEIR) == (CHOIR, 1)
    assert outcome({6: battle(at=LOCK, as_played=played)}) == (CHOIR, 1)
    assert outcome({2: battle(at=LOCK, level=4, as_played=played)}) == (CHOIR, 4)
    assert outcome({2: battle(at=LOCK, as_played=recorded(level=4))}) == (CHOIR, 0)


@pytest.mark.parametrize("old_name", [f"aka: {CHOIR}", f"formerly: {{{CHOIR}: 2}}"])
def test_it_holds_through_a_change_of_names(old_name):
    files = {
        "gangs.yaml": f"- {{name: Soloists, {old_name}}}\n- {EELS}",
        "territories.yaml": f"- {{name: Lock Ten, aka: {LOCK}, zone: Sump}}",
        "rules.yaml": "zones: {Sump: {cap: 0}}",
        2: battle(at=LOCK, as_played=recorded()),
    }
    assert outcome(files, "Lock Ten") == ("Soloists", 0)


def test_a_correction_that_makes_a_later_game_take_from_an_outsider_is_named_at_that_game():
    later = battle(at=LOCK, as_played=recorded(battle(EELS, gangs=(EELS, WIDOWS), at=LOCK)))
    result = loaded({1: battle(WIDOWS, gangs=(EELS, WIDOWS), at=LOCK), 2: later})
    assert [(str(each.place), each.kind) for each in result.problems] == [("cycles/002.yaml:1", "taken_from_outsider")]
    assert named(result.now, "territories", LOCK)["holder"] == CHOIR


def test_a_game_with_no_stake_has_none():
    assert played_as(now({1: battle()}), 0) == {}
