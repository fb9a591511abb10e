"""Gang sheets, the newssheet, the map, the chronicle, and what helps at the printer."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdfium2 import PdfDocument, raw

import support
from handout_support import MM, card_boxes, context_of, flaws, htmls, printed, read, said
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.handouts.pdf.maker import PdfMaker

FIGHT = "gangs: [Gutter Choir, Iron Eels]"
TAKEN = f"- {{battle: Raid, at: Lock Nine, {FIGHT}, winner: Iron Eels}}"


def made(context, name):
    (data,) = PdfMaker(context, only={name}).run(lambda *_: None).values()
    return data


def texts(root, **options):
    return {name: said(html) for name, html in htmls(context_of(root, **options)).items()}


def photo():
    data = io.BytesIO()
    Image.merge("RGB", [Image.effect_noise((900, 600), n) for n in (20, 50, 80)]).save(data, "JPEG")
    return data.getvalue()


def test_a_gangs_sheet_has_its_game_holdings_income_captives_and_standing(tmp_path):
    files = {
        "territories.yaml": "- {name: Lock Nine, zone: District, income: D6x10, boon: A free *Juve*.}",
        1: TAKEN.replace("}", ", captives: [{fighter: Pip, of: Gutter Choir}]}"),
        2: f"- {{challenge: Rescue, at: Lock Nine, {FIGHT}}}",
    }
    sheets = texts(support.campaign(tmp_path, files))
    for expected in (
        "Place 1st",
        "Rescue, against Gutter Choir",
        "With a win: keep Lock Nine.",
        "A free Juve. D6×10 × 1.5",
        "In all 15–90 credits",
        "Your captives: Pip of Gutter Choir.",
        "1 Won Iron Eels beat Gutter Choir",
    ):
        assert expected in sheets["gang-iron-eels"]
    assert "Pip, by Iron Eels. You may ask for a Rescue." in sheets["gang-gutter-choir"]


def test_gang_sheets_join_the_pack_two_to_a_sheet_and_its_pages_are_labelled(tmp_path):
    assert "gangs" not in catalogue(context_of(support.campaign(tmp_path)))[0].parts
    context = context_of(support.campaign(tmp_path, settings="handouts: {gang_sheets: yes}"))
    pack = PdfReader(io.BytesIO(made(context, "game-night")))
    sides = {label: page.extract_text() for label, page in zip(pack.page_labels, pack.pages, strict=True)}
    assert [sides[f"Gang sheets {n}"].count("GANG SHEET") for n in (1, 2, 3)] == [2, 0, 1]
    assert (pack.page_labels[0], pack.page_labels[-1]) == ("Cycle 1 bulletin 1", "Quick reference 1")


@pytest.mark.parametrize(
    ("files", "cycles", "expected"),
    [
        ({}, 1, "The campaign begins"),
        ({}, 2, "All quiet in cycle 2"),
        ({1: TAKEN}, 2, "Iron Eels take Lock Nine"),
        ({1: TAKEN}, 3, "All quiet in cycle 3"),
        ({6: TAKEN}, 6, "The Sump rises to level 2"),
        ({}, 7, "All quiet in cycle 7"),
        ({26: f"- {{climax: Sealing the Seep, {FIGHT}, winner: Iron Eels}}"}, 27, "Iron Eels win Sealing the Seep"),
        ({1: f"{TAKEN}\n- end: Over"}, 1, "It is over: First place goes to Iron Eels"),
    ],
)
def test_the_headline_is_the_biggest_change_since_the_last_bulletin(tmp_path, files, cycles, expected):
    html = htmls(context_of(support.campaign(tmp_path, files, cycles=cycles)))["bulletin"]
    assert expected in re.search(r'<h2 class="headline">(.*?)</h2>', html)[1]


@pytest.mark.parametrize("ink", ["low", "full"])
def test_the_bulletin_has_the_newest_photo_and_with_low_ink_it_is_grey(tmp_path, ink):
    files = {
        "assets/game.jpg": photo(),
        1: TAKEN.replace("}", ', report: "![The last stand](assets/game.jpg)"}'),
        2: "",
    }
    result = printed(context_of(support.campaign(tmp_path, files), ink=ink), "bulletin")
    assert len(result.pages) == 1 and "The last stand" in result.text
    with PdfDocument(result.pdf) as document:
        (image,) = document[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])
        colourful = image.get_bitmap().to_pil().convert("RGB").convert("HSV").getchannel("S").getextrema()[1] > 0
    assert colourful == (ink == "full")


def test_a_pin_stands_at_its_place_on_the_clubs_picture(tmp_path):
    files = {
        "assets/map.jpg": photo(),
        "territories.yaml": "- {name: Mill, zone: Sump, holder: Iron Eels, pin: [25, 80]}",
    }
    result = printed(context_of(support.campaign(tmp_path, files, settings="map: assets/map.jpg")), "map")
    with PdfDocument(result.pdf) as document:
        (image,) = document[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])
        left, bottom, right, top = (edge * MM for edge in image.get_bounds())
    (pin,) = (run for run in result.pages[0].runs if run[4] == "1" and run[2] < right)
    middle = ((pin[0] + pin[2]) / 2, (pin[1] + pin[3]) / 2)
    assert middle == pytest.approx((left + (right - left) * 0.25, top - (top - bottom) * 0.8), abs=0.7)
    assert "Mill Iron Eels · Level 1" in result.text


def test_a_sheets_board_is_for_its_own_number_of_gangs(tmp_path):
    log = "- {challenge: The Sludge Flood, gangs: [Gutter Choir, Iron Eels, Ash Widows]}"
    sheets = htmls(context_of(support.campaign(tmp_path, {1: log})))
    sheet = sheets["battle-gutter-choir-v-iron-eels-v-ash-widows"]
    assert 'a board of 27" × 27" or more' in said(sheet) and "This game uses A, D and C." in said(sheet)
    assert re.findall(r">([A-D])</text>", sheet) == ["A", "C", "D"]
    assert re.findall(r">([A-D])</text>", sheets["scenario-sludge-flood"]) == ["A", "B", "C", "D"]


def test_only_the_cards_that_changed_are_on_the_sheet_of_changed_cards(tmp_path):
    root = support.campaign(tmp_path, {1: TAKEN}, cycles=3)
    second = texts(root, cycle=2)
    assert "Lock Nine" in second["deck-changed"] and "Black Weir" not in second["deck-changed"]
    assert "Changed cards (1)" in second["bulletin"] and "Territory cards" not in second["bulletin"]
    assert "deck-changed" not in texts(root)


def test_a_card_that_does_not_exist_is_refused_with_the_one_that_was_meant(tmp_path):
    result = support.run("build", support.campaign(tmp_path / "c"), "--out", tmp_path / "out", "--card", "Bad Ayr")
    assert result.exit_code == 1 and "Bad Air" in result.output


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_picked_cards_get_backs_that_line_up_on_a_part_filled_sheet(tmp_path, paper):
    context = context_of(support.campaign(tmp_path, settings="handouts: {card_backs: yes}"), paper=paper)
    front, back = read(made(replace(context, cards=("bad air", "Lock Nine")), "deck-picked")).pages
    assert "Bad Air" in front.text and "Lock Nine" in front.text and "Black Weir" not in front.text
    # Seen through the paper, each back's one line of text is in the middle of a card.
    behind = sorted(round(back.width - (run[0] + run[2]) / 2, 1) for run in back.runs)
    assert behind == pytest.approx(sorted((box[0] + box[2]) / 2 for box in card_boxes(front)), abs=0.3)
    assert all(sum(box[1] < run[1] < box[3] for run in back.runs) == 4 for box in card_boxes(front))


def test_the_chronicle_is_made_when_asked_for_or_at_the_end(tmp_path):
    def has_one(*args, **options):
        return "chronicle" in [
            each.name for each in catalogue(context_of(support.campaign(tmp_path, *args, **options)))
        ]

    assert not has_one()
    assert has_one(settings="handouts: {chronicle: yes}")
    assert has_one({1: "- end: Over"})


def test_the_chronicle_tells_the_story_with_its_photos_charts_sagas_and_honours(tmp_path):
    files = {
        "assets/game.jpg": photo(),
        1: "- story: The Long Wet\n" + TAKEN.replace("}", ', report: "The roof fell. ![](assets/game.jpg)"}'),
        7: "- {end: Out of time., honours: {Best Painted: Ash Widows}}",
    }
    data = made(context_of(support.campaign(tmp_path, files, cycles=7), paper="Letter", ink="full"), "chronicle")
    result, reader = read(data), PdfReader(io.BytesIO(data))
    for expected in (
        "The roof fell.",
        "The Sump rises to level 2",
        "Tide 1",
        "The map",
        "1 in cycle 1, 1 now",
        "Best Painted",
    ):
        assert expected in result.text
    assert [each.title for each in reader.outline if not isinstance(each, list)] == [
        "How it ended",
        "The story",
        "The gangs",
        "The honours",
    ]
    assert reader.page_labels[:3] == ["Cover", "2", "3"]
    assert sum(len(page.images) for page in reader.pages) >= 1
    assert flaws("chronicle", "", result, "Letter") == []


def test_a_long_chapter_of_the_chronicle_goes_on_in_another_part_under_the_same_running_head(tmp_path):
    files = {n: f"- note: News number {n}." for n in range(1, 38)} | {"rules.yaml": "phases: {Takeover: {cycles: 40}}"}
    root = support.campaign(tmp_path, files, rules="dominion", cycles=37, settings="handouts: {chronicle: yes}")
    data = made(context_of(root), "chronicle")
    reader = PdfReader(io.BytesIO(data))
    pages = [page.extract_text() for page in reader.pages]
    assert all(f"News number {n}." in "".join(pages) for n in range(1, 38))
    assert "THE STORY / TAKEOVER" in next(page for page in pages if "News number 35." in page)
    chapters = next(each for each in reader.outline if isinstance(each, list) and each[0].title == "Occupation")
    assert [each.title for each in chapters] == ["Occupation", "Downtime", "Takeover"]


def test_the_chronicle_keeps_many_headings_whole_and_its_contents_free_of_notes(tmp_path):
    files = {
        "territories.yaml": "- {name: Hab Level, holder: Iron Eels}",
        1: "- stats: {Iron Eels: {rating: 1000, wealth: 1100, fighters: 9}}\n"
        "- {battle: Raid, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels, gains: {Iron Eels: {reputation: 2}}}",
    }
    root = support.campaign(tmp_path, files, rules="uprising", settings="handouts: {chronicle: yes}")
    data = made(context_of(root, paper="Letter"), "chronicle")
    assert "TERRITORIES W–D–L REPUTATION RATING WEALTH FIGHTERS" in read(data).text
    assert "Ascendancy" in [each.title for each in PdfReader(io.BytesIO(data)).outline[1]]
