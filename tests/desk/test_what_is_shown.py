"""What a form shows is what is saved, and what has been typed is never lost unasked."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import photos
from command_support import CHOIR, EELS, done, log, own_files, record
from desk_support import Visitor, at_the_desk, go, press, settle
from sumptide.load import load
from support import SUMP_SINK, campaign

FIVE = ["Ants", "Bats", "Cats", "Dogs", "Eels"]
BRAWL = {"gangs.yaml": f"[{', '.join(FIVE)}]", 1: f"- {{challenge: Brawl, gangs: [{', '.join(FIVE)}]}}"}


def last_event(root):
    return load(root).now.entries[-1].event


def test_a_climax_of_seven_keeps_all_seven_through_every_answer(browser, tmp_path):
    root = shutil.copytree(SUMP_SINK, tmp_path / "club")
    for _ in range(26 - load(root).now.cycle):
        done("advance", root, "--yes", "--no-carry")
    done("pair", root, "--yes")
    [gangs] = (each.gangs for each in load(root).now.challenges)
    with at_the_desk(browser, root) as page:
        with page.expect_navigation():
            page.locator("a[href$='record/climax']", has_text="Fill in").click()
        page.get_by_label("Winner").select_option(gangs[2])
        settle(page)
        page.get_by_label("picks").select_option(index=1)
        settle(page)
        page.get_by_label("Champion").fill("Vex")
        page.keyboard.press("Tab")
        settle(page)
        press(page, "Save")
    assert len(gangs) == 7 and (last_event(root).gangs, last_event(root).champion) == (gangs, "Vex")


def test_emptying_two_gangs_of_five_leaves_the_other_three(browser, tmp_path):
    root = campaign(tmp_path, BRAWL)
    with at_the_desk(browser, root) as page:
        press(page, "No-show")
        for n in (2, 3):
            page.get_by_label(f"Gang {n}", exact=True).select_option("")
            settle(page)
        page.get_by_role("checkbox", name="Eels").first.check()
        press(page, "Save")
    assert last_event(root).gangs == ("Ants", "Dogs", "Eels")


def test_emptying_two_captives_of_three_in_a_correction_leaves_the_third(browser, tmp_path):
    taken = ", ".join(f"{{fighter: {name}, of: {CHOIR}}}" for name in ("Ada", "Bo", "Cy"))
    root = campaign(tmp_path, {1: f"- {{battle: X, gangs: [{CHOIR}, {EELS}], winner: {EELS}, captives: [{taken}]}}"})
    with at_the_desk(browser, root) as page:
        page.goto(page.url + "correct?entry=1.1")
        for n in (0, 1):
            page.get_by_label("taken captive").nth(n).fill("")
            page.get_by_label("Whose").nth(n).select_option("")
            settle(page)
        press(page, "Save")
        press(page, "Save")
    assert [each.fighter for each in last_event(root).captives] == ["Cy"]


@pytest.mark.parametrize(
    ("emptied", "message"),
    [(range(1, 5), "two or more"), (range(5), "needs an answer"), (["battle"], "needs an answer")],
)
def test_a_challenge_does_not_fill_in_again_what_was_emptied(tmp_path, emptied, message):
    desk, before = Visitor(root := campaign(tmp_path, BRAWL)), own_files(root)
    typed = {f"a/{key}" if isinstance(key, str) else f"a/gangs/{key}": "" for key in emptied}
    page = desk.fill(desk.link("", "Result"), typed | {"a/winner": "Ants"})
    assert message in page.text and own_files(root) == before
    assert {name: desk.form(page)[1][name] for name in typed} == typed


def test_a_game_that_is_in_the_log_lends_nothing_to_a_form_that_is_half_filled_in(tmp_path):
    root = campaign(tmp_path, {1: f"- {{battle: X, at: Lock Nine, gangs: [{CHOIR}, {EELS}], winner: {EELS}}}"})
    desk = Visitor(root)
    shown = desk.form(desk.fill("record/battle", {"a/gangs/0": EELS, "do": "refresh"}))[1]
    assert [shown[name] for name in ("a/battle", "a/gangs/1", "a/at")] == ["", "", ""]


@pytest.mark.parametrize(
    ("address", "typed", "message"),
    [
        (
            "record/end",
            {
                "a/end": "Bye",
                **{f"a/honours/{n}/{cell}": text for n in (0, 1) for cell, text in (("key", "Best"), ("value", EELS))},
            },
            "is in two rows",
        ),
        ("record/battle", {"a/captives/0/fighter": "Vex", "a/captives/none": "yes"}, "ticked that there were none"),
    ],
)
def test_answers_that_one_entry_cannot_hold_are_refused_and_stay_on_screen(tmp_path, address, typed, message):
    desk = Visitor(root := campaign(tmp_path))
    page = desk.fill(address, typed)
    assert message in page.text and log(root) == ""
    assert {name: desk.form(page)[1][name] for name in typed} == typed


def test_a_correction_whose_entry_has_gone_gives_back_what_was_typed(tmp_path):
    desk = Visitor(root := campaign(tmp_path, {1: "- note: One"}))
    form = desk.form(desk.link("log", "Correct 1.1"))
    done("remove", "1.1", "--campaign", root, "--yes")
    assert "A long story" in desk.send(form, {"a/note": "A long story"}).text


class TestLeaving:
    @pytest.fixture
    def root(self, tmp_path):
        root = campaign(tmp_path / "club", {"assets/map.jpg": photos.photo()}, settings="map: assets/map.jpg")
        record(root, "note", "Saved")
        return root

    @pytest.fixture
    def page(self, browser, root):
        with at_the_desk(browser, root) as page:
            yield page

    @staticmethod
    def is_asked(page, role, name):
        """Press something, and choose to stay."""
        here = page.url
        page.once("dialog", lambda dialog: dialog.dismiss())
        with page.expect_event("dialog", timeout=10_000) as asking:
            page.get_by_role(role, name=name, exact=True).click(no_wait_after=True)
        return asking.value.type == "beforeunload" and page.url == here

    def test_every_way_out_of_a_half_typed_note_asks_but_saving_it_does_not(self, page, root):
        page.goto(page.url + "record/note")
        page.get_by_label("The news").fill("Half a thought")
        for role, name in (("button", "Undo"), ("link", "Log"), ("link", "Cancel"), ("button", "Undo")):
            assert self.is_asked(page, role, name), name
        page.on("dialog", lambda dialog: dialog.dismiss())
        press(page, "Save")
        assert log(root) == "- note: Saved\n- note: Half a thought\n"

    def test_leaving_the_map_with_pins_unsaved_asks(self, page):
        go(page, "Map")
        page.get_by_alt_text("The campaign's map").click()
        assert self.is_asked(page, "link", "Change the picture") and self.is_asked(page, "link", "Gangs")

    def test_choices_and_a_refused_form_count_as_work_and_cancel_gives_them_up(self, page):
        page.goto(page.url + "record/challenge")
        page.get_by_label("Gang 1").select_option(EELS)
        settle(page)
        assert self.is_asked(page, "link", "Log")
        press(page, "Save")
        assert self.is_asked(page, "link", "Log")
        page.on("dialog", lambda dialog: dialog.dismiss())
        press(page, "Cancel")

    def test_a_form_that_is_as_it_was_is_left_without_a_question(self, page):
        page.on("dialog", lambda dialog: dialog.dismiss())
        go(page, "Settings")
        for text in ("Soon", ""):
            page.get_by_label("Tagline").fill(text)
        for screen in ("Map", "House rules", "Gangs", "Log"):
            go(page, screen)

    def test_a_half_typed_date_is_not_saved_as_no_date(self, page, root):
        go(page, "Settings")
        page.get_by_label("Tagline").fill("Soon")
        page.get_by_label("Date of").press("3")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_label("Date of")).to_be_focused()
        assert not load(root).campaign.settings.tagline


def test_a_captive_can_be_taken_only_by_a_gang_that_played(tmp_path):
    desk = Visitor(campaign(tmp_path))
    page = desk.fill("record/battle", {"a/gangs/0": CHOIR, "a/gangs/1": EELS, "do": "refresh"})
    offered = re.search(r'(?s)name="a/captives/0/by".*?</select>', page.text)[0]
    assert re.findall(r'value="([^"]+)"', offered) == [CHOIR, EELS]


def test_a_campaign_that_has_been_ended_is_not_offered_a_second_end(tmp_path):
    assert "The end of the campaign" in Visitor(campaign(tmp_path / "on")).get("record").text
    assert "The end of the campaign" not in Visitor(campaign(tmp_path / "over", {1: "- end: Bye"})).get("record").text
