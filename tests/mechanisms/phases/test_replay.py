import pytest

import trials
from sumptide.mechanisms.camps.replay import Camps
from sumptide.mechanisms.phases.replay import Phases
from sumptide.views.cycle import CycleView
from trials import CHOIR, EELS, WIDOWS, as_json, battle, changes, due, named


def states(files=None, **options):
    return trials.states(files, rules="underhells", **options)


def now(files=None, **options):
    return trials.now(files, rules="underhells", **options)


def phases(run):
    return [state.phase for state in run.values()]


def earn(points, gang=CHOIR, counter="exploration"):
    return f"- {{award: Scouting, gains: {{{gang}: {{{counter}: {points}}}}}}}\n"


def buy(what, **keys):
    return f"- {{spend: {CHOIR}, buy: {what}{''.join(f', {key}: {value}' for key, value in keys.items())}}}\n"


def choir(run, key):
    return [named(state, "gangs", CHOIR)[key] for state in run.values()]


def leaders(state, triumph):
    return named(state, "triumphs", triumph)["leaders"]


def test_the_journey_runs_through_both_downtimes_to_the_end():
    run = states({1: earn(8), 2: earn(1, EELS), 4: earn(20), 6: earn(9)}, cycles=8)
    assert phases(run) == ["Incursion", "Incursion", "Downtime", "Delving", "Downtime", "Survival", "Ended", "Ended"]
    assert [as_json(state)["progress"] for state in run.values()] == [
        points and {"points": points, "needed": 9} for points in (8, 9, None, 20, None, 9, None, None)
    ]
    assert [as_json(state)["conditions"].get("Darkness") for state in run.values()] == [
        *("Heavy Skies", "Heavy Skies", None, "Toxic Deeps", None, "Stygian Depths", None, None)
    ]


def test_the_forecast_names_a_cycle_only_once_the_pool_is_full():
    run = states({1: earn(8), 2: earn(1)}, cycles=4)
    assert CycleView(run[1]).coming == [("At 9 pooled Exploration points", ("Downtime begins.",), None)]
    assert [CycleView(run[n]).coming[0].cycle for n in (2, 3)] == [3, 4]
    assert changes(run[3]) == ["Incursion is over, and Downtime begins."]
    assert changes(run[4])[0].endswith("Camps now come from the Secundan Abyss. Unspent Exploration points are lost.")


def test_players_are_distinct_people_and_the_arbitrators_gang_pools_nothing():
    gangs = f"- {{name: {CHOIR}, player: Ada}}\n- {{name: {EELS}, player: ADA}}\n- {{name: {WIDOWS}, npc: yes}}\n- Rats"
    state = now({"gangs.yaml": gangs, 1: earn(2) + earn(50, WIDOWS)})
    assert as_json(state)["progress"] == {"points": 2, "needed": 6}
    assert leaders(state, "Explorator") == [CHOIR]


def test_a_leavers_points_stay_in_the_pool_and_players_are_counted_at_the_close():
    assert phases(states({1: earn(6) + f"- leave: {CHOIR}"}, cycles=2)) == ["Incursion", "Downtime"]
    assert phases(states({1: earn(6) + f"- join: {WIDOWS}"}, cycles=2)) == ["Incursion", "Incursion"]


def test_no_phase_ends_without_players():
    run = states({1: earn(9) + "".join(f"- leave: {gang}\n" for gang in (CHOIR, EELS, WIDOWS))}, cycles=2)
    assert phases(run) == ["Incursion", "Incursion"]


def test_start_values_are_neither_pooled_nor_spendable():
    state = now({"gangs.yaml": f"- {{name: {CHOIR}, start: {{exploration: 7}}}}"})
    gang = named(state, "gangs", CHOIR)
    assert (gang["counters"]["exploration"], gang["spendable"], state.get(Phases).progress.points) == (7, 0, 0)


def test_a_pin_prolongs_a_phase_with_its_pool_or_moves_on_early():
    run = states(
        {1: earn(9), 2: "- phase: Incursion", 4: "- phase: Downtime", 6: "- note: x\n- phase: downtime"}, cycles=7
    )
    assert phases(run) == ["Incursion", "Incursion", "Downtime", "Downtime", "Delving", "Downtime", "Survival"]
    assert run[2].get(Phases).progress.points == 9
    assert choir(run, "spendable") == [9, 9, 9, 9, 0, 0, 0]


@pytest.mark.parametrize(
    ("pin", "following"), [("Survival", "Survival"), ("Second Downtime", "Survival"), ("Ended", "Ended")]
)
def test_a_club_that_starts_midway_names_any_phase(pin, following):
    assert states({9: f"- phase: {pin}", 10: ""}, **trials.starting_at(9))[10].phase == following


def test_starting_midway_in_a_name_that_two_phases_share_is_warned_of():
    (warning,) = trials.loaded({9: "- phase: Downtime"}, rules="underhells", **trials.starting_at(9)).problems
    assert '"First Downtime" or "Second Downtime"' in warning.message


def test_spending_lowers_what_is_spendable_but_not_the_lifetime_total():
    run = states({1: earn(9), 2: buy("equipment", points=2) + buy("Equipment", points=3)}, cycles=3)
    assert choir(run, "spendable") == [9, 4, 0]
    assert {counters["exploration"] for counters in choir(run, "counters")} == {9}


def test_the_shops_limits_start_afresh_in_the_second_downtime():
    assert (
        choir(
            states({1: earn(9), 2: buy("equipment", points=5), 3: earn(9), 4: buy("equipment", points=5)}), "spendable"
        )[3]
        == 4
    )


def test_a_chosen_camp_lasts_one_cycle_and_an_extra_one_the_whole_phase():
    shopping = buy("chosen camp", camp="Hab Scrap") + buy("extra camp", camp="Gutted Rig")
    run = states({1: earn(9), 2: shopping, 5: f"- camps: {{{CHOIR}: Girder Forest}}\n" + earn(9)}, cycles=7)
    assert choir(run, "camps") == [
        [],
        [],
        ["Hab Scrap", "Gutted Rig"],
        ["Gutted Rig"],
        ["Girder Forest", "Gutted Rig"],
        [],
        [],
    ]
    assert [due(state).count("camps") for state in run.values()] == [3, 0, 2, 3, 2, 0, 3]


def test_dealt_camps_replace_a_chosen_or_earlier_one_and_may_be_shared():
    deal = f"- camps: {{{CHOIR}: Gutted Rig}}\n- camps: {{{CHOIR}: Girder Forest, {EELS}: Girder Forest}}"
    state = now({1: earn(9), 2: buy("chosen camp", camp="Hab Scrap"), 3: deal})
    assert [gang["camps"] for gang in as_json(state)["gangs"]] == [["Girder Forest"], ["Girder Forest"], []]
    assert CycleView(state).collection(CHOIR).holdings[0].income[:3] == ("D6×10", 10, 60)


def test_leaving_frees_camps_even_bought_ones_and_keeps_points():
    run = states({1: earn(9), 2: buy("extra camp", camp="Gutted Rig") + f"- leave: {CHOIR}", 3: f"- join: {CHOIR}"})
    assert (choir(run, "camps"), choir(run, "spendable")) == ([[], [], []], [9, 3, 0])


def test_a_side_battle_counts_for_nothing():
    state = now({1: earn(9), 2: battle()})
    assert (state.gangs[CHOIR].played, due(state), leaders(state, "Warmonger")) == (0, [], [])
    assert not state.setting("Ambush").rewarded


@pytest.mark.parametrize(
    ("gains", "owed"), [(None, 1), ("{Iron Eels: {reputation: 1}}", 1), ("{Iron Eels: {exploration: 0}}", 0)]
)
def test_points_are_due_for_a_battle_that_logs_none(gains, owed):
    assert due(now({1: battle(gains=gains)})).count("points") == owed


def test_triumphs_are_shared_on_a_tie_keep_leavers_and_need_more_than_nothing():
    log = earn(2) + earn(2, EELS) + earn(-1, WIDOWS, "reputation") + earn(1, WIDOWS, "malstrain_kills")
    state = now({1: log + f"- leave: {EELS}"})
    assert [leaders(state, name) for name in ("Explorator", "Slayer of the Malstrain", "Lord of Secundus")] == [
        [CHOIR, EELS],
        [WIDOWS],
        [],
    ]


def test_wins_count_for_the_side_that_they_were_won_on():
    gangs = f"- {{name: {CHOIR}, side: Malstrain}}\n- {{name: {EELS}, side: archeo-hunters}}"
    state = now({"gangs.yaml": gangs, 1: battle(EELS) + battle(EELS, sides=f"{{{EELS}: Malstrain}}") * 2 + battle()})
    assert leaders(state, "Champion of the Malstrain") == leaders(state, "Conqueror of the Underhells") == [EELS]
    assert leaders(state, "Warmonger") == [CHOIR, EELS]


def test_an_end_event_ends_the_campaign_in_any_phase():
    run = states({1: f"- camps: {{{CHOIR}: Fallen Crane}}\n" + earn(9) + "- end: Enough"}, cycles=2)
    assert (phases(run), as_json(run[1])["progress"], CycleView(run[1]).coming) == (["Ended", "Ended"], None, [])
    assert choir(run, "camps") == [["Fallen Crane"], []]


def test_a_battles_setting_has_the_conditions_and_the_phases_own_rules():
    setting = now({9: "- phase: Survival"}, **trials.starting_at(9)).setting("Ambush")
    assert [rule.name for rule in setting.rules][2:] == ["Stygian Depths", "Data Crystal Stacks"]
    assert setting.rules[0].text.startswith("**Archeo-hunters** who would be Broken")


def test_a_renamed_phase_and_camp_answer_to_both_names_and_the_camp_stays_itself():
    rename = "{phases: {Incursion: {name: Inroads}}, regions: {Dead Zone: {rows: {Fallen Crane: {name: The Jib}}}}}"
    deal = f"- phase: Incursion\n- camps: {{{CHOIR}: Fallen Crane}}\n"
    run = states({1: deal, 2: deal + f"- {{amend: Ours, rules: {rename}}}"})
    assert (phases(run), choir(run, "camps")) == (["Incursion", "Inroads"], [["Fallen Crane"], ["The Jib"]])
    assert len({state.get(Camps).of(CHOIR)[0].identity for state in run.values()}) == 1


def test_the_past_cycle_of_a_phase_that_was_prolonged_does_not_say_that_it_ends():
    run = states({1: earn(9), 2: "- phase: Incursion"})
    assert [CycleView(run[1], after).mechanisms["phases"].closing for after in (None, run[2])] == [True, False]
