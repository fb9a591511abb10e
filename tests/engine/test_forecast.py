import pytest

from sumptide.load import load
from support import FIXTURES
from trials import DISTRICT, SPRAWL, SUMP, climax, states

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
        if state.coming and (cycle := state.coming[0].cycle) and cycle < undisturbed:
            assert not any(run[n].changes for n in range(state.cycle + 1, cycle))
            foretold = [each.text.replace(", and holds until Sealing the Seep is played", "") for each in state.coming]
            assert foretold == list(run[cycle].changes)
            checked += 1
        for stretch in state.board.course:
            for n in range(stretch.first, min(stretch.last + 1, undisturbed)):
                if not stretch.assumed and not (stretch.climax and n == stretch.last):
                    assert {name: zone.level for name, zone in run[n].board.zones.items()} == stretch.levels
        for name in state.board.zones:
            if (change := state.board.next_change(name)) and change.cycle and change.cycle < undisturbed:
                assert any(text.startswith(change.text.rstrip(".")) for text in run[change.cycle].changes)
    assert checked > 10


def test_changes_say_what_a_zone_gains_and_loses():
    run = states({26: climax()}, cycles=51)
    assert run[15].changes == ()
    assert run[16].changes[1] == (
        f"{DISTRICT} rises to level 3: it gains The Fog Rolls In and Pitch Black; "
        "it is reclassified (income ×2, cap 4)."
    )
    assert run[26].changes[:2] == ("The climax was fought at Sprawl 4 · District 5 · Sump 5.", "The Receding begins.")
    assert f"{SUMP} falls to level 4: it loses The Sump Hungers." in run[26].changes
    assert run[36].changes[0].endswith("it is no longer reclassified (income ×1).")
    assert run[51].changes == ("Tide 2 begins with The Deepening.",)


def test_the_start_of_the_next_tide_is_forecast_although_no_level_moves():
    assert states({26: climax()}, cycles=46)[46].coming == [("Cycle 51", "Tide 2 begins with The Deepening.", 51)]


def test_what_lies_beyond_the_climax_has_no_cycle():
    board = states(cycles=26)[26].board
    assert {(each.when, each.cycle) for each in board.coming()} == {("After the climax", None)}
    assert (board.since(SUMP), board.since(SPRAWL)) == (21, 26)


def test_without_a_climax_the_peak_passes_by_itself():
    coming = load(FIXTURES / "valleys").now.coming
    assert coming[0] == ("Week 9", "The Thaw begins.", 9)
