"""What the desk's scripts do, and how its screens stand up to a narrow window, a keyboard and axe."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import photos
from command_support import CHOIR, EELS, WIDOWS
from desk_support import at_the_desk, finished, go, press, receipt, settle
from sumptide.load import load
from support import TALLOW_REACH, campaign, run, write

GAME = f"- {{challenge: Turf War, at: Lock Nine, gangs: [{CHOIR}, {EELS}]}}\n"
SCREENS = """ . record record/battle?settles=none record/end record/stats pair advance log correct?entry=2.2
    remove?entry=2.2 list/gang map pages edit?file=campaign.yaml rules rule?at=phases&at=Takeover settings print
    publish inbox nowhere ../../start"""
DROP = """(zone, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "table.jpg", {type: "image/jpeg"}));
    zone.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {1: GAME})


@pytest.fixture
def page(browser, root):
    with at_the_desk(browser, root) as page:
        yield page


@pytest.mark.parametrize(("width", "theme"), [(360, "dark"), (1280, "light")])
def test_every_screen_fits_its_window_and_passes_axe(browser, tmp_path, width, theme):
    root, errors = shutil.copytree(TALLOW_REACH, tmp_path / "club"), []
    one, other = list(load(root).now.active)[:2]

    def look(what):
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            errors.append(f"{what} scrolls sideways")
        options = {"resultTypes": ["violations"], "preload": False, "iframes": False}
        found = Axe().run(page, options=options).response["violations"]
        errors.extend(f"{what}: {each['id']} {each['nodes'][0]['html'][:150]}" for each in found)

    with at_the_desk(browser, root, width, color_scheme=theme) as page:
        home = page.url
        for address in SCREENS.split():
            page.goto(home + address)
            look(address)
        page.goto(home + "record/award")
        press(page, "Save")
        look("a refused form")
        go(page, "Inbox")
        results = (f"- {{battle: Brawl, gangs: [{one}, {other}], winner: {each}}}" for each in (one, other, "Nobody"))
        page.get_by_label("The chat").fill("\n".join((*results, "- note: Hello")))
        press(page, "Find the results")
        look("a full inbox")
        go(page, "Pages and notes")
        page.get_by_label("Title").fill("Lore")
        press(page, "New page")
        look("the editor, under a receipt")
        go(page, "Publish")
        press(page, "Make a backup")
        finished(page)
        look("a job")
        page.goto(home)
        with page.expect_navigation():
            write(root, {"gangs.yaml": "- [\n"})
        expect(page.locator("h1")).to_contain_text("mistake")
        look("a mistake")
    assert errors == []


def test_a_result_can_be_entered_by_keyboard_alone(page, root):
    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("[aria-label^=Result]")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to("[name='a/winner']")
    page.keyboard.press("ArrowDown")
    settle(page)
    expect(page.get_by_role("radio", name=EELS)).to_be_focused()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator("#receipt")).to_be_focused()
    assert f"{EELS} beat {CHOIR}" in receipt(page)


def test_a_form_follows_its_answers_and_keeps_its_text_and_a_dropped_photo(page, root):
    page.goto(page.url + "record/battle?settles=none")
    page.get_by_label("Scenario").fill("Brawl")
    page.get_by_label("Report").fill("It was **dark**.")
    page.locator(".drop").evaluate(DROP, list(photos.photo()))
    expect(page.frame_locator("[data-previews] iframe").first.locator("strong")).to_have_text("dark")
    for n, gang in enumerate((CHOIR, WIDOWS, EELS), 1):
        page.get_by_label(f"Gang {n}", exact=True).select_option(gang)
        settle(page)
    page.get_by_role("checkbox", name=WIDOWS).first.check()
    assert not page.get_by_label("Scar roll").count()
    page.get_by_label("Territory at stake").select_option("Black Weir")
    page.get_by_label("Scar roll 1").select_option(index=2)
    with page.expect_navigation():
        page.get_by_role("button", name="Save").dblclick()
    assert f"{WIDOWS} take Black Weir" in receipt(page)
    [battle] = (entry.event for entry in load(root).now.battles)
    assert battle.report.startswith("It was **dark**.\n\n![](assets/photos/") and len(battle.scars) == 1


def test_back_from_a_receipt_cannot_file_the_game_again(page, root):
    press(page, "Result")
    page.get_by_role("radio", name=EELS).check()
    press(page, "Save")
    page.go_back()
    expect(page.locator("main")).to_contain_text("has its result")
    assert len(load(root).now.battles) == 1


def test_pages_follow_the_terminal_and_the_files_but_never_over_what_is_typed(page, root):
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="See the site").click()
    expect(opening.value.locator("main")).to_contain_text("Turf War")
    run("record", "battle", "--winner", EELS, "--campaign", root)
    expect(opening.value.locator("main")).to_contain_text("take Lock Nine")
    opening.value.close()
    expect(page.locator("main")).to_contain_text(f"{EELS} beat {CHOIR}")
    page.goto(page.url + "record/note")
    page.get_by_label("The news").fill("Half a thought")
    write(root, {1: GAME})
    expect(page.locator("#news")).to_contain_text("has changed")
    expect(page.get_by_label("The news")).to_have_value("Half a thought")
    press(page, "Cancel")


def test_the_editor_previews_as_one_types_and_a_private_notes_photo_stays_private(page, root):
    go(page, "Pages and notes")
    page.get_by_label("Title").fill("The plot")
    press(page, "New private note")
    box, preview = page.get_by_label("The text"), page.frame_locator("iframe")
    box.fill("# The plot\n\n*Soon* <script>top.document.title = 'run'</script> [gone](nowhere.md)\n")
    box.evaluate(DROP, list(photos.photo()))
    expect(preview.locator("em")).to_have_text("Soon")
    expect(preview.locator("body")).to_contain_text("<script>")
    expect(preview.locator("img")).to_have_js_property("naturalWidth", 400)
    expect(page.locator(".panes .cautions")).to_contain_text("Line 3")
    expect(page.locator("#privacy")).to_have_text("Private")
    assert not (root / "private/photos").exists()
    with page.expect_navigation():
        box.press("Control+s")
    [photo] = (root / "private/photos").iterdir()
    assert photo.name in (root / "private/plot.md").read_text() and not (root / "assets").exists()


def test_pins_are_placed_by_clicking(page, root):
    go(page, "Map")
    press(page, "Use a picture")
    page.get_by_label("Picture of the map").set_input_files(
        {"name": "map.jpg", "mimeType": "image/jpeg", "buffer": photos.photo()}
    )
    press(page, "Save")
    chart = page.get_by_alt_text("The campaign's map")
    box = chart.bounding_box()
    for across, down in ((0.25, 0.5), (0.8, 0.1)):
        chart.click(position={"x": box["width"] * across, "y": box["height"] * down})
    press(page, "Save the pins")
    first, second, third = (each.pin for each in load(root).campaign.territories.values())
    assert [*map(float, (*first, *second))] == pytest.approx([25, 50, 80, 10], abs=0.5) and not third


def test_cells_pasted_into_the_table_become_rows(page):
    go(page, "Gangs")
    paste = """cell => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "Moths\\tJo\\r\\nNuns\\tKit\\r\\n");
        cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
    }"""
    page.get_by_label("Name, row 1").evaluate(paste)
    press(page, "Take them like this")
    expect(page.get_by_label("Player, row 2")).to_have_value("Kit")
