"""What a pack can say of its types of territory, of stakes, and of how they are dealt."""

import re
from collections import Counter
from pathlib import Path

import pytest

import support
import trials
from command_support import done, record
from sumptide.load import load
from sumptide.mechanisms.territories.replay import Territories
from sumptide.views.cycle import CycleView
from trials import CHOIR, EELS, WIDOWS, battle, challenge, changes, followed, named, part

MANUAL = (Path(__file__).parents[3] / "docs/packs.md").read_text("utf-8")
COAST = re.search(r"name: Smugglers' Coast.*?(?=```)", MANUAL, re.DOTALL)[0]
GANGS = f"- {{name: {CHOIR}, side: Free Traders}}\n- {{name: {EELS}, house: Temperance}}\n- {WIDOWS}"


def files(held=(), more="", holder=CHOIR):
    types = ("North Quay", "South Quay", "Cove", "Inn")
    land = "".join(f"- {{name: {each}, holder: {holder if each in held else 'nobody'}}}\n" for each in types)
    return {"pack/pack.yaml": COAST + more, "gangs.yaml": GANGS, "territories.yaml": land}


def now(files):
    return trials.now(files, rules="pack")


def most(state, territory):
    return named(state, "territories", territory)["income"]["max"]


def test_each_link_counts_once_and_the_best_income_is_paid():
    held = (["Cove"], ["Cove", "North Quay", "South Quay"], ["Cove", "Inn", "North Quay"])
    assert [most(now(files(each)), "Cove") for each in held] == [60, 120, 180]
    details = {each.label: each.text for each in part(now(files(held[1])), "territories").all["Cove"].details}
    assert details["Links"] == "Harbour (held), Inn"
    assert details["With 2 links"] == "Income 3D6×10. You choose who attacks." and "With 1 link" not in details


def test_a_types_own_gain_counts_in_its_income_and_an_unheld_one_has_none():
    assert [most(now(files(held)), "North Quay") for held in ([], ["North Quay", "Cove", "Inn"])] == [60, 80]


def test_a_territory_can_become_another_type_or_give_nothing():
    assert most(now(files(["Cove", "Inn"]) | {1: f"- {{ally: {CHOIR}, side: Excise}}"}), "Cove") == 20
    dry = now(files(["Cove", "Inn"], holder=EELS))
    assert (named(dry, "gangs", EELS)["yields"]["brandy"]["max"], most(dry, "Cove")) == (0, 120)


def test_a_gain_for_a_win_is_collected_only_after_one():
    state = now(files(["Inn"]) | {1: battle() + battle(EELS)})
    assert (followed(state), followed(state, 1)) == ([f"{CHOIR} collect D3 Brandy (for a win) from Inn."], [])


def test_a_roll_pays_nothing_on_a_double_and_writes_other_counters_by_name(tmp_path):
    root = support.campaign(tmp_path, files(["South Quay", "Inn"]), rules="pack")
    for seed in range(14):
        record(
            root,
            "battle",
            f"Raid {seed}",
            "--gangs",
            CHOIR,
            "--gangs",
            EELS,
            "--winner",
            CHOIR,
            "--roll",
            "--seed",
            seed,
        )
    rolls = [entry.event.collect[CHOIR] for entry in load(root).now.entries[1::2]]
    assert all(each["brandy"] in (1, 2, 3) for each in rolls)
    assert 0 in (credits := {each["credits"] for each in rolls}) and credits <= {0, *range(30, 111, 10)}


def test_a_winner_at_a_groups_limit_takes_no_more():
    state = now(files(["North Quay"]) | {1: battle(at="South Quay")})
    assert followed(state)[0] == f"{CHOIR} cannot take South Quay: they hold a Harbour already."


def test_a_types_rule_applies_only_where_it_is_the_stake():
    cycle = CycleView(now(files()))
    assert [[rule.name for rule in cycle.game(at=at).rules] for at in ("Cove", "Inn")] == [["Sea Fog"], []]


def test_in_a_state_a_territory_has_only_that_versions_boons(monkeypatch):
    monkeypatch.setattr(Territories, "state_of", lambda self, key: "Burnt")
    burnt = "territories: {types: {Cove: {states: {Burnt: {income: 5}}}}}"
    land = f"- {{name: Cove, holder: {CHOIR}, while_held: {{brandy: 4}}}}\n- {{name: South Quay, holder: {CHOIR}}}"
    gang = named(now(files() | {"rules.yaml": burnt, "territories.yaml": land}), "gangs", CHOIR)
    assert (gang["income"]["max"], gang["counters"]["brandy"]) == (5, 0)


def test_a_phase_can_end_when_all_are_held_and_the_next_can_remove_or_free_some():
    phases = "phases: {Grab: {cycles: 5, until_all_held: yes}, Raid: {cycles: 1, removes: Harbour, frees: all}}"
    run = trials.states(
        files(["North Quay", "South Quay", "Cove"], phases) | {2: battle(at="Inn"), 3: ""}, rules="pack"
    )
    assert [state.phase for state in run.values()] == ["Grab", "Grab", "Raid"]
    assert run[3].get(Territories).holders == {"Cove": None, "Inn": None}
    assert {f"{CHOIR} give up Cove.", f"North Quay is gone, and {CHOIR} lose it."} < set(changes(run[3]))


def test_a_pack_with_no_stakes_is_paired_without_any_and_warns_of_one(tmp_path):
    no_stakes = files(["Cove"]) | {"rules.yaml": "territories: {stakes: none}"}
    done("pair", root := support.campaign(tmp_path, no_stakes, rules="pack"), "--yes")
    assert [each.at for each in load(root).now.challenges] == [None]
    assert "nothing is at stake; remove `at`" in trials.warnings(no_stakes | {1: challenge(at="Inn")}, rules="pack")[0]


def test_a_phase_can_have_its_own_table_of_scenarios(tmp_path):
    phases = "phases: {Grab: {cycles: 1, table: {name: Raids, die: D3, rows: {Any: {roll: 1+, scenarios: Wreckers}}}}}"
    done("pair", root := support.campaign(tmp_path, files([], phases), rules="pack"), "--yes")
    assert [each.scenario for each in load(root).now.challenges] == ["Wreckers"]


def dealt(root, seed=1):
    done("deal", root, "--yes", "--seed", seed)
    return load(root).now


@pytest.mark.parametrize("seed", range(3))
def test_a_deck_is_dealt_whole_with_starting_territories_out_of_it(tmp_path, seed):
    root = support.campaign(tmp_path, {"pack/pack.yaml": COAST}, rules="pack")
    holders = dealt(root, seed).get(Territories).holders
    assert sorted(holders) == ["Cove", "Inn", "North Quay", "South Quay"]
    assert Counter(holders.values()) == dict.fromkeys((CHOIR, EELS, WIDOWS, None), 1)
    record(root, "gang", "Late Boys")
    assert set(dealt(root).get(Territories).holders.values()) == {CHOIR, EELS, WIDOWS, "Late Boys"}


def test_dice_deal_repeats_and_homes_go_by_house(tmp_path):
    rules = "territories: {homes: {Enforcers: Tunnels}, types: {Tunnels: {rolled_when_dealt: {reputation: D6}}}}"
    gangs = f"- {{name: {CHOIR}, house: Enforcers}}\n" + "".join(f"- Gang {n}\n" for n in range(7))
    root = support.campaign(tmp_path, {"rules.yaml": rules, "gangs.yaml": gangs}, rules="skirmish")
    land = list(dealt(root).campaign.territories.values())
    assert Counter((bool(each.home), bool(each.holder)) for each in land) == {(0, 0): 24, (0, 1): 8, (1, 0): 8}
    assert [each.type for each in land if each.home] == ["Tunnels", *["Settlement"] * 7]
    assert "Settlement" not in {each.type or each.name for each in land if not each.home}
    assert 1 <= next(each for each in land if each.home).while_held["reputation"] <= 6
    assert "nothing to deal" in done("deal", root, "--yes")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("types: {Cove: {links: [Harbor, Inn]}}", 'no type or group is called "Harbor"; type "Harbour"'),
        ("types: {Inn: {linked: {1: {income: 5}}}}", "cannot have 1 of its links"),
        ("types: {Inn: {sides: {Navy: Rum.}}}", 'no side is called "Navy"'),
        ("types: {Inn: {roll: 1}}", "has a `roll`, but no dice"),
    ],
)
def test_a_type_that_cannot_work_is_refused(change, words):
    trials.refused(files() | {"rules.yaml": f"territories: {{{change}}}"}, "rules.yaml:1", words, rules="pack")
