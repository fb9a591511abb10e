"""Dominion's boons, wherever they apply."""

import re

import pytest

from command_support import CHOIR, EELS
from handout_support import context_of, flaws, htmls, printed, said
from sumptide.reading.pack import CONTENT
from support import campaign

SHEET = "battle-gutter-choir-v-iron-eels"
HELD = ("Needle Ways", "Generatorium", "Stinger Mould Sprawl", "Sludge Sea", "Drinking Hole")
FILES = {
    "territories.yaml": "\n".join(f"- {{name: {name}, holder: {CHOIR}}}" for name in HELD),
    "gangs.yaml": f"- {{name: {CHOIR}, house: Delaque}}\n- {EELS}",
}
CHALLENGE = f"- {{challenge: Brawl, gangs: [{CHOIR}, {EELS}]}}"


def paper(root, files):
    return context_of(campaign(root, FILES | files, rules="dominion"))


def test_the_battle_sheet_has_each_boon_at_its_step_and_none_that_is_not_for_the_table(tmp_path):
    context = paper(tmp_path, {1: CHALLENGE})
    result = printed(context, SHEET)
    order = (
        "Before the battle",
        "Up to six fighters",
        "Round by round",
        "Pitch Black",
        "Memorable Death",
        "Result slip",
    )
    assert re.search(".*".join(order), result.text, re.DOTALL | re.IGNORECASE)
    assert "choke gas" not in result.text and "choke gas" in said(htmls(context)["gang-gutter-choir"])
    assert not flaws(SHEET, htmls(context)[SHEET], result, context.paper)


def test_a_houses_boon_replaces_only_the_plain_one_of_its_kind(tmp_path):
    land = f"- {{name: Gambling Den, holder: {CHOIR}}}\n- {{name: Drinking Hole, holder: {CHOIR}}}"
    sheet = said(htmls(paper(tmp_path, {"territories.yaml": land}))["gang-gutter-choir"])
    assert "Call a suit" in sheet and "sits this battle out" in sheet
    assert "Intoxicated" in sheet and "Cool test" not in sheet


def test_a_territorys_own_boon_replaces_its_types(tmp_path):
    land = f"- {{name: Needle Ways, holder: {CHOIR}, boon: A short cut.}}"
    sheet = said(htmls(paper(tmp_path, {1: CHALLENGE, "territories.yaml": land}))[SHEET])
    assert "A short cut." in sheet and "Infiltrate" not in sheet


def test_a_side_battle_has_no_boons_for_after_the_game(tmp_path):
    sheet = said(htmls(paper(tmp_path, {1: "", 2: "", 3: "", 4: CHALLENGE}))[SHEET])
    assert "Infiltrate" in sheet and "Memorable Death" not in sheet


@pytest.mark.parametrize("pack", sorted(CONTENT.glob("rules/*/pack.yaml")), ids=lambda path: path.parent.name)
def test_no_text_of_a_built_in_pack_only_points_to_the_rulebook(pack):
    assert not re.search(r"\$(book|special|equipment|recruit)\b", pack.read_text("utf-8"))


@pytest.mark.parametrize(("at", "words"), [("Needle Ways", "Up to six fighters"), ("Generatorium", "Pitch Black")])
def test_the_stakes_boon_is_on_the_battle_sheet_once(tmp_path, at, words):
    unstaked, staked = (
        said(htmls(paper(tmp_path / name, {1: CHALLENGE.replace("}", keys + "}")}))[SHEET])
        for name, keys in (("a", ""), ("b", f", at: {at}"))
    )
    assert staked.count(words) == unstaked.count(words) > 0
