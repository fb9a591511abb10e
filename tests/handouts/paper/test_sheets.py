"""The PDFs themselves, read back."""

import io
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdfium2 import PdfDocument, raw

import support
from handout_support import MM, card_boxes, context_of, htmls, print_all, printed

ORCHARDS = Path(support.__file__).parent / "fixtures" / "orchards"
EFFECTS = ["Bad Air", "Unstable Ground", "The Fog Rolls In", "Things in the Dark", "The Sump Hungers"]
LOOKS = [("A4", "full"), ("Letter", "low")]
GANGS = "".join(f"- {{name: The {n}th Regiment, house: Orlock, player: Player {n}}}\n" for n in range(4, 12))
FOUR = "[The 4th Regiment, The 5th Regiment, The 6th Regiment, The 7th Regiment]"


def most_pages(name):
    if name.startswith(("battle-", "scenario-", "tracker", "markers")):
        return 2
    return 3 if name in ("deck", "zones") else 1


def too_long(prints):
    return {name: len(each.pages) for name, each in prints.items() if len(each.pages) > most_pages(name)}


def in_force(card):
    return [name for name in EFFECTS if name in card.text]


@pytest.mark.parametrize(("paper", "ink"), LOOKS)
@pytest.mark.parametrize("level", range(6))
def test_every_handout_is_whole_and_within_its_pages_at_each_level(tmp_path, level, paper, ink):
    files = {
        "gangs.yaml": GANGS,
        "territories.yaml": """
            - {name: Lock Nine, zone: District, income: 2D6x10, scars: [3, 5, 6], boon: One free Juve a cycle.}
        """,
        1: f"""
            - {{decree: Trial, levels: {{Sprawl: {level}, District: {level}, Sump: {max(level, 1)}}}}}
            - {{challenge: The Sludge Flood, at: Lock Nine, gangs: {FOUR}}}
        """,
    }
    prints = print_all(context_of(support.campaign(tmp_path, files), paper=paper, ink=ink), but="gang-(?!4th)")
    assert too_long(prints) == {}
    card = prints["zone-drowned-district"]
    assert in_force(card) == EFFECTS[:level]
    assert f"LEVEL {level} OF 5" in card.text
    assert ("Pitch Black" in card.text) == (level >= 3)
    (sheet,) = (each for name, each in prints.items() if name.startswith("battle-4th"))
    assert in_force(sheet) == EFFECTS[:level]
    assert ("+1 XP for one fighter" in sheet.text) == (level >= 3)


@pytest.mark.parametrize(("paper", "ink"), LOOKS)
@pytest.mark.parametrize("example", support.EXAMPLES, ids=lambda example: example.name)
def test_the_examples_are_whole_and_within_their_pages(example, paper, ink):
    # Uprising's four dice tables take both sides of its reference.
    two_sided = {"quick-reference": 2} if example == support.LARDER_DEEP else {}
    # The 26 Intrigues of Law and Misrule are a card each, at eight to a sheet.
    long_deck = {"deck": 4} if example == support.PARDON_STREET else {}
    assert too_long(print_all(context_of(example, paper=paper, ink=ink))) == two_sided | long_deck


def test_the_climax_with_eight_gangs_fits_two_sides(tmp_path):
    everyone = ", ".join(f"The {n}th Regiment" for n in range(4, 12))
    files = {"gangs.yaml": GANGS, 26: f"- {{challenge: Sealing the Seep, gangs: [{everyone}]}}"}
    context = context_of(support.campaign(tmp_path, files, cycles=26), paper="Letter")
    sheet = printed(context, "battle-4th-regiment-v-the-5th-regiment-v-the-6th-regiment-v-the-7th")
    assert len(sheet.pages) == 2
    assert in_force(sheet) == EFFECTS
    assert "SEEP-WRIGHT VICTOR'S ZONE" in sheet.text
    assert "Battle scars" not in sheet.text


def test_the_sumps_card_follows_the_tide(tmp_path):
    climax = "- {climax: Sealing the Seep, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels}"
    root = support.campaign(tmp_path, {26: climax}, cycles=51)
    first, deep, after, again = (printed(context_of(root, cycle=n), "zone-sump") for n in (1, 21, 26, 51))
    assert in_force(first) == ["Bad Air"]
    assert "Cycle 6. The Sump rises to level 2" in first.text
    assert in_force(deep) == EFFECTS
    assert "Tide 1, from cycle 21" in deep.text
    assert in_force(after) == EFFECTS[:4]
    assert "The Sump Hungers" not in after.text
    assert "Tide 2, from cycle 51" in again.text


def test_no_zone_card_is_printed_on_the_back_of_another():
    front, back, last = printed(context_of(support.SUMP_SINK, paper="A4", ink="full"), "zones").pages
    assert front.text.count("ZONE CARD") == 2
    assert back.runs == []
    assert "The Sump" in last.text


def ink_runs(line):
    """The middles of the dark stretches in a line of pixels."""
    edges = [n for n in range(1, len(line)) if (line[n] < 200) != (line[n - 1] < 200)]
    return [(start + end) / 2 for start, end in zip(edges[::2], edges[1::2], strict=True)]


def picture(result, page=0, pixels_per_mm=10):
    with PdfDocument(result.pdf) as document:
        return document[page].render(scale=pixels_per_mm * MM, grayscale=True).to_pil().copy()


@pytest.mark.parametrize(("paper", "ink"), LOOKS)
def test_crop_marks_give_cards_of_63_by_88_and_lie_inside_the_margins(paper, ink):
    deck = printed(context_of(support.SUMP_SINK, paper=paper, ink=ink), "deck")
    image, cards = picture(deck), card_boxes(deck.pages[0])
    left, top = cards[0][0], deck.pages[0].height - cards[0][3]
    across = ink_runs([image.getpixel((x, round((top - 3) * 10))) for x in range(image.width)])
    down = ink_runs([image.getpixel((round((left - 3) * 10), y)) for y in range(image.height)])
    assert [x / 10 - left for x in across] == pytest.approx([0, 63, 126, 189, 252], abs=0.2)
    assert [y / 10 - top for y in down] == pytest.approx([0, 88, 176], abs=0.2)
    assert image.point(lambda grey: grey < 200).getbbox()[0] > 63.5


def test_a_template_is_three_inches_across(tmp_path):
    sheet = printed(context_of(support.campaign(tmp_path)), "markers")
    assert len(sheet.pages) == 2
    # The last row has one template alone, and its top and bottom lie on its upright axis.
    image = picture(sheet, 1)
    last_row = image.crop((0, 1680, image.width, image.height - 150)).point(lambda grey: grey < 200)
    left, _, right, _ = last_row.getbbox()
    assert (right - left) / 10 == pytest.approx(76.2, abs=0.3)


def test_low_ink_is_grey_and_mostly_white():
    context = context_of(support.SUMP_SINK, paper="Letter", ink="low")
    for name in ("zone-sump", "bulletin", "tracker", "deck", "markers", "scenario-last-ferry"):
        with PdfDocument(printed(context, name).pdf) as document:
            image = document[0].render(scale=0.5).to_pil().convert("RGB")
        assert image.convert("HSV").getchannel("S").getextrema() == (0, 0), name
        assert sum(image.convert("L").histogram()[:100]) < 0.08 * image.width * image.height, name


@pytest.mark.parametrize("name", ["zone-sump", "scenario-sludge-flood", "battle-blank", "bulletin", "tracker"])
def test_sheets_and_cards_are_tagged_and_titled_and_describe_their_pictures(name):
    reader = PdfReader(io.BytesIO(printed(context_of(support.SUMP_SINK, paper="A4", ink="full"), name).pdf))
    assert reader.root_object["/Lang"] == "en"
    assert reader.metadata.title.endswith("Sump Sink-17")

    def figures(element):
        if isinstance(element, dict):
            yield from [element] if element.get("/S") == "/Figure" else ()
            for child in element.get("/K", ()):
                yield from figures(child.get_object())

    descriptions = [figure.get("/Alt") for figure in figures(reader.root_object["/StructTreeRoot"])]
    assert all(descriptions)
    assert any(each.startswith("QR code for https://example.org/sink17/") for each in descriptions)


def test_a_pack_with_d66_and_plain_art_is_whole_and_evenly_set():
    context = context_of(ORCHARDS)
    prints = print_all(context)
    assert too_long(prints) == {}
    assert "41–46" in [run[4] for run in prints["deck"].pages[1].runs]
    assert htmls(context)["zones"].count('<article class="roomy"') == 4
    assert "skew" not in htmls(context)["bulletin"] and "skew" in htmls(context_of(support.SUMP_SINK))["bulletin"]


def test_a_tall_picture_stays_on_its_card_and_small_on_the_battle_sheet(tmp_path):
    tall = io.BytesIO()
    Image.new("RGB", (600, 3000)).save(tall, "PNG")
    files = {
        "assets/tall.png": tall.getvalue(),
        "territories.yaml": "- {name: Lock Nine, zone: Sump, boon: '![](assets/tall.png)'}",
        1: "- {challenge: Raid, at: Lock Nine, gangs: [Gutter Choir, Iron Eels]}",
    }
    context = context_of(support.campaign(tmp_path, files))
    for name, most in (("deck-1", 35), ("battle-gutter-choir-v-iron-eels", 18)):
        with PdfDocument(printed(context, name).pdf) as document:
            (image,) = document[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])
            left, bottom, right, top = (edge * MM for edge in image.get_bounds())
        assert (right - left, top - bottom) == pytest.approx((most / 5, most), abs=0.2)


def test_a_result_slip_is_never_alone_on_a_side_and_has_a_few_lines_where_there_is_room():
    context = context_of(support.SUMP_SINK, paper="Letter", ink="low")
    for name in (name for name in htmls(context) if name.startswith("battle-")):
        assert "Battle scars" in printed(context, name).pages[-1].text, name
    sheet = printed(context_of(support.SECUNDUS), "battle-blank")
    (page,) = sheet.pages
    top = page.height - next(run[1] for run in page.runs if "WHAT HAPPENED" in run[4])
    image = picture(sheet)
    assert len(ink_runs([image.getpixel((1500, y)) for y in range(round(top * 10), image.height)])) == 6


def test_a_sheet_keeps_a_lists_numbers_and_a_modifier_with_its_word(tmp_path):
    house = f'effects: {{Bad Air: {{text: "{"a AP -1 bb AP -1 ccc AP -1 " * 30}\\n\\n---\\n\\n7. Duck\\n8. Run"}}}}'
    sheet = printed(context_of(support.campaign(tmp_path, {"rules.yaml": house})), "quick-reference")
    runs = [run[4] for page in sheet.pages for run in page.runs]
    assert {"7.", "8."} <= set(runs)
    assert not [run for run in runs if run.endswith("AP")]


def test_no_ornament_lies_within_six_millimetres_of_the_papers_edge(tmp_path):
    files = {1: "- {end: Over, honours: {Best Painted: Iron Eels}}", "territories.yaml": "- name: Tunnels"}
    ended = context_of(support.campaign(tmp_path, files, rules="dominion"), paper="Letter", ink="full")
    sheets = [printed(ended, name) for name in ("certificates", "card-backs", "map", "gang-iron-eels")]
    for sheet in (*sheets, printed(context_of(support.SECUNDUS), "battle-blank")):
        image = picture(sheet, pixels_per_mm=2)
        left, top, right, bottom = image.point(lambda grey: grey < 250).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 12
