import pytest

from sumptide.engine.records import Title
from sumptide.mechanisms.tide.replay import Tide
from sumptide.mechanisms.tide.schedule import whole_tide
from sumptide.views.cycle import CycleView
from trials import (
    CHOIR,
    DISTRICT,
    SUMP,
    as_json,
    climax,
    due,
    levels,
    loaded,
    named,
    now,
    part,
    refused,
    starting_at,
    states,
)

RISE = ["100", "210", "321", "432", "543"]
FALL = {
    None: ["333", "222", "111", "100"],
    "Sump": ["233", "122", "111", "100"],
    "District": ["323", "212", "101", "100"],
    "Sprawl": ["332", "221", "110", "100"],
}


def course(run, first, last):
    return [levels(run[cycle]) for cycle in range(first, last + 1)]


@pytest.mark.parametrize(
    ("first", "second"), [(None, "Sump"), ("Sump", "District"), ("District", "Sprawl"), ("Sprawl", None)]
)
def test_the_schedule_runs_through_two_tides_with_each_pick(first, second):
    run = states({26: climax(pick=first), 76: climax(pick=second)}, cycles=101)
    rows = [row for pick in (first, second) for row in (*RISE, "444", *FALL[pick])]
    assert course(run, 1, 101) == [row for row in rows for _ in range(5)] + ["100"]
    assert [state.phase for state in run.values()] == (["The Deepening"] * 25 + ["The Receding"] * 25) * 2 + [
        "The Deepening"
    ]
    assert [(as_json(run[n])["tide"], as_json(run[n])["arc"]) for n in (50, 51, 101)] == [(1, 10), (2, 11), (3, 21)]


def test_the_peak_holds_until_the_climax_which_does_not_shift_the_arcs():
    run = states({38: climax()}, cycles=41)
    assert {(state.phase, levels(state), "climax" in due(state)) for state in map(run.get, range(26, 38))} == {
        ("Peak", "554", True)
    }
    assert course(run, 38, 41) == ["444", "444", "444", "333"]


@pytest.mark.parametrize(
    ("cycle", "rows"),
    [
        (2, ["100"]),
        (7, ["110", "100"]),
        (12, ["221", "111", "100"]),
        (17, ["332", "222", "111", "100"]),
        (22, ["443", "333", "222", "111", "100"]),
    ],
)
def test_an_early_climax_falls_from_the_levels_in_force(cycle, rows):
    next_tide = cycle + 5 * len(rows)
    run = states({cycle: climax(early="yes")}, cycles=next_tide)
    assert [levels(run[n]) for n in range(cycle, next_tide, 5)] == rows
    assert (run[next_tide].get(Tide).position.number, run[next_tide].phase) == (2, "The Deepening")


def test_a_climax_starts_from_decreed_levels_and_ends_the_decree():
    run = states({3: "- {decree: A surge, levels: {Sprawl: 4}}\n" + climax(early="yes")}, cycles=6)
    assert course(run, 3, 6) == ["103", "103", "103", "102"]
    assert part(run[3], "tide").climax_levels == "Sprawl 4 · District 0 · Sump 1"


def test_a_decree_holds_until_the_next_arc_and_never_changes_the_phase():
    run = states({4: "- {decree: A surge, levels: {Sump: 5, District: 5, Sprawl: 4}}"}, cycles=6)
    assert course(run, 3, 6) == ["100", "554", "554", "210"]
    assert (run[4].phase, "climax" in due(run[4])) == ("The Deepening", False)


def test_a_decree_overrides_the_pick_and_the_levels_at_the_climax():
    run = states({12: climax(early="yes", pick="Sprawl"), 16: "- {decree: Backwash, levels: {Sprawl: 5}}"}, cycles=21)
    assert course(run, 15, 16) + course(run, 21, 21) == ["221", "115", "100"]


def test_an_arc_that_is_ended_early_is_followed_by_a_full_one():
    run = states({2: "- {decree: Hurry, end_arc: yes}"}, cycles=8)
    assert course(run, 2, 8) == ["100", *["210"] * 5, "321"]


def test_a_new_arc_length_holds_from_the_next_arc_and_through_later_tides():
    run = states({2: "- {decree: Hurry, arc_length: 1}", 10: climax()}, cycles=16)
    assert course(run, 5, 16) == [*RISE, "444", *FALL[None], "100", "210"]


def test_the_campaign_can_set_its_own_arc_length():
    run = states(cycles=5, settings="cycles_per_arc: 2")
    assert course(run, 1, 5) == ["100", "100", "210", "210", "321"]
    assert run[1].rules.cycles_per_arc == 2


@pytest.mark.parametrize(
    ("cycle", "phase", "row", "tide", "arc"),
    [
        (13, "The Deepening", "321", 1, 3),
        (26, "Peak", "554", 1, 6),
        (27, "The Receding", "444", 1, 6),
        (50, "The Receding", "100", 1, 10),
        (76, "Peak", "554", 2, 16),
    ],
)
def test_a_club_that_starts_midway_finds_the_tide_where_the_schedule_has_it(cycle, phase, row, tide, arc):
    (state,) = loaded(**starting_at(cycle)).states
    assert (state.cycle, state.phase, levels(state)) == (cycle, phase, row)
    assert (as_json(state)["tide"], as_json(state)["arc"]) == (tide, arc)


def test_effects_add_up_and_go_as_the_level_falls():
    run = states({26: climax()})
    effects = ["Bad Air", "Unstable Ground", "The Fog Rolls In", "Things in the Dark", "The Sump Hungers"]
    assert [named(run[n], "zones", SUMP)["effects"] for n in (1, 21, 26)] == [effects[:1], effects, effects[:4]]


def test_reclassification_comes_at_level_three_and_goes_below_it():
    run = states({26: climax()}, cycles=36)
    keys = ("reclassified", "rules", "income_multiplier", "cap")
    seen = {n: [named(run[n], "zones", DISTRICT)[key] for key in keys] for n in (15, 16, 35, 36)}
    assert seen[15] == seen[36] == [False, [], 1.5, 3]
    assert seen[16] == seen[35] == [True, ["Pitch Black"], 2, 4]
    assert [named(run[21], "zones", SUMP)[key] for key in keys] == [False, ["Pitch Black"], 2, None]


def test_the_pick_is_due_until_the_first_boundary_unless_nobody_won():
    run = states({26: climax()}, cycles=31)
    assert ["pick" in due(run[n]) for n in (26, 30, 31)] == [True, True, False]
    assert "pick" not in due(now({26: climax(pick="Sump")}))
    assert "pick" not in due(now({26: climax("nobody")}))


def test_a_climax_counts_as_a_battle_and_without_a_winner_as_a_draw():
    won, tied = (now({26: climax(winner)}, **starting_at(26)) for winner in (CHOIR, "nobody"))
    assert [(r.won, r.drawn, r.lost) for r in won.gangs.values()] == [(1, 0, 0), (0, 0, 1), (0, 0, 0)]
    assert [(r.won, r.drawn, r.lost) for r in tied.gangs.values()] == [(0, 1, 0), (0, 1, 0), (0, 0, 0)]
    assert as_json(won)["battles"] == []


def test_a_champion_gets_the_title_only_once():
    result = loaded({1: climax(early="yes", champion="Old Meg"), 6: climax(early="yes", champion="old meg")})
    assert result.now.gangs[CHOIR].titles == (Title("Seep-Wright", "Old Meg"),)
    assert [str(problem)[:27] for problem in result.problems] == ["cycles/006.yaml:1: warning:"]


def test_the_schedule_for_the_rules_page_has_the_cycles_of_one_tide():
    spans = [(each.first, each.last, each.phase) for each in whole_tide(now().rules, 5)]
    assert spans[4:7] == [(21, 25, "The Deepening"), (26, 26, "Peak"), (26, 30, "The Receding")]
    assert spans[-1] == (46, 50, "The Receding")


def test_the_tide_stops_when_the_campaign_ends():
    run = states({5: "- end: Enough"}, cycles=12)
    assert {(run[n].phase, levels(run[n]), len(CycleView(run[n]).coming)) for n in range(5, 13)} == {
        ("Ended", "100", 0)
    }


@pytest.mark.parametrize(
    ("cycle", "past", "phase", "row", "tide"),
    [
        (27, "[]", "Peak", "554", 1),
        (60, "[]", "Peak", "554", 1),
        (36, "33", "The Receding", "333", 1),
        (16, "[12]", "The Receding", "111", 1),
        (80, "[26]", "Peak", "554", 2),
        (80, "[76, 26]", "The Receding", "444", 2),
    ],
)
def test_past_climaxes_say_where_a_tide_stands_that_is_taken_up_midway(cycle, past, phase, row, tide):
    state = now(cycles=0, settings=f"first_cycle: {cycle}\npast_climaxes: {past}")
    assert (state.phase, levels(state), as_json(state)["tide"]) == (phase, row, tide)


def test_a_climax_that_was_still_to_play_needs_past_climaxes():
    refused({27: climax()}, "cycles/027.yaml:1", "past_climaxes: []", **starting_at(27))
    assert levels(now({27: climax()}, cycles=0, settings="first_cycle: 27\npast_climaxes: []")) == "444"


@pytest.mark.parametrize(("past", "words"), [("[26, 28]", "no climax in cycle 28"), ("30", "not before `first_cycle`")])
def test_a_past_climax_that_cannot_have_been_is_refused_at_its_line(past, words):
    refused({}, "campaign.yaml:4", words, cycles=0, settings=f"first_cycle: 30\npast_climaxes: {past}")


def test_a_new_arc_length_in_the_first_cycle_leaves_the_past_alone():
    run = states({12: "- {amend: Faster, rules: {cycles_per_arc: 2}}", 20: ""}, **starting_at(12))
    assert course(run, 12, 20) == ["321"] * 4 + ["432"] * 2 + ["543"] * 2 + ["554"]


def test_of_a_decree_and_an_amendment_of_the_arc_length_the_later_holds():
    run = states(
        {1: "- {decree: Hurry, arc_length: 2}", 7: "- {amend: As before, rules: {cycles_per_arc: 5}}"}, cycles=13
    )
    assert course(run, 6, 13) == ["210"] * 2 + ["321"] * 5 + ["432"]
