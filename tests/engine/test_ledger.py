"""What gangs gain, by the keys that docs/packs.md gives a pack."""

import re
from pathlib import Path

import pytest

import trials
from sumptide.engine.ledger import claimable, ledger, may_decline, total, uncollected
from sumptide.views.cycle import CycleView
from trials import CHOIR, EELS, WIDOWS, as_json, battle, challenge, followed, named

MANUAL = (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8")
RIVER = re.search(r"name: The River Trade.*?(?=```)", MANUAL, re.DOTALL)[0]
LAND = f"""
    - {{name: Mill, holder: {EELS}, income: 20, while_held: {{fame: 2}}}}
    - {{name: Ford, holder: {EELS}}}
"""


def states(files, pack=RIVER):
    return trials.states({"pack/pack.yaml": pack, "territories.yaml": LAND} | files, rules="pack")


def fame(state):
    return [state.measure(gang, "fame") for gang in (CHOIR, EELS, WIDOWS)]


def owed(state, gang):
    return {moment: [each.name for each in paid] for moment, paid in uncollected(state)[gang].items() if paid}


def test_income_goes_by_a_counter_with_what_territories_lend():
    state = states({})[1]
    assert fame(state) == [1, 3, 1]
    assert named(state, "gangs", EELS)["income"] == {"min": 50, "max": 50}
    assert CycleView(state).collection(EELS).told(state.rules.words) == "20 from Mill and 10 × 3 Fame for Good name"


def test_a_gain_in_another_counter_waits_for_its_phase_and_its_count():
    run = states({3: ""})
    grain = [[named(run[n], "gangs", gang)["yields"]["grain"]["max"] for gang in (CHOIR, EELS)] for n in (2, 3)]
    assert grain == [[0, 0], [3, 0]]
    assert CycleView(run[3]).collection(CHOIR).total == "10 marks and 1–3 Grain"


def test_each_ally_gains_the_phases_reward_and_a_forfeit_is_no_win():
    allies = battle(f"[{CHOIR}, {WIDOWS}]", gangs=(CHOIR, EELS, WIDOWS))
    run = states({1: allies + f"- {{forfeit: {CHOIR}, to: {EELS}}}", 3: battle()})
    assert (fame(run[1]), fame(run[3])) == ([2, 3, 2], [4, 3, 2])
    assert f"{CHOIR} gain 2 Fame (Glory)." in followed(run[3])


def test_losing_a_territory_in_a_game_costs_but_never_goes_under_the_floor():
    award = f"- {{award: Songs, gains: {{{EELS}: {{fame: 1}}}}}}\n"
    assert fame(states({1: award + battle(at="Ford")})[1])[1] == 3
    assert fame(states({1: award + f"- {{grant: Ford, to: {CHOIR}}}"})[1])[1] == 4
    assert fame(states({1: battle(at="Ford") + battle(at="Mill")})[1])[1] == 1


def test_only_a_change_from_one_side_to_another_costs():
    allying = [f"- {{ally: {CHOIR}, side: {side}}}" for side in ("Crown", "Crown", "Rebels")]
    run = states(
        {"gangs.yaml": f"- {{name: {CHOIR}, start: {{fame: 9}}}}\n- {EELS}\n- {WIDOWS}"} | dict(enumerate(allying, 1))
    )
    assert [fame(state)[0] for state in run.values()] == [9, 9, 6]


def test_a_reward_with_a_proviso_comes_once_for_each_claim():
    state = states({1: battle(claims=f"{{{EELS}: [Salvage, salvage]}}")})[1]
    assert claimable(state, EELS) == ["Salvage"]
    assert (owed(state, CHOIR)["battle"], owed(state, EELS)["battle"]) == (["Purse"], ["Salvage", "Salvage"])
    files = {"pack/pack.yaml": RIVER, 1: battle(claims=f"{{{EELS}: Purse}}")}
    assert 'cannot claim "Purse" here, so it brings nothing; type "Salvage"' in trials.warnings(files, rules="pack")[0]


@pytest.mark.parametrize(
    ("between", "keys", "left"),
    [("", "", ["cycle closes"]), ("- note: Later\n", "", []), ("", ", covers: cycle closes", ["battle"])],
)
def test_a_collect_entry_covers_the_battle_that_it_follows_or_else_the_whole_cycle(between, keys, left):
    state = states({1: f"{battle()}{between}- {{collect: {{{CHOIR}: {{marks: 40, grain: 2}}}}{keys}}}"})[1]
    assert list(owed(state, CHOIR)) == left
    assert (state.measure(CHOIR, "credits"), state.measure(CHOIR, "grain")) == (40, 2)


def test_an_allowance_is_told_beside_the_income_and_a_benefit_lasts_while_its_conditions_hold():
    gangs = f"- {{name: {CHOIR}, side: Crown, start: {{fame: 5}}}}\n- {EELS}"
    state = states({"gangs.yaml": gangs})[1]
    opening, closing = CycleView(state).collections(CHOIR)
    assert opening.besides == ("Royal grant: 50 marks. Spend them on boats at once.",)
    assert (closing.total, list(owed(state, CHOIR))) == ("50 marks", ["cycle closes"])
    assert [[each.name for each in ledger(state, gang).benefits] for gang in (CHOIR, EELS)] == [["Safe conduct"], []]


def test_income_as_a_cycle_opens_is_for_what_was_held_before_its_first_result():
    run = states({1: battle(at="Mill"), 2: ""}, RIVER + "income_after: cycle opens\n")
    assert [total(ledger(run[n], EELS).income["cycle opens"]) for n in (1, 2)] == [(50, 50), (10, 10)]


def test_a_fixed_gain_can_be_added_as_each_cycle_closes():
    upkeep = "gains: {Upkeep: {amount: -5, per: territories, when: cycle closes, added: automatically}}"
    run = states({"rules.yaml": upkeep, 6: ""})
    assert [state.measure(EELS, "credits") for state in run.values()] == [0, -10, -20, -30, -40, -40]


def test_nobody_gains_anything_before_joining_or_after_the_end():
    run = states({2: f"- join: {WIDOWS}", 5: ""})
    assert not any((*ledger(run[1], WIDOWS), *ledger(run[5], EELS)))
    assert named(run[1], "gangs", WIDOWS)["income"] == {"min": 0, "max": 0}


@pytest.mark.parametrize(
    ("gain", "words"),
    [
        ("{amount: 1, per: fam}", 'is nothing to count; type "fame"'),
        ("{amount: 1, phase: Sprung}", 'no phase is called "Sprung"; type "Spring"'),
        ("{amount: D6, added: automatically}", "cannot be added automatically"),
        ("{amount: 1, result: won}", "add `when: battle`"),
        ("{amount: 1, if: it rains}", "add `when: battle`"),
        ("{counter: fame}", "does not say how much"),
    ],
)
def test_a_gain_that_cannot_work_is_refused_at_its_line(gain, words):
    trials.refused(
        {"pack/pack.yaml": RIVER, "rules.yaml": f"gains:\n  Luck: {gain}"}, "rules.yaml:2", words, rules="pack"
    )


@pytest.mark.parametrize(
    ("own", "free"),
    [("", [False, True, False, True]), ("excuses", [False, True, True, True]), ("needed", [False, False, False, True])],
)
def test_whether_a_challenge_is_free_to_decline_goes_by_those_made_and_received(own, free):
    received = challenge() + challenge(gangs=(WIDOWS, EELS))
    run = states(
        {1: received, 2: received + challenge(gangs=(EELS, CHOIR))},
        RIVER + f"pairing: {{must_accept: 1, own_challenge: {own}}}",
    )
    assert [may_decline(state, each, EELS) for state in run.values() for each in state.challenges[:2]] == free


def test_a_pack_with_only_money_reports_no_yields():
    assert "yields" not in as_json(trials.now(rules="skirmish"))["gangs"][0]


@pytest.mark.parametrize(
    ("gain", "advice"),
    [
        ("{amount: 5}", "add `when: battle`"),
        ("{amount: 5, when: battle, if: it sang}", 'no result can claim "Tip"'),
        ("{amount: 5, when: battle, per: fame, per_gained: grain}", "remove one of them"),
    ],
)
def test_a_stake_s_gain_that_could_never_come_is_a_mistake(gain, advice):
    types = f"territories: {{types: {{Mill: {{when_staked: {{Rich: {{gains: {{Tip: {gain}}}}}}}}}}}}}"
    (message,) = trials.problems({"pack/pack.yaml": RIVER.replace("territories: {}", types)}, rules="pack")
    assert advice in message


def test_a_loss_that_the_floor_stops_says_so():
    pack = RIVER.replace("amount: -1}", "amount: -4}")
    assert f"{EELS} cannot go below 1 Fame." in followed(states({1: battle(at="Ford")}, pack)[1])


def test_losses_are_easy_to_read_and_what_is_added_by_itself_is_marked():
    rot = "  Rot: {amount: -D3, counter: grain}\n  Tax: {amount: -5, added: automatically}\n"
    state = states({}, RIVER + rot)[1]
    collection = CycleView(state).collection(CHOIR)
    assert collection.total == "5 marks and −3 to −1 Grain"
    assert "−5 (automatic) for Tax" in collection.told(state.rules.words)


def test_a_place_that_pays_in_two_counters_names_both():
    types = "territories: {types: {Mill: {gains: {Flour: {amount: 1, counter: grain}}}}}"
    state = states({}, RIVER.replace("territories: {}", types))[1]
    assert "20 marks + 1 Grain from Mill" in CycleView(state).collection(EELS).told(state.rules.words)


def test_a_phase_s_table_of_scenarios_needs_no_name():
    table = "Spring: {cycles: 2, table: {die: D3, rows: {Any: {roll: 1-3, scenarios: [Ambush]}}}}"
    assert states({}, RIVER.replace("Spring: {cycles: 2}", table))[1].setting().scenario_table.name == "Which scenario"


def skirmish(log):
    return trials.now({"territories.yaml": "- Fence Hangout\n- Corpse Farm\n- Tunnels", 1: log}, rules="skirmish")


@pytest.mark.parametrize(
    ("at", "keys", "names", "credits"),
    [
        ("Fence Hangout", {"claims": f"{{{EELS}: Side Job}}"}, ["Side Job", "Scrapper's Delight"], (30, 90)),
        ("Fence Hangout", {"claims": f"{{{CHOIR}: Side Job}}"}, [], (10, 30)),
        ("Corpse Farm", {"gains": f"{{{EELS}: {{kills: 3}}}}"}, ["Paid in Kind"], (40, 60)),
        ("Corpse Farm", {"gains": f"{{{CHOIR}: {{kills: 3}}}}"}, [], (10, 30)),
        ("Tunnels", {"gains": f"{{{EELS}: {{kills: 3}}}}", "claims": f"{{{EELS}: Side Job}}"}, ["Side Job"], (20, 60)),
    ],
)
def test_a_stake_s_rule_adds_to_the_rewards_of_those_who_earn_it(at, keys, names, credits):
    state = skirmish(battle(at=at, **keys))
    assert owed(state, EELS)["battle"] == ["Battle reward", *names]
    assert total(uncollected(state)[EELS]["battle"]) == credits


@pytest.mark.parametrize(("at", "claimed", "paid"), [("Tunnels", 2, 1), ("Bounty Den", 2, 2), ("Bounty Den", 3, 2)])
def test_a_reward_that_is_rolled_for_pays_at_most_once_for_each_roll(at, claimed, paid):
    claims = f"{{{EELS}: [{', '.join(['Side Job'] * claimed)}]}}"
    state = trials.now({"territories.yaml": f"- {at}", 1: battle(at=at, claims=claims)}, rules="skirmish")
    assert owed(state, EELS)["battle"].count("Side Job") == paid
    assert [each.warning and "remove one" in each.message for each in state.referee.problems] == [True] * (
        claimed - paid
    )
