"""What an edit or a closing will do is read off the two states, and told before anything is written."""

import re
from random import Random

import pytest

from command_support import CHOIR, EELS, WIDOWS, correct, done, record, remove, status
from previews import untold
from sumptide.load import load
from sumptide.mechanisms.territories.view import View
from sumptide.views.differences import changes
from support import CONTENT, campaign, run

GANGS = [CHOIR, EELS, WIDOWS]
PLACES = ["Cable Orchard", "Lock Nine", "Black Weir"]
LAND = {"territories.yaml": "[{name: Cable Orchard, income: 10}, {name: Lock Nine}, {name: Black Weir, income: 30}]"}
PACKS = sorted(path.parent.name for path in (CONTENT / "rules").glob("*/pack.yaml"))


def battle(winner=EELS, **more):
    keys = "".join(f", {key}: {value}" for key, value in more.items())
    return f"- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: {winner}{keys}}}\n"


def in_downtime(root, **more):
    return campaign(root, {1: battle(gains=f"{{{EELS}: {{exploration: 12}}}}", **more)}, rules="underhells", cycles=2)


def test_a_captives_value_corrected_after_downtime_has_opened_tells_the_new_ransom(tmp_path):
    root = in_downtime(tmp_path, captives=f"[{{fighter: Vex, of: {CHOIR}, value: 100}}]")
    said = correct(root, "1.1", "--captives", f"Vex, of={CHOIR}, value=200")
    assert f"In cycle 2, the ransom for Vex of {CHOIR} is 100 credits instead of 50 credits." in said


def test_a_late_captive_tells_the_ransom(tmp_path):
    late = ("battle", "Raid", "--gangs", WIDOWS, "--gangs", EELS, "--winner", WIDOWS, "--cycle", 1)
    said = record(in_downtime(tmp_path), *late, "--captives", f"Vex, of={EELS}, value=80")
    assert f"In cycle 2, {WIDOWS} get 40 credits for Vex of {EELS}." in said


def test_a_triumph_that_changes_hands_is_told_once_for_all_its_cycles(tmp_path):
    root = campaign(tmp_path, LAND | {1: battle(at="Black Weir")}, rules="dominion", cycles=3)
    said = correct(root, "1.1", "--winner", CHOIR)
    assert f"In cycles 1–3, the Triumph Dominator is led by {CHOIR} instead of {EELS}." in said
    assert said.count("Dominator") == said.count("Won 1 (was 0)") == 1


def test_a_thing_that_goes_back_and_forth_is_told_only_as_it_ends_up(tmp_path):
    grants = {n: f"- {{grant: Lock Nine, to: {gang}}}" for n, gang in ((2, WIDOWS), (3, EELS))}
    root = campaign(tmp_path, LAND | {1: battle(at="Black Weir")} | grants, rules="dominion", cycles=3)
    [line] = [line for line in correct(root, "1.1", "--winner", CHOIR).splitlines() if "Dominator" in line]
    assert line.startswith("In cycle 3, ") and line.endswith("It differs in cycles 1–2 too.")


def test_an_open_game_whose_stake_is_no_longer_legal_is_told_with_its_sheet(tmp_path):
    log = {1: battle(at="Black Weir"), 5: f"- {{challenge: Raid, gangs: [{WIDOWS}, {EELS}], at: Black Weir}}"}
    root = campaign(tmp_path, LAND | log, rules="dominion", cycles=5)
    said = correct(root, "1.1", "--winner", CHOIR)
    assert re.search(r"This open game is no longer legal: .*Raid.*\n  In Takeover, the stake is", said)
    assert f"{CHOIR} hold it" in said and "Battle sheet: " in said
    assert "This open game is legal again" in correct(root, "1.1", "--winner", EELS)


def test_a_key_that_a_mechanism_adds_to_the_status_is_told_unasked(tmp_path, monkeypatch):
    old, new = (load(campaign(tmp_path / n, {1: log})).now for n, log in (("a", ""), ("b", battle())))

    def more(view):
        force = len(view.state.entries)
        return {"storm_force": force, "omens": [{"name": "Comet", "tail": 2}] * force}

    monkeypatch.setattr(View, "status", more)
    told = {each.text for each in changes(old, new)}
    assert {"storm force 1 (was 0)", "Comet is now among the omens (tail 2)"} <= told


@pytest.mark.parametrize(("level", "captures"), [((), False), (("--level", 5), True)])
def test_a_game_has_the_rules_of_the_level_that_it_was_played_at(tmp_path, level, captures):
    root = campaign(tmp_path, {"territories.yaml": "- {name: Pit, zone: Sump}"}, cycles=16)
    assert status(root)["territories"][0]["level"] == 4
    game = ("battle", "Brawl", "--gangs", CHOIR, "--gangs", EELS, "--winner", EELS, "--at", "Pit", *level)
    said = record(root, *game, "--scars", "Toxic Spill")
    assert status(root)["territories"][0]["level"] == 5
    assert ("taken captive" in said) == captures


def preview_of_closing(root):
    result = run("advance", root, "--seed", 1, stdin="n\n")
    assert "Nothing was written" in result.stdout
    return result.stdout


def test_closing_a_cycle_shows_income_and_camps_before_it_asks(tmp_path):
    said = preview_of_closing(campaign(tmp_path / "a", {1: battle(at="Lock Nine", scars="[1]")}))
    assert re.search(rf"Collected as cycle 1 closes:\n.*{EELS}:\n    Lock Nine: ", said, re.DOTALL)
    assert f"Camps:\n  {CHOIR}: " in preview_of_closing(campaign(tmp_path / "b", rules="underhells"))


def test_the_last_closing_says_once_that_it_ends_with_the_triumphs_the_certificates_and_the_chronicle(tmp_path):
    root = campaign(tmp_path, LAND | {1: battle(at="Black Weir")}, rules="dominion", cycles=7)
    said = done("advance", root, "--yes")
    assert said.startswith("The campaign ends with cycle 7\n") and said.count("campaign") == 1
    assert "Ended" not in said and "opens" not in said
    assert f"Triumphs:\n  Dominator: {EELS}." in said and "To print:\n  Certificates\n  Chronicle\n" in said


def a_result(random, now):
    gangs = random.sample([each["key"] for each in now["gangs"]], 2)
    options = ["--gangs", gangs[0], "--gangs", gangs[1], "--winner", random.choice([*gangs, *gangs, "draw"])]
    counter = random.choice(list(now["gangs"][0]["counters"]))
    options += ["--gains", f"{gangs[0]}: {counter}={random.randint(1, 9)}"]
    if places := [each["key"] for each in now.get("territories", ()) if not each["home"]]:
        options += ["--at", random.choice(places)]
    if "captives" in now and random.random() < 0.6:
        options += ["--captives", f"Vex {random.randint(1, 999)}, of={gangs[1]}, value={random.randint(5, 30) * 10}"]
    return options


def a_command(random, root, now, n):
    refs = re.findall(r"(?m)^  (\d+\.\d+) ", done("log", root)) or ["1.1"]
    games = re.findall(r"(?m)^  (\d+\.\d+) .* in Game", done("log", root)) or refs
    here, cycle = ("--campaign", root), random.randint(1, max(1, now["cycle"] - 1))
    then = status(root, "--cycle", cycle)
    late = ("record", "battle", f"Game {n}", *a_result(random, then), "--pick-up", "--roll", "--seed", n, *here)
    closing = ("advance", root, "--yes", "--seed", n, *["--roll"] * (n % 2))
    return random.choice(
        [
            *[(*late, "--cycle", cycle)] * 3,
            *[closing] * 3,
            *[("correct", random.choice(games), *a_result(random, now), "--yes", *here)] * 2,
            ("correct", random.choice(games), "--cycle", cycle, "--yes", *here),
            ("remove", random.choice(refs), "--yes", *here),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", PACKS)
def test_every_difference_in_the_status_was_in_the_preview(tmp_path, rules, seed):
    random = Random(f"{rules} {seed}")
    root = campaign(tmp_path, rules=rules, cycles=2 + 9 * seed * (rules == "deepening"))
    if rules != "deepening" and "territories" in status(root):
        run("deal", root, "--yes", "--seed", seed)
    changed = 0
    for n in range(22):
        if random.random() < 0.2:
            run("pair", root, "--yes", "--seed", n)
        before = status(root)
        command = a_command(random, root, before, n)
        result, after = run(*command), status(root)
        assert not untold(before, after, result.stdout), (command, result.stdout)
        changed += before != after
    assert changed > 8


def test_the_check_of_previews_notices_a_line_that_is_missing(tmp_path):
    root = campaign(tmp_path, {1: battle(at="Lock Nine", scars="[1]")}, cycles=2)
    before, said = status(root), remove(root, "1.1")
    assert untold(before, status(root), said) == []
    assert untold(before, status(root), said.replace("Won 0", "Won")) == [f"gangs.won: ('{EELS}', 'won 0 (was 1)')"]


def test_a_new_report_is_compared_only_until_the_states_are_the_same_again(tmp_path, monkeypatch):
    root, compared, facts = campaign(tmp_path, {1: battle(at="Lock Nine", scars="[1]")}, cycles=9), set(), View.status
    monkeypatch.setattr(View, "status", lambda view: compared.add(view.state.cycle) or facts(view))
    correct(root, "1.1", "--report", "The roof fell.")
    assert compared == {1, 2}
    correct(root, "1.1", "--winner", CHOIR)
    assert compared == {*range(1, 10)}
