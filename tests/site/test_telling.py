"""What the pages say of the tide, the rules and the past, at the points where that is easiest to get wrong."""

import re

import pytest

from sites import Document, build
from support import TALLOW_REACH, campaign
from trials import CHOIR, EELS, WIDOWS, battle, challenge, climax


@pytest.fixture
def read(tmp_path):
    """Builds a campaign, and gives the text of any of its pages."""

    def pages(files=None, **options):
        options.setdefault("cycles", max((name for name in files or () if isinstance(name, int)), default=1))
        out = build(campaign(tmp_path / "club", files, **options), tmp_path / "out")
        return lambda address: Document(out / f"{address}.html").main

    return pages


def test_at_the_peak_the_sprawl_is_not_told_that_the_climax_lowers_it(read):
    page = read(cycles=26)
    assert "Cycle 31, if the climax has been played by then The Sprawl falls to level 3." in page("zones/sprawl")
    assert "After the climax The Sump falls to level 4." in page("zones/sump")


def test_the_rise_to_the_peak_and_the_fall_each_have_their_place(read):
    page = read({26: climax()})
    rise, fall = re.search("As the cycle opened (.*) After the climax (.*) What changes next", page("index")).groups()
    assert "The Sprawl rises to level 4" in rise and "Peak begins" in rise
    assert "The Drowned District falls to level 4: it loses The Sump Hungers." in fall
    assert "Peak, then The Receding" in page("cycles/index")
    assert "Sprawl 4 · District 5 · Sump 5, then Sprawl 4 · District 4 · Sump 4" in page("cycles/index")


@pytest.mark.parametrize(
    ("log", "row"),
    [
        ({26: climax(pick="Sprawl"), 31: ""}, "The Receding Now 31–35 2 3 3"),
        ({26: climax(), 51: ""}, "The Deepening Now 51–55 0 0 1"),
        ({33: climax()}, "The Receding Now Climax to 35 4 4 4"),
        ({12: climax(early="yes")}, "The Receding Now Climax to 15 1 2 2"),
        ({7: "- {decree: Leak, levels: {Sprawl: 3}}"}, "The Deepening Now 7–10 3 1 2"),
    ],
)
def test_the_rules_mark_this_campaigns_own_schedule_beside_the_books(read, log, row):
    ours, _, book = read(log)("rules/index").partition("By the book")
    assert row in ours
    assert "The Receding 31–35 3 3 3" in book and " Now " not in book.partition("The climax")[0]


def test_a_territory_and_a_zone_have_a_history_with_each_change_and_its_cause(read):
    log = {7: battle(at="Black Weir", scars=3), 8: "- {decree: Leak, levels: {Sump: 5}}", 9: f"- leave: {CHOIR}"}
    page = read(log)
    told = page("territories/black-weir").partition("by cycle")[2]
    for line in (
        "At the start. Unheld, at level 1, with an income of 2D6×10 × 2 credits (40 to 240).",
        "The Sump rises. Its level goes from 1 to 2.",
        "Structural Damage: its income is now (2D6×10 − 10) × 2 credits (20 to 220).",
        "Decree. Its level goes from 2 to 5.",
        f"{CHOIR} leave the campaign. Nobody holds it now.",
    ):
        assert line in told
    assert "Cycle 8 By decree. The Sump rises to level 5" in page("zones/sump")


def test_an_income_with_a_bonus_is_bracketed_before_it_is_multiplied(read):
    page = read({"territories.yaml": "- {name: Weir, zone: Sump, income: D6x10+10}"})
    assert "(D6×10+10) × 2 credits (40 to 140)" in page("territories/weir")


def test_a_games_card_has_the_climaxs_darkness_the_nest_and_the_cap(read):
    files = {
        "rules.yaml": "zones: {District: {cap: 0}}",
        1: battle("draw", at="Lock Nine", scars="[5, 1]", gangs=(CHOIR, WIDOWS))
        + challenge(at="Lock Nine")
        + challenge(scenario="Sealing the Seep", gangs=(EELS, WIDOWS), briefing="The sluice is jammed"),
    }
    cards = read(files)("index").partition("Still to play")[2].partition("Results")[0]
    assert "Nest: there is a hazard for certain" in cards
    assert f"{CHOIR} cannot take Lock Nine: they are at the cap of 0" in cards
    assert re.search("The sluice is jammed .*Pitch Black", cards)


def test_a_house_rule_is_shown_once_as_players_read_it(read):
    rules = """
        effects:
          The Fog Rolls In: {values: {range: 9"}}
          Unstable Ground: remove
          Rust Lung: {level: 2, step: after, text: "**Cough** on a 1."}
        zones: {Sump: {cap: 2}}
    """
    page = read({"rules.yaml": rules})
    text = page("rules/house-rules")
    assert text.count("The Fog Rolls In") == 1 and 'Sight shrinks to 12"' in text and 'Sight shrinks to 9"' in text
    assert "Rust Lung Effect New When: After the game From level: 2 Cough on a 1." in text
    assert re.search("Unstable Ground Effect Removed .*they are pinned.", text)
    assert "The Sump Zone Was Is now Cap: none Cap: 2" in text
    assert not re.search(r"step:|text:|\*\*", text)
    assert "has no cap" not in page("rules/rulings")


def test_a_renamed_phase_and_camp_have_their_new_names_everywhere_and_one_history(read):
    rename = "{phases: {Delving: {name: The Drop}}, regions: {Dead Zone: {rows: {Fallen Crane: {name: Crane Rest}}}}}"
    log = {
        1: f"- camps: {{{CHOIR}: Fallen Crane}}",
        2: f"- {{amend: Ours, rules: {rename}}}\n- camps: {{{EELS}: Crane Rest}}",
    }
    page = read(log, rules="underhells")
    for address in ("rules/index", "rules/a-z"):
        assert "The Drop" in page(address) and not re.search("Delving|Fallen Crane", page(address))
    assert f"Cycle 2 {EELS} Now Cycle 1 {CHOIR}" in page("camps/crane-rest")


def test_a_phase_that_was_prolonged_is_not_said_to_have_ended(read):
    full = f"- {{award: Luck, gains: {{{CHOIR}: {{exploration: 9}}, {EELS}: {{exploration: 1}}}}}}"
    page = read({1: full, 2: "- phase: Incursion", 3: ""}, rules="underhells")
    assert "10 of 9 Exploration points: the phase was prolonged" in page("cycles/1")
    assert "the phase ended with this cycle" in page("cycles/2")
    assert f"{EELS}: +1 Exploration point." in page("cycles/1")
    assert "Luck +9 Exploration points." in page("gangs/gutter-choir")


def test_camps_are_called_camps_in_the_standings_and_odds_have_one_wording(read, tmp_path):
    page = read({"rules.yaml": "standings: [territories]"}, rules="underhells")
    assert "Ranked by camps." in page("standings") and "Territories" not in page("standings")
    page = read({"rules.yaml": "hazards: {check: D3}"}, cycles=11)
    assert all("Hazard chance Certain" in page(each) for each in ("zones/sump", "territories/black-weir"))


def test_an_old_cycle_has_the_names_of_its_day_and_says_where_they_lead(read):
    gangs = f"- {CHOIR}\n- {{name: Steel Eels, formerly: {{{EELS}: 1}}}}"
    page = read({"gangs.yaml": gangs, 1: battle(EELS, at="Lock Nine"), 2: ""})
    assert f"{EELS} take Lock Nine" in page("cycles/1") and "Steel Eels" not in page("cycles/1")
    assert "as those stand today" in page("cycles/1")
    assert EELS not in page("cycles/2")


def test_the_a_to_z_has_the_words_that_every_page_uses(read):
    assert all(f"{word} Word" in read()("rules/a-z") for word in ("Reclassified", "Arc", "Tide", "Cap"))


def test_a_named_arc_is_on_the_front_page_and_the_chart_while_it_lasts(read):
    page = read({2: "- {story: The Long Drip, text: It begins.}", 6: ""})
    assert page("cycles/5").startswith("The Deepening · Tide 1 Cycle 5 The Long Drip")
    assert page("index").count("The Long Drip") == 1


def test_a_counter_that_nobody_has_used_takes_no_column_and_credits_are_no_stash(read):
    assert not re.search("Rating|Wealth|Reputation|Credits", read()("gangs/iron-eels"))
    page = read(
        {
            1: f"- stats: {{{EELS}: {{rating: 1000}}}}\n- collect: {{{EELS}: 40}}",
            2: f"- stats: {{{EELS}: {{rating: 1200}}}}",
        }
    )
    assert "W–D–L Rating 1" in page("standings") and "Rating, by cycle" in page("standings")
    assert "Credits won 40" in page("gangs/iron-eels")


def test_a_captive_shows_under_the_standings_and_on_both_gangs_pages(read):
    page = read({1: battle(captives=f"[{{fighter: Wick, of: {EELS}, value: 115}}]")}, rules="dominion")
    held = f"Wick of {EELS} Held by {CHOIR} since cycle 1 Ransom 60"
    assert all(held in page(each) for each in ("standings", "gangs/iron-eels", "gangs/gutter-choir"))
    assert "challenge the captor to a Rescue Mission" in page("gangs/iron-eels")


def test_a_territory_that_is_gone_keeps_its_page(read):
    page = read({"territories.yaml": f"- {{name: Toll Gate, until: 1, holder: {EELS}}}", 2: ""}, rules="dominion")
    assert f"Toll Gate is gone, and {EELS} lose it." in page("index")
    assert "until cycle 1" in page("territories/toll-gate")


def test_a_result_that_was_played_late_is_on_the_front_page(read):
    late = battle(scenario="Old Grudge", date="2026-03-30")
    page = read({1: late + battle(scenario="On Time", date="2026-03-08"), 4: ""}, settings="starts: 2026-03-07")
    results = page("index").partition(" Results ")[2]
    assert "Old Grudge" in results and "On Time" not in results


def test_dominions_site_has_what_a_player_needs_for_the_week(tmp_path):
    out = build(TALLOW_REACH, tmp_path)
    front = Document(out / "index.html")
    assert "1 more cycle of " in front.main
    for heading in ("Order of challenges", "Who holds what", "Still unclaimed", "Dominator"):
        assert heading in Document(out / "standings.html").main
    assert sum(tag == "a" and "--x:" in attrs.get("style", "") for tag, attrs in front.tags) > 10
    den = Document(out / "territories/narco-den.html").main
    assert "Income 2D6×10 credits" in den and "What any other gang would get Income D6×5" in den


def test_every_listing_has_the_rule_that_is_in_force(read):
    rules = "effects: {Bad Air: {text: Cough on a 1.}, Drip: {level: 1, step: end, text: It is **wet**.}}"
    page = read({"rules.yaml": rules})
    for address in ("index", "zones/sump", "rules/index"):
        assert "Out of cover" not in page(address)
    assert "Cough on a 1." in page("zones/sump") and "It is wet" in page("zones/sump")
