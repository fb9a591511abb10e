"""What a club makes at the desk reaches the table, and the desk says what is really due."""

import html

import pytest

from desk_support import Forms, Visitor
from rule_editor import Editor
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import campaign


def names(rules):
    return [each.name for each in rules]


def main(page):
    return html.unescape(page.text.partition("<main")[2])


@pytest.mark.parametrize("pack", ["misrule", "deepening"])
def test_a_rule_that_is_added_at_the_desk_applies_in_every_game(tmp_path, pack):
    desk = Visitor(root := campaign(tmp_path, rules=pack))
    Editor(desk, "rule?at=terms&new=1").save({"@name": "Dust storm", "text": "Nobody sees far."})
    cycle = CycleView(load(root).now)
    for rules in (cycle.everywhere, cycle.game().rules):
        assert "Dust storm" in names(rules) and "Pitch Black" not in names(rules)


def test_a_rule_that_nothing_switches_on_stays_out_of_every_game(tmp_path):
    cycle = CycleView(load(campaign(tmp_path, {"rules.yaml": "terms: {Dust storm: Nobody sees far.}"})).now)
    assert "Dust storm" not in names(cycle.game().rules) + names(cycle.everywhere)


def test_downtime_asks_for_no_pairing_and_misses_no_games(tmp_path):
    desk = Visitor(campaign(tmp_path, rules="misrule", cycles=4))
    home = main(desk.get(""))
    assert "Nothing is at stake in Downtime" in home and "Nobody has a game yet" not in home
    assert "Nobody has played" not in desk.get("advance").text


def test_a_ruling_goes_when_the_number_that_it_gives_is_changed(tmp_path):
    more = {"rules.yaml": "downtime: {steps: {C. Fresh Recruitment: {values: {budget: 300}}}}"}
    assert "Fresh credits" in load(campaign(tmp_path / "a", rules="misrule")).now.rules.rulings
    assert "Fresh credits" not in load(campaign(tmp_path / "b", more, rules="misrule")).now.rules.rulings


def test_rewording_a_ruling_points_to_the_rule_itself(tmp_path):
    desk = Visitor(campaign(tmp_path, rules="misrule"))
    action, values = Forms(desk.get("rule?at=rulings&at=Fresh+credits").text).found[-1]
    shown = main(desk.send((html.unescape(action), values), {"r0/text": "It gives 300.", "do": "show"}))
    assert "Downtime: C. Fresh Recruitment</a>: “The rule itself is set here.”" in shown


def test_the_list_of_rules_knows_a_table_by_its_name_and_shows_no_markdown(tmp_path):
    page = main(Visitor(campaign(tmp_path, rules="misrule")).get("rules"))
    assert "Which scenario" in page and "|---" not in page


def test_the_editor_calls_a_page_by_its_name(tmp_path):
    desk = Visitor(campaign(tmp_path, {"pages/club-night.md": "# Club night\n"}))
    page = main(desk.fill("edit?file=pages/club-night.md", {"text": "# Club night\n\nAt seven."}))
    assert "<h1>Club night</h1>" in page and "An edit of Club night" in page


def test_a_table_whose_rolls_move_is_open_beside_its_preview(tmp_path):
    desk = Visitor(campaign(tmp_path, rules="misrule"))
    action, values = Forms(desk.get("rule?at=pairing").text).found[-1]
    shown = main(desk.send((html.unescape(action), values), {"r0/table/rows/0/roll": "2-4", "do": "show"}))
    assert "Becomes 5" in shown and '<details class="piece" open><summary>Table' in shown
