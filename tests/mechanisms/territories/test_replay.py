import pytest

from sumptide.views.cycle import CycleView
from trials import (
    CHOIR,
    DISTRICT,
    EELS,
    WIDOWS,
    as_json,
    battle,
    changes,
    climax,
    due,
    followed,
    named,
    now,
    part,
    starting_at,
    states,
)

ORCHARD, LOCK, WEIR = "Cable Orchard", "Lock Nine", "Black Weir"
CROWDED = {
    "territories.yaml": """
        - {name: Lock One, zone: District, holder: Gutter Choir}
        - {name: Lock Two, zone: District, holder: Gutter Choir}
        - {name: Lock Three, zone: District, holder: Gutter Choir}
        - {name: Lock Four, zone: District}
        - {name: Lock Nine, zone: District}
        - {name: Cable Orchard, zone: Sprawl}
        - {name: Rust Market, zone: Sprawl}
    """
}
FLOOD = f"- {{designate: Flooded, territories: {ORCHARD}}}\n"


def territory(state, name=LOCK):
    return named(state, "territories", name)


def grant(to, name=LOCK):
    return f"- {{grant: {name}, to: {to}}}\n"


@pytest.mark.parametrize(
    ("log", "holder"),
    [
        (battle(at=LOCK), CHOIR),
        (grant(EELS) + battle(at=LOCK), CHOIR),
        (grant(WIDOWS) + battle(at=LOCK), WIDOWS),
        (grant(EELS) + battle("draw", at=LOCK), EELS),
        (grant(EELS) + battle(f"[{CHOIR}, {WIDOWS}]", gangs=(CHOIR, EELS, WIDOWS), at=LOCK), EELS),
        (grant(WIDOWS) + battle(at=LOCK, takes=EELS), EELS),
        (grant(EELS) + battle(at=LOCK, takes="nobody"), EELS),
        (grant(EELS) + grant("nobody"), None),
        (grant(EELS) + f"- leave: {EELS}\n- join: {EELS}\n", None),
        (grant(EELS) + f"- {{forfeit: {EELS}, to: {CHOIR}, at: {LOCK}}}", CHOIR),
        (grant(WIDOWS) + f"- {{forfeit: {EELS}, to: {CHOIR}, at: {LOCK}}}", WIDOWS),
        (grant(EELS) + f"- {{forfeit: {EELS}, to: {CHOIR}, at: {LOCK}, takes: nobody}}", EELS),
    ],
)
def test_who_holds_a_territory(log, holder):
    assert territory(now({1: log}))["holder"] == holder


def test_a_cap_blocks_a_win_and_the_report_says_so():
    state = now(CROWDED | {1: battle(at=LOCK)})
    assert territory(state)["holder"] is None
    assert followed(state) == [f"{CHOIR} cannot take {LOCK}: they are at the cap of 3 for {DISTRICT}."]


@pytest.mark.parametrize("log", [battle(at=LOCK, takes=CHOIR), grant(CHOIR)])
def test_takes_and_grant_go_past_a_cap(log):
    assert named(now(CROWDED | {1: log}), "gangs", CHOIR)["over_cap"] == [DISTRICT]


def test_a_gang_keeps_what_it_has_when_the_cap_drops():
    run = states(CROWDED | {16: battle(at=LOCK), 26: climax(), 36: battle(at=LOCK)})
    assert [named(run[n], "gangs", CHOIR)["over_cap"] for n in (35, 36)] == [[], [DISTRICT]]
    assert followed(run[36]) == [f"{CHOIR} keep {LOCK}."]


def test_flooded_territories_count_toward_the_districts_cap():
    log = FLOOD + battle(at=LOCK) + battle(at=ORCHARD) + battle(at="Rust Market")
    state = now(CROWDED | {21: log}, **starting_at(21))
    assert [territory(state, name)["holder"] for name in (LOCK, ORCHARD, "Rust Market")] == [CHOIR, None, CHOIR]
    state = now(CROWDED | {21: FLOOD + battle(at=ORCHARD) + battle(at=LOCK)}, **starting_at(21))
    assert [territory(state, name)["holder"] for name in (ORCHARD, LOCK)] == [CHOIR, None]


def test_flooding_is_due_once_and_ends_with_the_reclassification():
    run = states({22: FLOOD, 26: climax(), 37: "- {decree: Backwash, levels: {Sprawl: 3}}"})
    assert ["designate" in due(run[n]) for n in (20, 21, 22, 35, 36, 37)] == [False, True, False, False, False, True]
    assert [territory(run[n], ORCHARD)["designations"] for n in (21, 35, 36, 37)] == [[], ["Flooded"], [], []]


def test_no_flooding_is_due_in_a_zone_without_territories():
    assert due(now({"territories.yaml": ""}, **starting_at(21))) == []


def test_income_loses_damage_before_the_multiplier_and_rounds_up():
    run = states({n: battle(at=LOCK, scars=3) for n in (2, 3, 4)})
    assert [territory(state)["income"]["max"] for state in run.values()] == [38, 23, 8, 0]
    weir = now({1: battle("draw", at=WEIR, scars=[3, 3]) + battle(at=WEIR, scars="Structural Damage")})
    assert territory(weir, WEIR)["income"] == {"min": 0, "max": 180}
    assert part(weir, "territories").all[WEIR].income.sum == "(2D6×10 − 30) × 2"


def test_a_spill_stacks_to_two_never_passes_the_top_and_outlasts_the_tide():
    run = states({1: battle(at=LOCK, scars=4) * 3, 26: climax()}, cycles=51)
    assert [(territory(run[n])["level_offset"], territory(run[n])["level"]) for n in (1, 21, 51)] == [
        (2, 2),
        (2, 5),
        (2, 2),
    ]
    assert territory(run[1])["hazard_chance"] == "1/3"


def test_a_spill_does_not_reclassify_its_zone():
    state = now({11: battle(at=LOCK, scars=4)})
    assert (territory(state)["level"], named(state, "zones", DISTRICT)["reclassified"]) == (3, False)


def test_a_nest_waits_for_the_next_battle_which_clears_it_before_its_own_scars():
    forfeit = f"- {{forfeit: {EELS}, to: {CHOIR}, at: {LOCK}}}"
    run = states(
        {2: battle("draw", at=LOCK, scars=[5, 5]), 3: forfeit, 4: battle(at=LOCK, scars=5), 5: battle(at=LOCK)}
    )
    assert [territory(state)["hazard_chance"] for state in run.values()] == ["0", "1", "1", "1", "0"]


def test_finds_stack_and_wait_until_a_cycle_closes_with_a_holder():
    run = states({1: battle("draw", at=LOCK, scars=[6, 6]), 3: grant(EELS)}, cycles=4)
    assert [territory(state)["finds"] for state in run.values()] == [2, 2, 2, 0]
    assert [str(find) for find in run[3].holdings(EELS)[0].income.finds] == ["D6×10", "D6×10"]


@pytest.mark.parametrize(
    ("log", "level", "bonus"),
    [
        (battle(at=WEIR), 3, True),
        (battle(at=LOCK, scars=4), 2, False),
        (battle("draw", at=WEIR), 3, False),
        (battle(f"[{CHOIR}, {WIDOWS}]", gangs=(CHOIR, EELS, WIDOWS), at=WEIR), 3, True),
        (battle(at=LOCK, level=4), 4, True),
        (battle(at=WEIR, level=0), 0, False),
        (battle(), None, False),
    ],
)
def test_a_win_at_level_three_earns_the_bonus(log, level, bonus):
    assert as_json(now({11: log}, **starting_at(11)))["battles"] == [{"level": level, "bonus": bonus}]


@pytest.mark.parametrize(
    ("log", "owed"),
    [
        (battle(at=LOCK), ["scars"]),
        (battle(at=LOCK, scars=1), []),
        (battle(at=LOCK, scars=[]), []),
        (battle("draw", at=LOCK, scars=1), ["scars"]),
        (battle(None, gangs=(CHOIR, EELS, WIDOWS), draw=f"[{CHOIR}, {EELS}]", at=LOCK, scars=[1, 2]), []),
        (battle(), []),
    ],
)
def test_scars_are_due_for_this_cycles_battles_with_too_few_dice(log, owed):
    assert [due(state) for state in states({1: log}, cycles=2).values()] == [owed, []]


def test_a_territory_appears_in_its_cycle_with_its_holder_and_scars():
    run = states(
        {"territories.yaml": f"- {{name: {LOCK}, zone: Sump, from: 2, holder: {EELS}, scars: [4, 5]}}"}, cycles=2
    )
    assert as_json(run[1])["territories"] == []
    assert [territory(run[2])[key] for key in ("holder", "level", "hazard_chance")] == [EELS, 2, "1"]
    assert changes(run[2]) == [f"{LOCK} opens up in The Sump."]


def test_a_battles_setting_says_what_applies_and_what_is_at_stake():
    view = CycleView(now(CROWDED | {11: grant(EELS)}, **starting_at(11)))
    game = view.game("Escape the Pit!", LOCK, (CHOIR, EELS))
    assert [rule.name for rule in game.setting.rules] == ["Bad Air", "Unstable Ground"]
    assert {each.gang: each.stake for each in game.players} == {
        CHOIR: f"cannot take {LOCK}: they are at the cap of 3 for {DISTRICT}",
        EELS: f"keep {LOCK}",
    }
    assert view.game("", LOCK, (CHOIR, WIDOWS)).players[1].stake == f"cannot take {LOCK}: {EELS} hold it"
    assert game.hazard.text == "Roll D6 before deployment. On 2 or less, roll D6 for a hazard."


def test_the_climax_is_fought_under_every_effect_and_leaves_no_scars():
    setting = now().setting("Sealing the Seep")
    assert (len(setting.rules), setting.scars, setting.bonus, setting.kind) == (5, None, None, "climax")
