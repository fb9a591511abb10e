from command_support import CHOIR, EELS, WIDOWS, done, status
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import campaign

RATINGS = f"- stats: {{{EELS}: {{rating: 1300}}, {WIDOWS}: {{rating: 1100}}}}\n"


def club(root, entries=""):
    return campaign(root, {1: RATINGS, 2: entries, "territories.yaml": "- name: Old Ruins"}, rules="dominion")


def order(root):
    return CycleView(load(root).now).order_of_challenges


def test_a_gang_with_no_rating_goes_last_and_is_marked(tmp_path):
    root = club(tmp_path)
    assert order(root) == [(WIDOWS, "1100"), (EELS, "1300"), (CHOIR, "not stated")]
    done("pair", root, "--yes", "--without", WIDOWS)
    assert status(root)["challenges"][0]["gangs"] == [EELS, CHOIR]


def test_a_result_that_brings_a_new_rating_leaves_the_order_alone(tmp_path):
    played = f"- {{battle: X, gangs: [{CHOIR}, {WIDOWS}], winner: draw}}\n"
    figures = f"- stats: {{{CHOIR}: {{rating: 900}}, {WIDOWS}: {{rating: 1500}}}}\n"
    assert order(club(tmp_path / "after", played + figures)) == order(club(tmp_path / "before"))
    assert [gang for gang, _ in order(club(tmp_path / "ahead", figures + played))] == [CHOIR, EELS, WIDOWS]
