"""What the pages say of a club's pack that gives its rules as keys, with no prose."""

import shutil

import pytest

from sites import Document, build
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import FIXTURES, write
from trials import CHOIR, battle, now, part, refused

SPICE = """
territories:
  types:
    Wharf: {}
    Yard: {income: 20, with: {Wharf: 50}, houses: {Escher: {boon: Free paint.}, Goliath: {income: 30}}}
"""


@pytest.fixture
def read(tmp_path):
    def pages(name, files=None):
        root = shutil.copytree(FIXTURES / name, tmp_path / name)
        write(root, files or {})
        out = build(root, tmp_path / "out")
        return lambda address: Document(out / f"{address}.html").main

    return pages


def test_the_rules_page_words_what_the_keys_say(read):
    rules = read("monsoon")("rules/index")
    for line in (
        "Full Holds Always · week 2 of the phase",
        "Its races go on nobody's record.",
        "its captor gets 25% of the hand's value, rounded up to a multiple of 10.",
        "River Lord For the most wharves.",
        "Pride of the Hills For the most wins for Upriver.",
        "When the week closes, a barge collects the income of all that it holds.",
    ):
        assert line in rules


def test_a_league_says_what_results_earn_and_who_finished_first():
    rules = "counters: {league: {name: Points, won: 3, lost: -1, walkover: 2}}"
    assert CycleView(now({"rules.yaml": rules})).scoring == [
        "Points: +3 for a win, −1 for a loss and +2 for a walkover."
    ]
    ended = CycleView(load(FIXTURES / "league", {"cycles/009.yaml": "- end: Thanks"}).now)
    assert ended.headline == f"{ended.standings.rows[0].name} finish first"


def test_the_last_phase_keeps_its_cycles_after_the_end():
    ended = load(FIXTURES / "monsoon", {f"cycles/{n:03}.yaml": "" for n in (5, 6, 7)}).now
    assert [stop.cycles for stop in part(ended, "phases").journey] == ["weeks 1–2", "week 3", "weeks 4–5"]
    cut_short = now({2: "- end: Thanks", 3: ""}, rules="dominion")
    assert [stop.cycles for stop in part(cut_short, "phases").journey] == ["cycles 1–2", "", ""]


def test_a_fixed_phase_is_not_said_to_wait_for_the_climax():
    rules = "phases: {Early: {cycles: 30}, Late: {cycles: 30}}"
    coming = CycleView(now({"rules.yaml": rules, 27: ""})).coming
    assert [each.when for each in coming if "Late begins" in " ".join(each.changes)] == ["Cycle 31"]


@pytest.mark.parametrize(("house", "beside"), [("Escher", "50"), ("Orlock", "50"), ("Goliath", None)])
def test_a_holder_is_told_what_a_second_type_would_add(house, beside):
    files = {
        "rules.yaml": SPICE,
        "gangs.yaml": f"- {{name: {CHOIR}, house: {house}}}",
        "territories.yaml": f"- {{name: Yard, holder: {CHOIR}}}",
    }
    details = part(now(files, rules="dominion"), "territories").all["Yard"].details
    assert {each.label: each.text for each in details}.get("With a Wharf") == beside


def test_money_is_the_counter_that_bears_the_packs_word_for_it():
    rules = "words: {credits: gold}\ncounters: {credits: remove, gold: Gold}"
    state = now({"rules.yaml": rules, 1: battle() + f"- collect: {{{CHOIR}: 10}}"})
    assert state.measure(CHOIR, "gold") == 10


def test_wins_for_won_gets_the_right_hint():
    refused({"rules.yaml": "standings: [wins]"}, "rules.yaml:1", 'did you mean "won"?')


def test_a_new_section_of_house_rules_is_told_entry_by_entry():
    rules = "tables: {Salvage: {die: D3, rows: {Rust: {roll: 1-2}, Ammo: {roll: 3, text: Reload.}}}}"
    ((change,),) = (each.changes for each in CycleView(now({"rules.yaml": rules})).house_rules)
    assert (change.title, change.kind) == ("Salvage", "Table")
    assert [each[:2] for each in change.now] == [("Die", "D3"), ("Rust", "Roll: 1–2"), ("Ammo", "Roll: 3; Reload.")]
