import pytest

from sumptide.load import load
from sumptide.mechanisms.tide.replay import Tide
from sumptide.views.cycle import CycleView
from support import campaign
from trials import CHOIR, DISTRICT, SUMP, as_json, battle, changes, climax, levels, loaded, named, part, refused, states


def amend(rules):
    return f"- {{amend: We voted, rules: {rules}}}\n"


@pytest.mark.parametrize(
    "rules",
    [
        "{zones: {District: {cap: 0, income: 3, floor: 2}}}",
        "{effects: {Bad Air: remove}, bonus: {level: 1}}",
        "{scars: {rows: {Structural Damage: {damage: 20}}}}",
        "{schedule: {rising: {rows: {1: [3, 3, 3]}}}}",
        "{counters: {bounties: Bounties}}",
    ],
)
def test_an_amendment_changes_its_cycle_and_leaves_the_past_alone(rules):
    fight = battle(at="Lock Nine", scars=3)
    plain, amended = (states({1: fight, 3: fight + extra}) for extra in ("", amend(rules)))
    assert [as_json(plain[n]) == as_json(amended[n]) for n in (1, 2, 3)] == [True, True, False]


def test_an_amendment_covers_the_entries_above_it_and_lies_over_earlier_ones():
    first = battle(gains=f"{{{CHOIR}: {{bounties: 2}}}}") + amend("{counters: {bounties: Bounties}}")
    result = loaded({"rules.yaml": "zones: {Sump: {cap: 1}}", 2: first, 3: amend("{zones: {Sump: {cap: 2}}}")})
    assert named(result.now, "gangs", CHOIR)["counters"]["bounties"] == 2
    assert [(rule.path[-1], rule.before, rule.after, rule.cycle) for rule in result.campaign.house_rules] == [
        ("cap", None, "1", None),
        ("bounties", None, "Bounties", 2),
        ("cap", "1", "2", 3),
    ]


def test_what_an_amendment_does_to_a_zone_is_among_the_changes():
    run = states({2: amend("{zones: {District: {cap: 2}}, effects: {Bad Air: remove}}")})
    assert changes(run[2]) == [f"{DISTRICT} now has cap 2.", f"{SUMP} loses Bad Air."]


def test_a_term_can_go_in_the_cycle_in_which_levels_move():
    gone = "{terms: remove, zones: {Sump: {rules: remove}, District: {reclassified: {rules: remove}}}}"
    assert changes(states({6: amend(gone)})[6])[-1].endswith("it gains Unstable Ground; it loses Pitch Black.")


def test_a_new_arc_length_waits_for_the_next_arc():
    run = states({3: amend("{cycles_per_arc: 1}")}, cycles=7)
    assert [levels(run[n]) for n in (5, 6, 7)] == ["100", "210", "321"]


def test_a_zone_can_be_added_while_the_tide_falls():
    stages = {"rising": 5, "peak": 1, "falling": 5}
    rows = ", ".join(f"{s}: {{rows: { ({n + 1: [1, 1, 1, 2] for n in range(count)}) }}}" for s, count in stages.items())
    run = states({26: climax(), 27: amend(f"{{zones: {{The Roots: {{}}}}, schedule: {{{rows}}}}}")})
    assert (levels(run[27]), run[27].get(Tide).since("The Roots")) == ("2111", 27)


def test_a_bought_camp_follows_an_amendment():
    log = {
        1: f"- {{award: Scouting, gains: {{{CHOIR}: {{exploration: 9}}}}}}",
        2: f"- {{spend: {CHOIR}, buy: extra camp, camp: Gutted Rig}}",
        4: amend("{regions: {Secundan Abyss: {rows: {Gutted Rig: {income: 5}}}}}"),
    }
    run = states(log, rules="underhells")
    assert [CycleView(run[n]).collection(CHOIR).holdings[0].income.sum for n in (3, 4)] == ["D6×10", "5"]


@pytest.mark.parametrize(
    ("pack", "rules"),
    [("deepening", "{zones: {Sump: {name: The Pit}}}"), ("underhells", "{phases: {Survival: remove}}")],
)
def test_zones_and_phases_cannot_go_in_mid_campaign(pack, rules):
    refused({2: amend(rules)}, "cycles/002.yaml:1", "cannot go in mid-campaign", "rules.yaml", rules=pack)


def test_a_starting_scar_that_an_amendment_removed_is_not_skipped():
    files = {"territories.yaml": "- {name: Late, zone: Sump, from: 3, scars: 4}", 2: amend("{scars: remove}"), 3: ""}
    refused(files, "territories.yaml:1", "Toxic Spill")


def test_a_mistake_in_an_amendment_is_not_held_against_what_follows():
    later = battle(gains=f"{{{CHOIR}: {{bounties: 2}}}}")
    refused({2: amend("{counters: {bounties: B}, top_level: many}"), 3: later}, "cycles/002.yaml:1", "whole number")


def test_a_nest_is_no_scar_once_there_are_no_hazards(tmp_path):
    files = {
        1: f"- {{battle: X, gangs: [{CHOIR}, Iron Eels], winner: {CHOIR}, at: Lock Nine, scars: 5}}",
        2: "- {amend: Calm, rules: {hazards: remove}}",
    }
    both = load(campaign(tmp_path, files)).states
    assert [part(state, "territories").all["Lock Nine"].scars for state in both] == [("Creature Nest",), ()]
