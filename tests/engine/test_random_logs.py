"""Random logs, made legal by taking out the entries that are refused, must keep what holds for every campaign."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import support
from sumptide.load import load, load_with_problems
from sumptide.mechanisms.camps.replay import Camps
from sumptide.mechanisms.captives.replay import Captives
from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.shop.replay import Shop
from sumptide.mechanisms.territories.replay import Moved, Territories
from sumptide.mechanisms.tide.replay import Tide
from sumptide.reading.log import cycle_file
from sumptide.views.cycle import CycleView
from trials import as_json, changes

GANGS = ["A", "B", "C", "D"]
ZONES = ["Sprawl", "District", "Sump"]
PLACES = [f"{zone} {n}" for zone in ZONES for n in range(5)]
CAMPS = ["Fallen Crane", "Hab Scrap", "Gutted Rig", "Haunted Halls"]
TYPES = ["Narco Den", "Synth Still", "Bone Shrine", "Drinking Hole", "Tunnels"]
GROUND = ["Ash Gate", "Hab Level", "Wastelands", "Slave Pits"]
CYCLES = 24
# A first `join` says that a gang was not there before, so each gang's first event is a `leave`.
ROLL_CALL = [{kind: gang} for gang in GANGS for kind in ("leave", "join")]


def result(dice, gangs):
    return dice.choice([{"winner": gangs[0]}] * 4 + [{"winner": "draw"}, {"winner": gangs[:2]}, {"draw": gangs[:2]}])


def any_event(dice, gangs):
    return dice.choice(
        [{"leave": gangs[0]}, {"join": gangs[0]}, {"join": gangs[1]}, {"challenge": "Raid", "gangs": gangs}]
    )


def tide_event(dice, gangs):
    at, zone = dice.choice(PLACES), dice.choice(ZONES)
    battle = {"battle": "Raid", "gangs": gangs, "at": at, "scars": dice.randint(1, 6)} | result(dice, gangs)
    return dice.choice(
        [
            *[battle] * 8,
            battle | {"takes": gangs[1]},
            {"forfeit": gangs[0], "to": gangs[1], "at": at},
            {"grant": at, "to": dice.choice([*gangs, "nobody"])},
            {"designate": "Flooded", "territories": dice.sample(PLACES[:5], 2)},
            {
                "climax": "Sealing the Seep",
                "gangs": gangs,
                "winner": gangs[0],
                "pick": zone,
                "early": dice.random() < 0.3,
            },
            {"decree": "So be it", "levels": {zone: dice.randint(1, 5)}, "end_arc": dice.random() < 0.3},
            {"decree": "So be it", "arc_length": dice.randint(1, 2)},
        ]
    )


def phase_event(dice, gangs):
    gang, gains = gangs[0], {gang: {"exploration": dice.randint(0, 2)} for gang in gangs}
    return dice.choice(
        [
            {"battle": "Raid", "gangs": gangs, "gains": gains} | result(dice, gangs),
            {"battle": "Raid", "gangs": gangs} | result(dice, gangs),
            {"camps": {gang: dice.choice(CAMPS)}},
            {"spend": gang, "buy": "equipment", "points": dice.randint(1, 3)},
            {"spend": gang, "buy": dice.choice(["chosen camp", "extra camp"]), "camp": dice.choice(CAMPS)},
        ]
    )


def dominion_event(dice, gangs):
    at, fighter = dice.choice(TYPES), dice.choice(["Jo", "Pip"])
    battle = {"battle": "Raid", "gangs": gangs} | result(dice, gangs)
    capture = {"fighter": fighter, "of": gangs[0], "by": gangs[1], "value": dice.randint(0, 200)}
    return dice.choice(
        [
            *[battle | {"at": at}] * 4,
            *[battle | {"captives": capture}] * 2,
            {"grant": at, "to": gangs[0]},
            {"captive": fighter, "fate": "sold"},
            {"death": fighter, "of": gangs[0]},
            {"phase": dice.choice(["Occupation", "Downtime", "Takeover"])},
        ]
    )


def uprising_event(dice, gangs):
    at, kills = dice.choice(GROUND), {gang: {"kills": dice.choice([0, 1, 4])} for gang in gangs}
    battle = {"battle": "Raid", "gangs": gangs, "gains": kills} | result(dice, gangs)
    return dice.choice(
        [
            *[battle, battle | {"seizes": at}] * 3,
            battle | {"sides": {gangs[0]: dice.choice(["Order", "Chaos"])}},
            {"forfeit": gangs[0], "to": gangs[1], "seizes": at},
            {"grant": at, "to": gangs[0]},
            {"ruin": at},
        ]
    )


def files(log):
    return {cycle_file(n): "".join(f"- {json.dumps(event)}\n" for event in events) for n, events in enumerate(log, 1)}


def legal_log(root, seed, event):
    dice = Random(seed)
    log = [
        [
            dice.choice([event] * 6 + [any_event])(dice, dice.sample(GANGS, dice.randint(2, 3)))
            for _ in range(dice.randint(0, 6))
        ]
        for _ in range(CYCLES)
    ]
    log[0][:0] = ROLL_CALL
    while refused_at := {problem.place for problem in load_with_problems(root, files(log)).problems}:
        log = [
            [event for line, event in enumerate(events, 1) if (cycle_file(n), line) not in refused_at]
            for n, events in enumerate(log, 1)
        ]
    return log


def check_holders(states):
    for before, after in pairwise(states):
        moves = {move.territory: move.after for entry in after.entries for move in entry.facts_of(Moved)}
        land = after.get(Territories)
        assert before.get(Territories).holders | moves == land.holders
        assert {key: gang for gang, keys in land.held.items() for key in keys} == {
            key: gang for key, gang in land.holders.items() if gang in after.active
        }
        assert {*land.holders.values()} <= {None, *after.active}


def check_tide(states):
    check_holders(states)
    for state in states:
        tide, land = state.get(Tide), state.get(Territories)
        assert all(zone.zone.floor <= zone.level == len(zone.effects) <= 5 for zone in tide.zones.values())
        for plot in map(land.at, land.holders):
            zone = tide.zones[plot.zone]
            assert zone.level <= plot.level <= min(5, zone.level + 2)
            assert 0 <= plot.income.range[0] <= plot.income.range[1]
            assert zone.reclassified or plot.key not in tide.designated
        assert all(after.first == before.last + (not before.climax) for before, after in pairwise(tide.course))
    for before, after in pairwise(state.get(Tide).position for state in states):
        assert 0 <= after.number - before.number <= after.arc - before.arc <= 1


def check_phases(states):
    for state in states:
        camps = state.get(Camps)
        for gang, record in state.gangs.items():
            assert 0 <= state.get(Shop).spendable.get(gang, 0) <= state.measure(gang, "exploration")
            assert all(record.active and camp.name in camps.region.rows for camp in camps.of(gang))
    for before, after in pairwise(state.get(Phases) for state in states):
        assert after.current is (before.following if before.closing else before.current)


def check_dominion(states):
    check_holders(states)
    for state in states:
        land, held = state.get(Territories), state.get(Captives).held
        assert all(land.holders[f"Home {gang}"] == (gang if gang in state.active else None) for gang in GANGS)
        assert all({each.of, each.by} <= {*state.active} for each in held)
        assert not (held and state.phase == "Downtime")
        lent = sum(plot.lends.get("reputation", 0) for plot in map(land.at, land.holders) if plot.holder)
        assert sum(state.measure(gang, "reputation") for gang in GANGS) == lent
    assert any(state.get(Captives).held for state in states)


def check_uprising(states):
    check_holders(states)
    for before, after in pairwise(map(as_json, states)):
        was, now = ({each["key"] for each in one["territories"] if each["ruined"]} for one in (before, after))
        assert was <= now and (after["phase"] != "Damnation" or now == {*GROUND})
        assert all(each["income"]["max"] == 0 for each in after["territories"] if each["ruined"])
        if (before["phase"], after["phase"]) == ("Downtime", "Damnation"):
            assert after["ascendant"] == "Chaos"
        if any(each["kind"] == "ruin" for each in after["due"]):
            assert (before["phase"], before["ascendant"], after["ascendant"]) == ("Insurrection", "Order", "Chaos")


def told(state):
    return as_json(state), changes(state), CycleView(state).coming


@pytest.mark.parametrize(
    ("pack", "event", "check"),
    [
        ("deepening", tide_event, check_tide),
        ("underhells", phase_event, check_phases),
        ("dominion", dominion_event, check_dominion),
        ("uprising", uprising_event, check_uprising),
    ],
)
def test_random_legal_logs_keep_the_invariants(tmp_path, pack, event, check):
    start = {"gangs.yaml": json.dumps(GANGS)}
    if pack == "deepening":
        start["territories.yaml"] = json.dumps([{"name": name, "zone": name[:-2], "income": "D6x5"} for name in PLACES])
    if pack == "dominion":
        homes = [{"name": f"Home {gang}", "type": "Settlement", "home": gang} for gang in GANGS]
        start["territories.yaml"] = json.dumps([*TYPES, *homes])
        start["gangs.yaml"] = json.dumps([{"name": gang, "house": "Escher" if gang < "C" else ""} for gang in GANGS])
        start["rules.yaml"] = "phases: {Occupation: {cycles: 10}, Takeover: {cycles: 10}}"
    if pack == "uprising":
        start["territories.yaml"] = json.dumps(GROUND)
        start["gangs.yaml"] = json.dumps([{"name": "A", "side": "Order"}, {"name": "B", "side": "Chaos"}, "C", "D"])
        start["rules.yaml"] = "phases: {Insurrection: {cycles: 14}, Damnation: {cycles: 7}}"
    root = support.campaign(tmp_path, start, rules=pack, cycles=0, settings="cycles_per_arc: 1")

    @settings(max_examples=12, derandomize=True, database=None, deadline=None)
    @given(st.integers(0, 2**32), st.integers(1, CYCLES - 1))
    def holds(seed, cut):
        log = legal_log(root, seed, event)
        states = load(root, files(log)).states
        assert sum(map(len, log)) > len(ROLL_CALL)
        check(states)
        fought = [entry for state in states for entry in state.battles if entry.counts]
        assert sum(record.played for record in states[-1].gangs.values()) == sum(
            len(entry.event.gangs) for entry in fought
        )
        earlier = load(root, files(log[:cut])).states
        assert list(map(told, earlier)) == list(map(told, states[:cut]))

    holds()
