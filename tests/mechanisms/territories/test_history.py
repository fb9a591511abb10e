"""A territory's history, and a zone's, give the true cause of each change."""

from sumptide.load import load
from sumptide.mechanisms.territories.history import histories
from sumptide.mechanisms.tide.history import histories as zone_histories
from sumptide.views.history import History
from support import campaign


def causes(root, cycle):
    happenings = histories(History(load(root).states).cycles)["Black Weir"]
    return [(each.cause, *each.changes) for each in happenings if each.cycle == cycle]


def test_an_amendment_of_a_counter_is_not_blamed_for_the_rise_of_the_tide(tmp_path):
    amend = "- {amend: Fame, rules: {counters: {reputation: {name: Renown}}}}"
    told = causes(campaign(tmp_path / "a", {6: amend}, cycles=6), 6)
    assert told == causes(campaign(tmp_path / "b", cycles=6), 6)
    assert told[0][0] == "The Sump rises."


def test_an_amendment_and_the_tide_each_get_their_own_change_in_one_cycle(tmp_path):
    root = campaign(tmp_path, {6: "- {amend: Greed, rules: {zones: {The Sump: {income: 5}}}}"}, cycles=6)
    (tide, level, *_), (rule, income) = causes(root, 6)
    assert (tide, rule) == ("The Sump rises.", "A house rule takes effect.")
    assert "level goes" in level and "× 5" in income
    zone = zone_histories(History(load(root).states).cycles)["The Sump"]
    assert [(each.cause, "×5" in each.change) for each in zone[-2:]] == [("", False), ("By a house rule", True)]
