"""The sheets of a scenario that is made from dice tables."""

import math
import re

import pytest

from command_support import CHOIR, EELS
from handout_support import context_of, flaws, htmls, printed
from sumptide.load import load
from sumptide.render.diagram import SIDE, drawings
from support import campaign

SHEET = "battle-gutter-choir-v-iron-eels"
ROLLED = f", rolled: {{Deployment: 4, Objective: 4, Crew: 1}}, rolled_for: {{{CHOIR}: [2, 6], {EELS}: [3, 5]}}"


def sheet(root, rolled):
    entries = f"- {{challenge: Skirmish, gangs: [{CHOIR}, {EELS}], at: Bounty Den{rolled}}}\n"
    entries += f"- stats: {{{CHOIR}: {{rating: 1000}}, {EELS}: {{rating: 1200}}}}"
    context = context_of(campaign(root, {1: entries, "territories.yaml": "- name: Bounty Den"}, rules="skirmish"))
    result = printed(context, SHEET)
    assert len(result.pages) == 2 and not flaws(SHEET, htmls(context)[SHEET], result, context.paper)
    return result.text


def test_a_rolled_sheet_is_that_very_game(tmp_path):
    text = sheet(tmp_path, ROLLED)
    game = ("Deployment: Ambush", '48" × 48"', "Object Lesson", "Escalating Engagement", "Bounty Board", "D3×10")
    assert all(each in text for each in (*game, "The Package", "Spread Unrest", "1 extra Gang Tactic."))
    assert not any(each in text for each in ("Face Off", "King of the Hive", "Patrol", "Crippling Strike"))


def test_an_unrolled_sheet_has_the_tables(tmp_path):
    text = sheet(tmp_path, "")
    assert all(each in text for each in ("Face Off", "King of the Hive", "Patrol", "Crippling Strike", "CREW ROLL"))


@pytest.mark.parametrize(
    ("name", "small", "large"),
    [
        ("Sniping Range", [6, 12], [12, 12]),
        ("Face Off", [9, 9], [15, 9]),
        ("Stand Off", [12, 6], [18, 6]),
        ("Free For All", [9], [9]),
        ("Chance Encounter", [9], [9]),
    ],
)
def test_a_deployment_is_drawn_to_scale_on_both_tables(tmp_path, name, small, large):
    row = load(campaign(tmp_path, rules="skirmish")).now.rules.scenarios["Skirmish"].rolled["Deployment"].rows[name]
    for board, side, inches in zip(drawings(row.diagram), (36, 48), (small, large), strict=True):
        for shape in board.shapes:
            assert [int(re.sub('"', "", each.text)) for each in shape.measures] == inches
            lengths = [math.dist(each[:2], each[2:4]) * side / SIDE for each in shape.measures]
            assert lengths == pytest.approx(inches, abs=0.05)
