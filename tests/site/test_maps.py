"""The site's maps and map.pdf: one number for a place, and every pin, label and name legible."""

import io
import re
from itertools import combinations

import pytest
from PIL import Image

import support
from handout_support import context_of, flaws, htmls, printed, said
from sites import build, tab

PLACES = """
    - {name: Late Dome, pin: [50, 10], from: 2}
    - {name: The Long Gallery of the North-West Corner, pin: [0, 0]}
    - {name: Unsurveyed Pit, holder: Iron Eels}
    - {name: Twin Tanks East, pin: [50, 50], holder: Iron Eagles}
    - {name: Twin Tanks West, pin: [50, 50], holder: Iron Eels}
    - {name: Third Tank, pin: [51, 52]}
    - {name: The Far South-East Pumping Station, pin: [100, 100]}
"""
GANGS = "- name: Iron Eels\n- name: Iron Eagles\n- name: The Most Worshipful Company of Sump Dredgers"
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((each) => each.getBoundingClientRect()).filter((box) => box.width)
  .map((box) => [box.left, box.top + scrollY, box.right, box.bottom + scrollY])"""


def club(root):
    picture = io.BytesIO()
    Image.new("RGB", (1200, 800), "tan").save(picture, "PNG")
    files = {"assets/map.png": picture.getvalue(), "territories.yaml": PLACES, "gangs.yaml": GANGS}
    return support.campaign(root, files, rules="dominion", cycles=2, settings="map: assets/map.png")


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    root = tmp_path_factory.mktemp("maps")
    return club(root / "club"), build(root / "club", root / "out")


def listed(page):
    """Each name in the list under the page's map, with its number."""
    found = re.findall(r'<li value="(\d+)"><a[^>]*>([^<]*)', page.read_text(encoding="utf-8"))
    return {name: int(number) for number, name in found}


def test_a_place_has_one_number_on_the_site_and_on_paper_in_every_cycle(pinned):
    root, out = pinned
    first, now = (listed(page) for page in (min(out.glob("cycles/*1.html")), out / "index.html"))
    assert now == {name: n for n, name in enumerate(re.findall(r"name: ([^,]*),", PLACES), 1)}
    assert first == {name: n for name, n in now.items() if name != "Late Dome"}
    for cycle, numbers in ((1, first), (2, now)):
        key = said(htmls(context_of(root, cycle=cycle))["map"])
        assert all(f"{n} {name}" in key for name, n in numbers.items())


def test_the_cross_section_numbers_its_territories_through_all_the_zones(tmp_path):
    out = build(support.campaign(tmp_path / "club"), tmp_path / "out")
    assert listed(out / "index.html") == {"Cable Orchard": 1, "Lock Nine": 2, "Black Weir": 3}


def test_gangs_with_the_same_initials_get_different_marks(pinned):
    marks = dict(re.findall(r'title="([^"]*)">(\w+)</b>', (pinned[1] / "index.html").read_text(encoding="utf-8")))
    assert marks == {"Iron Eels": "IE", "Iron Eagles": "IrE"}


@pytest.mark.needs("pango")
def test_on_paper_close_pins_move_apart_and_a_place_without_a_pin_is_listed(pinned):
    context = context_of(pinned[0])
    result = printed(context, "map")
    assert flaws("map", htmls(context)["map"], result, "A4") == []
    assert "Unsurveyed Pit Iron Eels · not on the map" in result.text


@pytest.mark.parametrize("width", [320, 1280])
def test_pins_and_labels_stay_on_the_map_and_clear_of_each_other(browser, pinned, width):
    with tab(browser, f"{pinned[1].as_uri()}/") as page:
        page.set_viewport_size({"width": width, "height": 900})
        page.goto((pinned[1] / "index.html").as_uri())
        page.locator(".charted").scroll_into_view_if_needed()
        ((left, top, right, bottom),) = page.evaluate(BOXES, ".charted")
        boxes = page.evaluate(BOXES, ".charted a > *")
        assert len(boxes) >= (9 if width == 1280 else 6)
        for a, b in combinations(boxes, 2):
            # Pins are round, so their boxes' corners may meet.
            assert min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) < 8
        for pin in page.locator(".charted a").all():
            pin.hover()
            boxes += page.evaluate(BOXES, ".charted a:hover span")
        assert all(left <= a + 1 and top <= b + 1 and c - 1 <= right and d - 1 <= bottom for a, b, c, d in boxes)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("width", [320, 430])
def test_the_drawn_map_has_no_tiny_type_and_keeps_each_name_in_its_cell(browser, tmp_path, width):
    root = support.campaign(tmp_path / "club", {"gangs.yaml": GANGS}, rules="dominion")
    homes = (f"- {{name: Settlement of {gang}, home: {gang}}}\n" for gang in re.findall("name: (.*)", GANGS))
    support.write(root, {"territories.yaml": "".join(homes) + "- Generatorium\n- Hydroponicsreclamationworks"})
    out = build(root, tmp_path / "out")
    with tab(browser, f"{out.as_uri()}/") as page:
        page.set_viewport_size({"width": width, "height": 900})
        page.goto((out / "index.html").as_uri())
        texts = page.locator(".honeycomb li :is(a, small)")
        assert min(texts.evaluate_all("(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))")) >= 10
        cells, names = (page.evaluate(BOXES, f".honeycomb li {each}") for each in ("a", "a > span"))
        assert len(cells) == 5
        assert all(cell[0] <= name[0] and name[2] <= cell[2] for cell, name in zip(cells, names, strict=True))
