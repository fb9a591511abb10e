"""What a player sent for their own result is not filed with the result that overrules it."""

import re

import pytest

from chats import sent, whatsapp_export
from command_support import CHOIR, EELS, correct, record
from desk_support import Visitor
from sumptide.load import load
from support import campaign
from uprising_support import FILES, UPRISING

GAME = {"battle": "Skirmish", "gangs": [CHOIR, EELS]}


def skirmish(tmp_path):
    return campaign(tmp_path / "club", {"territories.yaml": "- {name: Pit, type: Tunnels}"}, rules="skirmish")


def claim(winner, by, **keys):
    return sent(GAME | {"winner": winner} | keys, by=f"{by}-1-1")


def settle(root, *messages):
    """File some messages, and take the last one's word wherever they differ."""
    return record(root, "-", "--yes", "--duplicate", "correct", stdin=whatsapp_export(*messages))


def credits(root):
    return [load(root).now.gangs[gang].counters.get("credits", 0) for gang in (CHOIR, EELS)]


@pytest.mark.parametrize("filed_first", [False, True])
def test_income_that_was_rolled_for_an_overruled_win_is_left_out_and_told_of(tmp_path, filed_first):
    root = skirmish(tmp_path)
    theirs = claim(CHOIR, "bo22", collect={CHOIR: 60}, gains={CHOIR: {"kills": 2}})
    if filed_first:
        settle(root, theirs)
    said = settle(root, theirs, claim(EELS, "ada1", collect={EELS: 40}))
    assert credits(root) == [0, 40] and load(root).now.gangs[CHOIR].counters["kills"] == 2
    assert f"Left out of this game: Income of {CHOIR}, 60" in said and f"another result: {CHOIR} won" in said
    assert filed_first or f"The gains of {CHOIR} were sent with another result" in said


def test_income_stays_where_both_results_pay_the_same(tmp_path):
    root = skirmish(tmp_path)
    said = settle(root, claim("draw", "bo22", collect={CHOIR: 20}), claim(EELS, "ada1", collect={EELS: 40}))
    assert credits(root) == [20, 40] and "Left out" not in said


def test_a_late_message_brings_no_income_for_a_result_that_has_been_corrected(tmp_path):
    root = skirmish(tmp_path)
    settle(root, claim(CHOIR, "ada1"))
    correct(root, "1.1", "--winner", EELS)
    assert "Left out" in settle(root, claim(CHOIR, "bo22", collect={CHOIR: 60}))
    assert credits(root) == [0, 0]


def test_a_territory_that_was_seized_by_an_overruled_win_stays_where_it_is(tmp_path):
    root = campaign(tmp_path / "club", FILES, **UPRISING)
    settle(root, claim(EELS, "bo22", seizes="Gate", gains={EELS: {"kills": 3}}), claim("draw", "ada1"))
    [battle] = load(root).now.battles
    assert battle.event.seizes is None and not load(root).problems


@pytest.mark.parametrize(("chosen", "paid"), [("0", [60, 10]), ("1", [20, 40])])
def test_choosing_the_winner_at_the_desk_chooses_the_income_too(tmp_path, chosen, paid):
    desk = Visitor(root := skirmish(tmp_path))
    both = claim(CHOIR, "bo22", collect={CHOIR: 60, EELS: 10}), claim(EELS, "ada1", collect={CHOIR: 20, EELS: 40})
    page = desk.send(desk.form("inbox", to="inbox"), {"text": whatsapp_export(*both)})
    assert f"60 (for this result: {CHOIR} won)" in page.text and f"20 (for this result: {EELS} won)" in page.text
    [name] = set(re.findall(r'type="radio" name="([^"]+)"', page.text))
    desk.send(desk.form(page), {name: chosen, "do": f"file:{name.partition('/')[0]}"})
    assert credits(root) == paid


def test_a_story_that_was_sent_with_an_overruled_win_is_pointed_out(tmp_path):
    said = settle(skirmish(tmp_path), claim(CHOIR, "bo22", report="We had it."), claim(EELS, "ada1", report="Ours."))
    assert said.count("This part of the report was sent with another result") == 1 and "We had it." in said


@pytest.mark.parametrize("ticked", [False, True])
def test_the_desk_says_whose_story_is_whose_and_can_leave_out_the_overruled_one(tmp_path, ticked):
    desk = Visitor(root := skirmish(tmp_path))
    both = claim(CHOIR, "bo22", report="We had it."), claim(EELS, "ada1", report="Ours.")
    page = desk.send(desk.form("inbox", to="inbox"), {"text": whatsapp_export(*both)})
    assert re.search(rf"Sent with: {CHOIR} won</p>\s*<p>We had it", page.text)
    [name] = set(re.findall(r'type="radio" name="([^"]+)"', page.text))
    key = name.partition("/")[0]
    desk.send(desk.form(page), {name: "1", "do": f"file:{key}"} | ({f"{key}/untold": "on"} if ticked else {}))
    [battle] = load(root).now.battles
    assert "Ours." in battle.event.report and ("We had it." in battle.event.report) != ticked
    again = desk.send(desk.form("inbox", to="inbox"), {"text": whatsapp_export(*both)})
    assert "has been dealt with" in again.text


def test_a_later_message_that_overrules_the_log_can_take_the_logs_story_out_and_puts_the_income_right(tmp_path):
    desk = Visitor(root := skirmish(tmp_path))
    first = claim(CHOIR, "bo22", report="We had it.", collect={CHOIR: 60, EELS: 10})
    settle(root, first)
    chat = whatsapp_export(first, claim(EELS, "ada1", report="Ours.", collect={CHOIR: 20, EELS: 40}))
    page = desk.send(desk.form("inbox", to="inbox"), {"text": chat})
    assert re.search(rf"Sent with: {CHOIR} won</p>\s*<p>We had it", page.text)
    [name] = set(re.findall(r'type="radio" name="([^"]+)"', page.text))
    key = name.partition("/")[0]
    preview = desk.send(desk.form(page), {name: "1", f"{key}/untold": "on", "do": f"file:{key}"})
    assert "stays as it was rolled" not in preview.text
    desk.send(desk.form(preview), {"do": f"file:{key}"})
    assert [each.event.report for each in load(root).now.battles] == ["Ours."] and credits(root) == [20, 40]
