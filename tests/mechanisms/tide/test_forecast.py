import pytest

from sumptide.load import load
from sumptide.mechanisms.tide.replay import Tide
from sumptide.views.cycle import CycleView
from support import FIXTURES
from trials import DISTRICT, SPRAWL, SUMP, changes, climax, part, states

LOGS = [
    {26: climax(pick="Sprawl"), 60: ""},
    {33: climax(pick="Sump"), 60: ""},
    {3: "- {decree: Hurry, end_arc: yes, arc_length: 2, levels: {Sprawl: 4}}", 9: climax(early="yes"), 20: ""},
    {4: "- {amend: Faster, rules: {cycles_per_arc: 1, climax: remove}}", 20: ""},
]


@pytest.mark.parametrize("log", LOGS)
def test_the_forecast_comes_true_unless_an_event_steps_in(log):
    run = states(log)
    checked = 0
    for state in run.values():
        undisturbed = min((cycle for cycle in log if cycle > state.cycle), default=state.cycle)
        coming = CycleView(state).coming
        if coming and (cycle := coming[0].cycle) and cycle < undisturbed:
            assert not any(changes(run[n]) for n in range(state.cycle + 1, cycle))
            assert list(coming[0].changes) == changes(run[cycle])
            checked += 1
        for stretch in state.get(Tide).course:
            for n in range(stretch.first, min(stretch.last + 1, undisturbed)):
                if not stretch.assumed and not (stretch.climax and n == stretch.last):
                    assert run[n].get(Tide).levels == stretch.levels
        for change in part(state, "tide").next_changes.values():
            if change.cycle and change.cycle < undisturbed:
                assert any(text.startswith(change.changes[0].rstrip(".")) for text in changes(run[change.cycle]))
    assert checked > 10


def test_changes_say_what_a_zone_gains_and_loses():
    run = states({26: climax()}, cycles=51)
    assert changes(run[15]) == []
    assert changes(run[16])[1] == (
        f"{DISTRICT} rises to level 3: it gains The Fog Rolls In and Pitch Black; "
        "it is reclassified (income ×2, cap 4)."
    )
    assert changes(run[36])[0].endswith("it is no longer reclassified (income ×1).")
    assert changes(run[51]) == ["Tide 2 begins with The Deepening."]


def test_the_cycle_of_the_climax_tells_of_the_rise_and_then_of_the_fall():
    rise, fall = CycleView(states({26: climax()})[26]).shifts
    assert [text.partition(":")[0] for text in rise.changes[1:]] == [
        f"{SPRAWL} rises to level 4",
        f"{DISTRICT} rises to level 5",
    ]
    assert (fall.title, fall.changes) == (
        "After the climax",
        (
            "The Receding begins.",
            f"{DISTRICT} falls to level 4: it loses The Sump Hungers.",
            f"{SUMP} falls to level 4: it loses The Sump Hungers.",
        ),
    )


def test_the_start_of_the_next_tide_is_forecast_although_no_level_moves():
    coming = CycleView(states({26: climax()}, cycles=46)[46]).coming
    assert coming == [("Cycle 51", ("Tide 2 begins with The Deepening.",), 51)]


def test_what_lies_beyond_the_climax_has_no_cycle():
    state = states(cycles=26)[26]
    assert {(each.when, each.cycle) for each in CycleView(state).coming} == {("After the climax", None)}
    assert (state.get(Tide).since(SUMP), state.get(Tide).since(SPRAWL)) == (21, 26)


def test_at_the_peak_the_sprawl_is_not_forecast_to_fall_with_the_climax():
    ahead = part(states(cycles=26)[26], "tide").next_changes
    assert ahead[SPRAWL] == ("Cycle 31, if the climax has been played by then", (f"{SPRAWL} falls to level 3.",), None)
    assert ahead[SUMP].when == "After the climax"


def test_without_a_climax_the_peak_passes_by_itself():
    first = CycleView(load(FIXTURES / "valleys").now).coming[0]
    assert (first.when, first.changes[0], first.cycle) == ("Week 9", "The Thaw begins.", 9)
