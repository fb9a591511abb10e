import re

import pytest

from command_support import BATTLE, CHOIR, EELS, correct, done, log, named, record, refused_record, remove, status
from desk_support import Visitor
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds import catalogue
from sumptide.load import load
from support import campaign

LAND = f"""
    - {{name: Toll, income: 20, holder: {EELS}}}
    - {{name: Pit, income: D6x10}}
    - {{name: Collapsed Dome, holder: {CHOIR}}}
"""


def credits(root, gang):
    return named(status(root)["gangs"], gang)["counters"]["credits"]


def test_income_is_added_only_when_it_is_rolled_and_is_rolled_once(tmp_path):
    root = campaign(tmp_path)
    record(root, *BATTLE, "--at", "Black Weir", "--winner", EELS, "--scars", 6)
    record(root, "grant", "Lock Nine", "--to", CHOIR)
    done("advance", root, "--yes")
    assert credits(root, EELS) == 0
    done("undo", root)
    record(root, "collect", f"{CHOIR}=1")
    said = done("advance", root, "--yes", "--roll")
    assert 50 <= credits(root, EELS) <= 300 and "Black Weir, a find: " in said
    assert log(root).endswith(f"- collect: {{{EELS}: {credits(root, EELS)}}}\n") and credits(root, CHOIR) == 1
    record(root, "collect", "--roll")
    assert credits(root, CHOIR) == 1 + 38
    assert "no gang has an income to roll" in refused_record(root, "collect", "--roll")


@pytest.fixture
def dominion(tmp_path):
    return campaign(tmp_path, {"territories.yaml": LAND}, rules="dominion")


def test_where_income_follows_battles_it_is_rolled_with_them_from_all_that_is_then_held(dominion):
    said = record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS, "--roll")
    assert credits(dominion, EELS) - 20 in range(10, 70, 10) and credits(dominion, CHOIR) == 0
    assert "Collapsed Dome: left to the players, since it varies" in said
    before = credits(dominion, EELS)
    assert "Collected" not in done("advance", dominion, "--yes", "--roll")
    assert credits(dominion, EELS) == before


def test_income_that_was_rolled_stays_through_a_correction_and_goes_with_its_battle(dominion):
    record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS, "--roll")
    assert "stays as it was rolled. To change it or roll it again, correct entry 1.2." in correct(
        dominion, "1.1", "--winner", CHOIR
    )
    assert "1.2: Income is collected" in remove(dominion, "1.1")
    assert log(dominion) == ""


def test_a_correction_says_who_collected_wrongly_after_a_battle(dominion):
    record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS)
    said = correct(dominion, "1.1", "--winner", CHOIR)
    assert "For cycle 1, Iron Eels give back D6×10 credits from Pit." in said
    assert "For cycle 1, Gutter Choir are owed D6×10 credits from Pit." in said


def test_a_correction_gives_only_the_difference_where_a_fixed_sum_has_changed(tmp_path):
    root = campaign(tmp_path, {"territories.yaml": LAND}, rules="skirmish")
    record(root, *BATTLE, "--winner", EELS, "--gains", f"{EELS}: reputation=5")
    for _ in range(3):
        done("advance", root, "--yes")
    said = correct(root, "1.1", "--winner", CHOIR)
    assert "For each of cycles 2–3, Iron Eels give back 10 credits for Standing." in said
    assert not [line for line in said.splitlines() if "Iron Eels are owed" in line and "Standing" in line]


def test_a_correction_names_only_the_first_of_many_incomes_that_were_written_down(dominion):
    record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS)
    for _ in range(14):
        record(dominion, *BATTLE, "--winner", EELS, "--roll", "--duplicate", "add")
    assert "1.21, 1.23, 1.25 and 2 more." in correct(dominion, "1.1", "--winner", CHOIR)


def test_a_correction_of_an_earlier_cycle_names_the_cards_that_it_outdates(dominion):
    record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS)
    assert "print again" not in correct(dominion, "1.1", "--winner", CHOIR)
    done("advance", dominion, "--yes")
    assert "print again" not in correct(dominion, "1.1", "--report", "Wet.")
    heading, cards = correct(dominion, "1.1", "--winner", EELS).partition("To print again")[2].split("\n")[:2]
    assert "cycle 2" in heading and "Territory cards" in cards


def test_a_new_result_is_not_owed_what_it_has_just_collected(dominion):
    first = record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS, "--roll")
    done("advance", dominion, "--yes")
    late = record(dominion, "battle", "Ambush", *BATTLE[2:], "--winner", CHOIR, "--roll", "--cycle", 1)
    for said in (first, late):
        assert "Iron Eels collect" in said and "owed" not in said and "stays as it was rolled" not in said


@pytest.mark.parametrize("moment", ["battle", "cycle opens"])
def test_a_cycle_s_first_result_alters_nothing_that_needs_agreeing_to(tmp_path, moment):
    files = {"territories.yaml": LAND, "rules.yaml": f"income_after: {moment}"}
    answers = {"battle": "Ambush", "gangs": [CHOIR, EELS], "winner": [EELS], "at": "Pit"}
    plan = Form(catalogue.kinds()["battle"], load(campaign(tmp_path, files, rules="dominion")), answers).plan()
    assert plan.consequences and not any(each.cycles for each in plan.consequences)


def test_a_change_of_lead_at_the_turn_is_a_sentence(tmp_path):
    files = {
        "territories.yaml": LAND,
        "rules.yaml": "phases: {Occupation: {cycles: 1}, Downtime: {frees: [Collapsed Dome]}}",
    }
    assert "The Triumph Dominator is led by" in done("advance", campaign(tmp_path, files, rules="dominion"), "--yes")


def test_only_the_income_of_a_game_that_now_pays_something_else_is_pointed_out(dominion):
    record(dominion, *BATTLE, "--winner", EELS, "--roll")
    record(dominion, "battle", "Ambush", *BATTLE[2:], "--at", "Pit", "--winner", EELS, "--roll")
    assert "To change it or roll it again, correct entry 1.4." in correct(dominion, "1.3", "--winner", CHOIR)
    assert "stays as it was rolled" not in remove(dominion, "1.3")
    done("advance", dominion, "--yes")
    assert "stays as it was rolled" not in correct(dominion, "1.1", "--cycle", 2)


def test_a_result_says_what_its_income_came_to_wherever_it_gives_the_dice(dominion):
    said = record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS, "--roll")
    came_to = f"D6×10 from Pit. It came to {credits(dominion, EELS)} credits."
    assert came_to in said and "Income is collected" not in said
    assert came_to in done("status", dominion, "--markdown")


def test_income_that_belongs_to_no_result_is_told_by_itself(dominion):
    assert "Income is collected" in record(dominion, "collect", f"{CHOIR}=5")
    assert "Income is collected" in record(dominion, "-", stdin="- collect: {}")


@pytest.fixture
def overruled(dominion):
    """Give Iron Eels the most that Toll and Pit pay, and then give Pit to the other gang."""
    record(dominion, *BATTLE, "--at", "Pit", "--winner", EELS, "--collect", f"{EELS}=80", "--collect", f"{CHOIR}=90")
    assert "Correct the income" not in Visitor(dominion).get().text
    return correct(dominion, "1.1", "--winner", CHOIR)


def test_a_correction_sets_each_written_income_beside_what_was_and_is_due(overruled):
    assert (
        "Iron Eels got 80 credits in 1.2, when they were due 30–80 credits. They are now due 20 credits." in overruled
    )
    assert "Gutter Choir got 90 credits in 1.2, when they were due whatever Collapsed Dome pays." in overruled


def test_a_figure_is_not_called_the_total_of_dice_that_cannot_give_it_or_of_a_sum_that_varies(dominion, overruled):
    said = done("status", dominion, "--markdown")
    assert "20 from Toll. The log has 80 credits instead." in said and "The log has 90 credits." in said


def test_the_desk_points_out_an_income_that_its_game_cannot_pay_until_that_is_corrected(dominion, overruled):
    done("advance", dominion, "--yes")
    desk = Visitor(dominion)
    for page in (desk.get().text, desk.get("log?cycle=1").text):
        assert "Iron Eels have 80 credits written down, but are due 20 credits." in page
        assert re.search(r'entry=1\.2[^"]*" aria-label="Correct the income', page)
    correct(dominion, "1.2", f"{EELS}=20")
    assert "Correct the income" not in desk.get().text


def test_a_correction_rolls_an_income_again_for_what_is_now_due(dominion, overruled):
    correct(dominion, "1.2", "--roll")
    assert credits(dominion, EELS) == 20 and credits(dominion, CHOIR) in range(10, 70, 10)


def test_at_the_desk_only_the_emptied_incomes_are_rolled_again(dominion, overruled):
    desk = Visitor(dominion)
    form = desk.form("correct?entry=1.2")
    [box] = (name for name, value in form[1].items() if value == "80")
    desk.send(desk.form(desk.send(form, {box: "", "roll": "collect"})))
    assert (credits(dominion, EELS), credits(dominion, CHOIR)) == (20, 90)


def test_the_income_of_a_closing_is_pointed_out_and_rolled_again_too(tmp_path):
    root = campaign(tmp_path, {"territories.yaml": "- {name: Pit, type: Old Ruins}"}, rules="skirmish")
    record(root, "battle", "Skirmish", *BATTLE[2:], "--at", "Pit", "--winner", EELS)
    done("advance", root, "--yes", "--roll")
    assert "Correct the income" not in Visitor(root).get().text
    [closing] = re.findall(r"Iron Eels got \d+ credits in (1\.\d+)", correct(root, "1.1", "--winner", CHOIR))
    assert f"Correct the income in {closing}" in Visitor(root).get().text
    correct(root, closing, "--roll")
    assert "Correct the income" not in Visitor(root).get().text


def test_a_new_winner_brings_a_reminder_of_the_report(dominion):
    record(dominion, *BATTLE, "--winner", EELS, "--report", "The Eels had it.")
    assert "Its report stays as it is" in correct(dominion, "1.1", "--winner", CHOIR)


def test_a_correction_is_named_after_the_result_that_it_leaves(overruled):
    assert "the correction of 1.1: Gutter Choir beat Iron Eels" in overruled


def test_rolling_again_keeps_a_figure_that_is_typed_with_it(dominion, overruled):
    desk = Visitor(dominion)
    form = desk.form("correct?entry=1.2")
    [box] = (name for name, value in form[1].items() if value == "90")
    desk.send(desk.form(desk.send(form, {box: "35", "roll": "collect"})))
    assert (credits(dominion, EELS), credits(dominion, CHOIR)) == (20, 35)


def test_rolling_again_takes_the_income_of_a_gang_that_is_now_due_none(tmp_path):
    land = f"- {{name: Pit, income: D6x10}}\n- {{name: Toll, income: 20, holder: {CHOIR}}}"
    root = campaign(tmp_path, {"territories.yaml": land}, rules="dominion")
    record(root, *BATTLE, "--at", "Pit", "--winner", EELS, "--roll")
    correct(root, "1.1", "--winner", CHOIR)
    correct(root, "1.2", "--roll")
    assert credits(root, EELS) == 0 and credits(root, CHOIR) in range(30, 90, 10)
