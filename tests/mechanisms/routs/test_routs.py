import pytest

import trials
from command_support import BATTLE, correct, holder, log, record, refused_record, status
from support import campaign
from trials import CHOIR, EELS, WIDOWS, battle, challenge, refused
from uprising_support import FILES, UPRISING, rout

WON = (*BATTLE, "--winner", EELS)


def dues(files, **options):
    return [due.kind for due in trials.now(FILES | files, **options, **UPRISING).due]


@pytest.mark.parametrize(("kills", "against", "earned"), [(3, 1, True), (1, 0, True), (5, 2, False), (0, 0, False)])
def test_a_territory_is_due_for_three_times_the_kills_and_at_least_one(kills, against, earned):
    assert dues({1: rout(kills, against)}) == ["seizes"] * earned


def test_nothing_is_due_from_a_gang_with_only_its_home_or_after_the_close():
    assert dues({1: battle(EELS, gangs=(EELS, WIDOWS), gains=f"{{{EELS}: {{kills: 4}}}}")}) == []
    assert "seizes" not in dues({1: rout()}, cycles=2)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (rout(seizes="Loft"), "is the home of"),
        (battle("draw", seizes="Gate"), "only a sole winner"),
    ],
)
def test_what_cannot_be_seized_is_refused(entry, words):
    refused(FILES | {1: entry}, "cycles/001.yaml:1", words, **UPRISING)


def test_one_that_the_loser_does_not_hold_stays_put_with_a_warning():
    loaded = trials.loaded(FILES | {1: rout(seizes="Vent")}, **UPRISING)
    assert ["held by Iron Eels at this point" in each.message for each in loaded.problems] == [True]
    assert [due.kind for due in loaded.now.due] == ["seizes"]


def test_an_earlier_result_can_take_what_a_later_one_seized_which_is_then_drawn_again(tmp_path):
    root = campaign(tmp_path, FILES | {1: rout(seizes="Block"), 2: rout(seizes="Gate")}, **UPRISING)
    correct(root, "1.1", "--seizes", "Gate")
    assert (holder(root, "Gate"), holder(root, "Block")) == (EELS, CHOIR)
    record(root, "seizes", "--roll")
    assert holder(root, "Block") == EELS


def test_nothing_is_seized_in_downtime_or_in_a_pack_without_routs():
    refused(FILES | {4: battle(EELS, seizes="Gate")}, "cycles/004.yaml:1", "nothing is seized in Downtime", **UPRISING)
    refused({1: battle(seizes="Lock Nine")}, "cycles/001.yaml:1", "name the stake in `at`")


def test_one_that_was_not_earned_moves_with_a_warning_but_a_forfeit_needs_no_kills():
    files = FILES | {1: rout(2, 1, seizes="Gate") + f"- {{forfeit: {CHOIR}, to: {EELS}, seizes: Block}}"}
    loaded = trials.loaded(files, **UPRISING)
    assert ["`gains` has 2 to 1" in each.message for each in loaded.problems] == [True]
    assert [each.name for each in loaded.now.holdings(CHOIR)] == ["Loft"]


@pytest.mark.parametrize(("kills", "left"), [(2, 3), (3, 2)])
def test_rolling_draws_one_only_if_it_is_earned(tmp_path, kills, left):
    root = campaign(tmp_path, FILES, **UPRISING)
    record(root, *WON, "--gains", f"{EELS}: kills={kills}", "--gains", f"{CHOIR}: kills=1", "--roll")
    assert sum(each["holder"] == CHOIR for each in status(root)["territories"]) == left


def test_it_is_filled_in_afterwards_and_can_be_corrected(tmp_path):
    root = campaign(tmp_path, FILES | {1: rout()}, **UPRISING)
    assert "home" in refused_record(root, "seizes", "Loft")
    assert "Iron Eels take Gate from Gutter Choir" in record(root, "seizes", "gate")
    correct(root, "1.1", "--seizes", "Block")
    assert (holder(root, "Gate"), holder(root, "Block"), status(root)["due"]) == (CHOIR, EELS, [])


def test_two_routs_of_one_gang_never_draw_the_same_territory(tmp_path):
    root = campaign(tmp_path, FILES | {1: rout() + rout()}, **UPRISING)
    for _ in range(2):
        record(root, "seizes", "--roll")
    assert holder(root, "Gate") == holder(root, "Block") == EELS


def test_only_refusing_the_first_challenge_draws_a_territory(tmp_path):
    challenges = challenge(gangs=(EELS, CHOIR)) + challenge(gangs=(WIDOWS, CHOIR))
    root = campaign(tmp_path, FILES | {1: challenges}, **UPRISING)
    record(root, "forfeit", CHOIR, "--to", WIDOWS, "--roll")
    assert "seizes" not in log(root)
    record(root, "forfeit", CHOIR, "--to", EELS, "--roll")
    assert "seizes" in log(root)
