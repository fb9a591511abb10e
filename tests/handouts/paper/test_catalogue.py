"""Which handouts there are, what they say, and when they change. Most of this needs no PDF."""

import re

import pytest
import segno

import support
from handout_support import context_of, htmls, print_all, printed, said
from sumptide.handouts.paper.catalogue import catalogue, reprints
from sumptide.handouts.paper.qr import qr_code
from sumptide.mechanisms.shop.replay import Shop

FIGHT = "gangs: [Gutter Choir, Iron Eels]"


def texts(root, **options):
    return {name: said(html) for name, html in htmls(context_of(root, **options)).items()}


def each_cycle(name):
    return name.startswith("gang-") or name in ("bulletin", "tracker", "map", "deck-changed")


def to_reprint(root):
    return [each.name for each in reprints(context_of(root))]


def test_the_game_night_pack_comes_first_and_binds_tonights_handouts(tmp_path):
    pack, *others = catalogue(context_of(support.campaign(tmp_path, {1: f"- {{challenge: Raid, {FIGHT}}}"})))
    assert pack.name == "game-night"
    assert pack.parts == ("bulletin", "zones", "battle-gutter-choir-v-iron-eels", "quick-reference")
    assert {*pack.parts, "rulebook", "tracker", "zone-sump", "scenario-sludge-flood"} <= {h.name for h in others}


def test_a_rematch_gets_a_sheet_of_its_own(tmp_path):
    root = support.campaign(tmp_path, {1: f"- {{challenge: Raid, {FIGHT}}}\n" * 2})
    names = [each.name for each in catalogue(context_of(root))]
    assert len(names) == len(set(names))
    assert sum(name.startswith("battle-gutter") for name in names) == 2


def test_a_battle_sheet_is_worked_out_for_its_place_and_gangs(tmp_path):
    files = {
        1: f"- {{battle: Raid, at: Black Weir, {FIGHT}, winner: Iron Eels, scars: [4]}}",
        11: "- {challenge: The Sludge Flood, at: Black Weir, gangs: [Gutter Choir, Iron Eels, Ash Widows]}",
    }
    sheet = texts(support.campaign(tmp_path, files, cycles=11))["battle-gutter-choir-v-iron-eels-v-ash-widows"]
    for expected in (
        "Level 4 of 5",
        "Toxic Spill +1",
        "Iron Eels With a win: keep Black Weir",
        "On 4 or less, roll D6 for a hazard",
        "Things in the Dark",
        '1" 3" 6" 10" 15" 21"',
        "Gutter Choir: D3 Reputation or D3+1 XP, for Ash Widows.",
        "for each of Gutter Choir and Iron Eels",
        "Whoever wins gets +1 XP",
        "Salvage Find",
        "Result slip",
    ):
        assert expected in sheet
    assert re.search(r"full cover\. (• ){4}[A-Z]", sheet)


def test_a_scenario_without_a_file_still_gets_the_rest_of_its_sheet(tmp_path):
    root = support.campaign(tmp_path, {1: f"- {{challenge: Raid, at: Black Weir, {FIGHT}}}"})
    sheet = texts(root)["battle-gutter-choir-v-iron-eels"]
    assert all(part in sheet for part in ("Raid", "Bad Air", "Toxic Downpour", "Battle scars", "Result slip"))


def test_a_zone_card_names_the_territories_that_differ():
    cards = texts(support.SUMP_SINK)
    assert "The Dry Dock: level 4 (spill +1), so add Things in the Dark; Flooded" in cards["zone-sprawl"]
    assert "Pump House Four: nest, so a hazard is certain." in cards["zone-drowned-district"]
    assert "Customs House" not in cards["zone-sprawl"]


def test_the_tracker_has_the_whole_tide_and_the_ledger(tmp_path):
    files = {53: f"- {{battle: Raid, at: Lock Nine, {FIGHT}, winner: Iron Eels, scars: [3]}}"}
    files[26] = f"- {{climax: Sealing the Seep, {FIGHT}, winner: nobody}}"
    sheets = texts(support.campaign(tmp_path, files, cycles=53))
    assert "Cycle 53 · The Deepening · Tide 2" in sheets["tracker"]
    assert "51–55 56–60 61–65 66–70 71–75 76 76–80*" in sheets["tracker"]
    assert "The Sump 1 2 3 4 5 5 4 3 2 1 1" in sheets["tracker"]
    assert "Lock Nine Iron Eels 0 Structural Damage −10 (25 − 10) × 1.5" in sheets["tracker"]
    assert "Iron Eels" not in sheets["tracker-blank"]


def test_a_quiet_cycle_changes_only_what_carries_the_cycle(tmp_path):
    root = support.campaign(tmp_path, cycles=3)
    before, after = (htmls(context_of(root, cycle=n)) for n in (2, 3))
    assert [name for name in after if after[name] != before[name] and not each_cycle(name)] == []
    assert to_reprint(root) == []


def test_a_battle_changes_only_the_handouts_that_show_it():
    last = support.SUMP_SINK / "cycles" / "023.yaml"
    battle = "\n- {battle: Raid, at: Customs House, gangs: [Queens, Pie Men], winner: Queens, scars: [1]}"
    before = htmls(context_of(support.SUMP_SINK))
    after = htmls(context_of(support.SUMP_SINK, {"cycles/023.yaml": last.read_text(encoding="utf-8") + battle}))
    changed = [name for name in after if after[name] != before[name]]
    assert [name for name in changed if not each_cycle(name)] == ["deck-1"]
    assert {"bulletin", "tracker", "map", "gang-bilge-queens"} <= set(changed)


def test_what_last_cycles_games_changed_is_asked_for_once(tmp_path):
    climax = "- {climax: Sealing the Seep, gangs: [Gutter Choir, Iron Eels], winner: nobody}"
    assert {"zone-drowned-district", "zone-sump"} <= set(
        to_reprint(support.campaign(tmp_path, {26: climax}, cycles=27))
    )
    assert to_reprint(support.campaign(tmp_path, {26: climax}, cycles=28)) == []


def test_a_new_arc_asks_for_the_cards_whose_words_changed(tmp_path):
    root = support.campaign(tmp_path, cycles=6)
    # The Sprawl stays at level 0, and its next change is still in cycle 11.
    assert to_reprint(root) == ["zone-drowned-district", "zone-sump", "deck-1"]
    assert "To reprint The Drowned District: zone card The Sump: zone card" in texts(root)["bulletin"]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("{rulings: {Dice: Cocked dice are rolled again.}}", ["rulebook"]),
        (
            "{hazards: {rows: {Toxic Downpour: {values: {hit: S3}}}}}",
            ["deck", "quick-reference", "battle-blank", "rulebook"],
        ),
    ],
)
def test_an_amendment_asks_for_the_rulebook_and_whatever_shows_it(tmp_path, rules, expected):
    assert to_reprint(support.campaign(tmp_path, {2: f"- {{amend: By vote, rules: {rules}}}"})) == expected


def test_an_amendment_may_take_away_what_was_printed(tmp_path):
    amend = "- {amend: By vote, rules: {scenarios: {Escape the Pit!: remove}, hazards: remove}}"
    root = support.campaign(tmp_path, {2: amend})
    assert {"zone-sump", "deck", "markers"} <= set(to_reprint(root))
    assert "scenario-escape-the-pit" not in texts(root)


def test_a_qr_code_leads_to_the_matching_page_and_only_with_a_url(tmp_path):
    hosted = htmls(context_of(support.SUMP_SINK))
    url = "https://example.org/sink17/zones/sump.html"
    code = qr_code(url)
    assert code.path in hosted["zone-sump"]
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)\.5h(\d+)", code.path))
    matrix = segno.make_qr(url, error="L", mask=2).matrix
    dark = {(x, y) for y, row in enumerate(matrix) for x, module in enumerate(row) if module}
    assert {(x + n, y) for x, y, length in runs for n in range(length)} == dark
    assert not any("QR code" in html for html in htmls(context_of(support.campaign(tmp_path))).values())


def test_names_stay_text(tmp_path):
    name = '</style><b>{{ 7*7 }} "x" & *y*'
    files = {
        "campaign.yaml": f"name: '{name}'\nrules: deepening",
        "gangs.yaml": f"- {{name: '{name}', aka: One}}\n- name: Two",
        "territories.yaml": f"- {{name: '{name}', aka: Here, zone: Sump, holder: One}}",
        1: f"- {{challenge: '{name}', at: Here, gangs: [One, Two]}}",
    }
    context = context_of(support.campaign(tmp_path, files))
    assert all(html.count("</style>") == 3 for html in htmls(context).values())
    assert f"{name} v Two" in printed(context, "bulletin").text


def test_the_logo_is_printed(tmp_path):
    logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><text y="15" font-size="19">CREST</text></svg>'
    root = support.campaign(tmp_path, {"assets/logo.svg": logo}, settings="theme: {logo: assets/logo.svg}")
    assert "CREST" in printed(context_of(root), "bulletin").text


def test_nothing_about_tides_shows_in_a_campaign_of_phases():
    for cycle in (1, 4, 10):
        for name, text in texts(support.SECUNDUS, cycle=cycle).items():
            assert not re.findall(r"(?i)\b(tide|contamination|hazard|scar|arc|zone card|level \d)s?\b", text), name


def test_the_phase_card_and_tracker_show_the_journey():
    sheets = texts(support.SECUNDUS)
    for expected in ("Phase 5 of 5, from cycle 9", "Stygian Depths Darkness", "Fortified Dome D3×10 credits"):
        assert expected in sheets["phase"]
    assert "12 of 18 Exploration points" in sheets["tracker"]
    assert "Slayer of the Malstrain Voss Surveyors Malstrain kills: 7" in sheets["tracker"]


def test_in_downtime_the_checklist_joins_the_pack_with_each_gangs_points():
    context = context_of(support.SECUNDUS, cycle=4)
    assert "checklist" in catalogue(context)[0].parts
    assert "checklist" not in catalogue(context_of(support.SECUNDUS))[0].parts
    checklist = printed(context, "checklist")
    assert len(checklist.pages) == 1
    for expected in (
        "115 → 60",
        "105 → 55",
        "Extra camp",
        f"Gilded Heirs {context.now.get(Shop).spendable['Gilded Heirs']}",
    ):
        assert expected in checklist.text


def test_the_end_brings_a_certificate_for_each_winner(tmp_path):
    files = {
        1: f"- {{battle: Raid, {FIGHT}, winner: Iron Eels, gains: {{Iron Eels: {{exploration: 2}}}}}}",
        2: "- {end: Out of time., honours: {Best Painted: Ash Widows}}",
    }
    root = support.campaign(tmp_path, files, rules="underhells")
    assert "certificates" not in texts(root, cycle=1)
    pages = [" ".join(page.text.split()) for page in printed(context_of(root), "certificates").pages]
    awards = [
        ("Explorator", "Iron Eels"),
        ("Warmonger", "Gutter Choir"),
        ("Warmonger", "Iron Eels"),
        ("Best Painted", "Ash Widows"),
    ]
    assert all(title in page and gang in page for page, (title, gang) in zip(pages, awards, strict=True))
    assert "1 BATTLE FOUGHT" in pages[1]


BARE = {
    "tide": "top_level: 1\nzones: {Marsh: {}}\nschedule: {rising: {name: Spring, rows: {1: [0], 2: [1]}}}",
    "phases": "counters: {miles: Miles}\npoints: {name: Miles, counter: miles, per_player: 1}\nphases: {March: {}}",
}


@pytest.mark.parametrize("progression", BARE)
def test_what_a_pack_leaves_out_leaves_no_empty_handout_or_heading(tmp_path, progression):
    pack = f"name: Bare\nprogression: {progression}\n{BARE[progression]}"
    root = support.campaign(tmp_path, {"pack/pack.yaml": pack}, rules="./pack")
    sheets = htmls(context_of(root))
    assert not {"deck", "deck-1", "markers", "checklist", "certificates"} & set(sheets)
    for name, html in sheets.items():
        parts = re.findall(r"<h2[ >].*?</h2>(.*?)(?=<h2[ >]|</body>)", html, re.DOTALL)
        assert all(said(f"</head>{part}") for part in parts), name
        assert said("</head>" + html.partition("</header>")[2]), name


@pytest.mark.parametrize("rules", ["deepening", "underhells"])
def test_a_new_campaign_and_one_without_gangs_have_handouts(tmp_path, rules):
    assert support.run("new", tmp_path / "new", "--rules", rules).exit_code == 0
    assert "print everything once" in texts(tmp_path / "new")["bulletin"]
    empty = texts(support.write(tmp_path / "empty", {"campaign.yaml": f"name: Empty\nrules: {rules}"}))
    assert "Standings" not in empty["bulletin"]
    assert "ledger" not in empty["tracker"]


@pytest.mark.parametrize(
    "rules",
    [
        "{bonus: remove}",
        "{bonus: {name: Glory}}",
        "{top_level: 8}",
        "{words: {gang: [gang, gangz]}}",
        "{scars: remove}",
        "{effects: {Bad Air: {name: Foul Air}}}",
    ],
)
def test_the_reprint_list_misses_nothing_that_an_amendment_rewords(tmp_path, rules):
    files = {1: "- {decree: x, levels: {Sump: 3}}", 2: f"- {{amend: x, rules: {rules}}}"}
    root = support.campaign(tmp_path, files)
    before, after = texts(root, cycle=1), texts(root)
    reworded = {name for name in after if after[name] != before.get(name) and not each_cycle(name)} - {"zones"}
    assert reworded and reworded <= set(to_reprint(root))


def test_the_bulletin_keeps_news_apart_from_what_changed(tmp_path):
    root = support.campaign(tmp_path, {6: f"- {{battle: Raid, {FIGHT}, winner: Iron Eels}}"}, cycles=6)
    changes, news = texts(root)["bulletin"].split("What changed")[1].split("News and results of cycle 6")
    assert "rises to level 2" in changes and "Raid" not in changes
    assert "Raid" in news


def test_a_brief_is_printed_as_it_is_typed(tmp_path):
    house = "effects: {Glare: {level: 1, brief: '- 1 to *hit*'}}"
    sheets = texts(support.campaign(tmp_path, {"rules.yaml": house}))
    assert all("- 1 to *hit*" in sheets[name] for name in ("deck", "quick-reference", "battle-blank", "tracker"))


def test_the_checklist_ticks_what_was_bought_in_this_downtime_so_far(tmp_path):
    files = {
        "rules.yaml": "phases: {First Downtime: {cycles: 2}}",
        1: "- {award: Luck, gains: {Iron Eels: {exploration: 20}}}",
        2: "- {spend: Iron Eels, buy: equipment, points: 2}",
        3: "- {spend: Iron Eels, buy: equipment, points: 1}",
    }
    root = support.campaign(tmp_path, files, rules="underhells")
    assert [htmls(context_of(root, cycle=n))["checklist"].count("Ticked") for n in (1, 2, 3)] == [0, 2, 3]


TIDE, PHASES = BARE["tide"], "phases: {Spring: {cycles: 2}, Autumn: {cycles: 2}}"
EVERYWHERE = {"game-night", "bulletin", "tracker", "tracker-blank", "quick-reference", "battle-blank", "rulebook"}
EVERYWHERE |= {"gang-gutter-choir", "gang-iron-eels", "gang-ash-widows"}
LAND = {"deck-1", "card-backs", "map"}
MIXES = {
    "league": ("counters: {points: {name: Points, won: 3, drawn: 1}}\nstandings: [points]", "", [], set()),
    "territories": ("territories: {}", "- {name: Mill, income: D6}", [], LAND),
    "both": (f"{TIDE}\n{PHASES}", "- {name: Mill, zone: Marsh}", ["phase", "zones"], {*LAND, "zone-marsh"}),
}


@pytest.mark.parametrize("mix", MIXES)
def test_mechanisms_compose_on_paper(tmp_path, mix):
    pack, land, in_pack, others = MIXES[mix]
    files = {"pack/pack.yaml": f"name: Mix\n{pack}", 1: f"- {{battle: Raid, {FIGHT}, winner: Iron Eels}}"}
    context = context_of(
        support.campaign(tmp_path, files | ({"territories.yaml": land} if land else {}), rules="./pack")
    )
    assert {each.name for each in catalogue(context)} == {*EVERYWHERE, *in_pack, *others}
    assert catalogue(context)[0].parts == ("bulletin", *in_pack, "quick-reference")
    prints = print_all(context)
    assert ("Mill" in prints["tracker"].text) == bool(land)
    for name in ("tracker", "bulletin", "quick-reference"):
        assert all((word in prints[name].text) == (mix == "both") for word in ("Marsh", "Spring")), name
    assert "W–D–L" in prints["tracker"].text
    assert ("Iron Eels 3 1–0–0" in prints["tracker"].text) == (mix == "league")
