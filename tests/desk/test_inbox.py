import html
import re
from io import BytesIO

import pytest

import photos
from chats import sent, whatsapp_export
from command_support import CHOIR, EELS, WIDOWS, log, remove
from desk_support import Visitor
from sumptide.load import load
from support import campaign

GAME = f"- {{challenge: Turf War, at: Lock Nine, gangs: [{CHOIR}, {EELS}]}}\n"
WIN = {"battle": "Turf War", "at": "Lock Nine", "gangs": [CHOIR, EELS], "winner": EELS}
OTHER = {"battle": "Brawl", "at": "Black Weir", "gangs": [CHOIR, WIDOWS], "winner": WIDOWS}
THIRD = {"battle": "Raid", "at": "Cable Orchard", "gangs": [EELS, WIDOWS], "winner": WIDOWS}


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path, {1: GAME})


@pytest.fixture
def desk(root):
    return Visitor(root)


def text(page):
    return html.unescape(" ".join(re.sub(r"<[^>]+>", " ", page.text).split()))


def inbox(desk, *messages):
    return desk.send(desk.form("inbox", to="inbox"), {"text": whatsapp_export(*messages)})


def keys(page):
    return re.findall(r'id="item-(\w+)"', page.text)


def press(desk, page, label, typed=(), n=0):
    value = re.findall(rf'name="do" value="([^"]+)">{label}', page.text)[n]
    return desk.send(desk.form(page), {"do": value, **dict(typed)})


def answer(page, words):
    """The radio button of a conflict that has these words."""
    return dict(re.findall(rf'name="([^"]+)" value="(\d)"[^>]*>\s*<span><b>{re.escape(words)}</b>', page.text))


def battles(root):
    return [entry.event for entry in load(root).now.battles]


def test_a_card_shows_all_that_it_will_file(desk):
    ours = sent(WIN, gains={EELS: {"reputation": 2}}, stats={EELS: {"rating": 1200, "wealth": 1340}}, scars=[3])
    captives = [{"fighter": "Old Meg", "of": EELS, "value": 115}]
    page = text(
        inbox(desk, ours, sent(WIN, captives=captives, collect={CHOIR: 70}, report="<b>Close</b>", date="2027-01-02"))
    )
    shown = ["Reputation +2", "1200", "1340", "Structural Damage", f"Old Meg of {EELS}, value 115", "Income 70"]
    assert [each for each in (*shown, "2 January 2027", "<b>Close</b>", "from 2 messages") if each not in page] == []


def test_each_conflict_is_asked_by_itself_with_both_answers_and_the_rest_is_put_together(desk, root):
    ours = sent(WIN, gains={EELS: {"reputation": 2}}, report="Ours.")
    page = inbox(desk, ours, sent(WIN, winner=CHOIR, gains={EELS: {"reputation": 1, "credits": 5}}, report="Theirs."))
    assert text(page).count("which is right?") == 2
    page = press(desk, page, "Save<", answer(page, f"{CHOIR} won"))
    assert "hoose the right answer for: Reputation" in text(page) and log(root) == GAME
    page = press(desk, page, "Save<", answer(page, "+2"))
    [battle] = battles(root)
    assert (battle.winners, battle.gains) == ((CHOIR,), {EELS: {"reputation": 2, "credits": 5}})
    assert battle.report == "Ours.\n\nTheirs." and "Everything in this chat has been dealt with" in text(page)


def test_a_conflict_with_the_log_shows_what_follows_before_it_is_saved(desk, root):
    press(desk, inbox(desk, sent(WIN)), "Save<")
    page = inbox(desk, sent(WIN, winner=CHOIR))
    page = press(desk, page, "Save<", answer(page, f"{CHOIR} won"))
    assert "What this will do" in text(page) and battles(root)[0].winners == (EELS,)
    press(desk, page, "Save<")
    assert [each.winners for each in battles(root)] == [(CHOIR,)]


def test_accounts_that_the_user_says_are_separate_games_are_filed_as_two(desk, root):
    page = press(desk, inbox(desk, sent(OTHER), sent(OTHER, winner=CHOIR)), "They are separate games")
    press(desk, page, "Save the 2")
    assert [each.winners for each in battles(root)] == [(WIDOWS,), (CHOIR,)]


def test_ticks_and_photos_count_when_all_are_filed_together(desk, root):
    page = inbox(desk, sent(WIN), sent(OTHER), sent(THIRD), f"- grant: Black Weir\n  to: {EELS}\n")
    first, second, *_ = keys(page)
    photo = (BytesIO(photos.photo()), "table.jpg")
    page = press(desk, page, "Save the 3", {f"{first}/roll": "on", f"{second}/photo": photo})
    assert [(bool(each.scars), "assets/photos/" in each.report) for each in battles(root)] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    assert "needs a yes" in text(press(desk, page, "Save<")) and "grant" not in log(root)
    press(desk, page, "Save<", {f"{keys(page)[0]}/sure": "on"})
    assert "grant" in log(root)


def test_what_is_ticked_on_one_card_outlasts_the_filing_of_another(desk, root):
    page = inbox(desk, sent(WIN), sent(OTHER))
    second = keys(page)[1]
    page = press(desk, page, "Save<", {f"{second}/roll": "on", f"{second}/photo": (BytesIO(photos.photo()), "a.jpg")})
    press(desk, page, "Save<")
    assert battles(root)[1].scars and "assets/photos/" in battles(root)[1].report


def test_a_later_account_and_its_photo_join_the_story_and_the_photo_that_are_there(desk, root):
    for story, size in (("Ours.", 300), ("Theirs.", 200)):
        page = inbox(desk, sent(WIN, report=story))
        photo = (BytesIO(photos.photo(size=(400, size))), "table.jpg")
        press(desk, page, "Save<", {f"{keys(page)[0]}/photo": photo})
    assert re.sub(r"!\[\]\(.*?\)", "photo", battles(root)[0].report) == "Ours.\n\nphoto\n\nTheirs.\n\nphoto"


def test_a_message_that_was_left_out_or_removed_is_skipped_until_it_is_asked_for(desk, root):
    press(desk, press(desk, inbox(desk, sent(WIN), sent(OTHER)), "Save<"), "Leave it out")
    remove(root, "1.2")
    page = inbox(desk, sent(WIN), sent(OTHER))
    assert not keys(page) and "removed since" in text(page) and "Left out" in text(page)
    for n in range(2):
        page = press(desk, press(desk, page, "Look at it again", n=n), "Save<")
    assert len(battles(root)) == 2 and not keys(page)


def test_a_chat_can_be_given_as_a_file_and_a_zip_is_explained(desk):
    form = desk.form("inbox", to="inbox")
    assert keys(desk.send(form, {"chat": (BytesIO(sent(WIN).encode()), "chat.txt")}))
    assert "unpack it" in text(desk.send(form, {"chat": (BytesIO(b"PK\x03\x04\xff"), "chat.zip")}))


def test_income_is_rolled_only_for_a_gang_that_has_not_sent_its_own(tmp_path):
    land = f"- {{name: Toll, income: 20, holder: {EELS}}}\n- {{name: Pit, income: 30, holder: {CHOIR}}}\n"
    desk = Visitor(root := campaign(tmp_path, {"territories.yaml": land}, rules="dominion"))
    game = {"battle": "Brawl", "gangs": [CHOIR, EELS], "winner": EELS}
    assert "Roll the dice" not in text(inbox(desk, sent(game, collect={EELS: 5, CHOIR: 7})))
    page = inbox(desk, sent(game, collect={EELS: 5}))
    said = text(press(desk, page, "Save<", {f"{keys(page)[0]}/roll": "on"}))
    assert f"{CHOIR} collect 30 credits, as rolled" in said and said.count("as rolled") == 1
    assert f"collect: {{{CHOIR}: 30, {EELS}: 5}}" in log(root)
