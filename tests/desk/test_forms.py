"""The desk's forms off the straight path: mistakes, double clicks, second tabs and hand edits."""

import html
import io
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import photos
from command_support import CHOIR, EELS, WIDOWS, snapshot
from desk_support import Visitor
from sumptide.commands.kinds.catalogue import offered
from sumptide.commands.logbook import entries
from sumptide.load import load
from support import EXAMPLES, FIXTURES, campaign, run, write

GAME = f"- {{challenge: Turf War, at: Lock Nine, gangs: [{CHOIR}, {EELS}]}}\n"
WON = f"- battle: Turf War\n  at: Lock Nine\n  gangs: [{CHOIR}, {EELS}]\n  winner: {EELS}\n  scars: [1]  # a one\n"


def text(page):
    main = page.text.partition("<main")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main)).split())


def cycle(root, number=1):
    return (root / f"cycles/{number:03}.yaml").read_text()


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {1: GAME})


@pytest.fixture
def desk(root):
    return Visitor(root)


@pytest.fixture
def result(desk):
    return desk.form(desk.link("", "Result"))


def copied(source, tmp_path):
    return shutil.copytree(source, tmp_path / source.name)


@pytest.mark.parametrize(
    "source", [*EXAMPLES, *sorted(FIXTURES.glob("*/campaign.yaml"))], ids=lambda p: "/".join(p.parts[-2:])
)
def test_every_screen_and_kind_opens_and_an_empty_form_writes_nothing_unasked(source, tmp_path):
    root = copied(source if source.is_dir() else source.parent, tmp_path)
    desk, before = Visitor(root), snapshot(root)
    for address in (
        "",
        "record",
        "inbox",
        "log",
        "list/gang",
        "pair",
        "pages",
        "rules",
        "settings",
        "print",
        "publish",
    ):
        assert desk.get(address).status_code == 200, address
    for form in offered(load(root)):
        page = desk.get(f"record/{form.command.name}")
        assert page.status_code == 200, form.command.name
        if "data-live" in page.text:
            assert desk.send(desk.form(page)).status_code == 422, form.command.name
    assert snapshot(root) == before


@pytest.mark.parametrize("source", EXAMPLES, ids=lambda path: path.name)
def test_an_untouched_correction_of_each_kind_of_entry_changes_nothing(source, tmp_path):
    root = copied(source, tmp_path)
    desk, loaded = Visitor(root), load(root)
    every = (each for state in loaded.states for each in entries(loaded, state.cycle))
    shapes = {(each.kind, "captives" in each.answers, "draw" in each.answers): each.reference for each in every}
    for address in (*shapes.values(), f"{next(iter(loaded.campaign.gangs))}&kind=gang"):
        assert "There is nothing to save" in text(desk.fill(f"correct?entry={address}")), address


def test_a_mistake_stands_beside_its_field_and_all_that_was_typed_stays(desk, root, result):
    typed = {"a/winner": EELS, "a/gains/Iron%20Eels/reputation": "lots", "a/report": "</textarea> It was **dark**."}
    page = desk.send(result, typed | {"a/photo": (io.BytesIO(photos.photo()), "table.jpg")})
    assert page.status_code == 422 and cycle(root) == GAME
    assert re.search(r'Gains</legend>(?:(?!Name those).)*class="error"', page.text, re.S) and "Keep table.jpg" in text(
        page
    )
    again = desk.form(page)
    assert {key: again[1][key] for key in typed} == typed

    desk.send(again, {"a/gains/Iron%20Eels/reputation": "2"})
    [photo] = (root / "assets/photos").iterdir()
    assert photo.name in cycle(root) and "</textarea>" in cycle(root) and photos.PLANTED not in photo.read_bytes()
    assert load(root).now.measure(EELS, "reputation") == 2


def test_a_title_for_nobody_is_refused(desk, root):
    assert "half filled in" in text(desk.fill("record/end", {"a/end": "Bye", "a/honours/0/key": "Best painted"}))
    assert cycle(root) == GAME


def test_a_form_offers_only_those_at_the_table(desk):
    page = desk.get(desk.link("", "Result")).text
    assert re.findall(r'name="a/winner" value="(.*?)"', page) == [CHOIR, EELS, "draw"]


def test_a_game_of_three_is_settled_by_the_two_who_came(tmp_path):
    desk = Visitor(root := campaign(tmp_path, {1: GAME.replace("]", f", {WIDOWS}]")}))
    desk.fill(desk.link("", "No-show"), {"a/gangs/1": "", "a/winner": WIDOWS})
    now = load(root).now
    assert (now.challenges, now.measure(WIDOWS, "won"), now.measure(EELS, "played")) == ((), 1, 0)


def test_a_double_click_files_once_and_undoes_once(desk, root):
    desk.fill("record/note", {"a/note": "First"})
    form = desk.form("record/note")
    with ThreadPoolExecutor(2) as pool:
        sent = list(pool.map(lambda _: desk.send(form, {"a/note": "Second"}, follow=False), range(2)))
    assert sent[0].location == sent[1].location and cycle(root).count("Second") == 1

    undo = desk.form("", to="undo")
    assert "Taken back" in text(desk.send(undo)) == text(desk.send(undo))
    assert "First" in cycle(root) and "Second" not in cycle(root)


def test_a_form_that_is_used_again_after_back_is_not_taken_for_a_double_click(desk, root):
    form = desk.form("record/note")
    desk.send(form, {"a/note": "First"})
    desk.send(desk.form(desk.send(form, {"a/note": "Second"})))
    assert "First" in cycle(root) and "Second" in cycle(root)


def test_an_undo_on_an_old_page_does_not_take_back_a_newer_change(desk, root):
    desk.fill("record/note", {"a/note": "First"})
    undo = desk.form("", to="undo")
    run("record", "note", "Second", "--campaign", root)
    assert "nothing was undone" in text(desk.send(undo))
    assert "Second" in cycle(root)


def test_a_form_from_before_a_hand_edit_is_shown_again_and_then_keeps_the_edit(desk, root, result):
    write(root, {1: GAME + "- note: By hand\n"})
    page = desk.send(result, {"a/winner": EELS})
    assert "has changed since" in text(page) and "winner" not in cycle(root)
    desk.send(desk.form(page))
    assert "By hand" in cycle(root) and f"winner: {EELS}" in cycle(root)


def test_a_second_tabs_result_for_a_settled_game_is_offered_as_a_correction(desk, root, result):
    desk.fill(desk.link("", "Result"), {"a/winner": CHOIR})
    page = desk.send(result, {"a/winner": EELS, "a/report": "Mine"})
    assert "It corrects 1.2" in text(page) and desk.form(page)[1]["a/report"] == "Mine"
    assert cycle(root).count("battle:") == 1


def test_a_form_survives_a_hand_edit_that_breaks_the_campaign(desk, root, result):
    write(root, {"gangs.yaml": "- name: [\n"})
    page = desk.send(result, {"a/winner": EELS, "a/report": "Mine"})
    assert "gangs.yaml" in text(page) and desk.form(page)[1]["a/report"] == "Mine" and cycle(root) == GAME


def test_a_correction_shows_what_follows_first_and_touches_only_what_was_changed(tmp_path):
    desk = Visitor(root := campaign(tmp_path, {1: WON}, cycles=2))
    page = desk.fill(desk.link("log?cycle=1", "Correct 1.1"), {"a/winner": CHOIR})
    assert f"Lock Nine is held by {CHOIR} instead of {EELS}" in text(page) and cycle(root) == WON
    # Agreeing to one plan saves no other.
    assert "What this will do" in text(desk.send(desk.form(page), {"a/winner": "draw"})) and cycle(root) == WON
    desk.send(desk.form(page))
    assert cycle(root).startswith(WON.replace(f"winner: {EELS}", f"winner: {CHOIR}"))


def test_a_correction_follows_its_entry_and_keeps_a_hand_edit_to_another_key(tmp_path):
    desk = Visitor(root := campaign(tmp_path, {1: WON}))
    form = desk.form(desk.link("log", "Correct 1.1"))
    write(root, {1: "- note: Above it\n" + WON.replace("[1]", "[2]")})
    page = desk.send(form, {"a/report": "Told later"})
    for _ in range(2):
        page = desk.send(desk.form(page))
    assert cycle(root).startswith("- note: Above it\n" + WON.replace("[1]", "[2]")) and "Told later" in cycle(root)


def test_a_removal_is_shown_first_and_one_that_others_rest_on_is_refused(tmp_path):
    desk = Visitor(root := campaign(tmp_path, {1: WON}))
    assert "cannot be removed" in text(desk.get(f"remove?entry={EELS}&kind=gang"))
    page = desk.get(desk.link("log", "Remove 1.1"))
    assert "held by nobody" in text(page)
    desk.send(desk.form(page))
    assert "battle" not in cycle(root)


def test_a_campaign_with_mistakes_opens_and_is_mended_file_by_file(root):
    sound = (root / "gangs.yaml").read_text()
    write(root, {"gangs.yaml": sound + "- name: [\n", "rules.yaml": "a: b: c\n"})
    desk = Visitor(root)
    assert re.search(r"gangs.yaml, line \d .* rules.yaml, line 1", text(desk.get()))
    assert "rules.yaml" in text(desk.fill("edit?file=gangs.yaml", {"text": sound}))
    assert "To do" in text(desk.fill("edit?file=rules.yaml", {"text": ""}))


def test_the_draw_leaves_out_absentees_and_can_be_swapped(tmp_path):
    gangs = "".join(f"- name: {name}\n" for name in "ABCDE")
    desk = Visitor(root := campaign(tmp_path, {"gangs.yaml": gangs}))
    # Saving with other absentees than the draw had only draws again.
    form = desk.form(desk.fill("pair", {"a/without": "E"}))
    (a, b), (c, d) = form[1].getlist("game0/gangs"), form[1].getlist("game1/gangs")
    assert cycle(root) == ""
    form = desk.form(desk.send(form, {"do": "swap", "one": b, "other": c}))
    desk.send(form, {"game1/challenge": "Our own"})
    games = load(root).now.challenges
    assert [set(each.gangs) for each in games] == [{a, c}, {b, d}] and games[1].scenario == "Our own"
    assert len({each.at for each in games} - {None}) == 2


@pytest.mark.parametrize(
    "pasted",
    ["Rust, Inc\tJo\nMoths\n", 'Player;Gang\r\nJo;"Rust, Inc"\r\n;Moths\r\n\r\n', '"Rust, Inc", Jo\nMoths,\n'],
)
def test_rows_from_a_spreadsheet_join_in_mid_campaign_as_one_step(tmp_path, pasted):
    desk = Visitor(root := campaign(tmp_path, cycles=2))
    before = snapshot(root)
    desk.fill(desk.fill(desk.fill("list/gang", {"pasted": pasted})))
    loaded = load(root)
    assert loaded.campaign.gangs["Rust, Inc"].player == "Jo"
    assert set(loaded.now.active) - set(loaded.states[0].active) == {"Rust, Inc", "Moths"}
    run("undo", root)
    assert before.items() <= snapshot(root).items()


def test_each_wrong_cell_is_marked_and_no_row_is_added(desk, root):
    before = snapshot(root)
    rows = {"row0/name": "Lock Nine", "row0/zone": "The Sump", "row1/name": "New", "row1/income": "much"}
    page = desk.fill("list/territory", rows)
    marked = re.findall(r'name="(row[^"]+)"[^>]* aria-invalid', page.text)
    assert marked == ["row0/name", "row1/zone", "row1/income"] and snapshot(root) == before


def test_settings_keep_comments_and_a_hand_edit_and_clean_the_logo(desk, root):
    form = desk.form("settings")
    write(root, {"campaign.yaml": "name: Renamed  # by hand\nrules: deepening\n"})
    page = desk.send(form, {"a/accent": "no colour", "a/logo": (io.BytesIO(photos.photo()), "logo.jpg")})
    page = desk.send(desk.form(page))
    assert re.search(r'name="a/accent"[^>]* aria-invalid', page.text)
    desk.send(desk.form(page), {"a/accent": "#aa3300", "a/card_backs": "yes"})
    settings = load(root).campaign.settings
    assert (settings.name, settings.theme.accent) == ("Renamed", "#aa3300") and settings.handouts.card_backs
    assert photos.PLANTED not in (root / settings.theme.logo).read_bytes()
    assert "# by hand" in (root / "campaign.yaml").read_text()
    desk.fill("settings", {"a/logo": [], "a/accent": ""})
    assert "theme" not in (root / "campaign.yaml").read_text()


def test_a_page_that_was_changed_elsewhere_is_never_overwritten_unseen(desk, root):
    write(root, {"pages/lore.md": b"# Lore\r\nOld\r\n"})
    form = desk.form("edit?file=pages/lore.md")
    write(root, {"pages/lore.md": b"# Lore\r\nTheirs\r\n"})
    page = desk.send(form, {"text": "# Lore\r\nMine"})
    assert "Theirs" in text(page) and "Mine" in text(page) and b"Theirs" in (root / "pages/lore.md").read_bytes()
    desk.send(desk.form(page))
    assert (root / "pages/lore.md").read_bytes() == b"# Lore\r\nMine\r\n"


def test_a_chat_with_no_result_is_explained_and_kept(desk):
    page = desk.send(desk.form("inbox", to="inbox"), {"text": "see you Thursday"})
    assert 'id="trouble"' in page.text and desk.form(page, "see you Thursday")
