from collections import Counter
from itertools import combinations

import pytest

from command_support import CHOIR, EELS, WIDOWS, done, log, record, refused, snapshot, status
from support import campaign, write


def club(root, players, files=None, **how):
    gangs = "".join(f"- {{name: G{n}, player: {player}}}\n" for n, player in enumerate(players))
    return campaign(root, {"gangs.yaml": gangs} | (files or {}), **how)


def pair(root, *args):
    done("pair", root, "--yes", *args)
    return status(root)["challenges"]


def play(root, games):
    for game in games:
        record(root, "battle", "--gangs", game["gangs"][0], "--winner", "draw")
    write(root, {status(root)["cycle"] + 1: ""})


def test_everyone_meets_everyone_before_anyone_meets_again(tmp_path):
    root, met = club(tmp_path, "abcd"), []
    for seed in range(3):
        games = pair(root, "--seed", seed)
        met += [tuple(game["gangs"]) for game in games]
        play(root, games)
    assert sorted(met) == list(combinations(["G0", "G1", "G2", "G3"], 2))


def test_no_challenge_is_proposed_that_a_result_of_this_cycle_would_settle(tmp_path):
    old = "".join(f"- {{battle: X, gangs: [G0, G{n}], winner: draw}}\n" for n in (2, 2, 3, 3))
    root = club(tmp_path, "abcd", {1: old, 2: "- {battle: X, gangs: [G0, G1], winner: draw}\n"})
    assert "have played each other" in refused(root, "pair", root, "--yes", "--without", "G2", "--without", "G3")
    assert len(pair(root)) == 2


def test_a_seed_repeats_a_draw_and_every_draw_names_its_seed(tmp_path):
    first, second = (club(tmp_path / name, "abcdefgh") for name in "12")
    seed = done("pair", first, "--yes").split("--seed ")[1].split(":")[0]
    pair(second, "--seed", seed)
    assert log(first) == log(second)
    assert (
        len({done("pair", club(tmp_path / "3", "abcdefgh"), "--seed", n, stdin="n\n").split(":")[1] for n in range(3)})
        > 1
    )


def test_an_odd_number_gets_a_game_of_three_in_a_scenario_for_three(tmp_path):
    [game] = pair(campaign(tmp_path))
    assert (game["gangs"], game["scenario"]) == ([CHOIR, EELS, WIDOWS], "The Sludge Flood")


@pytest.mark.parametrize("args", [("--bye",), ("--scenario", "escape the pit!")])
def test_byes_go_round(tmp_path, args):
    root, played = club(tmp_path, "abcde"), Counter()
    for _ in range(5):
        games = pair(root, *args)
        played.update(gang for game in games for gang in game["gangs"])
        play(root, games)
    assert list(played.values()) == [4] * 5


@pytest.mark.parametrize(("players", "games"), [("aabb", 2), ("aaab", 1), ("aab", 1), ("aAbbc", 2)])
def test_no_player_faces_themself(tmp_path, players, games):
    for seed in range(4):
        challenges = pair(club(tmp_path / str(seed), players), "--seed", seed)
        assert len(challenges) == games
        for challenge in challenges:
            assert len({players[int(gang[1])].lower() for gang in challenge["gangs"]}) == len(challenge["gangs"])


def test_absentees_leavers_the_challenged_and_the_arbitrators_gang_are_left_out(tmp_path):
    gangs = "[A, B, C, D, E, F, {name: Monsters, npc: yes}]"
    root = campaign(tmp_path, {"gangs.yaml": gangs, 1: "- leave: A\n- {challenge: X, gangs: [B, C]}\n"})
    assert [game["gangs"] for game in pair(root, "--without", "d")] == [["B", "C"], ["E", "F"]]
    assert "nobody to pair" in refused(root, "pair", root, "--yes")
    assert 'no gang is called "Z"' in refused(root, "pair", root, "--yes", "--without", "Z")


def test_the_stake_is_one_that_either_winner_could_hold(tmp_path):
    places = [(f"Held {n}", "District", "G0") for n in range(3)] + [("Over the cap", "District", "nobody")]
    places += [("Of another", "Sprawl", "G2")]
    territories = "".join(f"- {{name: {name}, zone: {zone}, holder: {holder}}}\n" for name, zone, holder in places)
    for seed in range(4):
        root = club(tmp_path / str(seed), "abc", {"territories.yaml": territories})
        assert pair(root, "--without", "G2", "--seed", seed)[0]["at"].startswith("Held")


def test_no_territory_is_at_stake_twice(tmp_path):
    stakes = [game["at"] for game in pair(club(tmp_path, "abcdefgh"))]
    assert Counter(stakes) == {"Cable Orchard": 1, "Lock Nine": 1, "Black Weir": 1, None: 1}


def test_challenges_are_written_only_on_a_yes(tmp_path):
    root = campaign(tmp_path)
    before = snapshot(root)
    assert "add --yes" in refused(root, "pair", root)
    assert "Nothing was written" in done("pair", root, stdin="n\n")
    assert snapshot(root) == before
    assert "Wrote 1 challenge for cycle 1." in done("pair", root, stdin="y\n")
    assert "- challenge:" in log(root)


def test_an_ended_campaign_is_not_paired(tmp_path):
    root = campaign(tmp_path, {1: "- end: Over\n"})
    assert "has ended" in refused(root, "pair", root, "--yes")


@pytest.mark.parametrize("count", [4, 20])
def test_allies_do_not_meet_while_that_can_be_avoided(tmp_path, count):
    gangs = "".join(f"- {{name: {side} {n}, side: {side}}}\n" for n in range(count // 2) for side in ("Law", "Riot"))
    root = campaign(tmp_path, {"gangs.yaml": gangs, "rules.yaml": "sides: [Law, Riot]"})
    for seed in range(2):
        games = pair(root, "--seed", seed)
        assert [len({gang.split()[0] for gang in game["gangs"]}) for game in games] == [2] * (count // 2)
        play(root, games)


def test_the_larger_side_sits_out_and_a_change_of_sides_counts(tmp_path):
    gangs = "[{name: A, side: Law}, {name: B, side: Law}, {name: C, side: Law}]"
    for seed in range(3):
        files = {"gangs.yaml": gangs, "rules.yaml": "sides: [Law, Riot]", 1: "- {ally: C, side: Riot}"}
        assert "C" in pair(campaign(tmp_path / str(seed), files), "--bye", "--seed", seed)[0]["gangs"]


def test_no_scenario_gets_more_tables_than_the_pool_allows(tmp_path):
    pool = "pairing: {pool: {Ambush: 2, Looters: 1, The Sludge Flood: 1, Escape the Pit!: 0}}"
    root = club(tmp_path, "abcdefghijklm", {"rules.yaml": pool, 1: "- {challenge: Ambush, gangs: [G0, G1]}\n"})
    games = pair(root)
    assert Counter(game["scenario"] for game in games) == {
        "Ambush": 2,
        "Looters": 1,
        "The Sludge Flood": 1,
        "Free choice": 2,
    }
    assert [game["scenario"] for game in games if len(game["gangs"]) == 3] == ["The Sludge Flood"]


def test_at_the_peak_it_is_the_climax_for_everyone_present(tmp_path):
    root = club(tmp_path, "abcde", cycles=26)
    assert len(pair(root, "--scenario", "Turf War")) == 2
    done("undo", root)
    assert pair(root, "--without", "G4") == [
        {"scenario": "Sealing the Seep", "gangs": ["G0", "G1", "G2", "G3"], "at": None}
    ]
    record(root, "climax", "--winner", "G1")
    assert (status(root)["phase"], status(root)["challenges"]) == ("The Receding", [])


def test_a_pack_s_own_order_stakes_and_table_are_followed(tmp_path):
    land = "".join(f"- {{name: {name} {n}, holder: G{n}}}\n" for n in range(6) for name in ("Pit", "Den"))
    ratings = "- stats: {" + ", ".join(f"G{n}: {{rating: {900 - n}}}" for n in range(6)) + "}\n"
    table = {"Border Dispute", "Fuel Hunt", "Smash & Grab", "Settlement Raid", "The Trap", "Cargo Run", "Free choice"}
    for seed, cycles in enumerate((2, 2, 4, 5)):
        files = {"territories.yaml": f"{land}- {{name: Open}}", 1: ratings}
        root = club(tmp_path / str(seed), "abcdef", files, rules="dominion", cycles=cycles)
        games = pair(root, "--seed", seed)
        challengers = [game["gangs"][0] for game in games]
        assert challengers == sorted(challengers, reverse=True) and all(a > b for a, b in (g["gangs"] for g in games))
        theirs = [(game["at"] or "").endswith(game["gangs"][1][1]) for game in games]
        assert theirs == {2: [False, True, True], 4: [False] * 3, 5: [True] * 3}[cycles]
        assert games[0]["at"] == "Open" or cycles > 2
        assert {game["scenario"] for game in games} <= table
        assert log(root, cycles).count("pick the scenario") == [game["scenario"] for game in games].count("Free choice")
        done("check", root, "--strict")


def test_a_draw_names_those_whom_it_gives_another_game(tmp_path):
    root = club(tmp_path, "abc", rules="skirmish")
    [game] = pair(root)
    record(root, "battle", "--winner", game["gangs"][0])
    said = done("pair", root, "--yes")
    [again] = set(status(root)["challenges"][0]["gangs"]) & set(game["gangs"])
    assert f"Drawn again, after playing in this cycle: {again}." in said
