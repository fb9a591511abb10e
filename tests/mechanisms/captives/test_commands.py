import pytest

from command_support import BATTLE, CHOIR, EELS, WIDOWS, correct, done, log, record, refused_record, remove, status
from desk_support import Visitor
from support import campaign, write

TAKEN = (*BATTLE, "--winner", EELS, "--captives", "Vex the Tall, of=choir, value=115")


def held(root):
    return [(each["name"], each["of"], each["by"]) for each in status(root)["captives"]]


def test_a_captive_is_taken_and_freed_by_options(tmp_path):
    root = campaign(tmp_path)
    record(root, *TAKEN, "--captives", "fighter=Vex the Tall, of=eels, by=widows")
    assert held(root) == [("Vex the Tall", CHOIR, EELS), ("Vex the Tall", EELS, WIDOWS)]
    assert "this needs --of" in refused_record(root, "captive", "vex", "--fate", "sold", code=2)
    assert "--fate: " in refused_record(root, "captive", "vex", "--of", EELS, "--fate", "eaten")
    record(root, "captive", "vex", "--of", EELS, "--fate", "sold")
    record(root, "death", "vex the tall")
    assert held(root) == []
    assert "Vex the Tall of Gutter Choir is now held by Iron Eels" in remove(root, "1.3")


def test_where_all_who_go_down_are_taken_a_result_without_captives_is_reminded_of_them(tmp_path):
    root = campaign(tmp_path, cycles=21)
    assert "captive" not in record(root, *BATTLE, "--at", "Lock Nine", "--winner", EELS)
    assert "If any did, correct 21.2 (--captives)" in record(root, *BATTLE, "--at", "Black Weir", "--winner", EELS)
    assert "If any did" not in correct(root, "21.2", "--captives", "none")
    assert "  captives: []\n" in log(root, 21)


def test_advance_tells_the_ransoms_as_a_downtime_opens(tmp_path):
    root = campaign(tmp_path, rules="dominion", cycles=3)
    record(root, *TAKEN)
    [line] = [line for line in done("advance", root, "--yes").splitlines() if "Vex" in line]
    assert "60 credits" in line and EELS in line


@pytest.mark.parametrize("wanted", [True, False])
def test_a_rescue_is_proposed_once_and_offered_otherwise(tmp_path, wanted):
    root = campaign(tmp_path, {"gangs.yaml": f"[{CHOIR}, {EELS}, {WIDOWS}, D]"})
    record(root, *TAKEN)
    write(root, {2: ""})
    offer = "Gutter Choir may challenge Iron Eels to Rescue instead, to free Vex the Tall."
    said = done("pair", root, "--yes", *(() if wanted else ("--no-rescues",)))
    rescue = {"scenario": "Rescue", "gangs": [CHOIR, EELS], "at": None}
    assert (rescue in status(root)["challenges"], offer not in said, len(status(root)["challenges"])) == (
        wanted,
        wanted,
        2,
    )
    write(root, {3: ""})
    assert (offer in done("pair", root, "--yes")) == wanted


@pytest.mark.parametrize(("winner", "due"), [(CHOIR, True), (EELS, False), ("draw", False)])
def test_after_a_rescue_that_is_won_the_captives_fate_is_due_until_it_is_recorded(tmp_path, winner, due):
    root = campaign(tmp_path)
    record(root, *TAKEN)
    write(root, {2: ""})
    said = record(root, "battle", "Rescue", "--gangs", CHOIR, "--gangs", EELS, "--winner", winner)
    assert ("Still due: The rescue of Vex the Tall" in said) == due
    assert [each["kind"] for each in status(root)["due"]] == ["captive"] * due
    record(root, "captive", "vex", "--fate", "rescued")
    assert status(root)["due"] == []


def test_one_who_is_taken_in_a_rescue_is_not_due_to_be_freed_by_it(tmp_path):
    root = campaign(tmp_path)
    record(
        root, "battle", "Rescue", "--gangs", CHOIR, "--gangs", EELS, "--winner", CHOIR, "--captives", "Vex, of=choir"
    )
    assert held(root) and status(root)["due"] == []


VEX_IS_HELD = (
    f"- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: draw, captives: [{{fighter: Vex, of: {CHOIR}}}]}}\n"
)


@pytest.mark.parametrize(("house_rules", "has_rescues"), [("", True), ("captives: {must_be_settled: no}", False)])
def test_rescued_is_offered_only_where_there_are_rescues_but_a_log_may_say_it(tmp_path, house_rules, has_rescues):
    root = campaign(
        tmp_path, {1: VEX_IS_HELD, "rules.yaml": house_rules}, rules="dominion" if has_rescues else "skirmish"
    )
    page = Visitor(root).get("record/captive").text
    assert 'value="sold"' in page and ('value="rescued"' in page) == has_rescues
    write(root, {1: VEX_IS_HELD + "- {captive: Vex, fate: rescued}"})
    assert held(root) == [] and Visitor(root).form("correct?entry=1.2")[1]["a/fate"] == "rescued"


def test_nobody_is_rescued_where_every_captive_must_be_settled_until_a_house_rule_adds_rescues(tmp_path):
    root = campaign(tmp_path, {1: VEX_IS_HELD}, rules="skirmish")
    assert "these rules have no rescues" in refused_record(root, "captive", "Vex", "--fate", "rescued") and held(root)
    record(write(root, {"rules.yaml": "captives: {rescue: Breakout}"}), "captive", "Vex", "--fate", "rescued")
    assert held(root) == []
