"""Random campaigns, played through the commands. Each seed is one of them."""

import shutil
from random import Random

import pytest
import yaml

import uprising_support
from command_support import CHOIR, EELS, WIDOWS, correct, done, log, own_files, record, status
from support import campaign, run, write

GANGS = [CHOIR, EELS, WIDOWS]
PLACES = ["Cable Orchard", "Lock Nine", "Black Weir"]
LAND = {
    "territories.yaml": "[{name: Cable Orchard, type: Bone Shrine}, {name: Lock Nine}, {name: Black Weir, income: 30}]"
}


def a_result(random, rules):
    gangs = random.sample(GANGS, random.choice([2, 2, 3]))
    results = [{"winner": [gangs[0]]}, {"winner": [gangs[1]]}, {"winner": ["draw"]}]
    results += [{"winner": gangs[:2]}, {"draw": gangs[1:]}] * (len(gangs) > 2)
    entry = {"gangs": gangs, **random.choice(results)}
    if rules == "uprising":
        entry["gains"] = [f"{gang}: kills={random.choice([0, 1, 4])}" for gang in gangs]
    elif rules != "underhells" and random.random() < 0.85:
        entry["at"] = [random.choice(PLACES)]
        entry |= {"scars": [random.randint(1, 6)]} if rules == "deepening" and random.random() < 0.7 else {}
    return entry


def options(entry):
    return [part for key, values in entry.items() for value in values for part in (f"--{key}", value)]


def under_way(root, random, rules):
    """The Deepening's has a cap that bites, and levels that differ."""
    files = {"deepening": {"rules.yaml": "zones: {The Drowned District: {cap: 0}}"}, "dominion": LAND}.get(rules)
    files = uprising_support.FILES if rules == "uprising" else files
    campaign(root, files, rules=rules, cycles=16 if rules == "deepening" else 2)
    for n in range(random.randint(0, 3)):
        record(root, "battle", f"Game {n}", *options(a_result(random, rules)))
    return root


@pytest.mark.parametrize("seed", range(24))
def test_correcting_the_latest_entry_gives_what_recording_it_rightly_would_have(tmp_path, seed):
    random, rules = Random(seed), ("deepening", "deepening", "dominion")[seed % 3]
    rightly = under_way(tmp_path / "rightly", random, rules)
    by_command = shutil.copytree(rightly, tmp_path / "command")
    wrong, right = a_result(random, rules), a_result(random, rules)
    if seed % 2:
        right = {**wrong, "winner": [random.choice(wrong["gangs"])], "draw": []}
    record(rightly, "battle", "Last", *options(right))
    record(by_command, "battle", "Last", *options(wrong))
    by_hand, cycle = shutil.copytree(by_command, tmp_path / "hand"), status(rightly)["cycle"]

    entries = yaml.safe_load(log(by_hand, cycle))
    unset = [key for key in wrong if not right.get(key)]
    correct(by_command, f"{cycle}.{len(entries)}", *options(right), *options({"unset": unset}))
    typed = {key: value for key, value in entries[-1].items() if key not in unset}
    entries[-1] = typed | {key: values[0] if key == "at" else values for key, values in right.items() if values}
    write(by_hand, {cycle: yaml.safe_dump(entries, sort_keys=False)})

    assert status(by_command) == status(by_hand) == status(rightly)
    assert yaml.safe_load(log(by_command, cycle)) == yaml.safe_load(log(rightly, cycle))


def a_command(random, root, rules, n):
    now, gang, seed = status(root), random.choice(GANGS), ("--seed", n)
    refs = [line.split()[0] for line in done("log", root).splitlines() if line[:2] == "  " and line[2] != " "] or [
        "1.1"
    ]
    here, late = ("--campaign", root), ("--cycle", random.randint(1, now["cycle"]))
    battle = ("record", "battle", f"Game {n}", *options(a_result(random, rules)), "--roll", "--pick-up", *seed, *here)
    return random.choice(
        [
            battle,
            (*battle, *late),
            ("record", "battle", "--winner", gang, "--roll", *seed, *here),
            ("record", "gang", f"Late {n}", *here),
            ("record", "leave", gang, *late, *here),
            ("record", "stats", f"{gang}: rating={n}", *here),
            ("record", "rename", gang, f"New {n}", *here),
            ("correct", random.choice(refs), "--winner", gang, "--yes", *here),
            ("correct", random.choice(refs), *late, "--yes", *here),
            ("correct", gang, "--player", f"P{n}", "--yes", *here),
            ("remove", random.choice(refs), "--yes", *here),
            ("pair", root, "--yes", *seed),
            ("deal", root, "--yes", *seed),
            ("advance", root, "--yes", "--roll", *seed),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_undo_restores_the_bytes_after_any_command_and_a_refusal_changes_none(tmp_path, seed):
    random, rules = Random(seed), ("deepening", "underhells", "dominion")[seed % 3] if seed < 6 else "uprising"
    root, earlier = under_way(tmp_path, random, rules), []
    for n in range(14):
        before, result = own_files(root), run(*a_command(random, root, rules, n))
        if own_files(root) != before:
            assert result.exit_code == 0
            earlier.append(before)
    assert len(earlier) > 4
    while earlier:
        done("undo", root)
        assert own_files(root) == earlier.pop()
