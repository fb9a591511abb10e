from collections import Counter

import pytest

from command_support import CHOIR, done, record, refused, snapshot, status
from sumptide.load import load
from support import campaign, write

HOUSES = ["Goliath", "House Escher", "Van Saar", "Goliath"]


def club(root, count):
    gangs = "".join(f"- {{name: G{n}, house: {(HOUSES + ['Other'] * count)[n]}}}\n" for n in range(count))
    return campaign(root, {"gangs.yaml": gangs}, rules="dominion")


def dealt(root):
    """The type of each that is no home."""
    return [each.type or each.name for each in load(root).campaign.territories.values() if not each.home]


def houses(root):
    types = load(root).now.rules.territories.types
    return {house for name in dealt(root) for house in types[name].houses}


@pytest.mark.parametrize("seed", range(4))
def test_each_player_brings_three_each_house_one_of_its_own_and_each_gang_a_home(tmp_path, seed):
    root = club(tmp_path, 3)
    done("deal", root, "--yes", "--seed", seed)
    assert len(set(dealt(root))) == 9 and {"Goliath", "Escher", "Van Saar"} <= houses(root)
    held = [(each["holder"], each["home"]) for each in status(root)["territories"] if each["holder"]]
    assert held == [(f"G{n}",) * 2 for n in range(3)]
    done("check", root, "--strict")


def test_types_repeat_only_when_all_have_been_dealt_and_a_player_counts_once(tmp_path):
    root = club(tmp_path, 10)
    write(
        root,
        {
            "gangs.yaml": (root / "gangs.yaml").read_text()
            + "- {name: A, player: Bo}\n- {name: B, player: bo}\n- {name: C, npc: yes}"
        },
    )
    done("deal", root, "--yes")
    assert sorted(Counter(dealt(root)).values()) == [1] * 19 + [2] * 7
    assert sum(bool(each["home"]) for each in status(root)["territories"]) == 12


def test_a_newcomer_s_share_is_dealt_later_and_exists_from_then(tmp_path):
    root = club(tmp_path, 2)
    done("deal", root, "--yes")
    assert "nothing to deal" in done("deal", root, "--yes")
    done("advance", root, "--yes")
    record(root, "leave", "G0")
    record(root, "gang", CHOIR, "--house", "Cawdor")
    assert "Wrote 3 territories and 1 home." in done("deal", root, "--yes")
    assert [len(status(root, "--cycle", n)["territories"]) for n in (1, 2)] == [8, 12]
    assert "Cawdor" in houses(root) and status(root)["territories"][-1]["holder"] == CHOIR


def test_a_seed_repeats_a_deal_and_nothing_is_written_without_a_yes(tmp_path):
    root = club(tmp_path, 4)
    before = snapshot(root)
    assert len({done("deal", root, "--seed", seed, stdin="n\n").partition(":")[2] for seed in (1, 1, 2)}) == 2
    assert snapshot(root) == before


@pytest.mark.parametrize(
    ("rules", "files", "said"),
    [
        ("deepening", {}, "no list of territories"),
        ("dominion", {"gangs.yaml": ""}, "nobody to deal to"),
        ("dominion", {1: "- end: Bye"}, "has ended"),
    ],
)
def test_a_deal_that_cannot_be_made_is_refused(tmp_path, rules, files, said):
    assert said in refused(campaign(tmp_path, files, rules=rules), "deal", tmp_path, "--yes")
