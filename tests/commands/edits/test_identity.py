"""A game keeps one id from its challenge to its last correction, and what belongs to it goes with it."""

import pytest

from command_support import BATTLE, CHOIR, EELS, WIDOWS, correct, done, log, record, remove, status
from desk_support import Visitor
from sumptide.load import load
from support import campaign, write

CHALLENGE = f"- challenge: Turf War\n  at: Lock Nine\n  gangs: [{CHOIR}, {EELS}]\n"
REMATCH = f"- challenge: Ambush\n  gangs: [{CHOIR}, {EELS}]\n"
WON = f"- battle: Turf War\n  gangs: [{CHOIR}, {EELS}]\n  winner: {EELS}\n"
RATING = ("--stats", f"{EELS}: rating=1200")


def open_ids(root):
    return [each.game for each in load(root).now.challenges]


def kinds(root, cycle):
    return [entry.event.kind for entry in load(root).as_of(cycle).now.entries]


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path, {1: CHALLENGE + REMATCH})


def test_a_hand_typed_challenge_keeps_its_id_through_hand_edits_around_it_and_to_it(root):
    ids = open_ids(root)
    assert len({*ids}) == 2
    other = f"- {{challenge: Brawl, gangs: [{WIDOWS}, {EELS}]}}\n"
    edited = CHALLENGE.replace("Turf War", "Looters").replace("Lock Nine", "Black Weir")
    gangs = f"- {WIDOWS}\n- {{name: Tin Eels, aka: {EELS}}}\n- {CHOIR}\n"
    write(root, {1: other + edited + REMATCH, "gangs.yaml": gangs})
    assert open_ids(root)[1:] == ids


@pytest.mark.parametrize(
    "command",
    [
        ("advance", "--yes"),
        ("record", "rename", EELS, "Tin Eels"),
        ("correct", "1.1", "--gangs", CHOIR, "--gangs", WIDOWS, "--yes"),
        ("correct", "1.1", "Looters", "--at", "Black Weir", "--yes"),
    ],
)
def test_open_challenges_keep_their_ids_through_a_command(root, command, monkeypatch):
    ids = open_ids(root)
    monkeypatch.chdir(root)
    done(*command)
    assert open_ids(root) == ids


def test_a_challenge_keeps_its_id_when_the_one_above_is_removed_and_when_it_is_moved(root):
    ids = open_ids(root)
    remove(root, "1.1")
    assert open_ids(root) == ids[1:]
    write(root, {1: REMATCH, 2: ""})
    ids = [each.game for each in load(root).states[0].challenges]
    correct(root, "1.1", "--cycle", "2")
    assert open_ids(root) == ids


def test_a_result_stays_with_its_challenge_when_it_is_corrected_to_look_like_another(root):
    first, second = open_ids(root)
    record(root, "battle", "--settles", "1.1", "--winner", EELS)
    correct(root, "1.3", "Ambush", "--unset", "at")
    assert (open_ids(root), load(root).now.entries[2].games) == ([second], (first,))


def test_a_late_result_closes_the_copy_that_was_carried_over_even_once_that_is_corrected(root):
    second = open_ids(root)[1]
    done("advance", root, "--yes")
    correct(root, "2.1", "Looters", "--at", "Black Weir")
    record(root, "battle", "--settles", "1.1", "--winner", EELS, "--cycle", "1")
    assert open_ids(root) == [second]


def test_an_id_that_was_copied_with_an_entry_ties_nothing_to_other_gangs(tmp_path):
    copied = WON.replace(CHOIR, WIDOWS) + "  game: final\n"
    root = campaign(tmp_path, {1: f"{CHALLENGE}  game: final\n{copied}"})
    assert open_ids(root) == ["final"]


@pytest.fixture
def dominion(tmp_path):
    territories = f"- {{name: Toll Gate, income: 20, holder: {EELS}}}\n- {{name: Lock Nine, income: 30}}\n"
    root = campaign(tmp_path, {2: CHALLENGE, "territories.yaml": territories}, rules="dominion", cycles=2)
    record(root, "battle", "--winner", EELS, *RATING, "--roll")
    record(root, "stats", f"{CHOIR}: rating=900")
    assert kinds(root, 2) == ["challenge", "battle", "collect", "stats", "stats"]
    return root


def test_a_removed_game_takes_its_rating_and_income_with_it_and_says_so(dominion):
    said = remove(dominion, "2.2")
    assert said.count("This goes with it") == 2 and "1200" in said and "50 credits" in said
    assert kinds(dominion, 2) == ["challenge", "stats"] and "900" in log(dominion, 2)


def test_a_moved_game_takes_its_challenge_rating_and_income_with_it_and_says_so(dominion):
    before, game = status(dominion)["gangs"], load(dominion).now.entries[0].games
    assert correct(dominion, "2.2", "--cycle", "1").count("This moves with it") == 3
    assert (kinds(dominion, 1), kinds(dominion, 2)) == (["challenge", "battle", "collect", "stats"], ["stats"])
    assert {entry.games for entry in load(dominion).states[0].entries} == {game}
    assert status(dominion)["gangs"] == before


def test_figures_that_are_given_again_for_a_game_join_its_own(dominion):
    record(dominion, *BATTLE, "--winner", EELS, "--stats", f"{CHOIR}: wealth=5")
    assert load(dominion).now.entries[3].event.stats == {EELS: {"rating": 1200}, CHOIR: {"wealth": 5}}


def test_figures_that_name_no_game_are_an_entry_of_their_own(tmp_path):
    root = campaign(tmp_path, {1: f"{WON}- stats: {{{EELS}: {{rating: 1200}}}}\n"})
    remove(root, "1.1")
    assert kinds(root, 1) == ["stats"]


@pytest.mark.parametrize(
    "entries",
    [WON + WON.replace("Turf War", "Ambush"), WON * 2, "- note: One\n- note: Two\n", "- note: Same\n" * 2, REMATCH * 2],
)
def test_the_desk_says_that_a_removed_entry_is_gone_and_offers_no_other(tmp_path, entries):
    desk = Visitor(root := campaign(tmp_path, {1: entries}))
    address = desk.link("log", "Remove 1.1")
    one_tab, another = desk.form(address), desk.form(address)
    desk.send(one_tab)
    for page in (desk.get(address), desk.send(another)):
        assert "entry is gone" in page.text and "Remove it" not in page.text
    assert len(kinds(root, 1)) == 1
