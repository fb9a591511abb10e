"""House rules at the desk: any key of any rule, dice tables as a whole, and what the preview tells."""

import html
import random
import re

import pytest

from command_support import done, log, own_files
from desk_support import Visitor, at_the_desk, go, press
from rule_editor import Editor, text
from sumptide.commands.setup.rolls import shared_out
from sumptide.desk.rule_edits import braced, unbraced
from sumptide.installed import MECHANISMS
from sumptide.load import load
from sumptide.model.dice import Dice, Rolls
from sumptide.model.keys import keys_within, whole
from sumptide.reading.pack import built_in_packs
from support import campaign, write

BAD_AIR, HAZARDS, SCARS = "rule?at=effects&at=Bad+Air", "rule?at=hazards", "rule?at=scars"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", cycles=2)


@pytest.fixture
def desk(root):
    return Visitor(root)


def rules(root):
    return load(root).now.rules


def rolls(table):
    return {row.name: str(row.roll) for row in table.in_order()}


@pytest.mark.parametrize(("when", "before"), [("start", "5"), ("now", "1")])
def test_a_number_changes_from_the_start_or_from_this_cycle(root, desk, when, before):
    write(root, {"rules.yaml": "# Ours\n"})
    assert "On a 5, they take" in Editor(desk, BAD_AIR).save({"values/harms": "5"}, when=when)
    first, second = (state.rules.effects["Bad Air"].text for state in load(root).states)
    assert f"On a {before}," in first and "On a 5," in second
    assert (root / "rules.yaml").read_text().startswith("# Ours\n")


@pytest.mark.parametrize("when", ["start", "now"])
def test_a_rule_is_removed_brought_back_and_others_are_added(root, desk, when):
    was = rules(root).effects["Bad Air"].text
    Editor(desk, BAD_AIR + "&remove=1").save(when=when)
    assert "Bad Air" not in rules(root).effects and "Bring back Bad Air" in desk.get("rules").text
    Editor(desk, BAD_AIR + "&restore=1").save(when=when)
    assert rules(root).effects["Bad Air"].text == was
    Editor(desk, "rule?at=terms&new=1").save({"@name": "Tea: break", "text": "It costs $5."}, when=when)
    Editor(desk, "rule?at=effects&new=1").save({"@name": "Drip", "level": "2", "text": "Wet."}, when=when)
    Editor(desk, "rule?at=counters&new=1").save({"@name": "Tea cups"}, when=when)
    now = rules(root)
    assert now.terms["Tea: break"].text == "It costs $5." and now.effects["Drip"].level == 2
    assert "Tea cups" in [each.name for each in now.counters.values()]


@pytest.mark.parametrize(
    ("address", "typed", "marked"),
    [
        (BAD_AIR, {"level": "high"}, "r0/level"),
        (BAD_AIR, {"text": "Roll {dice}."}, "r0/text"),
        ("rule?at=effects&new=1", {"@name": "Drip"}, "r0/level"),
        ("rule?at=effects&new=1", {"text": "Wet."}, "r0/%40name"),
        ("rule?at=zones&new=1", {"@name": "sump"}, "r0/%40name"),
        (HAZARDS, {"rows/Spore Cloud/roll": "many"}, "r0/rows/2/roll"),
        (HAZARDS, {"rows/Toxic Downpour/roll": "1-2"}, "r0/rows/1/roll"),
    ],
)
def test_a_wrong_answer_is_marked_at_its_box_and_writes_nothing(root, desk, address, typed, marked):
    before, editor = own_files(root), Editor(desk, address)
    assert editor.show(typed) and 'value="save"' not in editor.page.text and own_files(root) == before
    assert re.findall(r'name="([^"]+)"[^>]* aria-invalid', editor.page.text) == [marked]


@pytest.mark.parametrize("when", ["start", "now"])
def test_rows_are_removed_added_and_widened_and_the_rolls_close_up(root, desk, when):
    editor = Editor(desk, HAZARDS).drop("rows/Sludge Jellies")
    assert "Becomes 1-2" in text(editor.page)
    editor.save(when=when)
    assert [*rolls(rules(root).hazards).values()] == ["1–2", "3", "4", "5", "6"]
    Editor(desk, HAZARDS).add("rows").save({"rows/5/@name": "Rats", "rows/5/text": "Many."}, when=when)
    assert rolls(rules(root).hazards)["Rats"] == "2"
    editor = Editor(desk, HAZARDS).add("rows")
    assert "No roll is left" in editor.show({"rows/6/@name": "Bats"})
    editor.save({"die": "D8"}, when=when)
    assert rolls(rules(root).hazards)["Bats"] == "7–8"
    Editor(desk, SCARS).save({"rows/Structural Damage/roll": "2-3"}, when=when)
    assert [*rolls(rules(root).scars).values()] == ["1", "2–3", "4", "5", "6"]


def test_any_rows_that_fit_share_every_roll_out_once():
    dice = random.Random(1)
    for _ in range(300):
        totals = list(Dice.parse(dice.choice(["D6", "2D6", "D66"])).ways())
        starts = sorted(dice.sample(totals, dice.randint(1, 5)))
        rows = {f"Row {n}": Rolls.parse(str(n)) if dice.random() < 0.8 else None for n in starts}
        rows |= {name: Rolls.parse(roll) for name, roll in shared_out(totals, rows, ()).items()}
        assert all(sum(roll.covers(n) for roll in rows.values()) == 1 for n in totals)


def test_a_rule_takes_keys_that_it_lacks(tmp_path, root, desk):
    shown = Editor(desk, "rule?at=zones&at=The+Sump").save({"cap": "2"}, when="start")
    assert rules(root).zones["The Sump"].cap == 2 and "no longer be true The Sump has no cap" in shown
    under = campaign(tmp_path / "under", rules="underhells")
    kind, condition = next(iter(rules(under).phases["Incursion"].conditions.items()))
    Editor(Visitor(under), "rule?at=phases&at=Incursion").save({f"conditions/{condition.name}/text": "Ours."})
    assert rules(under).phases["Incursion"].conditions[kind].text == "Ours."
    land = campaign(tmp_path / "land", rules="dominion")
    Editor(Visitor(land), "rule?at=territories&at=types&new=1").save({"@name": "Tea Room", "income": "D6x10"})
    assert str(rules(land).territories.types["Tea Room"].income) == "D6×10"


def test_a_section_that_the_pack_lacks_is_added_and_one_that_it_has_is_removed(root, desk):
    Editor(desk, "rule?at=triumphs&new=1").save({"@name": "Landlord", "most": "territories"})
    assert rules(root).triumphs["Landlord"].most == "territories"
    assert "Removed: Battle scars" in Editor(desk, SCARS + "&remove=1").save()
    assert "Bring back Scars" in desk.get("rules").text


def test_a_section_that_changes_how_the_campaign_runs_comes_only_from_the_start(tmp_path):
    editor = Editor(Visitor(campaign(tmp_path, rules="underhells", cycles=2)), "rule?at=territories")
    assert "choose From the start" in editor.show({"text": "Ours."}, when="now")
    editor.save(when="start")


def test_every_key_of_every_mechanism_has_a_shape_that_gets_a_box():
    keys = [key for each in MECHANISMS for key in keys_within(whole(each.section))]
    assert [key.name for key in keys if key.is_plain and not key.mark and not issubclass(key.annotation, str)] == []


@pytest.mark.parametrize("pack", built_in_packs())
def test_no_page_of_any_pack_changes_anything_by_being_saved_untouched(tmp_path, pack):
    desk = Visitor(campaign(tmp_path, rules=pack))
    addresses = [html.unescape(each) for each in re.findall(r'class="card" href="([^"]+)"', desk.get("rules").text)]
    first_of_each = {re.sub(r"&at=[^&a-z][^&]*$", "", each): each for each in reversed(addresses)}
    assert len(first_of_each) > 5
    for address in first_of_each.values():
        assert "every box says what the rules say now" in Editor(desk, address).show(), address


def test_what_the_club_typed_in_short_or_under_another_name_is_kept(root, desk):
    write(root, {"rules.yaml": "chapters: {Tea: Ten minutes.}\nzones: {Sump: {cap: 2}}\n"})
    Editor(desk, "rule?at=chapters&at=Tea").save({"icon": "skull"}, when="start")
    Editor(desk, "rule?at=zones&at=The+Sump").save({"cap": ""}, when="start")
    assert (rules(root).chapters["Tea"].text, rules(root).zones["The Sump"].cap) == ("Ten minutes.", None)


def test_a_rule_that_came_in_mid_campaign_cannot_be_changed_from_the_start(root, desk):
    write(root, {2: "- {amend: Ours, rules: {terms: {Tea: Ten minutes.}}}"})
    assert "not there at the start" in Editor(desk, "rule?at=terms&at=Tea").show({"icon": "tea"}, when="start")


def test_a_hand_edit_to_another_box_outlasts_a_page_that_was_open(root, desk):
    editor = Editor(desk, BAD_AIR)
    write(root, {"rules.yaml": "effects: {Bad Air: {level: 2}}"})
    editor.save({"flavour": "Cough."}, when="start")
    assert (rules(root).effects["Bad Air"].level, rules(root).effects["Bad Air"].flavour) == (2, "Cough.")


def test_a_new_zone_brings_the_schedule_onto_its_page(root, desk):
    editor = Editor(desk, "rule?at=zones&new=1")
    assert "This has to change with it: Schedule" in editor.show({"@name": "The Pit"}, when="start")
    values = editor.form[1]
    editor.save(**{name: f"{value}, 1" for name, value in values.items() if re.fullmatch(r"r1/\w+/rows/\d+", name)})
    assert list(rules(root).zones)[-1] == "The Pit"


def test_a_removal_names_what_still_speaks_of_the_rule(root, desk):
    write(root, {"pages/tips.md": "# Tips\nMind the Things in the Dark. They bite."})
    shown = text(desk.get("rule?at=effects&at=Things+in+the+Dark&remove=1"))
    assert re.search("Sealing the Seep: Things From Below : “Place D3 Beast markers .* the usual one", shown)
    assert "Tips : “Mind the Things in the Dark.”" in shown


def test_rewording_a_rule_takes_its_short_form_with_it(root, desk):
    Editor(desk, BAD_AIR).save({"text": "Cough.", "brief": "Ahem."}, when="start")
    assert rules(root).effects["Bad Air"].brief == "Ahem."
    for when in ("start", "now"):
        Editor(desk, BAD_AIR).save({"text": f"Choke from {when}."}, when=when)
        assert rules(root).effects["Bad Air"].brief == ""


def test_a_clubs_own_scenario_is_written_with_its_set_up_tallies_and_score(root, desk):
    editor = Editor(desk, "rule?at=scenarios&new=1").add("setup", {"@name": "Tea Run", "players": "2-4"})
    editor.add("tallies", {"setup/0/@name": "Crews", "setup/0/text": "**Six** each."})
    editor.add("score", {"tallies/0/@name": "Urns", "tallies/0/boxes": "4"}).add("score/wins")
    editor.add("diagram", {"score/wins/0/@name": "Urns", "score/wins/0": "most"})
    assert "Crews Six each." in editor.save({"diagram/width": "36", "diagram/depth": "36"})
    scenario = rules(root).scenarios["Tea Run"]
    assert (scenario.tallies["Urns"].boxes, scenario.score.wins, scenario.diagram.width) == (4, {"Urns": "most"}, 36)


def test_an_amendment_for_a_later_cycle_waits_for_it(root, desk):
    assert "say from which cycle" in Editor(desk, BAD_AIR).show({"level": "2"}, when="later", later="2").lower()
    assert "On a 4," in Editor(desk, BAD_AIR).save({"values/harms": "4"}, when="later", later="4")
    assert "from_cycle: 4" in log(root, 2) and "From cycle 4, still to come" in desk.get("rules").text
    for _ in range(2):
        done("advance", root, "--yes")
    assert ["On a 4," in state.rules.effects["Bad Air"].text for state in load(root).states] == [0, 0, 0, 1]
    assert "still to come" not in desk.get("rules").text


@pytest.mark.parametrize("typed", ["$top_level and ${die}s", "$$5, or $$top", "{plain words}", "![](a.png){width=5}"])
def test_a_text_comes_back_from_its_box_as_it_was(typed):
    assert unbraced(braced(typed)) == typed and "_" not in braced(typed)


def test_in_a_browser_a_row_is_removed_and_the_table_is_shown_as_players_read_it(browser, root):
    with at_the_desk(browser, root) as page:
        go(page, "House rules")
        press(page, "Hazards")
        press(page, "Remove Sludge Jellies")
        press(page, "See how it reads")
        assert page.frame_locator(".as-read").locator(".dice tbody th").first.inner_text() == "1–2"
        press(page, "Save")
    assert "Sludge Jellies" not in rules(root).hazards.rows


def test_two_changed_rules_of_one_name_are_told_apart(tmp_path):
    own = "scenarios: {Grab the Crates: {text: Grab them.}}\ntriumphs: {Grab the Crates: {text: Have them.}}"
    page = Visitor(campaign(tmp_path, {"rules.yaml": own}, rules="dominion")).get("rules").text
    assert "Grab the Crates (Scenario)" in page and "Grab the Crates (Triumph)" in page


def test_removing_a_row_that_the_log_uses_says_so_first(tmp_path):
    game = "- {battle: X, gangs: [Gutter Choir, Iron Eels], winner: draw, at: Black Weir, scars: [Toxic Spill]}"
    editor = Editor(Visitor(campaign(tmp_path, {1: game})), SCARS).drop("rows/Toxic Spill")
    assert "The log would no longer fit the rules; choose From a later cycle" in editor.show()
