import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from sites import build, hosted, tab
from sumptide.load import load
from support import SECUNDUS, SUMP_SINK, campaign, run

KINDS = {
    "sink": """index standings table pages 404 cycles/index cycles/21 gangs/bilge-queens zones/sprawl territories/index
        territories/dry-dock rules/index rules/rulings rules/house-rules rules/a-z scenarios/index
        scenarios/escape-the-pit pages/game-night pages/lore/visitors-guide handouts/index""",
    "secundus": "index cycles/4 camps/index camps/thermal-abyss gangs/lantern-widows rules/index",
    "new": "index table standings",
    "long": "index gangs/long standings territories/index table cycles/1",
}
LONG = "Unpronounceable" * 6


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    sources, host = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("host")
    run("new", sources / "new")
    files = {
        "gangs.yaml": f"- {{name: {LONG}, aka: Long}}\n- name: Iron Eels",
        "territories.yaml": f"- {{name: {LONG} Yard, zone: Sump, holder: Long}}",
        1: f"- {{challenge: {LONG}, gangs: [Long, Iron Eels], at: {LONG} Yard}}\n- note: {LONG}",
    }
    theme = 'theme: {accent: "#202080", water: white, banner: "#ffe"}'
    build(SUMP_SINK, host / "club/sink", pdf=True)
    build(SECUNDUS, host / "club/secundus")
    build(sources / "new", host / "club/new")
    build(campaign(sources / "long", files, settings=theme), host / "club/long")
    with hosted(host) as url:
        yield {"disk": f"{host.as_uri()}/club/", "hosted": f"{url}club/"}


@pytest.mark.parametrize(
    ("where", "width", "theme"),
    [("disk", 360, "light"), ("hosted", 360, "dark"), ("hosted", 1280, "light"), ("disk", 1280, "dark")],
)
def test_every_kind_of_page_fits_its_screen_and_passes_axe(browser, club, where, width, theme):
    faults = []
    with tab(browser, club[where], width, color_scheme=theme) as page:
        for address in (f"{site}/{kind}.html" for site, kinds in KINDS.items() for kind in kinds.split()):
            page.goto(club[where] + address)
            page.wait_for_selector(".foot, .bare .button")
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                faults.append(f"{address} scrolls sideways")
            found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
            faults += [f"{address}: {each['id']} {each['nodes'][0]['html'][:150]}" for each in found]
    assert faults == []


@pytest.mark.parametrize(("where", "width"), [("disk", 360), ("hosted", 1280)])
@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("fog", "The Fog Rolls In"),
        ("sluge", "ludge"),
        ("BILGE qu", "Bilge Queens"),
        ("cycle 22", "Cycle 22"),
        ("gáskét", "Gasket Market"),
        ("perfumers", "Perfumers' Stair"),
        ("vistiors guide", "A visitor's guide"),
    ],
)
def test_search_finds_titles_first_by_prefix_accent_or_typo(browser, club, where, width, typed, first):
    with tab(browser, club[where], width) as page:
        page.goto(club[where] + "sink/pages/lore/the-strike.html")
        assert page.evaluate("window.searchDirectory") is None
        page.fill("#_search", typed)
        expect(page.locator("#_search-results a b").first).to_contain_text(first)


def test_search_forgives_how_people_ask_and_reaches_the_log(browser, club):
    now = load(SUMP_SINK).states
    report = next(entry.event.report for state in now for entry in state.battles if entry.event.report)
    asked = {
        "pitch back": "Pitch Black",
        "pitchblack": "Pitch Black",
        "gasket marker": "Gasket Market",
        "bad air rule": "Bad Air",
        "cold store 9": "Cold Store Nine",
        "cold store nin": "Cold Store Nine",
        "pump house 4": "Pump House Four",
        "cycle twenty-two": "Cycle 22",
        "beast markers": "Things in the Dark|Things From Below",
        "toughness checks": "Toughness check",
        "challenge lodgers": "Quiet Lodgers v",
        " ".join(report.split()[:6]): "Battle report",
    }
    with tab(browser, club["disk"]) as page:
        for site, queries in (("sink", asked), ("secundus", {"triumphs": "^Triumphs"})):
            page.goto(f"{club['disk']}{site}/rules/index.html")
            for typed, found in queries.items():
                page.fill("#_search", "")
                expect(page.locator("#_search-results")).to_be_hidden()
                page.fill("#_search", typed)
                expect(page.locator("#_search-results a").first).to_contain_text(re.compile(found))


def test_every_hit_can_be_reached(browser, club):
    with tab(browser, club["disk"]) as page:
        page.goto(club["disk"] + "sink/index.html")
        page.fill("#_search", "fighter")
        summary, links, seen = page.locator("#_search-results p"), page.locator("#_search-results a"), []
        while True:
            expect(summary).to_contain_text("found")
            shown = links.all_inner_texts()
            assert shown[: len(seen)] == seen
            if not (more := page.get_by_role("button", name="Show more")).count():
                break
            seen = shown
            more.click()
        assert summary.inner_text() == f"{len(shown)} found" and len(shown) > 24


def test_search_works_by_keyboard_alone(browser, club):
    with tab(browser, club["hosted"], 1280) as page:
        page.goto(club["hosted"] + "sink/index.html")
        page.keyboard.type("/xylophone")
        expect(page.locator("#_search-results")).to_have_text("Nothing found.")
        page.keyboard.press("Escape")
        page.keyboard.type("/fog")
        expect(page.locator("#_search-results a").first).to_be_visible()
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator(":target")).to_contain_text('Sight shrinks to 12"')


def test_without_javascript_the_menu_opens_and_nothing_dead_shows(browser, club):
    with tab(browser, club["disk"], java_script_enabled=False) as page:
        page.goto(club["disk"] + "sink/index.html")
        expect(page.locator("#_search")).to_be_hidden()
        expect(page.get_by_text("Play it").first).to_be_hidden()
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("navigation", name="Site").get_by_text("The Sump").click()
        expect(page.locator("h1")).to_have_text("The Sump")


def test_a_chosen_theme_lasts_from_page_to_page(browser, club):
    with tab(browser, club["hosted"], 1280, color_scheme="light") as page:
        page.goto(club["hosted"] + "sink/index.html")
        page.get_by_role("button", name="Light or dark").click()
        page.goto(club["hosted"] + "sink/rules/index.html")
        expect(page.locator("html")).to_have_css("color-scheme", "dark")
        page.emulate_media(media="print")
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(page.locator(".menu")).to_be_hidden()


def test_the_front_page_is_under_150_kb_with_all_it_loads(browser, club):
    with tab(browser, club["hosted"]) as page:
        responses = []
        page.on("response", lambda response: responses.append(response))
        page.goto(club["hosted"] + "sink/index.html", wait_until="networkidle")
        page.evaluate("document.fonts.load('1em \"Russo One\"')")
        assert len(responses) >= 4
        assert sum(len(response.body()) for response in responses) < 150_000


def test_the_404_page_leads_home_from_any_depth(browser, club):
    with tab(browser, club["hosted"]) as page:
        lost = page.request.get(club["hosted"] + "new/404.html").text()
        page.route("**/cycles/old/9.html", lambda route: route.fulfill(body=lost, content_type="text/html"))
        page.goto(club["hosted"] + "new/cycles/old/9.html")
        page.get_by_text("Go to the front page").click()
        expect(page).to_have_url(club["hosted"] + "new/index.html")
