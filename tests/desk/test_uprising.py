"""An Uprising campaign at the desk and on its site."""

import re

from command_support import done
from desk_support import Visitor
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import campaign
from trials import CHOIR, EELS, challenge
from uprising_support import CHAOS_WINS, FILES, UPRISING, rout


def test_a_gangs_job_to_ruin_offers_only_its_own_territories(tmp_path):
    root = campaign(tmp_path, FILES | {1: CHAOS_WINS}, cycles=2, **UPRISING)
    me = Visitor(root)
    job = me.link("", f"Fill in: The territory that {EELS} choose")
    page = me.get(job).text
    assert ['value="Vent"' in page, 'value="Den"' in page, 'value="Gate"' in page] == [True, True, False]
    me.fill(job, {"a/ruin": "Vent"})
    assert EELS not in [due.about for due in load(root).now.due]


def test_a_result_asks_for_the_roll_on_the_ascendant_sides_table(tmp_path):
    root = campaign(tmp_path, FILES | {1: challenge(gangs=(EELS, CHOIR))}, **UPRISING)
    me = Visitor(root)
    job = me.link("", "Result:")
    page = me.get(job).text
    assert ["Head Hunters" in page, "Dark Dreams" in page] == [True, False]
    me.fill(job, {"a/winner": EELS, "a/hazard": "Head Hunters"})
    assert load(root).now.battles[0].event.hazard == "Head Hunters"


def test_a_correction_is_told_by_the_labels_of_its_boxes(tmp_path):
    me = Visitor(campaign(tmp_path, FILES | {1: rout(seizes="Gate")}, **UPRISING))
    page = me.fill(me.link("log", "Correct 1.1"), {"a/seizes": "Block"}).text
    assert "<li>Territory seized: Block (was Gate)</li>" in page


def test_a_territory_that_changed_hands_after_the_income_says_so_for_both_gangs(tmp_path):
    view = CycleView(load(campaign(tmp_path, FILES | {1: rout(seizes="Gate")}, **UPRISING)).now)
    notes = [{each.name: each.note for each in view.collection(gang).holdings if each.note} for gang in (EELS, CHOIR)]
    assert notes == [{"Gate": "Gained after the week opened"}, {"Gate": "Lost since"}]


def test_the_last_closing_tells_of_no_income_after_the_end(tmp_path):
    page = Visitor(campaign(tmp_path, FILES, cycles=7, **UPRISING)).get("advance").text
    assert "The campaign ends with week 7" in page and "income 0" not in page


def test_a_correction_offers_the_draw_after_the_gangs(tmp_path):
    me = Visitor(campaign(tmp_path, FILES | {1: CHAOS_WINS}, **UPRISING))
    offered = re.findall(r'name="a/winner" value="([^"]+)"', me.get(me.link("log", "Correct 1.1")).text)
    assert sorted(offered[:2]) == [CHOIR, EELS] and offered[2:] == ["draw"]


def test_pages_say_each_thing_once(tmp_path):
    root = campaign(tmp_path / "club", FILES | {1: rout(seizes="Gate") + "\n- ruin: Vent"}, **UPRISING)
    done("build", root, "--no-pdf", "--out", out := tmp_path / "site")
    pages = "".join(each.read_text("utf-8") for each in out.rglob("*.html"))
    assert "Vent is Ruined" in pages and "It is Ruined." not in pages
    assert "Boon of Order" in pages and not re.search(r"For Order(?! gangs)", pages)


def test_a_result_says_what_earns_a_territory(tmp_path):
    me = Visitor(campaign(tmp_path, FILES | {1: challenge(gangs=(EELS, CHOIR))}, **UPRISING))
    page = me.fill(me.link("", "Result:"), {"a/winner": EELS, "do": "refresh"})
    assert "Territory seized, for 3 times the loser&#39;s Kills" in page.text
