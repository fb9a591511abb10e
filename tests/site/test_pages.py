import json
import re
from datetime import date
from itertools import pairwise

import pytest
from icalendar import Calendar

from photos import halves, saved
from sites import Document, broken_links, build, tree
from support import EXAMPLES, FIXTURES, SECUNDUS, campaign, run, write

CLIMAX = "- {climax: Sealing the Seep, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels, pick: Sump}"
FROZEN = FIXTURES.parent / "formats" / "1"


@pytest.fixture
def site(tmp_path):
    return lambda *args, **options: build(campaign(tmp_path / "club", *args, **options), tmp_path / "out")


def main_of(site, address):
    return Document(site / address).main


@pytest.mark.parametrize(
    "source",
    [*EXAMPLES, *FIXTURES.iterdir(), *(path.parent for path in FROZEN.rglob("campaign.yaml"))],
    ids=lambda path: path.name,
)
def test_every_link_and_anchor_leads_somewhere_and_every_page_names_its_cycle(source, tmp_path):
    for cycle in ([], ["--cycle", min(int(path.stem) for path in (source / "cycles").glob("[0-9]*"))]):
        out = build(source, tmp_path / "out", *cycle)
        assert list(broken_links(out)) == []
        assert all(re.search(r'class="cycle"[^>]*>\w+ \d+<', path.read_text("utf-8")) for path in out.rglob("*.html"))
        assert json.loads((out / "status.json").read_bytes()) == json.loads(
            run("status", source, "--json", *cycle).stdout
        )


def test_a_cycles_page_shows_it_as_it_stood_with_its_peak_and_its_income(site):
    battle = "- {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels, at: Lock Nine, scars: [6]}"
    out = site({6: battle, 26: CLIMAX}, cycles=27)
    assert "Lock Nine: 25 × 1.5 + D6×10 find 38 credits plus a one-off D6×10" in main_of(out, "cycles/6.html")
    assert "The Sump rises to level 2: it gains Unstable Ground." in main_of(out, "cycles/6.html")
    assert "find" not in main_of(out, "cycles/7.html")
    assert "the climax, at Sprawl 4 · District 5 · Sump 5" in main_of(out, "cycles/26.html")
    assert {link for link in Document(out / "cycles/6.html").links if re.search(r"cycles/\d", link)} == {
        f"../cycles/{n}.html" for n in (5, 6, 7)
    }


def test_a_territory_explains_its_numbers_and_a_gang_its_position(site):
    log = """
        - {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: draw, at: Lock Nine, scars: [3, 4]}
        - {grant: Lock Nine, to: Iron Eels}
        - {challenge: Escape the Pit!, gangs: [Iron Eels, Ash Widows], at: Black Weir}
    """
    out = site({6: log}, cycles=6)
    territory, gang = main_of(out, "territories/lock-nine.html"), main_of(out, "gangs/iron-eels.html")
    assert "1 for The Drowned District + 1 spill = 2" in territory
    assert "(25 − 10) × 1.5 = 23 credits" in territory
    assert "Toxic Spill: it is now at level 2." in territory
    for fact in ("Escape the Pit! at Black Weir", "0–1–0", "District 1 of 3", "Not yet met: Ash Widows."):
        assert fact in gang


def test_the_rules_mark_what_is_active_now(site):
    rules = main_of(site(cycles=6), "rules/index.html")
    assert re.findall(r"Active now: (.*?)(?= \d| Territories)", rules) == [
        "The Drowned District, The Sump",
        "The Sump",
        "The Sump",
    ]
    assert "The Deepening Now 6–10 0 1 2" in rules


def test_charts_keep_their_labels_apart_after_ten_tides(site):
    out = site({n * 11 + 6: CLIMAX for n in range(10)}, cycles=112, settings="cycles_per_arc: 1")
    assert "Tide 1" in main_of(out, "index.html")
    for address in ("index.html", "zones/sump.html"):
        ticks = sorted({float(a["x"][:-1]) for tag, a in Document(out / address).tags if tag == "text" and "dx" in a})
        assert len(ticks) >= 3
        assert min(b - a for a, b in pairwise(ticks)) > 8


def test_a_former_name_leads_to_the_gangs_page(site):
    out = site({"gangs.yaml": "- {name: Iron Eels, aka: Tin Eels}"})
    assert "url=../gangs/iron-eels.html" in (out / "gangs/tin-eels.html").read_text()


def test_file_names_are_distinct_stable_and_legal_on_windows(site):
    names = ["Żelazne Węże", "Туман", "CON", "Index", "Eels!", "???"]
    out = site({"gangs.yaml": "\n".join(f'- name: "{name}"' for name in names)})
    before = {path.name: main_of(path.parent, path.name) for path in (out / "gangs").iterdir()}
    out = site({"gangs.yaml": "\n".join(f'- name: "{name}"' for name in [*names, "Eels?", "Zelazne Weze"])})
    assert len(list((out / "gangs").iterdir())) == 8
    assert all(re.fullmatch(r"(?!con\.)[a-z0-9-]+\.html", name) for name in before)
    assert all(main_of(out / "gangs", name)[:16] == text[:16] for name, text in before.items())
    assert list(broken_links(out)) == []


def test_users_text_stays_text_on_every_page(site):
    evil = "<Gang Name></script><img src=x onerror=y> {{ 7*7 }} *a* [b](c.md)"
    prose = evil.removesuffix(" [b](c.md)")
    files = {
        "campaign.yaml": f"name: '{evil}'\nrules: deepening\nstarts: 2026-01-01\ntagline: '{prose}'",
        "gangs.yaml": f"- {{name: '{evil}', aka: A, house: '{evil}', player: '{evil}', text: '{prose}'}}\n- name: B",
        "territories.yaml": f"- {{name: '{evil}', aka: T, zone: Sump, boon: '{prose}'}}",
        "rules.yaml": f"effects:\n  '{evil}': {{level: 1, text: '{prose}', brief: '{prose}'}}",
        "pages/a.md": f"# {prose}\n\n## {prose}\n\n<script>alert(1)</script>\n\n## Two\n\n## Three",
        1: f"- {{battle: '{evil}', gangs: [A, B], winner: A, at: T, report: '{prose}'}}\n"
        f"- {{challenge: '{evil}!', gangs: [A, B], at: T}}\n- {{challenge: x, gangs: [A, B]}}",
    }
    out = site(files)
    for path in out.rglob("*.html"):
        document = Document(path)
        assert not {tag for tag, _ in document.tags} & {"gang", "img"}, path
        assert evil in document.text
    assert "<script>alert(1)</script>" in main_of(out, "pages/a.html")
    assert evil in Calendar.from_ical((out / "calendar.ics").read_bytes())["x-wr-calname"]


def test_dates_give_a_calendar_and_a_url_gives_link_previews(site):
    log = "- opens: 2026-04-04\n- {challenge: Brawl, gangs: [Gutter Choir, Iron Eels], date: 2026-04-09}"
    out = site({2: log}, cycles=2, settings="starts: 2026-03-07\ncycle_days: 14\nurl: https://example.org/club")
    events = Calendar.from_ical((out / "calendar.ics").read_bytes()).walk("VEVENT")
    days = {str(event["summary"]): event["dtstart"].dt for event in events}
    assert [days[f"Trial: cycle {n}"] for n in (1, 2, 3)] == [date(2026, 3, 7), date(2026, 4, 4), date(2026, 4, 18)]
    assert days["Gutter Choir v Iron Eels, Brawl"] == date(2026, 4, 9)
    assert len({str(event["uid"]) for event in events}) == len(events)
    tags = {a["property"]: a["content"] for _, a in Document(out / "zones/sump.html").tags if "property" in a}
    assert tags["og:description"] == "Cycle 2, The Deepening. Sprawl 0 · District 0 · Sump 1"
    assert tags["og:url"] == "https://example.org/club/zones/sump.html"


def test_without_dates_there_is_no_calendar(site):
    assert not (site() / "calendar.ics").exists()


def test_a_club_restyles_the_site_and_no_browser_keeps_the_old_style(site):
    def style(out):
        return next(link for link in Document(out / "index.html").links if ".css" in link)

    plain = style(site())
    files = {
        "assets/club.css": "h1 { background: url(rust.png) }",
        "assets/rust.png": saved(halves()),
        "assets/logo.png": saved(halves()),
    }
    out = site(files, settings="theme: {accent: teal, logo: assets/logo.png, css: assets/club.css}")
    css = (out / "assets/site.css").read_text("utf-8")
    assert "--accent:#008080" in css
    assert (out / "assets" / re.findall(r"url\((rust.*?)\)", css)[0]).read_bytes() == saved(halves())
    assert any(
        tag == "img" and (out / a["src"]).read_bytes() == saved(halves())
        for tag, a in Document(out / "index.html").tags
    )
    assert style(out) != plain


def test_nothing_about_tides_shows_in_the_underhells(tmp_path):
    out = build(SECUNDUS, tmp_path)
    shown = " ".join(Document(path).text for path in out.rglob("*.html"))
    assert "Exploration points" in shown
    assert re.findall(r"(?i)\b(tides?|contamination|hazards?|arcs?|climax)\b", shown) == []


def test_the_end_shows_final_standings_honours_and_triumphs(site):
    log = """
        - {battle: Brawl, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels, gains: {Iron Eels: {exploration: 2}}}
        - {end: That is all., honours: {Best Painted: Ash Widows}}
    """
    front = main_of(site({1: log}, rules="underhells"), "index.html")
    for fact in ("Ended", "Final standings", "Best Painted Ash Widows", "spent or not. Iron Eels Won 2"):
        assert fact in front


def test_a_large_clubs_menu_lists_only_the_open_folder(site):
    out = site({f"pages/part-{n // 10}/page-{n}.md": f"# Page {n}" for n in range(120)})
    menu = [link for link in Document(out / "pages/part-3/page-33.html").links if "/page-" in link]
    assert menu == [f"../../pages/part-3/page-{n}.html" for n in range(30, 40)]
    assert sum("/page-" in link for link in Document(out / "pages.html").links) == 120


def test_folders_with_one_title_are_both_listed(site):
    out = site({"pages/01-lore/b.md": "# Bees", "pages/02-lore/c.md": "## Search\n## Search results"})
    assert "Lore Bees Lore C" in main_of(out, "pages.html")
    assert list(broken_links(out)) == []


def test_one_edit_rewrites_its_page_and_two_files_of_the_search_index(site, tmp_path):
    before = tree(site({"pages/a.md": "# A\n\nOld.", "pages/b.md": "# B"}))
    write(tmp_path / "club", {"pages/a.md": "# A\n\nNew."})
    after = tree(build(tmp_path / "club", tmp_path / "out"))
    changed = {name for name in after if not name.startswith(".") and after[name] != before[name]}
    assert changed == {"pages/a.html", "assets/search-index.js", "assets/search/club-0.js"}
