"""A cycle's view depends on its own state alone, and never on which other cycles have been viewed."""

from random import Random

import pytest

from sumptide.load import load
from sumptide.mechanisms.scars.view import View as ScarsView
from sumptide.mechanisms.territories.history import histories
from sumptide.render.reports.terminal import report
from sumptide.views.cycle import CycleView
from sumptide.views.history import History
from sumptide.views.status import status
from support import FIXTURES, SUMP_SINK, TALLOW_REACH
from trials import part, states


def all_of(state):
    view = CycleView(state)
    return status(view), report(view, 100), view.games, view.mechanisms["territories"].all


@pytest.mark.parametrize("root", [SUMP_SINK, TALLOW_REACH, FIXTURES / "monsoon"], ids=lambda root: root.name)
def test_cycles_look_the_same_in_whatever_order_they_are_viewed(root):
    run, random = load(root).states, Random(1)
    newest_first = {state.cycle: all_of(state) for state in reversed(run)}
    for _ in range(3):
        assert {state.cycle: all_of(state) for state in random.sample(run, len(run))} == newest_first


@pytest.mark.parametrize("order", [(1, 2, 3), (3, 1, 2)])
def test_an_unchanged_territory_shows_what_other_mechanisms_say_of_it_in_that_cycle(monkeypatch, order):
    monkeypatch.setattr(ScarsView, "scars", lambda view, plot: [view.cycle.name])
    run = states(cycles=3)
    assert [part(run[n], "territories").all["Lock Nine"].scars for n in order] == [(f"Cycle {n}",) for n in order]


def test_a_territorys_history_does_not_depend_on_a_shorter_one_having_been_asked_for():
    cycles = History(list(states(cycles=7).values())).cycles
    assert [each.cause for each in histories(cycles[5:])["Lock Nine"]] == ["It opens up."]
    assert [each.cause for each in histories(cycles)["Lock Nine"]] == ["At the start.", "The Drowned District rises."]
