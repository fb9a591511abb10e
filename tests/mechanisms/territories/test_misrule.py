"""Law and Misrule: links, the ladder of Reputation and the printed decks."""

import re

import pytest

import support
import trials
from handout_support import context_of, flaws, htmls, printed, said
from sumptide.load import load
from sumptide.mechanisms.territories.replay import Territories
from sumptide.site.maps import Maps
from sumptide.views.cycle import CycleView
from sumptide.views.gang import gang_view
from trials import CHOIR, EELS

LAND = f"""
    - {{name: Peddlers of Forbidden Lore, holder: {CHOIR}}}
    - {{name: Spire Patronage, holder: {CHOIR}}}
    - {{name: Production Skimming, holder: {EELS}}}
    - {{name: Witch Seeking, holder: {EELS}}}
    - {{name: Water Guild Bond, holder: {EELS}}}
    - name: Corpse Guild Bond
    - name: Caravan Route Control
    - name: The Resurrection Game
"""


def state_with(side, reputation=0):
    gangs = f"- {{name: {CHOIR}, side: {side}, start: {{reputation: {reputation}}}}}\n- {EELS}"
    return trials.now({"gangs.yaml": gangs, "territories.yaml": LAND}, rules="misrule")


@pytest.mark.parametrize(("side", "also"), [("Law Abiding", []), ("Outlaw", ["Witch Seeking"])])
def test_the_next_link_is_whatever_would_count_as_one_for_this_holder(side, also):
    land = state_with(side).get(Territories)
    assert land.missing_links("Peddlers of Forbidden Lore") == [*also, "The Resurrection Game"]
    assert land.missing_links("Production Skimming") == ["Caravan Route Control"]
    assert land.missing_links("Water Guild Bond") == []


@pytest.mark.parametrize(
    ("side", "reputation", "labels"),
    [
        ("Outlaw", 0, ["At 1 Reputation"]),
        ("Outlaw", 10, ["Black Market", "Scabber", "Good customer", "At 15 Reputation"]),
        ("Law Abiding", 25, ["Bounties", "Propagandist", "Bounty Hunter", "Double bounties", "Fixer"]),
    ],
)
def test_a_gang_is_shown_its_own_side_of_the_ladder_and_the_next_rung(side, reputation, labels):
    cycle = CycleView(state_with(side, reputation))
    assert [each.label for each in gang_view(cycle, CHOIR).benefits] == labels
    assert gang_view(cycle, EELS).benefits == ()


def test_income_that_needs_a_win_says_so():
    assert [each.income.sum for each in CycleView(state_with("Outlaw")).collection(CHOIR).paying] == [
        "2D6×10 (for a win)"
    ]


@pytest.mark.needs("pango")
@pytest.mark.parametrize(("ink", "paper"), [("low", "A4"), ("full", "Letter")])
def test_each_intrigue_and_racket_is_whole_on_one_card(ink, paper):
    context = context_of(support.PARDON_STREET, ink=ink, paper=paper)
    decks = {name: html for name, html in htmls(context).items() if re.fullmatch(r"deck(-\d)?", name)}
    assert sum(html.count("<article") for html in decks.values()) == 26 + 26
    for name, html in decks.items():
        assert not list(flaws(name, html, printed(context, name), paper))


def test_the_ledger_lists_links_and_has_no_column_for_what_no_racket_lends():
    tracker = said(htmls(context_of(support.PARDON_STREET))["tracker"])
    assert "Guild of Coin Bond (held), The Cold Trade" in tracker and "While held" not in tracker


def test_a_deal_gives_one_of_each_racket_and_two_to_each_gang(tmp_path):
    root = support.campaign(tmp_path, rules="misrule")
    assert support.run("deal", root, "--yes").exit_code == 0
    land = load(root).now.get(Territories)
    assert len(land.holders) == 26 and [len(each) for each in land.held.values()] == [2, 2, 2]


@pytest.mark.parametrize("seed", range(4))
def test_in_justice_a_drawn_game_is_for_a_racket_of_the_gang_that_is_challenged(tmp_path, seed):
    files = {"gangs.yaml": f"- {CHOIR}\n- {EELS}", "territories.yaml": LAND}
    root = support.campaign(tmp_path, files, rules="misrule", cycles=5)
    assert support.run("pair", root, "--seed", seed, "--yes").exit_code == 0
    now = load(root).now
    (game,) = now.challenges
    assert now.get(Territories).holders[game.at] == game.gangs[1]


def test_a_name_with_a_hyphen_fits_the_map_whole():
    assert Maps.cell_name("Narco-Distribution").text == "Narco-Distribution"
