"""Random logs are made legal by taking out what is refused, and must then keep the invariants."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import support
from sumptide.load import load, survey
from sumptide.reading.log import cycle_file

GANGS = ["A", "B", "C", "D"]
ZONES = ["Sprawl", "District", "Sump"]
PLACES = [f"{zone} {n}" for zone in ZONES for n in range(5)]
CAMPS = ["Fallen Crane", "Hab Scrap", "Gutted Rig", "Haunted Halls"]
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
    while faults := {problem.place for problem in survey(root, files(log)).problems}:
        log = [
            [event for line, event in enumerate(events, 1) if (cycle_file(n), line) not in faults]
            for n, events in enumerate(log, 1)
        ]
    return log


def check_tide(states):
    for state in states:
        board = state.board
        assert all(
            zone.zone.floor <= zone.level <= 5 and len(zone.effects) == zone.level for zone in board.zones.values()
        )
        for place in board.territories.values():
            assert place.zone.level <= place.level <= min(5, place.zone.level + 2)
            assert place.holder is None or place.holder in state.active
            assert 0 <= place.income[0] <= place.income[1]
            assert place.zone.reclassified or not place.plot.designated
        assert all(after.first == before.last + (not before.climax) for before, after in pairwise(board.course))
    for before, after in pairwise(states):
        assert (
            0 <= after.board.tide.number - before.board.tide.number <= after.board.tide.arc - before.board.tide.arc <= 1
        )
        holders = {key: plot.holder for key, plot in before.board.plots.items()}
        holders |= {move.territory: move.after for entry in after.entries for move in entry.moves}
        assert holders == {key: plot.holder for key, plot in after.board.plots.items()}


def check_phases(states):
    for state in states:
        for gang, record in state.gangs.items():
            assert 0 <= state.board.spendable.get(gang, 0) <= record.measure("exploration")
            assert all(record.active and camp.name in state.board.region.rows for camp in state.board.camps_of(gang))
    for before, after in pairwise(states):
        following = before.board.following if before.board.closing else before.board.current
        assert after.board.current is following


@pytest.mark.parametrize(
    ("pack", "event", "check"), [("deepening", tide_event, check_tide), ("underhells", phase_event, check_phases)]
)
def test_random_legal_logs_keep_the_invariants(tmp_path, pack, event, check):
    start = {"gangs.yaml": json.dumps(GANGS)}
    if pack == "deepening":
        start["territories.yaml"] = json.dumps([{"name": name, "zone": name[:-2], "income": "D6x5"} for name in PLACES])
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
        assert [(s.as_json(), s.changes, s.coming) for s in earlier] == [
            (s.as_json(), s.changes, s.coming) for s in states[:cut]
        ]

    holds()
