"""The editor of pages and files: its Public / Draft switch, its photos, and what it does with a refusal."""

import io

import pytest
from playwright.sync_api import expect

import photos
from desk_support import Visitor, at_the_desk, press
from sumptide.commands.setup.texts import is_public
from sumptide.desk import guard
from sumptide.model import limits
from support import campaign, write

PLOT, EDIT = "pages/plot.md", "edit?file=pages/plot.md"
DRAFT = "---\ndraft: true\n---\n"
PHOTO = {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": photos.photo()}
DROP = """(box, [bytes, clientX, clientY]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "table.jpg", {type: "image/jpeg"}));
    box.dispatchEvent(new DragEvent("drop", {dataTransfer, clientX, clientY, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {PLOT: f"{DRAFT}# Plot\n\nOne.\n\nTwo.\n"})


@pytest.fixture
def desk(root):
    return Visitor(root)


def test_a_new_page_is_a_draft_until_it_is_switched(desk, root):
    form = desk.form(desk.fill("pages", {"title": "Lore", "do": "page"}), "pages/lore.md")
    assert (form[1]["text"], form[1]["visibility"], is_public(root, "pages/lore.md")) == ("# Lore\n", "draft", False)
    form = desk.form(desk.send(form, {"visibility": "public"}), "pages/lore.md")
    assert (root / "pages/lore.md").read_text() == "# Lore\n" and form[1]["visibility"] == "public"
    desk.send(form, {"visibility": "draft"})
    assert not is_public(root, "pages/lore.md")


@pytest.mark.parametrize("stored", [f"{DRAFT}Text", "# Plot\n\ndraft: true\n", "---\ncreated: {{date}}\n---\n"])
@pytest.mark.parametrize("typed", ["", "Text", "---\ndraft: false\n---\nText"])
def test_no_edit_of_the_text_makes_a_hidden_page_public(root, stored, typed):
    desk = Visitor(write(root, {PLOT: stored}))
    page = desk.fill(EDIT, {"text": typed})
    assert 'id="receipt"' in page.text and not is_public(root, PLOT)


def test_a_receipt_says_when_an_edit_changes_who_can_read_the_page(desk):
    assert "which makes it public" in desk.fill(EDIT, {"visibility": "public"}).text
    assert "which makes it" not in desk.fill(EDIT, {"text": "More"}).text
    assert "which makes it a draft" in desk.fill(EDIT, {"visibility": "draft"}).text
    pasted = {"visibility": "public", "text": f"{DRAFT}Pasted"}
    assert "which is a draft because of its text" in desk.fill(EDIT, pasted).text


def test_a_page_that_was_made_a_draft_elsewhere_stays_one(desk, root):
    write(root, {PLOT: "Old"})
    form = desk.form(EDIT)
    write(root, {PLOT: f"{DRAFT}Old"})
    desk.send(desk.form(desk.send(form, {"text": "Mine"}), PLOT))
    assert (root / PLOT).read_text() == f"{DRAFT}Mine\n"


def test_saving_an_unchanged_page_leaves_its_file_alone(desk, root):
    write(root, {PLOT: (stored := b"---\r\ntitle: A\r\npublish: false\r\n---\r\nText")})
    page = desk.fill(EDIT)
    assert (root / PLOT).read_bytes() == stored and "Take it back" not in page.text


def test_a_note_that_was_saved_as_ansi_is_listed_with_the_cause_and_can_be_mended(desk, root):
    write(root, {"private/notes.md": (stored := "# Notes\n\nThe café".encode("cp1252"))})
    editor = "edit?file=private/notes.md"
    assert all("saved as ANSI" in desk.get(address).text for address in ("pages", editor))
    assert 'data-marked="3"' in desk.fill(editor).text and (root / "private/notes.md").read_bytes() == stored
    desk.fill(editor, {"text": "# Notes\n\nThe café"})
    assert (root / "private/notes.md").read_text("utf-8") == "# Notes\n\nThe café\n"


def test_a_photo_past_the_limit_is_told_that_limit(desk):
    large = io.BytesIO(photos.photo()[:-200].ljust(limits.ASSET_BYTES + 6_000_000, b"\0"))
    answer = desk.send((f"{desk.home}edit/photo", desk.form(EDIT)[1]), {"photo": (large, "big.jpg")})
    answer.request.input_stream.close()
    assert "big.jpg: this picture is past the limit of 25 MB" in answer.json["problem"]


def test_a_paste_past_the_limit_is_told_that_limit(desk):
    pasted = {"token": desk.form(EDIT)[1]["token"], "text": "a" * (guard.TYPED_BYTES + 1_000_000)}
    page = desk.client.post(f"{desk.home}inbox", data=pasted, content_type="multipart/form-data")
    page.request.input_stream.close()
    assert page.status_code == 413 and "text is past the limit of 20 MB" in page.text


def test_a_photo_goes_at_the_end_or_where_it_was_dropped_and_the_page_stays_a_draft(browser, root):
    with at_the_desk(browser, root) as page:
        page.goto(page.url + EDIT)
        box = page.get_by_label("The text")
        page.locator("#photo").set_input_files(PHOTO)
        expect(page.frame_locator("iframe").locator("img")).to_have_count(1)
        line = page.locator(".numbered li").nth(2).bounding_box()
        box.evaluate(DROP, [list(PHOTO["buffer"]), line["x"] + 70, line["y"] + line["height"] / 2])
        expect(page.frame_locator("iframe").locator("img")).to_have_count(2)
        press(page, "Save")
    [photo] = (f"![](assets/photos/{path.name})" for path in (root / "assets/photos").iterdir())
    assert (root / PLOT).read_text() == f"{DRAFT}# Plot\n\nOne.\n\n{photo}\n\nTwo.\n\n{photo}\n"


@pytest.mark.parametrize(
    ("file", "typed", "line"),
    [("gangs.yaml", "- Moths\n- Nuns\n- name: [Eels\n", 3), (PLOT, "# Plot\n<<<<<<< a\n=======\n>>>>>>> b\n", 2)],
)
def test_a_refused_save_marks_its_line_and_the_link_to_it_keeps_what_was_typed(browser, root, file, typed, line):
    with at_the_desk(browser, root) as page:
        page.goto(f"{page.url}edit?file={file}")
        box = page.get_by_label("The text")
        box.fill(typed)
        press(page, "Save")
        expect(page.locator(".numbered li").nth(line - 1)).to_have_class("wrong" if line == 3 else "wrong cautioned")
        box.press("Control+End")
        page.keyboard.type("# more")
        page.get_by_role("link", name=f"Line {line}" if file == PLOT else f"{file}, line {line}").click()
        expect(box).to_be_focused()
        expect(box).to_have_value(f"{typed}# more")
        assert box.evaluate("box => box.value.slice(0, box.selectionEnd).split('\\n').length") == line


def test_a_black_logo_gets_a_plate_on_the_desks_banner(tmp_path):
    logo = '<svg width="9" height="9"><path d="M0 0h9L0 9z"/></svg>'
    desk = Visitor(campaign(tmp_path, {"assets/a.svg": logo}, settings="theme: {logo: a.svg}"))
    sheet = desk.get().text.partition('id="sheet" href="')[2].partition('"')[0]
    assert "background:#faf7ee}" in desk.get(sheet).text.rpartition(".brand img")[2]


@pytest.mark.parametrize("text", ["Words. #draft", "---\ndrat: true\n---\nWords.", "Words.\n\ndraft: true"])
def test_the_switch_shows_a_page_with_a_doubtful_marker_as_a_draft_until_the_marker_is_gone(desk, root, text):
    write(root, {PLOT: text})
    assert desk.form(EDIT)[1]["visibility"] == "draft"
    assert "It is still a draft" in desk.fill(EDIT, {"visibility": "public"}).text
    longer = {"visibility": "public", "text": f"{text}\n\nMore."}
    assert "which is a draft because of its text" in desk.fill(EDIT, longer).text
    assert "which makes it public" in desk.fill(EDIT, {"visibility": "public", "text": "Words."}).text


def test_a_page_that_is_hidden_to_be_safe_says_why_it_stays_so_and_can_be_saved_as_a_draft(root):
    write(root, {PLOT: b"# Plot\n\nWords. #private\n"})
    desk = Visitor(root)
    said = desk.send(desk.form(EDIT, PLOT), {"visibility": "public"}).text
    assert "It is still a draft" in said and "Line 3: this page is hidden" in said and not is_public(root, PLOT)
    desk.send(desk.form(EDIT, PLOT))
    assert (root / PLOT).read_text().startswith(DRAFT) and "this page is hidden" not in desk.get().text


def test_the_editor_of_a_page_that_is_hidden_to_be_safe_says_why(root):
    write(root, {PLOT: b"# Plot\n\nTags: private\n"})
    said = Visitor(root).get(EDIT).text
    assert "seems to mark it as a draft" in said and ">Line 3</a>" in said


def test_the_sub_page_of_a_draft_from_notion_says_why_it_is_hidden_and_stays_so_when_that_is_removed(root):
    parent, below = f"pages/Traitor {'1a' * 16}.md", f"pages/Traitor/Reveal {'2b' * 16}.md"
    write(root, {parent: f"{DRAFT}# The Traitor\n".encode(), below: b"# Reveal\n"})
    desk = Visitor(root)
    assert "a sub-page of the draft “The Traitor”" in desk.fill(f"edit?file={below}", {"visibility": "public"}).text
    desk.fill(f"edit?file={parent}", {"do": "remove"})
    assert not (root / parent).exists() and (root / below).read_text() == f"{DRAFT}# Reveal\n"


def test_publishing_a_draft_from_notion_names_the_sub_pages_that_become_public_with_it(root):
    parent, below = f"pages/Traitor {'1a' * 16}.md", f"pages/Traitor/Reveal {'2b' * 16}.md"
    write(root, {parent: f"{DRAFT}# The Traitor\n".encode(), below: f"{DRAFT}# The Reveal\n".encode()})
    desk = Visitor(root)
    assert "a sub-page of the draft" in desk.fill(f"edit?file={below}", {"visibility": "public"}).text
    said = desk.fill(f"edit?file={parent}", {"visibility": "public"}).text
    assert "and are now public" in said and "<li>The Reveal</li>" in said and is_public(root, below)


def test_a_page_is_called_by_its_title_and_never_by_its_files_name(root):
    name = f"pages/Wiki {'1a' * 16}/night {'2b' * 16}.md"
    write(root, {name: "<!-- Mine -->\n# Zoé's *night*\n\n[Gone](gone.md)\n".encode()})
    desk = Visitor(root)
    assert "<h1>Zoé&#39;s night</h1>" in desk.get(f"edit?file={name}").text
    assert "<b>Zoé&#39;s night</b>" in desk.get().text and "<span>Wiki</span>" in desk.get("pages").text
