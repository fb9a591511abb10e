"""rulebook.pdf, read back."""

import re
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import support
from sumptide.checking import context_for
from sumptide.handouts.pdf import maker as pdfs
from sumptide.load import load
from sumptide.render import workers
from sumptide.render.handout import Handout

MM = 72 / 25.4


def rulebook(root, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pdfs, "catalogue", lambda context: [Handout("rulebook", "Rulebook", "", "")])
        patch.setattr(pdfs, "to_print", lambda context: [])
        patch.setattr(workers, "cores", lambda: 1)
        printing = pdfs.PdfMaker(context_for(load(root), **options))
        pdf = printing.run(lambda *_: None)["handouts/rulebook.pdf"]
    assert printing.warnings == []
    return pdf


def texts(pdf, margin=9 * MM):
    """Of each page, without spaces, and without whatever is too near the paper's edge for a home printer."""
    with pypdfium2.PdfDocument(pdf) as document:
        found = []
        for page in document:
            width, height = page.get_size()
            text = page.get_textpage().get_text_bounded(margin, margin, width - margin, height - margin)
            found.append(squeezed(text))
        return found


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


def bookmarks(reader, items=None, depth=0):
    for item in reader.outline if items is None else items:
        if isinstance(item, list):
            yield from bookmarks(reader, item, depth + 1)
        else:
            yield depth, item.title, reader.get_destination_page_number(item)


def links(reader, page):
    """Each is a web address, or the index of a page."""
    actions = [each.get_object()["/A"] for each in reader.pages[page].get("/Annots", [])]
    return [each.get("/URI") or reader.get_page_number(each["/D"][0].get_object()) for each in actions]


def picture(width, height):
    data = BytesIO()
    Image.new("RGB", (width, height), "teal").save(data, "PNG")
    return data.getvalue()


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = {
        "pages/start.md": """
            # Start here

            Read [the end](lore/long.md#żelazne-węże), [below](#notes), [a friend](https://example.org/a?b=1&c=2),
            [the standings](../standings.html) and [our map](assets/map.pdf). Beware of Bad Air.

            ## Notes

            <Gang Name> {{ 7*7 }} </style>
        """,
        "pages/lore/long.md": "# Long tale\n\n## Notes\n\n" + "Filler.\n\n" * 60 + "## Żelazne Węże\n\nTheend.\n",
        "assets/map.pdf": b"%PDF",
        "private/plot.md": "# Plot\n\nHushword.",
        "rules.yaml": "counters:\n  dunkings: Dunkings\n",
    }
    root = support.campaign(tmp_path_factory.mktemp("book"), files, settings="url: https://example.org/club/")
    pdf = rulebook(root, secrets=True)
    reader = PdfReader(BytesIO(pdf), strict=True)
    return reader, texts(pdf), {title: page for _, title, page in bookmarks(reader)}


def test_it_has_a_cover_a_title_a_language_and_only_our_embedded_fonts(book):
    reader, pages, _ = book
    assert "rulebook" in pages[0] and "trial" in pages[0]
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Rulebook · Trial", "en")
    fonts = [font.get_object() for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert {re.search(r"\+(\w+)", font["/BaseFont"])[1] for font in fonts} == {"Fira", "Russo"}
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def test_bookmarks_nest_and_lead_to_their_headings(book):
    reader, pages, _ = book
    marks = list(bookmarks(reader))
    top = [title for depth, title, _ in marks if not depth]
    assert top == ["The Deepening", "Rulings", "House rules", "Scenarios", "Club pages", "Lore"]
    assert (2, "Żelazne Węże") in [mark[:2] for mark in marks]
    assert [title for _, title, page in marks if squeezed(title) not in pages[page]] == []


def test_the_contents_give_and_link_to_the_pages_that_are_printed(book):
    reader, pages, _ = book
    listed = [(title, page) for depth, title, page in bookmarks(reader) if depth < 2]
    assert "".join(f"{squeezed(title)}{page + 1}" for title, page in listed) in pages[1]
    assert links(reader, 1) == [page for _, page in listed]


def test_every_page_but_the_cover_has_its_number_and_a_running_head(book):
    reader, _, where = book
    with pypdfium2.PdfDocument(reader.stream.getvalue()) as document:
        sheets = [(page.get_textpage(), *page.get_size()) for page in document]
        feet = [squeezed(text.get_text_bounded(0, 0, width, 17 * MM)) for text, width, _ in sheets]
        heads = [squeezed(text.get_text_bounded(0, top - 16 * MM, width, top)) for text, width, top in sheets]
    assert feet[1:] == [str(n) for n in range(2, len(sheets) + 1)]
    assert all(heads[1:]) and not heads[0]
    assert heads[where["Żelazne Węże"]] == "lore/longtale"


def test_links_lead_within_and_between_chapters_and_to_the_live_site(book):
    reader, pages, where = book
    start = where["Start here"]
    tale, notes, friend, standings, map_, rule = dict.fromkeys(links(reader, start))
    assert (tale, notes) == (where["Żelazne Węże"], start) and tale > where["Long tale"]
    assert (friend, standings) == ("https://example.org/a?b=1&c=2", "https://example.org/club/standings.html")
    assert re.fullmatch(r"https://example\.org/club/assets/map\.\w+\.pdf", map_)
    assert "badair" in pages[rule] and rule < where["Rulings"]


def test_a_clubs_text_stays_text_and_its_secrets_stay_out(book):
    whole = "".join(book[1])
    assert "<gangname>{{7*7}}</style>" in whole
    assert "hushword" not in whole


def test_it_is_the_same_in_every_cycle(tmp_path):
    assert rulebook(support.campaign(tmp_path / "a")) == rulebook(support.campaign(tmp_path / "b", cycles=12))


@pytest.mark.parametrize(("pack", "paper", "size"), [("valleys", "A4", (595, 842)), ("voyage", "Letter", (612, 792))])
def test_another_games_book_has_no_word_of_ours(pack, paper, size):
    pdf = rulebook(support.FIXTURES / pack, paper=paper, ink="full")
    pages = PdfReader(BytesIO(pdf)).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}
    assert not re.findall(r"\b(gang|arbitrator|hive|credits)", " ".join(p.extract_text() for p in pages).lower())


def test_contents_of_several_pages_still_give_the_right_numbers(tmp_path):
    chapters = "".join(f"  Chapter {n} {'with a long name ' * 4}: Text.\n" for n in range(45))
    pdf = rulebook(support.campaign(tmp_path, {"rules.yaml": f"chapters:\n{chapters}"}, rules="underhells"))
    marks, pages = list(bookmarks(PdfReader(BytesIO(pdf)))), texts(pdf)
    start = marks[0][2]
    assert start > 2
    assert [mark for mark in marks if mark[0] < 2 and squeezed(mark[1]) not in pages[mark[2]]] == []
    assert f"{squeezed(marks[0][1])}{start + 1}" in pages[1]


def words(tag, count):
    return [f"{tag}{n}x" for n in range(count)]


def table(*rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_nothing_that_a_club_types_is_lost(tmp_path, paper):
    blocks = {
        "title": "# " + " ".join(words("t", 60)),
        "wide": table(words("h", 40), words("c", 40), words("d", 40)),
        "tall row": table(["a", "b"], ["short", " ".join(words("r", 1300))], words("after", 2)),
        "tall head": table([" ".join(words("th", 1100)), "b"], words("under", 2)),
        "head alone": table(words("only", 3)),
        "code": "```\n" + " ".join(words("code", 90)) + "\n" + "Я" * 400 + "\n```",
        "long words": f"Before {'Ж' * 400} then **bold**{'Щ' * 300} and (`{'Ю' * 300}`).\n\n## {'Ф' * 150}",
        "long cell": table(["a", "b", "c"], ["Ш" * 300, "Ц" * 200, "last0x"]),
        "nested": "\n".join(f"{'  ' * n}- {word}" for n, word in enumerate(words("deep", 9))),
        "quoted table": "> " + table(words("qh", 12), words("qc", 12)).replace("\n", "\n> "),
        "pictures": "![](wide.png) beside0x ![](tall.png) beside1x\n\n"
        + table(["![](tall.png)", "pic0x"], ["", "e0x"]),
    }
    page = "\n\n".join(blocks.values())
    files = {"pages/a.md": page, "assets/wide.png": picture(6000, 40), "assets/tall.png": picture(300, 6000)}
    files["campaign.yaml"] = (
        f"name: {' '.join(words('name', 14))}\nrules: underhells\ntagline: {' '.join(words('tag', 400))}"
    )
    pdf = rulebook(support.campaign(tmp_path, files, rules="underhells"), paper=paper)
    whole = "".join(texts(pdf))
    wanted = re.findall(r"[a-z]+\d+x", page + files["campaign.yaml"])
    assert [word for word in wanted if word not in whole] == []
    assert [letter for letter in "ЯЖЩЮФШЦ" if whole.count(letter.lower()) != page.count(letter)] == []
    with pypdfium2.PdfDocument(pdf) as document:
        kinds = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
        images = [(each.get_bounds(), *page.get_size()) for page in document for each in page.get_objects(kinds)]
    assert len(images) == 3
    assert all(left > 0 and foot > 0 and right < w and top < h for (left, foot, right, top), w, h in images)


def test_a_list_keeps_its_first_number_and_a_column_its_alignment(tmp_path):
    page = "# Odd\n\n7. Duck\n8. Run\n\n| Left | Middle | Right |\n|:--|:-:|--:|\n| aaa | bbb | ccc |\n"
    with pypdfium2.PdfDocument(rulebook(support.campaign(tmp_path, {"pages/odd.md": page}))) as document:
        last = document[len(document) - 1]
        text, width = last.get_textpage(), last.get_width()
        words = text.get_text_range()
        left, middle, right = (text.get_charbox(text.search(w).get_next()[0] + 1)[0] for w in ("aaa", "bbb", "ccc"))
    assert "7." in words and "8." in words
    assert left < 30 * MM and abs(middle - width / 2) < 8 * MM and right > width - 30 * MM
