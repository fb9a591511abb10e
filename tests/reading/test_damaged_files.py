"""Whatever is done to a file, the result is a state or a message, and never a traceback."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sumptide.load import load
from sumptide.mechanisms.tide.replay import Tide
from sumptide.model.problem import Refused
from sumptide.render.reports.post import post
from sumptide.views.cycle import CycleView
from support import FIXTURES
from trials import as_json

SCRAPS = [
    *":-#&*!|>'\"[]{},?%@`$\\\t\n\u00a0\u2028\ufeff\0",
    *[
        "0",
        "-1",
        "7",
        "21",
        "99999999999",
        "1.5",
        "1-2",
        "5+",
        "D66",
        "2D6-9",
        "²",
        "yes",
        "none",
        "remove",
        "draw",
        "nobody",
    ],
    *[
        "",
        "~",
        "[]",
        "{}",
        "[a, [b]]",
        "{a: b}",
        "{name: []}",
        "<<",
        "&a",
        "*a",
        "? ",
        "---",
        '"\\ud800"',
        "$name",
        "${",
    ],
]
WORD = re.compile(r"[^\s:,\[\]{}][^:,\[\]{}\n]*")
EXTRAS = {
    "monsoon": {
        "rules.yaml": (
            "counters: {league: {won: 3, walkover: 1}}\nincome_after: battle\n"
            "pairing: {order: tonnage, pool: [Sprint]}\n"
            "territories: {types: {Hut: {income: varies, with: {Rice Store: 5}}}}\n"
        ),
        "territories.yaml": (
            "- {name: Rice Store, zone: Delta, until: 4, pin: [1, 2]}\n- {name: Salt Steps, zone: Delta, type: Hut}\n"
            "- {name: Mooring, zone: Hills, home: Slow Lotus, while_held: {renown: 2}}\n"
        ),
        "cycles/005.yaml": (
            "- battle: Sprint\n  gangs: [Slow Lotus, Second Wind]\n  winner: Slow Lotus\n  at: Salt Steps\n"
            "  captives: {fighter: Anil, of: Second Wind}\n  as_played: {at: Salt Steps, takes: nobody, level: 1}\n"
            "- {captive: Anil, fate: sold}\n- {ally: Second Wind, side: Upriver}\n- collect: {Slow Lotus: 5}\n"
            "- {opens: 2026-12-25, for_cycle: 7}\n"
        ),
        "cycles/007.yaml": "- stats: {Slow Lotus: {tonnage: 9}}\n- death: Anil\n- story: Dry Again\n",
    },
    "valleys": {
        "rules.yaml": (
            "climax: {name: Last Stand, scenario: Hold the Ford Again, title: Hero, pick: {name: Choice, lowers: 2}}\n"
            "scenarios:\n  Hold the Ford Again: {all_effects: yes}\n"
            "zones:\n  Meadow: {name: The Fen, cap: 1, floor: 0}\n"
            "effects:\n  Early Dusk: remove\n  Sleet: {level: 2, text: Wet $gangs.}\n"
            "bonus: {name: Glory, level: 4, reward: A song}\n"
        ),
        "cycles/008.yaml": (
            "- {climax: Last Stand, gangs: [Harrow, Oxgate], winner: Harrow, pick: Wolfdale, champion: Meg}\n"
            "- amend: Milder\n  rules:\n    cycles_per_arc: 1\n    hazards: remove\n"
            "    zones: {Wolfdale: {reclassified: {level: 3}}}\n"
            "- leave: Sisters\n- opens: 2026-12-25\n"
        ),
        "cycles/012.yaml": "- {end: Spring, honours: {Best: Harrow}}\n",
    },
    "voyage": {
        "rules.yaml": (
            "phases:\n  The Doldrums: {downtime: no}\n  Careening: {downtime: yes, cycles: 2}\n"
            "  Home Again: {region: The Channel Ports}\n"
            "downtime:\n  shop:\n    rum: {cost: 1, limit: 3}\n    berth: {cost: 2, gives: extra camp}\n"
        ),
        "cycles/005.yaml": (
            "- phase: Careening\n- {spend: Elmo, buy: rum, points: 2}\n- {spend: Heron, buy: berth, camp: Naval Yard}\n"
        ),
        "cycles/006.yaml": (
            "- amend: Dearer\n  rules:\n    points: {per_player: 1}\n"
            "    regions: {The Channel Ports: {rows: {Naval Yard: {income: 5}}}}\n"
        ),
        "cycles/007.yaml": "- leave: Apology\n",
    },
}


def damaged(text, dice, words):
    lines = text.split("\n")
    line, spot = dice.randrange(len(lines)), dice.randint(0, len(text))
    match dice.randrange(8):
        case 0:
            return text[:spot] + dice.choice(SCRAPS) + text[spot + dice.randrange(3) :]
        case 1:
            del lines[line : line + dice.choice([1, 1, 3, 999])]
        case 2:
            lines.insert(dice.randrange(len(lines)), lines[line])
        case 3:
            lines[line] = dice.choice([lines[line][2:], "  " + lines[line]])
        case _ if found := list(WORD.finditer(text)):
            word = dice.choice(found)
            return text[: word.start()] + dice.choice(dice.choice([SCRAPS, words])) + text[word.end() :]
    return "\n".join(lines)


def consult(state):
    """All that pages and handouts ask of a state."""
    view, gangs = CycleView(state), tuple(state.gangs)
    answers = [as_json(state), post(view), view.overview(), view.sides, view.marks, state.date_of(10_000)]
    answers += [view.game(scenario, None, gangs).track for scenario in state.rules.scenarios]
    answers += [view.game("", each["key"], gangs) for each in answers[0].get("territories", ())]
    if state.find(Tide):
        tide = view.mechanisms["tide"]
        answers += [tide.schedule, tide.climax_levels, tide.next_changes, *map(tide.stamp, tide.zones)]
    return json.dumps(answers[0])


def sound_files(fixture):
    root = FIXTURES / fixture
    return {
        path.relative_to(root).as_posix(): path.read_text("utf-8") for path in sorted(root.rglob("*.yaml"))
    } | EXTRAS[fixture]


def try_damage(root, files, seed):
    dice = Random(seed)
    words = [word.strip() for text in files.values() for word in WORD.findall(text) if len(word) < 25]
    edits = dict(files)
    for _ in range(dice.choice([1, 1, 2, 3])):
        (file,) = dice.choices(list(files), [len(text) ** 0.5 for text in files.values()])
        edits[file] = damaged(edits[file], dice, words)
    try:
        states = load(root, edits).states
    except Refused as refusal:
        problems = refusal.problems
    else:
        assert all(map(consult, states))
        return
    assert all(problem.place.file and problem.place.line for problem in problems), problems


@pytest.mark.parametrize("fixture", EXTRAS)
def test_a_damaged_file_never_gives_a_traceback(fixture):
    root, files = FIXTURES / fixture, sound_files(fixture)
    assert load(root, files).now.cycle > 6

    @settings(max_examples=150, derandomize=True, database=None, deadline=None)
    @given(st.integers(0, 2**32))
    def holds(seed):
        try_damage(root, files, seed)

    holds()
