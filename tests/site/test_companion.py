from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from sites import build, hosted, tab
from sumptide.load import load
from support import GANGS, campaign, run

ODD = '\'Ere </script> "We" #1: Żelazne'
CHALLENGES = """
    - {challenge: The Sludge Flood, gangs: [Gutter Choir, Iron Eels, Ash Widows], at: Lock Nine}
    - {challenge: Escape the Pit!, gangs: [Gutter Choir, Odd], at: Cable Orchard}
"""


@contextmanager
def companion(browser, tmp_path, *, cycles=16, log=CHALLENGES, rules="deepening", width=360, host=False):
    quoted = ODD.replace("'", "''")
    files = {"gangs.yaml": GANGS + f"    - {{name: '{quoted}', aka: Odd}}", cycles: log}
    root = campaign(tmp_path / "club", files, cycles=cycles, rules=rules)
    build(root, tmp_path / "www/a/b")
    with hosted(tmp_path / "www") as url:
        base = f"{url if host else (tmp_path / 'www').as_uri() + '/'}a/b/"
        with tab(browser, base, width) as page:
            page.goto(base + "index.html")
            yield page, root


def tap(page, where, label, nth=0):
    page.locator(f"{where} fieldset" if where.endswith("rolls") else where).nth(nth).get_by_label(
        label, exact=True
    ).check()


def filed(page, root):
    """The state once the companion's entry is pasted at the end of the present cycle's file."""
    with max((root / "cycles").iterdir()).open("a", encoding="utf-8") as file:
        file.write("\n" + page.input_value("#entry"))
    checked = run("check", root, "--strict")
    assert checked.exit_code == 0, checked.stderr
    return load(root).now


@pytest.mark.parametrize(("width", "host"), [(360, False), (1280, True)])
def test_a_challenge_is_played_through_a_reload_to_an_entry_that_passes_check(browser, tmp_path, width, host):
    with companion(browser, tmp_path, width=width, host=host) as (page, root):
        page.get_by_text("Play it").first.click()
        expect(page.locator("#where")).to_have_text("Lock Nine · The Drowned District · level 3")
        tap(page, "#hazard-rolls", "4")
        expect(page.locator("#hazard-rolls")).to_contain_text("All clear")
        tap(page, "#hazard-rolls", "3")
        tap(page, "#hazard-rolls", "5", nth=1)
        reminders = page.locator("#reminders")
        expect(reminders).not_to_contain_text("Fog")
        page.click("#forward")
        page.click("#forward")
        tap(page, "#outcome", "A draw")
        page.locator("#sharing").get_by_label("Ash Widows").uncheck()
        tap(page, "#scar-rolls", "4")
        page.locator("#scar-rolls").get_by_role("button").nth(1).click()
        page.get_by_label("Reputation").first.fill("-1")
        page.fill("#report", 'Round 2: the "roof" fell #ouch\nAll gone.')

        page.reload()
        expect(page.locator("#round")).to_have_text("Round 3")
        for reminder in ("The Fog Rolls In New", "Structural Collapse New", 'Rising sludge 6"'):
            expect(reminders).to_contain_text(reminder)
        assert Axe().run(page, options={"preload": False}).response["violations"] == []
        assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
        now = filed(page, root)
    battle = now.battles[0].event
    assert (battle.tied, battle.hazard, battle.level) == (("Gutter Choir", "Iron Eels"), "Structural Collapse", 3)
    assert (battle.scars[0], len(battle.scars)) == ("Toxic Spill", 2)
    assert battle.report == 'Round 2: the "roof" fell #ouch\nAll gone.'
    assert now.gangs["Gutter Choir"].counters == {"reputation": -1}
    assert [challenge.at for challenge in now.challenges] == ["Cable Orchard"]


def test_each_game_keeps_its_own_rolls_and_awkward_names_survive(browser, tmp_path):
    with companion(browser, tmp_path) as (page, root):
        page.get_by_text("Play it").first.click()
        page.click("#forward")
        page.select_option("#game", index=1)
        expect(page.locator("#round")).to_have_text("Round 1")
        expect(page.locator("#missing")).to_have_text("Say who won.")
        tap(page, "#outcome", ODD)
        assert run("record", "--campaign", root, stdin=page.input_value("#entry")).exit_code == 0
        page.select_option("#game", index=0)
        expect(page.locator("#round")).to_have_text("Round 2")
    assert load(root).now.board.territories["Cable Orchard"].holder == ODD


def test_a_pick_up_game_at_a_nest_skips_the_first_roll(browser, tmp_path):
    log = "- {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: draw, at: Cable Orchard, scars: [5, 1]}"
    with companion(browser, tmp_path, cycles=1, log=log) as (page, root):
        page.goto(page.url.replace("index", "territories/cable-orchard"))
        page.get_by_text("Play here").click()
        page.get_by_role("button", name="Roll D6").first.click()
        expect(page.locator("#hazard-rolls fieldset")).to_have_count(1)
        page.fill("#other", "Two: against one")
        for gang in ("Gutter Choir", "Iron Eels", "Ash Widows"):
            tap(page, "#who", gang)
        tap(page, "#outcome", "Allies, together")
        tap(page, "#sharing", "Iron Eels")
        expect(page.locator("#ready")).to_be_hidden()
        tap(page, "#sharing", "Ash Widows")
        battle = filed(page, root).battles[-1].event
    assert (battle.scenario, battle.winners) == ("Two: against one", ("Iron Eels", "Ash Widows"))
    assert battle.hazard


def test_the_climax_gets_its_own_kind_of_entry(browser, tmp_path):
    log = "- {challenge: Sealing the Seep, gangs: [Gutter Choir, Iron Eels]}"
    with companion(browser, tmp_path, cycles=2, log=log) as (page, root):
        page.get_by_text("Play it").click()
        expect(page.locator("#rules")).to_contain_text("The Sump Hungers")
        tap(page, "#outcome", "Iron Eels")
        page.select_option("#pick", "The Sump")
        page.fill("#champion", "Big Yun")
        now = filed(page, root)
    assert (now.phase, now.board.tide.pick) == ("The Receding", "The Sump")
    assert now.gangs["Iron Eels"].titles == ("Seep-Wright (Big Yun)",)


def test_in_phases_points_are_logged_and_cannot_be_negative(browser, tmp_path):
    log = "- {challenge: Escape the Pit!, gangs: [Gutter Choir, Iron Eels]}"
    with companion(browser, tmp_path, cycles=1, log=log, rules="underhells") as (page, root):
        page.get_by_text("Play it").click()
        expect(page.locator("#rules")).to_contain_text("Heavy Skies")
        tap(page, "#outcome", "Iron Eels")
        page.get_by_label("Exploration points").first.fill("-2")
        expect(page.locator("#missing")).to_contain_text("from 0")
        page.get_by_label("Exploration points").first.fill("2")
        assert filed(page, root).board.progress.points == 2


def test_a_side_battle_offers_no_gains(browser, tmp_path):
    log = "- phase: Downtime\n- {challenge: Escape the Pit!, gangs: [Gutter Choir, Iron Eels]}"
    with companion(browser, tmp_path, cycles=2, log=log, rules="underhells") as (page, root):
        page.get_by_text("Play it").click()
        expect(page.locator("#gains")).to_be_hidden()
        tap(page, "#outcome", "A draw")
        assert not filed(page, root).battles[0].counts
