"""Pages and forms promise only what the ledger has."""

import re

import pytest

import support
from command_support import BOTH, CHOIR, EELS, record, status
from desk_support import Visitor
from handout_support import context_of, said
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.week.agenda import chores
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.handouts.paper.document import Paper
from sumptide.load import load
from sumptide.site.site import Site
from sumptide.views.cycle import CycleView
from support import SECUNDUS
from trials import battle


def page(context, address):
    return said(Site(context, []).file(address).decode())


def sheet(context, name):
    return said(Paper(context).html(next(each for each in catalogue(context) if each.name == name)))


@pytest.mark.parametrize(("cycle", "is_paid"), [(3, True), (4, False)])
def test_dominion_promises_no_income_in_downtime(tmp_path, cycle, is_paid):
    land = {"territories.yaml": f"- {{name: Bone Shrine, holder: {CHOIR}}}\n- {{name: Corpse Farm, holder: {CHOIR}}}"}
    context = context_of(support.campaign(tmp_path, land, rules="dominion", cycles=cycle))
    pages = [page(context, address) for address in ("index.html", "gangs/gutter-choir.html")]
    for text in (*pages, sheet(context, "gang-gutter-choir"), sheet(context, "bulletin")):
        assert ("10–60 credits" in text) == is_paid
    assert ("10–60 credits, plus whatever Corpse Farm pays" in pages[0]) == is_paid


def test_no_points_are_kept_for_a_downtime_that_will_not_come():
    context = context_of(SECUNDUS)
    assert "to spend" not in page(context, "index.html") + page(context, next(iter(context.sitemap.gangs.values())))


def test_a_gang_is_offered_no_more_than_is_left_of_a_limit(tmp_path):
    points = battle(gains=f"{{{CHOIR}: {{exploration: 8}}, {EELS}: {{exploration: 60}}}}")
    root = support.campaign(
        tmp_path, {1: points, 2: f"- {{spend: {CHOIR}, buy: equipment, points: 4}}"}, rules="underhells"
    )
    assert "to spend now: 4, on Equipment (1) or Chosen camp (2)" in page(context_of(root), "gangs/gutter-choir.html")


def test_forms_ask_for_each_gangs_points_although_one_gangs_settle_what_is_due(tmp_path):
    root = support.campaign(tmp_path, rules="underhells")
    record(root, "battle", "Brawl", *BOTH, "--winner", CHOIR, "--points", f"{CHOIR}=2")
    assert "points" not in [each["kind"] for each in status(root)["due"]]
    assert [text for text, start in chores(load(root).now) if start.kind == "points"] == [
        f"Exploration points of {EELS} for {CHOIR} v {EELS}, Brawl"
    ]
    record(root, "points", f"{EELS}=1")
    assert [load(root).now.measure(gang, "exploration") for gang in (CHOIR, EELS)] == [2, 1]


def test_points_stay_with_the_side_that_they_were_earned_for(tmp_path):
    one, other = load(SECUNDUS).now.rules.sides
    log = f"- {{ally: {CHOIR}, side: {one}}}\n{battle(gains=f'{{{CHOIR}: {{exploration: 3}}}}')}"
    root = support.campaign(tmp_path, {1: f"{log}- {{ally: {CHOIR}, side: {other}}}"}, rules="underhells")
    rows = {row.name: row.cells for row in CycleView(load(root).now).sides.rows}
    assert "3" in rows[one] and set(rows[other]) == {"0"}


def test_a_campaign_with_no_gangs_has_no_pool_of_nothing(tmp_path):
    root = support.campaign(tmp_path, {"gangs.yaml": ""}, rules="underhells")
    assert " of 0" not in page(context_of(root), "index.html")


def test_a_territorys_page_says_what_its_card_says(tmp_path):
    files = {"territories.yaml": f"- {{name: Narco Den, holder: {CHOIR}}}\n- name: Corpse Farm"}
    root = support.campaign(tmp_path, files | {"gangs.yaml": f"- {{name: {CHOIR}, house: Escher}}"}, rules="dominion")
    assert "With a Synth Still 2D6×10" in page(context_of(root), "territories/narco-den.html")
    farm = page(context_of(root), "territories/corpse-farm.html")
    assert "What differs for Cawdor" in farm and "Any boon that is not named there stays" in farm


def test_the_bulletin_gives_each_gangs_range_and_no_formulas(tmp_path):
    land = f"- {{name: Weir, zone: Sump, income: D6x10, holder: {CHOIR}}}"
    bulletin = sheet(context_of(support.campaign(tmp_path, {"territories.yaml": land})), "bulletin")
    assert re.search(rf"{CHOIR}: \d+–\d+ credits\.", bulletin) and "D6×10" not in bulletin


def test_each_gangs_page_and_sheet_has_its_post_cycle_steps_with_its_own_income(tmp_path):
    land = f"- {{name: Gambling Den, holder: {CHOIR}}}"
    context = context_of(support.campaign(tmp_path, {"territories.yaml": land}, rules="skirmish", cycles=4))
    for text in (page(context, "gangs/gutter-choir.html"), sheet(context, "gang-gutter-choir")):
        step = text.partition("Collect Income")[2].partition("Update Roster")[0]
        assert "35 credits" in step and "250 credits" in step
        assert "10 × 2 Reputation" in text


def test_income_in_other_counters_is_typed_and_corrected_by_counter(tmp_path):
    rules = "gains: {Fame: {amount: D3, counter: reputation}}"
    root = support.campaign(tmp_path, {"rules.yaml": rules}, rules="dominion")
    record(root, "collect", f"{CHOIR}: credits=30, rep=2", f"{EELS}=40")
    assert load(root).now.entries[0].event.value == {CHOIR: {"credits": 30, "reputation": 2}, EELS: 40}
    [asked] = Form(kinds()["collect"], load(root), {"collect": {EELS: "5"}}).questions()
    assert (asked.field.shape, asked.value) == ("counters", {EELS: {"credits": "5"}})
    assert [each.value for each in asked.choices] == ["credits", "reputation"]


def test_the_desk_has_a_box_for_each_counter_that_income_can_be_in(tmp_path):
    rules = "gains: {Fame: {amount: D3, counter: reputation}}"
    root = support.campaign(tmp_path / "club", {"rules.yaml": rules}, rules="dominion")
    desk = Visitor(root)
    form = desk.form("record/collect")
    [box] = (name for name in form[1] if name.endswith("/reputation") and "Eels" in name)
    desk.send(form, {box: "3"})
    assert load(root).now.measure(EELS, "reputation") == 3


def test_a_home_is_marked_on_the_clubs_own_map_and_on_the_cross_section(tmp_path):
    files = {"territories.yaml": f"- {{name: Loft, zone: Sprawl, home: {CHOIR}, pin: [20, 20]}}"}
    files["assets/map.svg"] = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
    for folder, settings in (("pinned", "map: assets/map.svg"), ("drawn", "")):
        assert "Loft home" in page(
            context_of(support.campaign(tmp_path / folder, files, settings=settings)), "index.html"
        )
