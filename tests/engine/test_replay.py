from datetime import date

import pytest

from sumptide.engine.records import Title
from sumptide.engine.standings import standings
from sumptide.model.problem import Refused
from sumptide.views.cycle import CycleView
from trials import (
    CHOIR,
    EELS,
    WIDOWS,
    as_json,
    battle,
    challenge,
    climax,
    due,
    loaded,
    named,
    now,
    refused,
    starting_at,
    states,
    warnings,
)

ALL = (CHOIR, EELS, WIDOWS)
LOCK, WEIR = "Lock Nine", "Black Weir"


def records(state):
    return [f"{record.won}{record.drawn}{record.lost}" for record in state.gangs.values()]


@pytest.mark.parametrize(
    ("log", "won_drawn_lost"),
    [
        (battle(), ["100", "001", "000"]),
        (battle("draw", gangs=ALL), ["010", "010", "010"]),
        (battle(None, gangs=ALL, draw=f"[{CHOIR}, {WIDOWS}]"), ["010", "001", "010"]),
        (battle(f"[{CHOIR}, {WIDOWS}]", gangs=ALL), ["100", "001", "100"]),
        (f"- {{forfeit: {EELS}, to: {CHOIR}}}", ["000", "000", "000"]),
    ],
)
def test_results_go_on_the_record(log, won_drawn_lost):
    assert records(now({1: log})) == won_drawn_lost


def test_counters_total_the_start_and_every_gain():
    gains = f"{{{CHOIR}: {{reputation: 2, credits: -5}}}}"
    log = (
        battle(gains=gains) + f"- {{award: Paint, gains: {gains}}}\n- {{forfeit: {EELS}, to: {CHOIR}, gains: {gains}}}"
    )
    state = now({"gangs.yaml": f"- {{name: {CHOIR}, start: {{reputation: 1, won: 3}}}}\n- {EELS}", 1: log})
    assert [named(state, "gangs", CHOIR)[key] for key in ("counters", "played")] == [
        {"reputation": 7, "credits": -15, "rating": 0, "wealth": 0},
        4,
    ]
    assert named(state, "gangs", EELS)["counters"] == {"reputation": 0, "credits": 0, "rating": 0, "wealth": 0}


def test_a_gang_whose_first_event_is_join_was_not_there_before():
    result = loaded({2: f"- join: {WIDOWS}\n" + battle(), 3: f"- leave: {CHOIR}", 4: f"- join: {CHOIR}"})
    assert [len(state.active) for state in result.states] == [2, 3, 2, 3]
    assert result.as_of(1).now.active == [CHOIR, EELS]
    assert result.now.gangs[CHOIR].won == 1


def test_there_is_no_state_beyond_the_present():
    with pytest.raises(Refused, match="no cycle 3; give --cycle a number from 1 to 2"):
        loaded(cycles=2).as_of(3)


def test_standings_go_by_territories_then_wins_then_reputation_and_leavers_come_last():
    fame = f"- {{award: Paint, gains: {{{CHOIR}: {{reputation: 9}}}}}}\n"
    run = states({2: fame + battle(EELS) + f"- {{grant: {LOCK}, to: {WIDOWS}}}", 3: f"- leave: {EELS}"})
    table = {n: [(row.rank, row.gang) for row in standings(state)] for n, state in run.items()}
    assert table[1] == [(1, CHOIR), (1, EELS), (1, WIDOWS)]
    assert table[2] == [(1, WIDOWS), (2, EELS), (3, CHOIR)]
    assert table[3] == [(1, WIDOWS), (2, CHOIR), (None, EELS)]


def test_allies_and_forfeits_do_not_count_as_having_met():
    log = battle(f"[{CHOIR}, {WIDOWS}]", gangs=ALL) + f"- {{forfeit: {WIDOWS}, to: {CHOIR}}}"
    assert now({1: log}).strangers(CHOIR, ALL) == [WIDOWS]
    assert now({"gangs.yaml": f"- {CHOIR}\n- {{name: {EELS}, met: {CHOIR}}}"}).strangers(CHOIR, [EELS]) == []


@pytest.mark.parametrize(
    ("log", "still_at"),
    [
        (challenge(at=LOCK), [LOCK]),
        (battle(gangs=(EELS, CHOIR)) + challenge(at=LOCK), []),
        (challenge(at=LOCK) + f"- {{forfeit: {EELS}, to: {CHOIR}}}", []),
        (challenge() + climax(early="yes"), []),
        (challenge(at=LOCK) + battle(gangs=ALL), [LOCK]),
        (challenge(at=LOCK) + challenge(at=WEIR) + battle(at=WEIR), [LOCK]),
        (challenge(at=LOCK) + challenge(at=WEIR) + challenge() + battle(at="Cable Orchard") + battle(at=LOCK), [None]),
        (challenge(at=LOCK, scenario="Raid") + challenge(at=WEIR) + battle(), [LOCK]),
        (challenge(at=LOCK) + f"- leave: {EELS}\n- join: {EELS}\n", []),
        (challenge(at=LOCK) + f"- leave: {EELS}\n- join: {EELS}\n" + challenge(at=WEIR), [WEIR]),
        (challenge(at=LOCK) + f"- leave: {EELS}\n- join: {EELS}\n" + challenge(at=WEIR) + battle(), []),
        (challenge(at=LOCK) + "- end: Enough", []),
    ],
)
def test_each_result_settles_one_challenge_and_the_rest_lapse(log, still_at):
    run = states({1: log}, cycles=2)
    assert [each.at for each in run[1].challenges] == still_at
    assert due(run[1]).count("result") == len(still_at)
    assert run[2].challenges == ()


def test_dates_count_on_from_the_start_and_from_each_opens():
    run = states({3: "- opens: 1 May 2026"}, cycles=4, settings="starts: 2026-03-07\ncycle_days: 14")
    assert [state.date for state in run.values()] == [
        date(2026, 3, 7),
        date(2026, 3, 21),
        date(2026, 5, 1),
        date(2026, 5, 15),
    ]
    assert now(cycles=0, settings="starts: 2026-03-07\nfirst_cycle: 3").date == date(2026, 3, 21)


def test_a_cycle_that_opens_before_the_last_is_warned_of():
    (warning,) = loaded({2: "- opens: 2026-01-09"}, settings="starts: 2026-12-26").problems
    assert str(warning).startswith("cycles/002.yaml:1: warning: the cycle before this one opened later")


def test_the_end_gives_honours_and_leaves_nothing_due():
    state = now({26: f"- {{end: Enough, honours: {{Best Painted: {EELS}}}}}"}, **starting_at(26))
    assert (state.phase, state.due, state.gangs[EELS].titles) == ("Ended", [], (Title("Best Painted"),))


def test_gangs_that_share_a_name_are_told_apart_by_their_aka():
    gangs = "- {name: The Rats, aka: Red Rats}\n- {name: The Rats, aka: Blue Rats}"
    state = now({"gangs.yaml": gangs, 1: battle("blue rats", gangs=("Red Rats", "Blue Rats"))})
    assert [(gang["name"], gang["won"]) for gang in as_json(state)["gangs"]] == [("The Rats", 0), ("The Rats", 1)]


@pytest.mark.parametrize(
    ("called", "played", "settled"),
    [
        ({"gangs": "AB"}, battle("A", gangs="AB", pick_up="yes"), False),
        ({}, battle("A", gangs="ABCDE", pick_up="yes"), False),
        ({}, battle("A", gangs="AB"), True),
        ({}, battle("A", gangs="ABCD", scenario="Another"), True),
        ({}, battle("A", gangs="AB", scenario="Another"), False),
        ({}, battle("A", gangs="ABF"), False),
        ({"at": LOCK}, battle("A", gangs="AB", scenario="Another", at=LOCK), True),
        ({"at": LOCK}, battle("A", gangs="ABCD", at=WEIR), False),
        ({"scenario": "Sealing the Seep"}, climax("A", gangs="ABF", early="yes"), True),
        ({"scenario": "Sealing the Seep", "gangs": "AB"}, climax("A", gangs="ABC", early="yes"), True),
        ({}, "- {forfeit: A, to: B}", False),
    ],
)
def test_a_game_settles_its_challenge_without_a_no_show_and_a_pick_up_settles_none(called, played, settled):
    state = now({"gangs.yaml": "[A, B, C, D, E, F]", 1: challenge(**{"gangs": "ABCDE"} | called) + played})
    assert (state.challenges == (), bool(state.entries[1].settles)) == (settled, settled)


def test_a_holiday_is_announced_ahead_and_the_latest_word_holds():
    log = {1: "- {opens: 2026-05-01, for_cycle: 3}", 2: "- {opens: 2026-05-02, for_cycle: 3}", 4: "- opens: 2026-06-01"}
    run = states(log, settings="starts: 2026-03-07")
    assert [run[1].date_of(n) for n in (2, 3, 4)] == [date(2026, 3, 14), date(2026, 5, 1), date(2026, 5, 8)]
    assert [run[n].date for n in (1, 3, 4)] == [date(2026, 3, 7), date(2026, 5, 2), date(2026, 6, 1)]
    assert [CycleView(run[n]).holidays for n in (2, 3)] == [[(3, date(2026, 5, 2))], []]


def test_a_holiday_cannot_be_announced_for_the_past_and_one_that_is_early_is_warned_of():
    refused({2: "- {opens: 2026-05-01, for_cycle: 1}"}, "cycles/002.yaml:1", "has opened already")
    (warning,) = warnings({1: "- {opens: 2026-03-08, for_cycle: 3}"}, settings="starts: 2026-03-07")
    assert "cycle 2 opens later than this" in warning


@pytest.mark.parametrize(("pack", "titles"), [("deepening", "-ABBB-"), ("dominion", "-AB---")])
def test_a_story_names_the_arc_or_phase_in_which_it_stands(pack, titles):
    run = states({2: "- story: A", 3: "- {story: B, text: On second thoughts.}"}, cycles=6, rules=pack)
    assert "".join(state.chapter.story.story if state.chapter else "-" for state in run.values()) == titles
    assert [(each.story.story, each.first) for each in run[6].chapters] == [("B", 1)]


def test_a_former_name_still_works_in_the_log():
    state = now({"gangs.yaml": f"- {{name: Soloists, formerly: {{{CHOIR}: 1}}}}\n- {EELS}", 1: battle()})
    assert (state.gangs["Soloists"].won, state.campaign.gangs["Soloists"].formerly) == (1, {CHOIR: (1,)})


@pytest.mark.parametrize(
    ("pack", "log", "last"),
    [
        ("deepening", {2: "- {decree: Hurry, end_arc: yes}", 9: ""}, 2),
        ("dominion", {4: "- phase: Occupation", 6: ""}, 4),
        ("dominion", {3: "- phase: Downtime"}, 2),
        ("underhells", {3: "- phase: Downtime", 5: ""}, 2),
    ],
)
def test_a_story_covers_the_cycles_that_its_stretch_turned_out_to_have(pack, log, last):
    assert now({1: "- story: A"} | log, rules=pack).chapters[0][1:] == (1, last)


def test_a_story_after_the_end_leaves_the_last_phase_its_own():
    state = now({5: "- story: War", 8: "- story: Epilogue"}, rules="dominion")
    assert ([each.first for each in state.chapters], state.chapter.story.story) == ([5, 8], "Epilogue")


def test_income_adds_to_a_clubs_own_counter_that_hides_the_credits():
    assert now({"rules.yaml": "counters: {cash: Credits}", 1: f"- collect: {{{CHOIR}: 5}}"}).measure(CHOIR, "cash") == 5
