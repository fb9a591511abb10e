"""An Uprising campaign at the desk and on its site."""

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
