"""The front page on a phone: what its first screen answers, how long it is, and what it leaves to other pages."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from command_support import CHOIR, EELS, WIDOWS, record
from phones import DUEL, WON, club
from sites import Document, build, tab
from sumptide.load import load
from sumptide.reading.pack import CONTENT
from sumptide.views.cycle import CycleView

EXAMPLES = sorted(path.parent for path in CONTENT.glob("campaigns/*/campaign.yaml"))
# The front page's length in release 0.2, in pixels. An example that is newer is held to the shortest.
RELEASED = {"secundus": 7591, "sump-sink-17": 7908, "tallow-reach": 7767}
# The words that show between the banner and the tabs, in each of the elements that a selector finds.
IN_SIGHT = """selector => [...document.querySelectorAll(selector)].map((box) => {
  const foot = document.querySelector(".tabs").getBoundingClientRect().top, range = document.createRange();
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  let seen = "";
  while (texts.nextNode()) {
    range.selectNodeContents(texts.currentNode);
    const isShown = texts.currentNode.parentElement.checkVisibility();
    if (isShown && range.getBoundingClientRect().bottom <= foot) seen += texts.currentNode.data;
  }
  return seen;
})"""


def answers(seen, game, but=None):
    gangs = (gang for gang in game.gangs if gang != but)
    return all(each in seen for each in (*gangs, game.name, game.at or "", *(r.name for r in game.standing_rules)))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_the_first_screen_says_who_plays_what_applies_and_what_happened_on_half_the_page(browser, tmp_path, example):
    states = [CycleView(state) for state in load(example).states]
    now, results = states[-1], [result for cycle in states for result in cycle.results]
    longest = RELEASED.get(example.name, min(RELEASED.values())) / 2
    base = f"{build(example, tmp_path).as_uri()}/"
    with tab(browser, base) as page:
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(f"{base}index.html")
        page.evaluate("document.fonts.ready")

        def seen(selector):
            assert page.evaluate("scrollY") == 0
            return page.evaluate(IN_SIGHT, selector)

        assert results[-1].headline in seen("main")[0]
        everywhere = "".join(seen(".in-force"))
        for game, card in list(zip(now.games, seen(".fixture"), strict=True))[:3]:
            assert answers(everywhere + card, game)
        assert page.evaluate("document.documentElement.scrollHeight") <= longest
        for gang in now.state.active:
            page.get_by_role("combobox", name="My gang").select_option(gang)
            page.evaluate("scrollTo(0, 0)")
            [panel] = seen("#my-gang")
            assert all(answers(panel, game, but=gang) for game in now.games if gang in game.gangs), gang
            assert all(last.headline in panel for last in [r for r in results if gang in r.event.gangs][-1:]), gang
            assert results[-1].headline in seen(".masthead")[0]
            assert page.evaluate("document.documentElement.scrollHeight") <= longest, gang
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert Axe().run(page, options={"preload": False}).response["violations"] == []


def test_a_late_result_leads_the_front_page_until_it_is_old_news(tmp_path):
    root = club(tmp_path, 4, "")
    record(root, "battle", "Old Grudge", "--gangs", f"{CHOIR}, {EELS}", "--winner", EELS, "--cycle", "1")

    def front():
        return Document(build(root, tmp_path / "out") / "index.html").main

    headline = "Iron Eels beat Gutter Choir in Old Grudge."
    assert f"Late result {headline}" in front() and f"Late, for cycle 1 {headline}" in front()
    for number, is_shown in ((5, True), (6, False)):
        (root / f"cycles/00{number}.yaml").touch()
        assert ("Late, for cycle 1" in front()) == is_shown


def test_what_left_the_front_page_is_a_link_away(tmp_path):
    captive = f"captives: [{{fighter: Vex, of: {EELS}}}]"
    log = f"- {{battle: Brawl, gangs: [{WIDOWS}, {EELS}], winner: {WIDOWS}, {captive}}}"
    out = build(club(tmp_path, 1, log, rules="underhells"), tmp_path / "out")
    links, gangs = Document(out / "index.html").links, Document(out / "standings.html")
    for section in ("captives", "camps", "races"):
        assert f"standings.html#{section}" in links and section in gangs.ids
    assert "Vex of Iron Eels" in gangs.main


def test_no_side_is_cut_short_in_the_standings_or_the_companion(at_the_table):
    gangs = f"- {{name: {CHOIR}, side: Archeo-hunters}}\n- {{name: {EELS}, side: Malstrain}}"
    log = DUEL.replace(", at: Lock Nine", "")
    me = at_the_table(1, log, {"gangs.yaml": gangs}, rules="underhells")
    name = me.open("standings.html").page.get_by_role("rowheader", name="Archeo-hunters")
    lines = "cell => { const all = new Range(); all.selectNodeContents(cell); return all.getClientRects().length }"
    assert name.evaluate(lines) == 1
    me.play()
    me.tap(WON, EELS)
    spare = "box => { const has = box.offsetWidth; box.style.width = 'max-content'; box.style.maxWidth = 'none'; "
    assert me.group(CHOIR).get_by_label("Side").evaluate(spare + "return has - box.offsetWidth }") >= 0
